// The shortest way from tile to tile in eight directions, never cutting a corner.
#pragma once

#include <array>

#include "grid/bit_grid.h"

namespace motte {

// What searches have learnt of a grid: which jump points each leads on to. It changes how fast a search runs, but never
// what it finds or the work that it counts, so it need not be saved.
struct JumpMemory {
    struct Point {
        std::int16_t x = 0;
        std::int16_t y = 0;
        std::array<std::int32_t, 4> fans{-1, -1, -1, -1};  // By the way that it is entered.
        // These belong to the search whose number is `visit`.
        std::uint32_t visit = 0;
        std::int32_t cost = 0;
        std::int32_t parent = -1;
        std::uint8_t entered = 0;
        bool settled = false;
    };
    struct Jump {
        std::uint32_t point : 30 = 0;
        std::uint32_t enters : 2 = 0;
        std::int32_t cost = 0;
    };
    struct Fan {
        TileRect scanned;  // Empty once a change within it has made the fan stale.
        std::int32_t first_jump = 0;
        std::int32_t jumps = 0;
    };

    std::vector<std::int32_t> point_at;  // For each tile, or -1.
    std::vector<Point> points;
    std::vector<Jump> jumps;
    std::vector<Fan> fans;
    std::size_t stale_fans = 0;
    std::uint32_t visit = 0;
};

struct JumpGrid {
    int size = 0;
    BitGrid open;
    mutable JumpMemory memory;
};

// To be called when any of these tiles has opened or closed.
void forget_jumps(JumpGrid& grid, TileRect changed);

// Working memory, kept so that a search allocates nothing.
struct JumpSearch {
    std::vector<std::uint64_t> frontier;
    std::vector<Tile> turns;  // The result, goal first. From each to the one before: slanting, then straight.
};

inline constexpr int straight_cost = 70;
inline constexpr int diagonal_cost = 99;

constexpr int octile_cost(Tile from, Tile to) {
    const int across = from.x < to.x ? to.x - from.x : from.x - to.x;
    const int down = from.y < to.y ? to.y - from.y : from.y - to.y;
    return straight_cost * std::max(across, down) + (diagonal_cost - straight_cost) * std::min(across, down);
}

// Both tiles must be open. Leaves `turns` empty if there is no way. Returns the work done, in jump points examined.
int search_jumps(JumpSearch& search, const JumpGrid& grid, Tile start, Tile goal);

}  // namespace motte
