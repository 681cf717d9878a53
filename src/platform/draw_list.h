// What has been drawn but not yet handed to SDL, in runs that a graphics card takes in one call each.
#pragma once

#include <SDL.h>

#include "platform/graphics.h"

namespace motte {

struct Quad {
    Rect from;  // Empty for a plain fill.
    Rect to;
    Rgba tint;
};

struct Batch {
    SDL_Texture* texture = nullptr;
    SDL_Texture* target = nullptr;
    Rect clip;                // Only for what is stretched or slanted. The rest is cut to size beforehand.
    bool takes_fills = true;  // It has no texture, or one with a white corner.
    bool triangles = false;   // It is a run of `corners`, and not of `quads`.
    std::size_t first = 0;
    std::size_t count = 0;
};

struct DrawList {
    SDL_Texture* target = nullptr;
    Rect clip;
    std::vector<Batch> batches;
    std::vector<Quad> quads;
    std::vector<SDL_Vertex> corners;
    DrawCount count;

    // Reused, so that drawing does not allocate.
    std::vector<std::uint32_t> packed;
    std::vector<SDL_Vertex> vertices;
    std::vector<int> indices;
};

// Hands it all to SDL.
void submit_list(Device& device);

}  // namespace motte
