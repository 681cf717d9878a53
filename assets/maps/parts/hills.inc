/* A few tall hills and many low ones, on about a seventh of the map. */

<ELEVATION_GENERATION>
create_elevation 5 { base_terrain GROUND number_of_tiles 800 number_of_clumps 6 set_scale_by_groups spacing 2 }
create_elevation 2 { base_terrain GROUND number_of_tiles 450 number_of_clumps 16 set_scale_by_groups spacing 2 }
