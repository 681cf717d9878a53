// What a WorldView keeps between frames.
#pragma once

#include "render/arrangement.h"
#include "render/chunks.h"

namespace motte {

struct SizedTexture {
    Texture texture;
    Point size;
};

struct ViewCaches {
    int texture_epoch = 0;
    Survey survey;
    Chunks chunks;
    SizedTexture unzoomed;  // The world at true scale, when it is shown at another.
    SizedTexture minimap;
    int minimap_edition = 0;  // Of the survey.

    // Kept only for their memory.
    Arrangement drawn;
    Arrangement picked;
    std::vector<Sighting> units;
};

// The view's caches, brought up to date with the world.
ViewCaches& fresh_caches(WorldView& view, const World& world, PlayerId viewer);

}  // namespace motte
