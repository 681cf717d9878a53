// The second and third passes: hills, then cliffs.
#pragma once

#include "mapgen/lands.h"

namespace motte {

// `floor` is each tile's height before any hill: its land's.
void raise_hills(Map& map, const HillRequest& request, const std::vector<std::uint8_t>& floor,
                 const std::vector<Tile>& starts, Random& random);

// Lowers ground until neighbouring tiles are within one level.
void settle_slopes(Map& map);

// A cliff is a chain of pieces, each 3 tiles square.
inline constexpr UnitId cliff_type{264};
constexpr TileRect cliff_tiles(Tile middle) { return grown(rect_of(middle), 1); }

// Returns the middle tile of each piece, and paints a terrain under them that the patches will keep clear of.
std::vector<Tile> draw_cliffs(Map& map, const CliffRequest& request, const std::vector<Land>& lands, Random& random);

// Once the patches are painted, the ground under a cliff becomes like the ground beside it.
void cover_cliff_feet(Map& map, const std::vector<Tile>& cliffs);

}  // namespace motte
