// The one search that finds every route.
#pragma once

#include "grid/passability.h"

namespace motte {

// How far a route keeps the centre of a body from closed tiles. Any body can squeeze through a gap of one tile.
constexpr Fixed clearance_for(Fixed radius) { return std::clamp(radius, 0.15_fx, 0.45_fx); }

// Working memory, kept so that a search allocates nothing. It has no bearing on the result.
struct RouteSearch {
    JumpSearch tiles;
    std::vector<Vec> narrow_way;
};

struct Journey {
    Vec from;
    Vec to;
    Fixed radius;  // A body or a column more than a tile wide keeps to gaps of two, unless that is a long way round.
};

// Fills `corners` with the points to walk to, last first; empty if the two ends are in different regions.
// Returns the work done, in jump points examined.
int find_route(RouteSearch& search, const Layer& layer, const Journey& journey, std::vector<Vec>& corners);

Fixed length_of_route(Vec from, const std::vector<Vec>& corners);

}  // namespace motte
