// The soldiers and warships at home: their posts, their answer to raids, and their help for allies.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_defence(Turn& turn);

// Where an army waits: on the green while it is small, and then at the town's edge, towards the enemy.
Vec muster_point(const Turn& turn);

bool is_town_under_attack(const Turn& turn);

// The nearest enemy building within sn-maximum-town-size of home, or null.
const KnownBuilding* enemy_building_in_town(const Turn& turn);

}  // namespace motte
