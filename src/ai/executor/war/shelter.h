// Villagers and kings in danger. Villagers turn on a wolf or a lone raider; from more they hide in a Town Center, tower
// or Castle, which then shoots, or else look for work elsewhere.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_shelter(Turn& turn);

}  // namespace motte
