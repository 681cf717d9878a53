/* Lays out one home, whose ground is HOME, and leaves the rest of it HOME_GREEN. */

/* Trodden earth round the Town Center: only the middle is this far from the edge */
create_terrain DIRT3 {
    base_terrain HOME
    number_of_tiles 70 number_of_clumps 7 spacing_to_other_terrain_types 8 clumping_factor 4
}
/* Two wood lines */
create_terrain FOREST {
    base_terrain HOME
    number_of_tiles 150 number_of_clumps 2 set_avoid_player_start_areas
}
/* A pond */
create_terrain WATER {
    base_terrain HOME
    number_of_tiles 28 spacing_to_other_terrain_types 2 set_avoid_player_start_areas
}
create_terrain HOME_GREEN { base_terrain HOME land_percent 100 number_of_clumps 999 }
