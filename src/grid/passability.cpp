// Regions are joined through tile edges, never corners. Opening a tile can only merge regions, which is a change to a
// small table. Closing tiles can split one only if the open tiles round them fall into several runs; then, and only
// then, that layer is labelled afresh.
#include "grid/passability.h"

#include <array>
#include <numeric>

namespace motte {
namespace {

constexpr std::array<Tile, 4> edge_neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool is_walkable(const Layer& layer, const Passability& passability, const Map& map, std::size_t index) {
    return passability.obstacles[index] == 0 && (passability.gates[index] & ~layer.friends) == 0 &&
           (layer.terrains >> (map.terrain[index] & 63) & 1) != 0;
}

Region root_of(std::vector<Region>& parents, Region label) {
    while (parents[label] != label) label = parents[label] = parents[parents[label]];
    return label;
}

Region new_region(Layer& layer) { return layer.merged.emplace_back(static_cast<Region>(layer.merged.size())); }

void relabel_layer(Layer& layer, const Passability& passability, const Map& map) {
    layer.size = map.size;
    layer.labels.assign(tile_count(map), no_region);
    layer.merged.assign(1, no_region);
    for_each_tile(bounds_of(map), [&](Tile tile) {
        const std::size_t index = index_of(map, tile);
        if (!is_walkable(layer, passability, map, index)) return;
        const Region left = tile.x > 0 ? layer.labels[index - 1] : no_region;
        const Region above = tile.y > 0 ? layer.labels[index - map.size] : no_region;
        if (left != no_region && above != no_region && left != above)
            layer.merged[root_of(layer.merged, left)] = root_of(layer.merged, above);
        const Region joined = above != no_region ? above : left;
        layer.labels[index] = joined != no_region ? joined : new_region(layer);
    });
    for (Region& region : layer.merged) region = root_of(layer.merged, region);
}

void open_tile(Layer& layer, const Map& map, Tile tile) {
    Region joined = no_region;
    for (const Tile offset : edge_neighbours) {
        const Region beside = region_at(layer, tile + offset);
        if (joined == no_region) joined = beside;
        if (beside != no_region && beside != joined)
            std::replace(layer.merged.begin(), layer.merged.end(), beside, joined);
    }
    layer.labels[index_of(map, tile)] = joined != no_region ? joined : new_region(layer);
}

int open_runs_around(const Layer& layer, TileRect rect) {
    const std::array<int, 2> steps{rect.end.x - rect.begin.x + 1, rect.end.y - rect.begin.y + 1};
    int runs = 0;
    Tile tile = rect.begin - Tile{1, 1};
    for (std::size_t side = 0; side < edge_neighbours.size(); ++side) {
        for (int step = 0; step < steps[side % 2]; ++step) {
            const Tile next = tile + edge_neighbours[side];
            if (!is_open(layer, tile) && is_open(layer, next)) ++runs;
            tile = next;
        }
    }
    return runs;
}

bool row_is_open(const Layer& layer, int y, Fixed from_x, Fixed to_x) {
    for (int x = floor_int(from_x); x <= floor_int(to_x); ++x)
        if (!is_open(layer, {x, y})) return false;
    return true;
}

}  // namespace

void relabel(Passability& passability, const Map& map) {
    passability.obstacles.resize(tile_count(map));
    passability.gates.resize(tile_count(map));
    for (Layer& layer : passability.layers) relabel_layer(layer, passability, map);
}

void add_obstacle(Passability& passability, const Map& map, TileRect rect) {
    rect = overlap(rect, bounds_of(map));
    for_each_tile(rect, [&](Tile tile) { ++passability.obstacles[index_of(map, tile)]; });
    for (Layer& layer : passability.layers) {
        if (layer.labels.empty()) continue;
        for_each_tile(rect, [&](Tile tile) { layer.labels[index_of(map, tile)] = no_region; });
        if (open_runs_around(layer, rect) > 1) relabel_layer(layer, passability, map);
    }
}

void remove_obstacle(Passability& passability, const Map& map, TileRect rect) {
    for_each_tile(overlap(rect, bounds_of(map)), [&](Tile tile) {
        const std::size_t index = index_of(map, tile);
        --passability.obstacles[index];
        for (Layer& layer : passability.layers)
            if (is_walkable(layer, passability, map, index)) open_tile(layer, map, tile);
    });
}

std::optional<Tile> nearest_tile_in(const Layer& layer, Region region, Vec point, int farthest) {
    const Tile centre = tile_of(point);
    std::optional<Tile> best;
    Fixed best_distance;
    const auto consider = [&](Tile tile) {
        const Region found = region_at(layer, tile);
        if (found == no_region || (region != no_region && found != region)) return;
        const Fixed squared = length_squared(centre_of(tile) - point);
        if (best && squared >= best_distance) return;
        best = tile;
        best_distance = squared;
    };
    consider(centre);
    for (int ring = 1; ring <= std::min(farthest, layer.size); ++ring) {
        // A ring's corners are farther off than the sides of the next few.
        if (best && fixed((ring - 1) * (ring - 1)) > best_distance) break;
        for (int along = -ring; along < ring; ++along) {
            consider(centre + Tile{along, -ring});
            consider(centre + Tile{ring, along});
            consider(centre + Tile{-along, ring});
            consider(centre + Tile{-ring, -along});
        }
    }
    return best;
}

bool fits(const Layer& layer, Vec centre, Fixed radius) {
    for (int y = floor_int(centre.y - radius); y <= floor_int(centre.y + radius); ++y)
        if (!row_is_open(layer, y, centre.x - radius, centre.x + radius)) return false;
    return true;
}

bool can_walk_straight(const Layer& layer, Vec from, Vec to, Fixed radius) {
    if (from.y > to.y) std::swap(from, to);
    const bool level = to.y - from.y < 0.001_fx;
    const Fixed slope = level ? Fixed{} : (to.x - from.x) / (to.y - from.y);
    for (int y = floor_int(from.y - radius); y <= floor_int(to.y + radius); ++y) {
        // Where the centre is when the body enters this row, and when it leaves.
        const Fixed enters = from.x + slope * (std::max(from.y, fixed(y) - radius) - from.y);
        const Fixed leaves = level ? to.x : from.x + slope * (std::min(to.y, fixed(y + 1) + radius) - from.y);
        if (!row_is_open(layer, y, std::min(enters, leaves) - radius, std::max(enters, leaves) + radius)) return false;
    }
    return true;
}

}  // namespace motte
