// Where units may walk, and which places are joined to which.
#pragma once

#include <optional>

#include "grid/jump_search.h"
#include "grid/map.h"

namespace motte {

using Region = std::int32_t;
inline constexpr Region no_region = 0;

// For units that may enter one set of terrains. A region's number depends on history: only compare two for equality.
struct Layer {
    std::uint64_t terrains = 0;  // A bit for each.
    std::uint16_t friends = 0;   // A bit for each player whose gates are open to it.
    int size = 0;
    std::vector<Region> labels;  // For each tile; no_region where it is closed.
    std::vector<Region> merged;  // For each label, the region that it is now part of.
    JumpGrid narrow;             // The open tiles.
    JumpGrid wide;               // The first tile of each open square of four.
};

struct Passability {
    std::vector<std::uint8_t> obstacles;  // For each tile, how many things stand on it.
    std::vector<std::uint16_t> gates;     // For each tile in a gate's passage, its owner's bit.
    std::vector<Layer> layers;
};

inline Region region_at(const Layer& layer, Tile tile) {
    if (!contains({{0, 0}, {layer.size, layer.size}}, tile)) return no_region;
    return layer.merged[layer.labels[static_cast<std::size_t>(tile.y) * layer.size + tile.x]];
}
inline bool is_open(const Layer& layer, Tile tile) {
    return contains({{0, 0}, {layer.size, layer.size}}, tile) &&
           layer.labels[static_cast<std::size_t>(tile.y) * layer.size + tile.x] != no_region;
}

// Labels every layer afresh from the terrain and the obstacles.
void relabel(Passability& passability, const Map& map);

// After the terrain, obstacles or gates of these tiles have changed. It looks beyond them only when a region may have
// been cut in two, and then no farther than the smaller part.
void refresh_tiles(Passability& passability, const Map& map, TileRect rect);

// To add many obstacles at once, clear each layer's labels first and relabel afterwards.
void add_obstacle(Passability& passability, const Map& map, TileRect rect);
void remove_obstacle(Passability& passability, const Map& map, TileRect rect);

// The tile of a region that is nearest to a point; of any region if no_region is given.
std::optional<Tile> nearest_tile_in(const Layer& layer, Region region, Vec point, int farthest = max_map_size);

bool is_all_open(const Layer& layer, TileRect tiles);
// Whether a body of this half width touches only open tiles.
bool fits(const Layer& layer, Vec centre, Fixed radius);
// Whether it does so all the way from one point to another.
bool can_walk_straight(const Layer& layer, Vec from, Vec to, Fixed radius);

}  // namespace motte
