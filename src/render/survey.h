// A look over the whole map, taken a few times a second, for whatever changes seldom: the minimap and the ground's
// wear.
#pragma once

#include "render/ground/cover.h"

namespace motte {

struct Survey {
    KnownLand land;  // Without the foundations and fields that were laid where the viewer was not looking.
    std::vector<Sighting> fixtures;
    int edition = 0;  // Rises each time it is taken.

    // What it was taken of.
    std::uint64_t subject = 0;
    PlayerId viewer = gaia;
    Tick tick = 0;
    int uses = 0;
};

// Takes it again if it is out of date.
void refresh_survey(Survey& survey, const World& world, PlayerId viewer);

void refresh_landform(Survey& survey, const Map& map);

}  // namespace motte
