/* The attributes of each part of the crater's lake. */

terrain_type WATER land_percent 4 clumping_factor 12 other_zone_avoidance_distance 3
left_border 18 right_border 18 top_border 18 bottom_border 18
