// The match's settings as a script sees them.
#pragma once

#include <string>
#include <vector>

#include "content/setup.h"
#include "core/ids.h"

namespace motte {

inline constexpr std::int16_t scenario_map_type = -1;

struct Lobby {
    PlayerId player = 1;
    std::int16_t civ = 1;
    Difficulty level = Difficulty::Moderate;
    Victory victory = Victory::Standard;
    std::int16_t population = 75;
    std::int16_t map_size = 0;            // From 0, tiny, to 5, giant.
    std::int16_t map_type = 0;            // The value of a name such as arabia.
    std::vector<Controller> controllers;  // Player 1 first.
    MatchTerms terms;
};
MOTTE_FIELDS(Lobby, player, civ, level, victory, population, map_size, map_type, controllers, terms)

// The setup's civilisations must be chosen already.
Lobby lobby_of(const Setup& setup, PlayerId player);

// What #load-if-defined finds defined, such as "TINY-MAP".
std::vector<std::string> symbols_of(const Lobby& lobby);

}  // namespace motte
