// Measures of the grid that the passes share.
#pragma once

#include <array>
#include <cstdlib>

#include "grid/map.h"

namespace motte {

inline constexpr std::array<Tile, 4> side_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

// Scripts measure in squares: the larger of the two offsets.
inline int square_distance(Tile a, Tile b) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)); }

// The part of the map within `radius` of a tile.
inline TileRect square_around(const Map& map, Tile tile, int radius) {
    return overlap(grown(rect_of(tile), radius), bounds_of(map));
}

template <class Test>
bool any_tile(TileRect rect, const Test& test) {
    for (int y = rect.begin.y; y < rect.end.y; ++y)
        for (int x = rect.begin.x; x < rect.end.x; ++x)
            if (test(Tile{x, y})) return true;
    return false;
}

template <class Test>
std::vector<Tile> tiles_where(TileRect rect, const Test& test) {
    std::vector<Tile> tiles;
    for_each_tile(rect, [&](Tile tile) {
        if (test(tile)) tiles.push_back(tile);
    });
    return tiles;
}

inline std::size_t area_of(TileRect rect) {
    return is_empty(rect) ? 0 : static_cast<std::size_t>(rect.end.x - rect.begin.x) * (rect.end.y - rect.begin.y);
}

// How many levels lie between the lowest and the highest of some tiles.
inline int height_range(const Map& map, TileRect rect) {
    int lowest = elevation_at(map, rect.begin);
    int highest = lowest;
    for_each_tile(rect, [&](Tile tile) {
        lowest = std::min(lowest, elevation_at(map, tile));
        highest = std::max(highest, elevation_at(map, tile));
    });
    return highest - lowest;
}

// Scripts give their scaled figures for a map of 100 by 100 tiles.
inline int scaled_to_map(const Map& map, int amount) {
    return static_cast<int>(std::int64_t{amount} * map.size * map.size / 10'000);
}

// The original's terrain ids that the passes must know by themselves.
inline constexpr TerrainId icy_beach_terrain = 37;
inline constexpr TerrainId beachless_water_terrain = 15;

// Water of any depth, and shallows.
constexpr bool is_wet(TerrainId terrain) {
    return terrain == 1 || terrain == 4 || terrain == 22 || terrain == 23 || terrain == beachless_water_terrain;
}

}  // namespace motte
