// What each player of a generated map has to walk to, as a villager would find it.
#pragma once

#include <optional>

#include "mapgen/generate.h"

namespace motte {

struct StartSurvey {
    // Tiles to walk from the start to the nearest of each good, by index_of(Resource); none where there is no way to
    // any. Wood is a forest's, not a lone tree's, and food is bushes, or failing those any animal or shore fish.
    std::array<std::optional<int>, goods.size()> distances;
    int out_of_reach = 0;        // Of the things placed for the player on land, those that cannot be walked up to.
    bool meets_everyone = true;  // There is a way by land to every other start. Gates count as open.
};

// One for each player, player 1 first.
std::vector<StartSurvey> survey_starts(const Rules& rules, const Setup& setup, const GeneratedMap& made);

}  // namespace motte
