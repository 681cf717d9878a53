// The strike task: one attack after another for as long as the target lives and is in reach.
#pragma once

#include "sim/movement/approach.h"

namespace motte {

constexpr Fixed striking_reach(const UnitRules& rules) { return std::max(rules.range, touching_reach); }

void begin_striking(World& world, Entity unit);
void update_striking(World& world);

}  // namespace motte
