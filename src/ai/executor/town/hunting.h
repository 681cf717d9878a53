// Boar are too fierce for one villager and too far off for many, so one wounds the beast and runs home, where the
// others fall on it.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_boar_hunt(Turn& turn);

// A beast that fights back and is good to eat.
bool is_boar(const UnitRules& rules);

}  // namespace motte
