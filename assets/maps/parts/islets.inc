/* Three islets, wherever there is room; wilds.inc puts mines on them. */

create_land {
    terrain_type GROUND land_percent 1 base_size 2 zone 20 land_id 2
    left_border 3 right_border 3 top_border 3 bottom_border 3 other_zone_avoidance_distance 5 min_placement_distance 26
}
create_land {
    terrain_type GROUND land_percent 1 base_size 2 zone 21 land_id 2
    left_border 3 right_border 3 top_border 3 bottom_border 3 other_zone_avoidance_distance 5 min_placement_distance 26
}
create_land {
    terrain_type GROUND land_percent 1 base_size 2 zone 22 land_id 2
    left_border 3 right_border 3 top_border 3 bottom_border 3 other_zone_avoidance_distance 5 min_placement_distance 26
}
