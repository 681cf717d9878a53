// The ring of wall that a script may put round each player.
#pragma once

#include "mapgen/placement.h"

namespace motte {

struct WallRing {
    std::vector<Tile> walls;
    std::vector<TileRect> gateways;  // Four tiles in a row, one in each side that has open ground for it.
};

// Between the request's two distances from the land's origin. Woods, cliffs and water serve as wall where it meets
// them. Marks its tiles taken, and those before and behind each gateway.
WallRing place_wall_ring(MapGround& ground, const ObjectSearch& search, Random& random);

}  // namespace motte
