#include "mapgen/relief.h"

#include <algorithm>

#include "mapgen/clumps.h"
#include "mapgen/streams.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr TerrainId cliff_foot_terrain = 16;
constexpr int cliff_cell = 3;
constexpr int shortest_cliff = 3;
constexpr int cliff_distance_from_origins = 22;

Clumps hills_wanted(const Map& map, const HillRequest& request) {
    using enum HillRequest::Scaling;
    const int tiles = request.tiles.value_or(map.size);
    return {.tiles = request.scaling == Tiles ? scaled_to_map(map, tiles) : tiles,
            .count = request.scaling == Clumps ? scaled_to_map(map, request.clumps) : request.clumps};
}

// The map in cells of 3 by 3 tiles. A cell's terrain is 1 where a cliff may still go.
using CliffCells = Map;

Tile middle_of_cell(Tile cell) { return {cell.x * cliff_cell + 1, cell.y * cliff_cell + 1}; }
bool is_free_cell(const CliffCells& cells, Tile cell) { return contains(cells, cell) && terrain_at(cells, cell) != 0; }

CliffCells find_cliff_cells(const Map& map, const CliffRequest& request, const std::vector<Land>& lands) {
    CliffCells cells = flat_map(map.size / cliff_cell);
    std::vector<int> to_water(tile_count(cells), far_away);
    for_each_tile(bounds_of(cells), [&](Tile cell) {
        if (any_tile(cliff_tiles(middle_of_cell(cell)), [&](Tile tile) { return is_wet(terrain_at(map, tile)); }))
            to_water[index_of(cells, cell)] = 0;
    });
    limit_to_unit_steps(cells, to_water);
    for_each_tile(bounds_of(cells), [&](Tile cell) {
        const Tile middle = middle_of_cell(cell);
        const auto is_near = [&](const Land& land) {
            return distance_squared(middle, land.origin) < cliff_distance_from_origins * cliff_distance_from_origins;
        };
        const std::size_t at = index_of(cells, cell);
        cells.elevation[at] = map.elevation[index_of(map, middle)];
        if (to_water[at] > request.water_distance && height_range(map, cliff_tiles(middle)) == 0 &&
            std::ranges::none_of(lands, is_near))
            cells.terrain[at] = 1;
    });
    return cells;
}

// It never doubles back on its first heading nor comes alongside itself, so it cannot close round any ground.
std::vector<Tile> walk_cliff(const CliffCells& cells, Tile first, const CliffRequest& request, Random& random) {
    const int length = random_between(random, request.shortest, std::max(request.shortest, request.longest));
    const int course = random_below(random, 4);
    std::vector<Tile> walk{first};
    const auto next_cell = [&](int veer) { return walk.back() + side_steps[(course + veer + 4) % 4]; };
    const auto may_go = [&](int veer) {
        const Tile cell = next_cell(veer);
        const auto is_beside = [&](Tile earlier) { return distance_squared(cell, earlier) <= 1; };
        return is_free_cell(cells, cell) && elevation_at(cells, cell) == elevation_at(cells, first) &&
               std::none_of(walk.begin(), walk.end() - 1, is_beside);
    };
    int veer = 0;  // From the course, in quarter turns: -1, 0 or 1.
    while (std::ssize(walk) < length) {
        const int side = random_chance(random, 50) ? 1 : -1;
        std::array choices = veer == 0 ? std::array{0, side, -side} : std::array{veer, 0, 0};
        if (random_chance(random, request.curliness)) std::swap(choices[0], choices[1]);
        const auto* chosen = std::find_if(choices.data(), choices.data() + choices.size(), may_go);
        if (chosen == choices.data() + choices.size()) break;
        veer = *chosen;
        walk.push_back(next_cell(veer));
    }
    return walk;
}

}  // namespace

void raise_hills(Map& map, const HillRequest& request, const std::vector<std::uint8_t>& floor,
                 const std::vector<Tile>& starts, Random& random) {
    const auto may_rise = [&](std::size_t i) { return map.terrain[i] == request.base && floor[i] < request.height; };
    ClumpChances chances(tile_count(map));
    for (std::size_t i = 0; i < chances.size(); ++i) chances[i] = may_rise(i) && map.elevation[i] == floor[i] ? 100 : 0;
    avoid_starts(map, chances, starts);
    const std::vector<bool> raised = grow_clumps(map, std::move(chances), hills_wanted(map, request), random);

    // The further from a hill's foot, the higher. New ground beside an earlier hill is part of that hill.
    std::vector<int> to_foot(tile_count(map));
    for (std::size_t i = 0; i < to_foot.size(); ++i)
        to_foot[i] = raised[i] || map.elevation[i] > floor[i] ? far_away : 0;
    limit_to_unit_steps(map, to_foot);
    for (std::size_t i = 0; i < to_foot.size(); ++i) {
        if (to_foot[i] == 0 || !may_rise(i)) continue;
        const int height = std::min(request.height, floor[i] + 1 + (to_foot[i] - 1) / request.spacing);
        map.elevation[i] = std::max(map.elevation[i], static_cast<std::uint8_t>(height));
    }
}

void settle_slopes(Map& map) {
    std::vector<int> heights(map.elevation.begin(), map.elevation.end());
    limit_to_unit_steps(map, heights);
    std::ranges::transform(heights, map.elevation.begin(),
                           [](int height) { return static_cast<std::uint8_t>(height); });
}

std::vector<Tile> draw_cliffs(Map& map, const CliffRequest& request, const std::vector<Land>& lands, Random& random) {
    CliffCells cells = find_cliff_cells(map, request, lands);
    std::vector<Tile> firsts = tiles_where(bounds_of(cells), [&](Tile cell) { return is_free_cell(cells, cell); });
    std::vector<Tile> pieces;
    int cliffs_left = random_between(random, request.fewest, std::max(request.fewest, request.most - 1));
    while (cliffs_left > 0 && !firsts.empty()) {
        const Tile first = draw_one(random, firsts);
        if (!is_free_cell(cells, first)) continue;
        const std::vector<Tile> walk = walk_cliff(cells, first, request, random);
        if (std::ssize(walk) < shortest_cliff) continue;
        --cliffs_left;
        for (const Tile cell : walk) {
            pieces.push_back(middle_of_cell(cell));
            for_each_tile(square_around(cells, cell, request.gap),
                          [&](Tile near) { cells.terrain[index_of(cells, near)] = 0; });
            for_each_tile(cliff_tiles(pieces.back()),
                          [&](Tile tile) { map.terrain[index_of(map, tile)] = cliff_foot_terrain; });
        }
    }
    return pieces;
}

void cover_cliff_feet(Map& map, const std::vector<Tile>& cliffs) {
    for (const Tile middle : cliffs) {
        std::array<int, 256> votes{};
        for_each_tile(square_around(map, middle, 2), [&](Tile tile) {
            const TerrainId terrain = terrain_at(map, tile);
            if (terrain != cliff_foot_terrain && !is_wet(terrain)) ++votes[terrain];
        });
        const auto commonest = static_cast<TerrainId>(std::ranges::max_element(votes) - votes.begin());
        for_each_tile(cliff_tiles(middle), [&](Tile tile) {
            TerrainId& terrain = map.terrain[index_of(map, tile)];
            if (terrain == cliff_foot_terrain) terrain = commonest;
        });
    }
}

}  // namespace motte
