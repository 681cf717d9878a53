// What a unit can do to a target, and what it is doing.
#pragma once

#include "grid/passability.h"
#include "sim/world.h"

namespace motte {

// The type that the unit would become for the work (a villager's job), or None if it cannot do it.
UnitId type_for_work(const World& world, Entity unit, ActivityKind work, Entity target);
inline bool can_work(const World& world, Entity unit, ActivityKind work, Entity target) {
    return type_for_work(world, unit, work, target) != UnitId::None;
}

// What a right click on the target means to the unit; Move if nothing else.
ActivityKind natural_work(const World& world, Entity unit, Entity target);

// The task by which a unit of this type gathers from the source, or null.
const Task* gathering_task(const World& world, const UnitRules& gatherer, Entity source);

bool is_idle(const World& world, Entity unit);
// A living unit that fights and is no villager.
bool is_soldier(const World& world, Entity unit);
// Someone other than `except` is working it, or on the way to.
bool is_farm_taken(const World& world, Entity farm, Entity except = Entity::None);

// The gap between two entities' bodies; 0 or less when they touch.
Fixed gap_between(const World& world, Entity a, Entity b);

// The passability for the unit, which must have a Body; or for villagers.
const Layer& layer_of(const World& world, Entity unit);
const Layer& land_layer(const World& world);
// Whether the unit could walk up to the target, other units aside.
bool can_get_to(const World& world, Entity unit, Entity target);

}  // namespace motte
