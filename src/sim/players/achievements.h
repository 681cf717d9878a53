// The score, and the figures and timeline that are shown when a match is over.
#pragma once

#include "sim/world.h"

namespace motte {

inline constexpr UnitId castle_building{82};

// They add up to score().
struct Scores {
    int military = 0;
    int economy = 0;
    int technology = 0;
    int society = 0;
};
Scores scores_of(const World& world, PlayerId player);

Fixed tribute_sent(const World& world, PlayerId player);
Fixed tribute_received(const World& world, PlayerId player);
Fixed percent_explored(const World& world, PlayerId player);
// Those researched at a building, free ones too, and how many the civilisation has in all.
struct ResearchCount {
    int done = 0;
    int possible = 0;
};
ResearchCount research_count(const World& world, PlayerId player);

// Call before the victim falls or changes hands.
void credit_kill(World& world, PlayerId killer, Entity victim);
void credit_conversion(World& world, PlayerId converter, Entity victim);

// Last in a tick: tallies its events, and adds to the timelines.
void update_achievements(World& world);

}  // namespace motte
