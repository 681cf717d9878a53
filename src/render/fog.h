// The fog of war: black where the viewer has never looked, dim where nobody is looking now, and soft between.
#pragma once

#include "platform/pixels.h"
#include "sim/sight/knowledge.h"

namespace motte {

// The fog over a tile as it is shown, which follows the truth over a few frames so that it rolls back and never jumps.
struct TileFog {
    std::uint8_t explored = 0;
    std::uint8_t watched = 0;
};

struct Fog {
    std::vector<TileFog> tiles;
    TileRect followed;  // In the last frame. The rest are stale.
    PlayerId viewer = gaia;
    Tick tick = 0;
};

// Once in a frame, for all that will be asked about.
void follow_sight(Fog& fog, const World& world, PlayerId viewer, Rect plane);

struct FogSummary {
    bool clear = true;
    bool opaque = true;
    std::uint64_t key = 1;  // Differs whenever the image would.
};

// The rectangle's sides are multiples of 16.
FogSummary summarise_fog(const Fog& fog, const Map& map, Rect plane);
Image paint_fog(const Fog& fog, const Map& map, Rect plane);

}  // namespace motte
