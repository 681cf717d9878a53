// Explorers: first round the town, for its sheep and resources; then to the enemy; then over the whole map.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_scouting(Turn& turn);

// Where an enemy who has not been found is likely to live: across the map's middle from home.
Vec likely_enemy_home(const Turn& turn);

}  // namespace motte
