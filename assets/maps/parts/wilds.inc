/* What lies between the players: relics, spare mines, wolves and lone trees. */

<OBJECTS_GENERATION>
create_object GOLD { place_on_specific_land_id 2 number_of_objects 4 set_tight_grouping max_distance_to_players 8 }
create_object RELIC {
    number_of_objects 5 min_distance_to_players 20 temp_min_distance_group_placement 16
    if CROWDED min_distance_to_players 11 temp_min_distance_group_placement 10 endif
}
create_object GOLD {
    number_of_groups 1 number_of_objects 3 set_tight_grouping set_scaling_to_player_number
    min_distance_to_players 30 min_distance_group_placement 7 max_distance_to_other_zones 2
}
create_object STONE {
    number_of_groups 1 number_of_objects 3 set_tight_grouping set_scaling_to_map_size
    min_distance_to_players 30 min_distance_group_placement 7 max_distance_to_other_zones 2
}
create_object WOLF {
    number_of_objects 3 set_scaling_to_map_size
    min_distance_to_players 34 temp_min_distance_group_placement 10
}
create_object HOME_TREE {
    number_of_objects 20 set_scaling_to_map_size
    min_distance_to_players 20 min_distance_group_placement 2 max_distance_to_other_zones 2
}
