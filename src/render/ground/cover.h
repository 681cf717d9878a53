// How much of each ground covers a place: the terrain's mixtures, blended between tiles, with edges made to wander, and
// with wear added. It is smooth, so the painter asks only at every few pixels.
#pragma once

#include "render/ground/mixtures.h"
#include "render/ground/wear.h"

namespace motte {

// All that the look of a part of the plane depends on.
struct GroundPlan {
    const Landform* landform = nullptr;
    TileRect tiles;                 // May reach past the map, whose edge tiles then repeat.
    std::vector<Mixture> mixtures;  // For each tile, row by row.
    std::vector<const Wear*> wear;
};

struct Cover {
    Mixture shares{};
    float light = 1;
    float height = 0;     // Pixels.
    float steepness = 0;  // From 0 to 1.
    float tone = 0.5F;    // From dull to bright.
    float trodden = 0;    // From 0 to 1.
    float surf = 0;       // From 0 to 1: how much foam a shore has here.
};

// The land as a player knows it.
struct KnownLand {
    Map map;
    Landform landform;
    std::vector<Wear> wear;
};

// Differs whenever the plan would, and is far quicker to make.
std::uint64_t plan_key(const KnownLand& land, Rect plane);
GroundPlan plan_ground(const KnownLand& land, Rect plane);

// The pixel may lie up to plan_margin outside the part that was planned.
Cover cover_at(const GroundPlan& plan, Point plane);
inline constexpr int plan_margin = 32;

}  // namespace motte
