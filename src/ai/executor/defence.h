// The soldiers at home, and villagers under attack.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_defence(Turn& turn);

bool is_town_under_attack(const Turn& turn);

// The nearest enemy building within sn-maximum-town-size of home, or null.
const KnownBuilding* enemy_building_in_town(const Turn& turn);

}  // namespace motte
