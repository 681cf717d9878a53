/* What every player starts with: a Town Center, villagers, a scout, two woods, 6 bushes, 8 sheep, 2 boar, 4 deer,
   9 stone and 15 gold. Define CRAMPED to draw it all closer, or LITTLE_GOLD for 7 gold. */

<OBJECTS_GENERATION>
create_object TOWN_CENTER { set_place_for_every_player max_distance_to_players 0 }
create_object VILLAGER { set_place_for_every_player min_distance_to_players 3 max_distance_to_players 4 }
create_object SCOUT { set_place_for_every_player min_distance_to_players 5 max_distance_to_players 7 }
if REGICIDE
    create_object KING { set_place_for_every_player min_distance_to_players 4 max_distance_to_players 6 }
    create_object CASTLE { set_place_for_every_player min_distance_to_players 8 max_distance_to_players 11 }
endif

create_object HOME_TREE {
    set_place_for_every_player set_gaia_object_only
    number_of_groups 2 number_of_objects 55 set_tight_grouping group_placement_radius 5
    if CRAMPED min_distance_to_players 11 max_distance_to_players 14
    else min_distance_to_players 13 max_distance_to_players 15 endif
    temp_min_distance_group_placement 14 min_distance_group_placement 5
    if CROWDED min_distance_to_players 10 temp_min_distance_group_placement 10 endif
}
create_object FORAGE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 6 set_tight_grouping group_placement_radius 2
    min_distance_to_players 8 max_distance_to_players 10
    min_distance_group_placement 4
}
create_object GOLD {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 7 set_tight_grouping group_placement_radius 2
    if CRAMPED min_distance_to_players 8 max_distance_to_players 12
    else min_distance_to_players 10 max_distance_to_players 13 endif
    min_distance_group_placement 4
}
create_object STONE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 5 set_tight_grouping group_placement_radius 2
    if CRAMPED min_distance_to_players 8 max_distance_to_players 14
    else min_distance_to_players 11 max_distance_to_players 15 endif
    min_distance_group_placement 4
}
create_object STONE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_tight_grouping group_placement_radius 2
    if CRAMPED min_distance_to_players 10 max_distance_to_players 22
    else min_distance_to_players 18 max_distance_to_players 26 endif
    min_distance_group_placement 4
}
if LITTLE_GOLD else
create_object GOLD {
    set_place_for_every_player set_gaia_object_only
    number_of_groups 2 number_of_objects 4 set_tight_grouping group_placement_radius 2
    if CRAMPED min_distance_to_players 12 max_distance_to_players 26
    else min_distance_to_players 18 max_distance_to_players 28 endif
    min_distance_group_placement 4 temp_min_distance_group_placement 10
    if CROWDED min_distance_to_players 9 temp_min_distance_group_placement 5 min_distance_group_placement 2 endif
}
endif

create_object SHEEP {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_loose_grouping group_placement_radius 1
    min_distance_to_players 5 max_distance_to_players 6
}
create_object SHEEP {
    set_place_for_every_player set_gaia_object_only
    number_of_groups 2 number_of_objects 2 group_placement_radius 2
    if CRAMPED min_distance_to_players 7 max_distance_to_players 20
    else min_distance_to_players 14 max_distance_to_players 24 endif
    temp_min_distance_group_placement 8
}
create_object BOAR {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 2
    if CRAMPED min_distance_to_players 9 max_distance_to_players 20
    else min_distance_to_players 15 max_distance_to_players 21 endif
    temp_min_distance_group_placement 8
    if CROWDED min_distance_to_players 7 temp_min_distance_group_placement 4 endif
}
create_object DEER {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_loose_grouping
    if CRAMPED min_distance_to_players 9 max_distance_to_players 22
    else min_distance_to_players 16 max_distance_to_players 25 endif
}
create_object HOME_TREE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 5
    min_distance_to_players 4 max_distance_to_players 7
    temp_min_distance_group_placement 2
}
