// The fifth pass: the cheapest ways between lands, repainted as roads, fords or clearings.
#pragma once

#include "mapgen/cliffs.h"

namespace motte {

// A way goes round the cliffs wherever it can.
void connect_lands(Map& map, const ConnectionRequest& request, const std::vector<Land>& lands,
                   const std::vector<CliffPiece>& cliffs, Random& random, MapEffort& effort);

}  // namespace motte
