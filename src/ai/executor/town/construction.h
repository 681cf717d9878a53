// Lays foundations, and keeps builders on them and on damaged buildings.
#pragma once

#include "ai/executor/town/placement.h"

namespace motte {

// Does nothing while another of the type is unfinished, unless more farmers are wanted, or if there is no site.
void order_building(Turn& turn, UnitId building, Quarter quarter);

// The villager who can best be spared to build there; null if there is none, or if as many are building as may.
Villager* builder_for(Turn& turn, const UnitRules& building, TileRect site);

void run_construction(Turn& turn);

}  // namespace motte
