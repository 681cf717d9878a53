/* The standard start for a map with water (resource 54102): as for land, and fish. */

#include land_resources.inc

create_object SHORE_FISH {
    number_of_objects 25
    set_scaling_to_map_size
    temp_min_distance_group_placement 6
}
create_object FISH {
    number_of_objects 20
    set_scaling_to_map_size
    max_distance_to_other_zones 4
    temp_min_distance_group_placement 6
}
