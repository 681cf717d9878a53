// The terrain pass: patches painted over the lands, then the beaches.
#pragma once

#include "grid/map.h"
#include "mapgen/script.h"

namespace motte {

void paint_patches(Map& map, const PatchRequest& request, const std::vector<Tile>& starts, Random& random);

// Dry ground that touches water or shallows, even at a corner, becomes beach.
void paint_beaches(Map& map);

}  // namespace motte
