// The ground and the fog, kept as textures that tile the plane. One is painted again only when what it shows changes.
#pragma once

#include "platform/graphics.h"
#include "render/fog.h"
#include "render/ground/painter.h"
#include "render/survey.h"

namespace motte {

struct Chunk {
    Texture ground;
    std::uint64_t ground_key = 0;
    int survey_edition = 0;  // The last that the key was checked against.
    Texture fog;
    std::uint64_t fog_key = 0;
    FogSummary fog_now;
    int last_shown = 0;
};

struct Chunks {
    std::map<std::pair<int, int>, Chunk> by_corner;
    GroundPainter painter;
    Fog fog;
    int frame = 0;
};

// In each frame, in this order. `shift` takes the plane to what is being drawn on.
void draw_ground(Window& window, const Media& media, Chunks& chunks, const World& world, PlayerId viewer,
                 const Survey& survey, Rect plane, Point shift);
void draw_fog(Window& window, Chunks& chunks, const Map& map, Rect plane, Point shift);

}  // namespace motte
