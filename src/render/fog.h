// The fog of war: black where the viewer has never looked, and dim where nobody is looking now.
//
// It is measured at the corners of cells that tile the plane. A cell where it changes is covered by an edge mask that
// depends only on those four corners, so a few hundred masks on the atlas serve every hill and every frame.
#pragma once

#include "render/atlas.h"
#include "render/landform.h"
#include "render/world_view.h"

namespace motte {

struct Fog {
    // For each tile, from 0 unexplored to 255 watched. It follows the truth over a few frames, and so rolls back.
    std::vector<std::uint8_t> tiles;
    TileRect followed;  // In the last frame. The rest are stale.
    PlayerId viewer = gaia;
    Tick tick = 0;

    TileRect cells;
    std::vector<std::uint8_t> corners;  // One more each way than the cells. Empty if there is no fog at all.
};

// Once in a frame, for all that will be asked about.
void follow_sight(Fog& fog, const World& world, const Landform& landform, PlayerId viewer, Rect plane);

// Whether all of it is black.
bool is_hidden(const Fog& fog, Rect plane);
void draw_fog(Canvas& canvas, const Fog& fog, FogStyle style, Point shift);

}  // namespace motte
