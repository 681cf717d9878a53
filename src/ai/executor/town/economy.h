// Who gathers what: keeps the villagers on each good in the shares that the script sets.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_economy(Turn& turn);

// How many more villagers should be gathering each good; below 0 where there are too many.
std::array<int, goods.size()> gatherers_lacking(const Turn& turn);

// Tiles by which a haul is longer than the script likes for the good.
int excess_haul(const Turn& turn, Resource good, int haul);

int idle_farm_count(const Turn& turn);

// No sheep or bush is near a Mill or Town Center.
bool sheep_and_forage_too_far(const Turn& turn);

}  // namespace motte
