// Gathering, carrying and delivering.
#pragma once

#include "sim/world.h"

namespace motte {

// A load of another good is lost.
void begin_gathering(World& world, Entity unit, Entity source);
void update_gathering(World& world);

bool carries_load(const World& world, Entity unit);
// Full of what its target yields.
bool load_is_full(const World& world, Entity unit);
void deliver_load(World& world, Entity unit);
// Delivers it only if this is a place of the unit's player that takes it: one that it has just built, or enters.
void hand_in_load(World& world, Entity unit, Entity site);

// None if the unit can get to none.
Entity nearest_drop_site(const World& world, Entity unit);
// Another source of the kind that it was gathering, near where that was.
Entity find_like_resource(const World& world, Entity unit);

// The nearest source whose yield the building takes, or None.
Entity find_work_for_camp(const World& world, Entity unit, Entity camp);

}  // namespace motte
