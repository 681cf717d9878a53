/* Fills the puddles left where lands grew together: marks the open water, grounds what is far from it, and unmarks. */

<TERRAIN_GENERATION>
create_terrain MED_WATER { base_terrain WATER land_percent 100 number_of_clumps 300 spacing_to_other_terrain_types 1 }
create_terrain GROUND { base_terrain WATER land_percent 100 number_of_clumps 999 spacing_to_other_terrain_types 2 }
create_terrain WATER { base_terrain MED_WATER land_percent 100 number_of_clumps 300 }
