// What soldiers do when they meet the enemy, whether at home or abroad.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// What a unit is worth in a fight: its price, less its wounds.
Fixed strength_of(const Turn& turn, Entity unit);

// Rams and their like, which ignore units.
bool only_batters(const UnitRules& soldier);

// Sets the soldier on the best enemy unit near it, soldiers before workers, unless it is fighting as good a one.
// Says whether it now has one.
bool engages_unit(Turn& turn, Entity soldier, int within);

}  // namespace motte
