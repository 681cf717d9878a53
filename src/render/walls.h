// Which way each piece of a wall runs follows from the pieces beside it.
#pragma once

#include <span>

#include "core/geometry.h"

namespace motte {

// The frames of a wall's picture.
enum class WallRun : std::uint8_t { AlongX, AlongY, Post, AcrossScreen, UpScreen };
inline constexpr int wall_run_count = 5;

struct Picture;
// The frame that shows a wall's picture running that way, given the frame that its role and time chose.
int wall_frame(const Picture& picture, int frame, WallRun run);

void sort_wall_tiles(std::span<Tile> walls);

// A piece in a straight run follows it. Ends, corners and junctions are posts. `walls` must be sorted.
WallRun wall_run(std::span<const Tile> walls, Tile piece);

}  // namespace motte
