// Transports. They carry whoever has joined Turn::travellers this turn: soldiers, scouts and colonists.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

bool has_ferry(const Turn& turn);

// Keeps sn-number-forward-builders villagers on other land, where there is something to gather.
void run_colonists(Turn& turn);

void run_ferries(Turn& turn);

}  // namespace motte
