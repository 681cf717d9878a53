// The second pass: hills, each level standing on the one below.
#pragma once

#include "mapgen/lands.h"

namespace motte {

// `floor` is each tile's height before any hill: its land's.
void raise_hills(Map& map, const HillRequest& request, const std::vector<std::uint8_t>& floor,
                 const std::vector<Tile>& starts, Random& random);

// Lowers ground until neighbouring tiles are within one level.
void settle_slopes(Map& map);

}  // namespace motte
