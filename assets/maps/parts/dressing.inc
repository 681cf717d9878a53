/* Copses, mixed woods, mottled ground and deep water. Include it after a map's own woods and waters. */

<TERRAIN_GENERATION>
create_terrain WOOD {
    base_terrain GROUND number_of_tiles 60 number_of_clumps 6 set_scale_by_groups
    spacing_to_other_terrain_types 4 set_avoid_player_start_areas
}
create_terrain WOOD_2 { base_terrain WOOD land_percent 1 number_of_clumps 14 set_scale_by_groups clumping_factor 5 }
create_terrain BARE { base_terrain GROUND land_percent 3 number_of_clumps 14 set_scale_by_groups clumping_factor 6 }
create_terrain PATCH { base_terrain GROUND land_percent 9 number_of_clumps 20 set_scale_by_groups clumping_factor 8 }
create_terrain PATCH_2 { base_terrain GROUND land_percent 6 number_of_clumps 20 set_scale_by_groups clumping_factor 8 }
create_terrain MED_WATER { base_terrain WATER land_percent 100 number_of_clumps 99 spacing_to_other_terrain_types 2 }
create_terrain DEEP_WATER {
    base_terrain MED_WATER land_percent 16 number_of_clumps 12 spacing_to_other_terrain_types 3
}
