/* The standard start (resource 54101): a Town Center, villagers, a scout, 6 forage bushes, 8 sheep, 2 boar,
   7 gold and 9 stone for each player. Define DESERT_MAP, ALPINE_MAP or ASIAN_MAP first to choose the trees. */

if DESERT_MAP #const HOME_TREE 351
elseif ALPINE_MAP #const HOME_TREE 350
elseif ASIAN_MAP #const HOME_TREE 348
else #const HOME_TREE 349
endif

<OBJECTS_GENERATION>
create_object TOWN_CENTER {
    set_place_for_every_player
    min_distance_to_players 0 max_distance_to_players 0
}
create_object VILLAGER {
    set_place_for_every_player
    min_distance_to_players 4 max_distance_to_players 6
}
create_object SCOUT {
    set_place_for_every_player
    min_distance_to_players 7 max_distance_to_players 9
}
if REGICIDE
create_object KING {
    set_place_for_every_player
    min_distance_to_players 4 max_distance_to_players 6
}
create_object CASTLE {
    set_place_for_every_player
    min_distance_to_players 10 max_distance_to_players 10
}
endif

create_object FORAGE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 6 set_tight_grouping
    min_distance_to_players 10 max_distance_to_players 12
    min_distance_group_placement 5
    group_placement_radius 2
}
create_object GOLD {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 7 set_tight_grouping
    min_distance_to_players 12 max_distance_to_players 16
    min_distance_group_placement 5
    group_placement_radius 2
}
create_object STONE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 5 set_tight_grouping
    min_distance_to_players 14 max_distance_to_players 18
    min_distance_group_placement 5
    group_placement_radius 2
}
create_object STONE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_tight_grouping
    min_distance_to_players 20 max_distance_to_players 26
    min_distance_group_placement 5
    group_placement_radius 2
}

create_object SHEEP {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_loose_grouping
    min_distance_to_players 7 max_distance_to_players 9
    group_placement_radius 2
}
create_object SHEEP {
    set_place_for_every_player set_gaia_object_only
    number_of_groups 2 number_of_objects 2 set_loose_grouping
    min_distance_to_players 14 max_distance_to_players 26
}
create_object BOAR {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 2
    min_distance_to_players 15 max_distance_to_players 21
}
create_object DEER {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 4 set_loose_grouping
    min_distance_to_players 14 max_distance_to_players 28
}
create_object HOME_TREE {
    set_place_for_every_player set_gaia_object_only
    number_of_objects 5
    min_distance_to_players 4 max_distance_to_players 8
    min_distance_group_placement 1
}
