// One step of a walk: the way round whoever and whatever is just ahead.
#pragma once

#include "grid/passability.h"
#include "sim/index.h"

namespace motte {

// No unit's centre comes nearer than this to a closed tile. It is less than a route's clearance, so that a unit that
// keeps to its route never scrapes.
inline constexpr Fixed terrain_margin = 0.12_fx;

// Turned by sixteenths of a circle.
Vec turned(Vec direction, int sixteenths);

struct Footfall {
    Entity unit = Entity::None;
    Entity target = Entity::None;  // Not to be avoided.
    Body body;
    Vec from;
    Vec wish;  // Of length 1.
    Fixed step;
    Fixed distance_left;
    bool squeezes = false;  // Past friends who stand in the way, as a last resort.
};

// The direction to step in; zero if every way forward is blocked. `side` keeps a unit going round an obstacle the way
// that it began to.
Vec steer(const UnitIndex& units, const Layer& layer, const Footfall& stride, PlayerMask friends, std::int8_t& side);

}  // namespace motte
