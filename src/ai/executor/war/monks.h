// Monks: relics, and conversion. They heal of their own accord.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Sends monks at home for the relics that are known and safe, and those who carry one to a Monastery. The easiest
// level leaves relics alone, as in the original.
void run_relic_hunt(Turn& turn);

// Sets a rested monk on the strongest foe near him whom no other monk has chosen. Says whether he has one.
bool converts_someone(Turn& turn, const Soldier& monk, int within);

}  // namespace motte
