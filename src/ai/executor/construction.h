// Lays foundations, and keeps builders on them and on damaged buildings.
#pragma once

#include "ai/executor/placement.h"

namespace motte {

// Does nothing while another of the type is unfinished, unless more farmers are wanted, or if there is no site.
void order_building(Turn& turn, UnitId building, Quarter quarter);

void run_construction(Turn& turn);

}  // namespace motte
