/* Makes sure of a way on foot between all players. It keeps to open ground where it can, or cuts through a wood,
   and fords water only as a last resort. */

<CONNECTION_GENERATION>
create_connect_all_players_land {
    replace_terrain WOOD GROUND        terrain_cost WOOD 8         terrain_size WOOD 2 0
    replace_terrain WOOD_2 GROUND      terrain_cost WOOD_2 8       terrain_size WOOD_2 2 0
    replace_terrain WATER SHALLOW      terrain_cost WATER 30       terrain_size WATER 2 0
    replace_terrain MED_WATER SHALLOW  terrain_cost MED_WATER 40   terrain_size MED_WATER 2 0
    replace_terrain DEEP_WATER SHALLOW terrain_cost DEEP_WATER 50  terrain_size DEEP_WATER 2 0
    terrain_cost BEACH 3
    terrain_size BEACH 0 0   terrain_size GROUND 0 0  terrain_size BARE 0 0
    terrain_size PATCH 0 0   terrain_size PATCH_2 0 0
}
