// Siege that must be packed to move and unpacked to shoot.
#pragma once

#include "sim/world.h"

namespace motte {

constexpr bool is_packed(const UnitRules& rules) { return rules.unit_class == UnitClass::PackedSiege; }
constexpr bool is_unpacked(const UnitRules& rules) { return rules.unit_class == UnitClass::UnpackedSiege; }
bool can_transform(const World& world, Entity unit);

// The figures with which the unit would fight: for packed siege, those that it has unpacked.
const UnitRules& fighting_rules(const World& world, Entity unit);

// Beside a walk or an attack, which waits for it; or as a task of its own.
void begin_transforming(World& world, Entity unit, bool is_task);
void update_transforming(World& world);

}  // namespace motte
