// The one search that finds every route.
#pragma once

#include "grid/passability.h"

namespace motte {

// Routes keep this far from closed tiles, in tiles.
inline constexpr Fixed route_clearance = 0.2_fx;

// Working memory, kept so that a search allocates nothing. It has no bearing on the result.
struct RouteSearch {
    struct Node {
        std::uint32_t visit = 0;  // The other fields belong to the search with this number.
        std::int32_t cost = 0;
        std::uint8_t came_by = 0;
        bool settled = false;
    };

    std::vector<Node> nodes;
    std::vector<std::uint64_t> frontier;
    std::vector<Vec> turns;
    std::uint32_t visit = 0;
};

// Fills `corners` with the points to walk to, last first; empty if the two ends are in different regions.
// Returns the work done, in tiles examined.
int find_route(RouteSearch& search, const Layer& layer, Vec from, Vec to, std::vector<Vec>& corners);

}  // namespace motte
