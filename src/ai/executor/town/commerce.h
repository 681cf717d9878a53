// Fishing ships, trade carts and trade cogs.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Sets each that is idle to work: on the fish nearest a Dock, or between home and the farthest peaceful market.
void run_commerce(Turn& turn);

}  // namespace motte
