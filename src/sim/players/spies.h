// Spies, and Treason, which takes its place and its id in Regicide.
#pragma once

#include "sim/world.h"

namespace motte {

inline constexpr TechId spies_tech{408};

inline bool is_treason(const World& world, TechId tech) {
    return tech == spies_tech && world.match.terms.mode == GameMode::Regicide;
}

// The gold that either costs now. The rules list the price of Spies for each civilian.
Fixed price_of_spying(const World& world, PlayerId player, Fixed listed);

// Shows the player the Kings of all but its allies for a while, and warns their owners.
void commit_treason(World& world, PlayerId player);

}  // namespace motte
