/* Fish along the shores, and larger ones further out, as many as the water has room for. */

<OBJECTS_GENERATION>
create_object SHORE_FISH { number_of_objects 25 set_scaling_to_map_size temp_min_distance_group_placement 6 }
create_object MARLIN1 {
    number_of_objects 7 set_scaling_to_map_size terrain_to_place_on DEEP_WATER temp_min_distance_group_placement 8
}
create_object SALMON {
    number_of_objects 14 set_scaling_to_map_size max_distance_to_other_zones 3 temp_min_distance_group_placement 7
}
create_object SNAPPER {
    number_of_objects 10 set_scaling_to_map_size max_distance_to_other_zones 3 temp_min_distance_group_placement 7
}
