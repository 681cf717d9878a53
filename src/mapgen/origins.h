// Where each land begins: the players round a ring, and the others wherever there is room.
#pragma once

#include "mapgen/lands.h"

namespace motte {

void choose_origins(const Map& map, std::vector<Land>& lands, MapScript::Placement placement, Random& random);

// Never empty, even where opposite borders cross.
TileRect borders_of(const Map& map, const LandRequest& land);

// How many tiles a tile lies beyond a land's borders. Where two borders meet, the corner is cut off.
int overshoot(const Map& map, TileRect borders, Tile tile);

}  // namespace motte
