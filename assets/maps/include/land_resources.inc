/* The standard start for a land map (resource 54103): 15 gold for each player, and more far from them all. */

#include std_resources.inc

create_object GOLD {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_tight_grouping
    min_distance_to_players 18 max_distance_to_players 26
    min_distance_group_placement 5
}
create_object GOLD {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_tight_grouping
    min_distance_to_players 25 max_distance_to_players 35
    min_distance_group_placement 5
}

create_object GOLD {
    number_of_groups 2 number_of_objects 3 set_tight_grouping
    min_distance_to_players 36
    min_distance_group_placement 9
    set_scaling_to_map_size
}
create_object STONE {
    number_of_groups 1 number_of_objects 3 set_tight_grouping
    min_distance_to_players 36
    min_distance_group_placement 9
    set_scaling_to_map_size
}
