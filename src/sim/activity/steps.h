// What each task and condition of an activity graph means.
#pragma once

#include "sim/world.h"

namespace motte {

void start_task(World& world, Entity unit, ActivityTask task);

// One that finds something makes it the unit's target.
bool holds(World& world, Entity unit, Condition condition);

// Makes it the target of the unit's order.
void aim_at(World& world, Entity unit, Entity target);

}  // namespace motte
