// The walking tasks: planning a route, following it and noticing when it has failed.
#pragma once

#include "sim/world.h"

namespace motte {

// A point that cannot be reached becomes the nearest that can.
void walk_to_point(World& world, Entity unit, Vec point);
// Until the gap to the target is no more than `reach` and no less than `least_gap`.
void walk_up_to(World& world, Entity unit, Entity target, Fixed reach, Fixed least_gap = {});

// The same, for a place on the ground.
void walk_into_range(World& world, Entity unit, Vec point, Fixed reach, Fixed least_gap);

// Ends whatever walk it is on.
void drop_walk(World& world, Entity unit);
// After its speed, size or right of way has changed.
void refit_walk(World& world, Entity unit);

void update_walking(World& world);

// Moves a unit that stands in or against something closed to the nearest open tile.
void put_on_open_ground(World& world, Entity unit);

}  // namespace motte
