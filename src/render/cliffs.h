// Which frame a piece of cliff shows follows from its type and the pieces beside it.
#pragma once

#include <span>

#include "core/geometry.h"
#include "core/ids.h"

namespace motte {

// A cliff's picture has a frame for each way that a piece can turn, end and face, in the original's order.
inline constexpr int cliff_frame_count = 24;

// Pieces stand on a grid of cells 3 tiles square.
constexpr Tile cliff_cell_of(Vec at) { return {tile_of(at).x / 3, tile_of(at).y / 3}; }

// `cells` are those of the pieces in view, in any order.
int cliff_frame(std::span<const Tile> cells, Tile cell, UnitId type);

}  // namespace motte
