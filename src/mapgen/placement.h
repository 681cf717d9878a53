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
    MapEffort& effort;
    const Land* land = nullptr;  // Null for anywhere.
    int groups = 1;
    int group_size = 1;
};

struct ObjectPlaces {
    std::vector<Vec> centres;
    int missing = 0;  // How many did not fit.
};

// Each marks the objects' tiles taken.
ObjectPlaces place_groups(MapGround& ground, const ObjectSearch& search, Random& random);
// One object, on the land's origin or as near as the terrain allows. Trees give way.
ObjectPlaces place_at_origin(MapGround& ground, const ObjectSearch& search);

}  // namespace motte
