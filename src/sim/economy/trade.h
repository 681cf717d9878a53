// Trade by land and sea: gold for the distance between another player's Market or Dock and one's own.
#pragma once

#include "sim/world.h"

namespace motte {

bool may_trade_with(const World& world, Entity trader, Entity market);

// Loads the gold that the trip to its player's nearest Market or Dock will earn. False if there is none to go to.
bool load_trade_goods(World& world, Entity trader, Entity market);

}  // namespace motte
