// A picture of a generated map from above, turned as the game shows it. It needs no art.
#pragma once

#include "core/bytes.h"
#include "mapgen/generate.h"

namespace motte {

struct MapPreview {
    int side = 0;  // In pixels.
    Bytes rgba;
};

MapPreview blank_preview(int side);

// Fills a square of the picture with the map's diamond.
void draw_preview(MapPreview& picture, TileRect square, const Rules& rules, const Setup& setup,
                  const GeneratedMap& made);

}  // namespace motte
