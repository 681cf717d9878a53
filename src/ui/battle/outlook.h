// What the interface works out about a player's town, beyond what the rules need to know.
#pragma once

#include "sim/world.h"

namespace motte {

// A building of the present age that waits only for another to be built: a Farm for a Mill.
struct LockedBuilding {
    UnitId type = UnitId::None;
    UnitId needs = UnitId::None;
};
std::vector<LockedBuilding> locked_buildings(const World& world, PlayerId player);

// The good that a unit is at work on, or None.
Resource good_worked_by(const World& world, Entity unit);
// How many are at work on each good, by index_of(Resource).
std::array<int, goods.size()> count_gatherers(const World& world, PlayerId player);

// How far the player is with the next age, if that is under way.
std::optional<Fixed> age_progress(const World& world, PlayerId player);

}  // namespace motte
