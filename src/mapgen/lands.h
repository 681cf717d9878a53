// The first pass: where the players start, and the lands that grow round them and between them.
#pragma once

#include "grid/map.h"
#include "mapgen/effort.h"
#include "mapgen/script.h"

namespace motte {

struct Land {
    LandRequest request;
    PlayerId player = gaia;
    Tile origin;
    int side = 0;  // Allies share a number.
    int zone = 0;
    bool scripted = true;  // False for the bare starting point of a player whom the script gives no land.
};

// In script order, with at least one for each player.
std::vector<Land> site_lands(const Map& map, const MapScript& script, const Setup& setup, Random& random);

void grow_lands(Map& map, const std::vector<Land>& lands, int players, Random& random, MapEffort& effort);

}  // namespace motte
