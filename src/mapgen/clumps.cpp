#include "mapgen/clumps.h"

#include <algorithm>

#include "mapgen/growth.h"
#include "mapgen/streams.h"

namespace motte {
namespace {

constexpr int most_clumps = 999;

struct Painter {
    const Map& map;
    Random& random;
    ClumpChances chance;
    std::vector<std::uint8_t> painted;
    int tiles_left;
};

// Far enough apart to grow into separate clumps, for as long as there is room for that.
std::vector<Tile> choose_seeds(Painter& painter, int clumps) {
    const Map& map = painter.map;
    const int gap = floor_int(sqrt(fixed(painter.tiles_left / clumps))) * 3 / 2;
    std::vector<Tile> open =
        tiles_where(bounds_of(map), [&](Tile tile) { return painter.chance[index_of(map, tile)] == 100; });
    std::vector<std::uint8_t> near_seed(tile_count(map));
    std::vector<Tile> crowded;
    std::vector<Tile> seeds;
    while (std::ssize(seeds) < clumps && !open.empty()) {
        const Tile tile = draw_one(painter.random, open);
        if (near_seed[index_of(map, tile)] != 0) {
            crowded.push_back(tile);
            continue;
        }
        seeds.push_back(tile);
        for_each_tile(square_around(map, tile, gap), [&](Tile near) { near_seed[index_of(map, near)] = 1; });
    }
    while (std::ssize(seeds) < clumps && !crowded.empty()) seeds.push_back(draw_one(painter.random, crowded));
    return seeds;
}

bool is_painted(const Painter& painter, Tile tile) { return painter.painted[index_of(painter.map, tile)] != 0; }

void paint(Painter& painter, Frontier& frontier, Tile tile) {
    const std::size_t at = index_of(painter.map, tile);
    painter.chance[at] = 0;
    painter.painted[at] = 1;
    --painter.tiles_left;
    spread_from(frontier, painter.map, tile, painter.random, [&](Tile near) { return is_painted(painter, near); });
}

void grow_clump(Painter& painter, Frontier& frontier) {
    const auto accepts = [&](Tile tile) {
        return random_chance(painter.random, painter.chance[index_of(painter.map, tile)]);
    };
    if (const auto tile = take_cheapest(frontier, accepts)) paint(painter, frontier, *tile);
}

std::vector<bool> with_gaps_filled(const Painter& painter) {
    const Map& map = painter.map;
    const auto is_own = [&](Tile tile) { return is_painted(painter, tile); };
    std::vector<bool> covered(tile_count(map));
    for_each_tile(bounds_of(map), [&](Tile tile) {
        const std::size_t at = index_of(map, tile);
        if (is_own(tile) || (painter.chance[at] > 0 && is_gap(map, tile, is_own))) covered[at] = true;
    });
    return covered;
}

}  // namespace

std::vector<bool> grow_clumps(const Map& map, ClumpChances chances, const Clumps& clumps, Random& random) {
    if (clumps.tiles <= 0) return std::vector<bool>(tile_count(map));
    Painter painter{map, random, std::move(chances), std::vector<std::uint8_t>(tile_count(map)), clumps.tiles};
    std::vector<Frontier> growing;
    for (const Tile seed : choose_seeds(painter, std::clamp(clumps.count, 1, most_clumps))) {
        growing.push_back({.clumping = clumps.clumping});
        paint(painter, growing.back(), seed);
    }
    while (painter.tiles_left > 0 && !growing.empty()) {
        for (Frontier& clump : growing)
            if (painter.tiles_left > 0) grow_clump(painter, clump);
        std::erase_if(growing, [](const Frontier& clump) { return clump.tiles.empty(); });
    }
    return with_gaps_filled(painter);
}

void avoid_starts(const Map& map, ClumpChances& chances, const std::vector<Tile>& starts) {
    constexpr int clearance = 9;
    constexpr int fade = 4;
    for (const Tile start : starts)
        for_each_tile(square_around(map, start, clearance + fade), [&](Tile tile) {
            const int beyond = floor_int(distance(centre_of(tile), centre_of(start))) - clearance;
            std::uint8_t& chance = chances[index_of(map, tile)];
            chance = static_cast<std::uint8_t>(std::clamp<int>(beyond * 100 / fade, 0, chance));
        });
}

// One sweep forwards and one backwards; the second is the first on the map turned half round.
void limit_to_unit_steps(const Map& map, std::vector<int>& values) {
    const int size = map.size;
    for (int sweep = 0; sweep < 2; ++sweep) {
        for (int y = 0; y < size; ++y) {
            int* row = &values[index_of(map, {0, y})];
            const int* above = y > 0 ? row - size : nullptr;
            for (int x = 0; above != nullptr && x < size; ++x)
                row[x] = std::min(
                    row[x], 1 + std::min({above[std::max(x - 1, 0)], above[x], above[std::min(x + 1, size - 1)]}));
            for (int x = 1; x < size; ++x) row[x] = std::min(row[x], row[x - 1] + 1);
        }
        std::ranges::reverse(values);
    }
}

}  // namespace motte
