// What a WorldView keeps between frames.
#pragma once

#include "core/cost.h"
#include "render/chunks.h"
#include "render/effects.h"
#include "render/minimap.h"
#include "render/outlines.h"

namespace motte {

struct SizedTexture {
    Texture texture;
    Point size;
};

struct MinimapDot {
    Point at;
    int size = 0;
    Rgba colour;
};

struct ViewCaches {
    int texture_epoch = 0;
    Survey survey;
    Chunks chunks;
    Fog fog;
    std::vector<Impact> impacts;
    SizedTexture unzoomed;  // The world at true scale, when it is shown at another.
    SizedTexture minimap;
    std::uint64_t minimap_key = 0;  // Differs if its picture would.
    std::vector<MinimapDot> dots;
    std::uint64_t dots_key = 0;
    TickCosts costs;  // Of each pass, since they were last cleared.

    // Kept only for their memory.
    Arrangement drawn;
    Arrangement picked;
    Blinds blinds;
    std::vector<Sighting> units;
    std::vector<Entity> selected;
};

// The view's caches, brought up to date with the world.
ViewCaches& fresh_caches(WorldView& view, const World& world, PlayerId viewer);

}  // namespace motte
