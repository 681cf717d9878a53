// Defeat and victory.
#pragma once

#include "sim/world.h"

namespace motte {

// The player is out, and its units stand where they are. If those left are all friends, they win.
void defeat(World& world, PlayerId player);

// Conquest: a player is out when nothing is left that could train, build or fight in the field.
void update_victory(World& world);

}  // namespace motte
