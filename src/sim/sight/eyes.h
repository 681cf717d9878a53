// The steps that everything which gives sight is made of.
#pragma once

#include "sim/world.h"

namespace motte {

// Each circle that is opened must be closed again as it was.
void open_eyes(World& world, PlayerId player, Sight sight);
void close_eyes(World& world, PlayerId player, Sight sight);

void explore(World& world, PlayerId player, Tile tile);
// The player now knows the fixture as it is, and forgets how it was.
void learn_of(World& world, PlayerId player, Entity fixture);

}  // namespace motte
