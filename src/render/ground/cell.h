// The ground is painted in cells. Cover is found only at their corners and interpolated, and fine noise is added for
// each pixel before an edge is cut, so that no tile shows and no edge is like another.
#pragma once

#include "render/ground/cover.h"
#include "render/ground/sheets.h"

namespace motte {

inline constexpr Point cell_size{8, 4};

// A figure for each pixel of a cell, row by row. Loops over these compile to vector instructions.
using Lanes = std::array<std::int16_t, std::size_t{cell_size.x} * cell_size.y>;

struct GroundCell {
    Point corner;                        // On the plane.
    std::array<const Cover*, 4> covers;  // Top left, top right, bottom left, bottom right.
    const Lanes* fray = nullptr;         // From -127 to 127.
};

// Each ground is laid over the last, and then the light. Water is left partly clear. `at` is in the image.
void paint_cell(GroundSheets& sheets, const Media& media, const GroundCell& cell, Image& image, Point at);

}  // namespace motte
