// Paints the ground, a chunk of the plane at a time.
#pragma once

#include <map>

#include "render/ground/cell.h"
#include "render/ground/tiles.h"

namespace motte {

inline constexpr Point chunk_size{256, 128};

// What is made once, when first needed.
struct GroundPainter {
    GroundSheets sheets;
    TileArt tiles;
    std::vector<Lanes> fray;                         // For each cell of a chunk: fine noise that roughens edges.
    std::map<std::pair<int, int>, Image> ornaments;  // By picture and frame.
};

// A place on the waterline, where a wave comes in.
struct Shore {
    Point at;            // On the plane.
    PlanePoint seaward;  // Of length 1 on the ground, so half that up the screen.
};

struct PaintedChunk {
    Image image;  // Water is partly clear, for the ripples to show through.
    bool wet = false;
    std::vector<Shore> shores;
};

// The mean colour of the ripples, which the painter allows for.
inline constexpr Rgba ripple_mean = rgb(0x24507c);

// The corner is a multiple of chunk_size. What lies off the map is black.
PaintedChunk paint_chunk(GroundPainter& painter, const Media& media, const KnownLand& land, Point corner);

}  // namespace motte
