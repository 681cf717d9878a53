// The components of those who are on the move.
#pragma once

#include "sim/components.h"

namespace motte {

struct Walking {
    Entity target = Entity::None;  // With none, it walks to the goal itself.
    Fixed reach;                   // The gap to the target that counts as arriving.
    Fixed least_gap;               // Nearer than this is too near to shoot.
    Vec goal;
    Vec target_was;            // When the route was planned.
    std::vector<Vec> route;    // The corners left, last first.
    Fixed step;                // Tiles in a tick.
    Fixed nearest;             // The closest it has come to the next corner.
    Vec stuck_at;              // Where its retries began.
    std::int16_t stalled = 0;  // Ticks since it came closer.
    std::uint8_t retries = 0;
    std::int8_t side = 0;  // Which way it is going round someone: -1, 0 or 1.
    bool planned = false;
};
MOTTE_FIELDS(Walking, target, reach, least_gap, goal, target_was, route, step, nearest, stuck_at, stalled, retries,
             side, planned)

struct Stride {
    Vec velocity;
};
MOTTE_FIELDS(Stride, velocity)

struct Yielding {
    Vec home;
};
MOTTE_FIELDS(Yielding, home)

struct March {
    Vec goal;
};
MOTTE_FIELDS(March, goal)

}  // namespace motte
