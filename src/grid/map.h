// The ground: a terrain and a height for each tile.
#pragma once

#include <vector>

#include "core/geometry.h"
#include "core/ids.h"

namespace motte {

// Something for each tile is stored row by row, at index_of(map, tile).
struct Map {
    int size = 0;  // Tiles on a side.
    std::vector<TerrainId> terrain;
    std::vector<std::uint8_t> elevation;
};
MOTTE_FIELDS(Map, size, terrain, elevation)

inline constexpr int min_map_size = 8;
inline constexpr int max_map_size = 480;

inline TileRect bounds_of(const Map& map) { return {{0, 0}, {map.size, map.size}}; }
inline bool contains(const Map& map, Tile tile) { return contains(bounds_of(map), tile); }
inline std::size_t tile_count(const Map& map) { return static_cast<std::size_t>(map.size) * map.size; }
inline std::size_t index_of(const Map& map, Tile tile) { return static_cast<std::size_t>(tile.y) * map.size + tile.x; }
inline TerrainId terrain_at(const Map& map, Tile tile) { return map.terrain[index_of(map, tile)]; }
inline int elevation_at(const Map& map, Tile tile) { return map.elevation[index_of(map, tile)]; }

inline Map flat_map(int size, TerrainId terrain = 0) {
    const std::size_t tiles = static_cast<std::size_t>(size) * size;
    return {size, std::vector<TerrainId>(tiles, terrain), std::vector<std::uint8_t>(tiles)};
}

}  // namespace motte
