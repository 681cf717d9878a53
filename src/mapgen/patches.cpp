#include "mapgen/patches.h"

#include <algorithm>

#include "mapgen/growth.h"
#include "mapgen/streams.h"

namespace motte {
namespace {

constexpr int most_clumps = 999;
// Patches that avoid the players keep this far off, and thin out over the next few tiles.
constexpr int start_clearance = 9;
constexpr int start_fade = 4;

struct Painter {
    Map& map;
    Random& random;
    TerrainId terrain;
    std::vector<std::uint8_t> chance;  // In percent, that each tile accepts the paint when it is offered.
    std::vector<bool> painted;
    int tiles_left;
};

// Square distances to the nearest terrain that is neither the request's base nor its own, in two sweeps.
std::vector<int> distances_to_other_terrain(const Map& map, const PatchRequest& request) {
    constexpr int unbounded = 1 << 30;
    std::vector<int> distances(tile_count(map));
    for (std::size_t i = 0; i < distances.size(); ++i)
        distances[i] = map.terrain[i] == request.base || map.terrain[i] == request.terrain ? unbounded : 0;
    if (request.spacing == 0) return distances;

    const auto relax = [&](Tile tile, int back) {
        int& nearest = distances[index_of(map, tile)];
        if (nearest == 0) return;
        for (const Tile step : {Tile{back, 0}, Tile{-1, back}, Tile{0, back}, Tile{1, back}})
            if (contains(map, tile + step)) nearest = std::min(nearest, distances[index_of(map, tile + step)] + 1);
    };
    for_each_tile(bounds_of(map), [&](Tile tile) { relax(tile, -1); });
    for_each_tile(bounds_of(map), [&](Tile tile) { relax(Tile{map.size - 1, map.size - 1} - tile, 1); });
    return distances;
}

std::vector<std::uint8_t> paint_chances(const Map& map, const PatchRequest& request, const std::vector<Tile>& starts) {
    const std::vector<int> distances = distances_to_other_terrain(map, request);
    std::vector<std::uint8_t> chances(tile_count(map));
    for (std::size_t i = 0; i < chances.size(); ++i)
        chances[i] = map.terrain[i] == request.base && distances[i] > request.spacing ? 100 : 0;
    if (!request.avoids_starts) return chances;

    for (const Tile start : starts)
        for_each_tile(square_around(map, start, start_clearance + start_fade), [&](Tile tile) {
            const int beyond = floor_int(distance(centre_of(tile), centre_of(start))) - start_clearance;
            std::uint8_t& chance = chances[index_of(map, tile)];
            chance = static_cast<std::uint8_t>(std::clamp<int>(beyond * 100 / start_fade, 0, chance));
        });
    return chances;
}

int tiles_wanted(const Map& map, const PatchRequest& request) {
    if (request.percent) return map.size * map.size * *request.percent / 100;
    const int tiles = request.tiles.value_or(map.size);
    return request.scaling == PatchRequest::Scaling::None ? tiles : scaled_to_map(map, tiles);
}

int clumps_wanted(const Map& map, const PatchRequest& request) {
    const bool scales = request.scaling == PatchRequest::Scaling::TilesAndClumps;
    return std::clamp(scales ? scaled_to_map(map, request.clumps) : request.clumps, 1, most_clumps);
}

// Far enough apart to grow into separate patches, for as long as there is room for that.
std::vector<Tile> choose_seeds(Painter& painter, int clumps) {
    const Map& map = painter.map;
    const int gap = floor_int(sqrt(fixed(painter.tiles_left / clumps))) * 3 / 2;
    std::vector<Tile> open =
        tiles_where(bounds_of(map), [&](Tile tile) { return painter.chance[index_of(map, tile)] == 100; });
    std::vector<bool> near_seed(tile_count(map));
    std::vector<Tile> crowded;
    std::vector<Tile> seeds;
    while (std::ssize(seeds) < clumps && !open.empty()) {
        const Tile tile = draw_one(painter.random, open);
        if (near_seed[index_of(map, tile)]) {
            crowded.push_back(tile);
            continue;
        }
        seeds.push_back(tile);
        for_each_tile(square_around(map, tile, gap), [&](Tile near) { near_seed[index_of(map, near)] = true; });
    }
    while (std::ssize(seeds) < clumps && !crowded.empty()) seeds.push_back(draw_one(painter.random, crowded));
    return seeds;
}

void paint(Painter& painter, Frontier& frontier, Tile tile) {
    Map& map = painter.map;
    const std::size_t at = index_of(map, tile);
    map.terrain[at] = painter.terrain;
    painter.chance[at] = 0;
    painter.painted[at] = true;
    --painter.tiles_left;
    spread_from(frontier, map, tile, painter.random, [&](Tile near) { return painter.painted[index_of(map, near)]; });
}

void grow_patch(Painter& painter, Frontier& frontier) {
    const auto accepts = [&](Tile tile) {
        return random_chance(painter.random, painter.chance[index_of(painter.map, tile)]);
    };
    if (const auto tile = take_cheapest(frontier, accepts)) paint(painter, frontier, *tile);
}

void fill_gaps(Painter& painter) {
    Map& map = painter.map;
    const auto is_painted = [&](Tile tile) { return painter.painted[index_of(map, tile)]; };
    for_each_tile(bounds_of(map), [&](Tile tile) {
        const std::size_t at = index_of(map, tile);
        if (painter.chance[at] > 0 && is_gap(map, tile, is_painted)) map.terrain[at] = painter.terrain;
    });
}

// Water, shallows, deep water and medium water.
bool makes_beach(TerrainId terrain) { return terrain == 1 || terrain == 4 || terrain == 22 || terrain == 23; }
// Also the water, ice and dirt that scripts use to do without a beach.
bool takes_beach(TerrainId terrain) { return !makes_beach(terrain) && terrain != 15 && (terrain < 26 || terrain > 28); }
bool is_wintry(TerrainId terrain) { return terrain == 21 || (terrain >= 32 && terrain <= 38); }

}  // namespace

void paint_patches(Map& map, const PatchRequest& request, const std::vector<Tile>& starts, Random& random) {
    const int tiles = tiles_wanted(map, request);
    if (tiles == 0 || std::ranges::find(map.terrain, request.base) == map.terrain.end()) return;
    Painter painter{.map = map,
                    .random = random,
                    .terrain = request.terrain,
                    .chance = paint_chances(map, request, starts),
                    .painted = std::vector<bool>(tile_count(map)),
                    .tiles_left = tiles};

    std::vector<Frontier> patches;
    for (const Tile seed : choose_seeds(painter, clumps_wanted(map, request))) {
        patches.push_back({.clumping = request.clumping});
        paint(painter, patches.back(), seed);
    }
    while (painter.tiles_left > 0 && !patches.empty()) {
        for (Frontier& patch : patches)
            if (painter.tiles_left > 0) grow_patch(painter, patch);
        std::erase_if(patches, [](const Frontier& patch) { return patch.tiles.empty(); });
    }
    fill_gaps(painter);
}

void paint_beaches(Map& map) {
    for_each_tile(bounds_of(map), [&](Tile tile) {
        TerrainId& terrain = map.terrain[index_of(map, tile)];
        if (takes_beach(terrain) &&
            any_tile(square_around(map, tile, 1), [&](Tile near) { return makes_beach(terrain_at(map, near)); }))
            terrain = is_wintry(terrain) ? icy_beach_terrain : beach_terrain;
    });
}

}  // namespace motte
