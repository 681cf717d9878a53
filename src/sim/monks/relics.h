// Relics: on the ground they are entities; carried or enshrined they are a count on their holder.
#pragma once

#include "sim/world.h"

namespace motte {

bool may_fetch(const World& world, Entity monk, Entity relic);
// A finished Monastery.
bool takes_relics(const World& world, Entity building);
bool carries_relic(const World& world, Entity monk);

void pick_up_relic(World& world, Entity monk, Entity relic);
void enshrine_relic(World& world, Entity monk, Entity monastery);
// Puts every relic that the monk or building holds on the ground beside it.
void drop_relics(World& world, Entity holder);

// On the ground, carried and enshrined.
int relics_in_game(const World& world);

// Pays the gold of those that are enshrined.
void update_relics(World& world);

}  // namespace motte
