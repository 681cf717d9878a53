// Finds room for the objects of one request, round one land or anywhere on the map.
#pragma once

#include "mapgen/ground.h"
#include "mapgen/lands.h"

namespace motte {

struct ObjectSearch {
    const ObjectRequest& request;
    const UnitRules& unit;
    TerrainSet terrains = 0;  // That the unit may be on.
    const std::vector<Land>& lands;
    const Land* land = nullptr;  // Null for anywhere.
    int groups = 1;
    int group_size = 1;
};

// Each returns the objects' centres and marks their tiles taken. Whatever does not fit is left out.
std::vector<Vec> place_groups(MapGround& ground, const ObjectSearch& search, Random& random);
// One object, on the land's origin or as near as the terrain allows. Trees give way.
std::vector<Vec> place_at_origin(MapGround& ground, const ObjectSearch& search);
// A square of wall round the land's origin, with an opening in each side.
std::vector<Vec> place_wall_ring(MapGround& ground, const ObjectSearch& search);

}  // namespace motte
