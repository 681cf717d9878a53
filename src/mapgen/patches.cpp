#include "mapgen/patches.h"

#include <algorithm>

#include "mapgen/clumps.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

// Square distances to the nearest tile that the request keeps its spacing from.
std::vector<int> distances_to_other_ground(const Map& map, const PatchRequest& request) {
    std::vector<int> distances(tile_count(map), far_away);
    if (request.spacing == 0) return distances;
    for_each_tile(bounds_of(map), [&](Tile tile) {
        const TerrainId terrain = terrain_at(map, tile);
        if ((terrain != request.base && terrain != request.terrain) ||
            (request.flat_only && height_range(map, square_around(map, tile, 1)) > 0))
            distances[index_of(map, tile)] = 0;
    });
    limit_to_unit_steps(map, distances);
    return distances;
}

ClumpChances paint_chances(const Map& map, const PatchRequest& request) {
    const std::vector<int> distances = distances_to_other_ground(map, request);
    ClumpChances chances(tile_count(map));
    for (std::size_t i = 0; i < chances.size(); ++i) {
        const bool at_height = map.elevation[i] >= request.lowest && map.elevation[i] <= request.highest;
        chances[i] = map.terrain[i] == request.base && at_height && distances[i] > request.spacing ? 100 : 0;
    }
    return chances;
}

Clumps patches_wanted(const Map& map, const PatchRequest& request) {
    using enum PatchRequest::Scaling;
    const int tiles = request.tiles.value_or(map.size);
    Clumps clumps{.tiles = request.scaling == None ? tiles : scaled_to_map(map, tiles),
                  .count = request.scaling == TilesAndClumps ? scaled_to_map(map, request.clumps) : request.clumps,
                  .clumping = request.clumping};
    if (request.percent) clumps.tiles = map.size * map.size * *request.percent / 100;
    return clumps;
}

// Not the water, ice and dirt that scripts use to do without a beach.
bool takes_beach(TerrainId terrain) { return !is_wet(terrain) && (terrain < 26 || terrain > 28); }
bool is_wintry(TerrainId terrain) { return terrain == 21 || (terrain >= 32 && terrain <= 38); }

}  // namespace

void paint_patches(Map& map, const PatchRequest& request, const std::vector<Tile>& starts, Random& random) {
    if (std::ranges::find(map.terrain, request.base) == map.terrain.end()) return;
    ClumpChances chances = paint_chances(map, request);
    if (request.avoids_starts) avoid_starts(map, chances, starts);
    const std::vector<bool> covered = grow_clumps(map, std::move(chances), patches_wanted(map, request), random);
    for (std::size_t i = 0; i < covered.size(); ++i)
        if (covered[i]) map.terrain[i] = request.terrain;
}

void paint_beaches(Map& map) {
    const auto makes_beach = [&](Tile tile) {
        return is_wet(terrain_at(map, tile)) && terrain_at(map, tile) != beachless_water_terrain;
    };
    for_each_tile(bounds_of(map), [&](Tile tile) {
        TerrainId& terrain = map.terrain[index_of(map, tile)];
        if (takes_beach(terrain) && any_tile(square_around(map, tile, 1), makes_beach))
            terrain = is_wintry(terrain) ? icy_beach_terrain : beach_terrain;
    });
}

}  // namespace motte
