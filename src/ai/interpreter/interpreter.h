// Runs a compiled script.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Tries every enabled rule in order, and fires each whose facts hold.
void run_rules(Turn& turn);

}  // namespace motte
