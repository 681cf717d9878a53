/* A bay on each side, for a map whose land would otherwise fill its borders. */

create_land {
    terrain_type WATER land_percent 3 base_size 1 clumping_factor 4 zone 30 border_fuzziness 0
    left_border 5 right_border 88 top_border 15 bottom_border 15
    min_placement_distance 24 other_zone_avoidance_distance 4
}
create_land {
    terrain_type WATER land_percent 3 base_size 1 clumping_factor 4 zone 30 border_fuzziness 0
    right_border 5 left_border 88 top_border 15 bottom_border 15
    min_placement_distance 24 other_zone_avoidance_distance 4
}
create_land {
    terrain_type WATER land_percent 3 base_size 1 clumping_factor 4 zone 30 border_fuzziness 0
    top_border 5 bottom_border 88 left_border 15 right_border 15
    min_placement_distance 24 other_zone_avoidance_distance 4
}
create_land {
    terrain_type WATER land_percent 3 base_size 1 clumping_factor 4 zone 30 border_fuzziness 0
    bottom_border 5 top_border 88 left_border 15 right_border 15
    min_placement_distance 24 other_zone_avoidance_distance 4
}
