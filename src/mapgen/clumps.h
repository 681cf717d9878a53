// Blobs grown from scattered seeds: the shape of terrain patches and of hills.
#pragma once

#include "core/random.h"
#include "grid/map.h"

namespace motte {

// For each tile, the chance in percent that it accepts a clump when it is offered.
using ClumpChances = std::vector<std::uint8_t>;

struct Clumps {
    int tiles = 0;  // In all.
    int count = 1;
    int clumping = 20;
};

// Which tiles the clumps cover.
std::vector<bool> grow_clumps(const Map& map, ClumpChances chances, const Clumps& clumps, Random& random);

// Keeps clumps 9 tiles from the starts, and thins them out over the next 4.
void avoid_starts(const Map& map, ClumpChances& chances, const std::vector<Tile>& starts);

inline constexpr int far_away = 1 << 30;

// Lowers values until none is more than 1 above any of its eight neighbours. Given 0 on some tiles and `far_away` on
// the rest, that leaves the square distance to the nearest of them.
void limit_to_unit_steps(const Map& map, std::vector<int>& values);

}  // namespace motte
