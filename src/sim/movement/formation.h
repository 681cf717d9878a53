// Where each unit of a group stands at the end of a move.
#pragma once

#include "sim/world.h"

namespace motte {

// A point for each unit, in the same order: ranks across the line of march, filled so that paths seldom cross.
std::vector<Vec> places_in_ranks(const World& world, std::span<const Entity> units, Vec centre);

}  // namespace motte
