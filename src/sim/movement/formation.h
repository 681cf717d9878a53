// Where each unit of a group stands at the end of a move.
#pragma once

#include "sim/world.h"

namespace motte {

inline Bearing bearing_of(const World& world, Entity unit) {
    const Bearing* bearing = find<Bearing>(world, unit);
    return bearing != nullptr ? *bearing : Bearing{};
}

// Civilians and animals never do, and ships only under LaterRule::ShipFormations.
bool forms_up(const World& world, Entity unit);

// A point for each unit, in the same order: ranks across the line of march, filled so that paths seldom cross.
std::vector<Vec> places_in_ranks(const World& world, std::span<const Entity> units, Vec centre);

}  // namespace motte
