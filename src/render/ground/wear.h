// What standing things do to the ground round them: yards, paths and leaf litter. It is worked out from what the viewer
// knows, so it gives nothing away, and it is no part of the world.
#pragma once

#include "content/grounds.h"
#include "render/landform.h"
#include "sim/sight/knowledge.h"

namespace motte {

struct Wear {
    Ground ground = Ground::Dirt;
    bool path = false;  // It runs from one point to the other. Otherwise they are a box's corners.
    MapPoint from;
    MapPoint to;
    float fade = 1;  // Tiles from there to where there is none.
    float share = 1;
    Rect plane;             // Holds all that it can touch, as if the land were flat.
    std::uint64_t key = 0;  // Differs if the rest does.
};

// No place is moved farther than this, in tiles along either axis, to make the ground's edges wander.
inline constexpr float most_wander = 0.5F;

std::vector<Wear> wear_from(const World& world, std::span<const Sighting> things);
float share_at(const Wear& wear, MapPoint place);

}  // namespace motte
