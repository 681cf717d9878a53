#include "mapgen/connections.h"

#include <algorithm>
#include <queue>
#include <utility>

#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr std::array<Tile, 8> compass_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr std::uint8_t no_step = 8;

struct RoadWorks {
    Map& map;
    const ConnectionRequest& request;
    std::vector<TerrainId> before;  // Replacements look at this, so that no tile is replaced twice.
    std::vector<int> going;         // How hard each tile is to cross, whatever its terrain.
};

// Patches of harder and easier ground make a way wander as a trodden one does.
std::vector<int> draw_going(const Map& map, const std::vector<CliffPiece>& cliffs, Random& random) {
    constexpr int patch = 5;
    constexpr int over_a_cliff = 5000;
    const int across = map.size / patch + 1;
    std::vector<int> patches(static_cast<std::size_t>(across) * across);
    for (int& going : patches) going = random_between(random, 4, 9);
    std::vector<int> going(tile_count(map));
    for_each_tile(bounds_of(map),
                  [&](Tile tile) { going[index_of(map, tile)] = patches[tile.y / patch * across + tile.x / patch]; });
    for (const CliffPiece& piece : cliffs)
        for_each_tile(square_around(map, piece.middle, 2),
                      [&](Tile tile) { going[index_of(map, tile)] = over_a_cliff; });
    return going;
}

// Dijkstra's search, until every goal is reached. For each tile, the step by which the cheapest way enters it.
std::vector<std::uint8_t> search_ways(const RoadWorks& works, Tile from, std::vector<Tile> goals) {
    constexpr int index_bits = 20;  // A queue entry is a cost above a tile's index, so no two are equal.
    const Map& map = works.map;
    std::vector<std::uint8_t> entered_by(tile_count(map), no_step);
    std::vector<std::int64_t> costs(tile_count(map), std::numeric_limits<std::int64_t>::max());
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> open;
    costs[index_of(map, from)] = 0;
    open.push(static_cast<std::int64_t>(index_of(map, from)));
    while (!open.empty() && !goals.empty()) {
        const std::int64_t cost = open.top() >> index_bits;
        const int index = static_cast<int>(open.top() & ((1 << index_bits) - 1));
        open.pop();
        if (cost > costs[index]) continue;
        const Tile tile{index % map.size, index / map.size};
        std::erase(goals, tile);
        for (std::uint8_t step = 0; step < no_step; ++step) {
            if (!contains(map, tile + compass_steps[step])) continue;
            const std::size_t next = index_of(map, tile + compass_steps[step]);
            const int price = works.request.terrains[map.terrain[next]].cost;
            const std::int64_t total = cost + std::int64_t{price} * works.going[next] * (step < 4 ? 5 : 7);
            if (price == 0 || total >= costs[next]) continue;
            costs[next] = total;
            entered_by[next] = step;
            open.push(total << index_bits | static_cast<std::int64_t>(next));
        }
    }
    return entered_by;
}

void repaint_round(RoadWorks& works, Tile centre, Random& random, MapEffort& effort) {
    Map& map = works.map;
    const ConnectionRequest::Terrain& ground = works.request.terrains[works.before[index_of(map, centre)]];
    const int radius = std::min(ground.radius + random_between(random, -ground.variance, ground.variance), map.size);
    if (radius < 0) return;
    const TileRect area = square_around(map, centre, radius);
    spend(effort, area_of(area));
    for_each_tile(area, [&](Tile tile) {
        const std::size_t at = index_of(map, tile);
        const std::optional<TerrainId> replacement = works.request.terrains[works.before[at]].replacement;
        if (replacement && distance_squared(tile, centre) <= radius * (radius + 1)) map.terrain[at] = *replacement;
    });
}

// Back from the goal, until it joins a way that is already painted.
void paint_way(RoadWorks& works, std::vector<std::uint8_t>& entered_by, Tile goal, Random& random, MapEffort& effort) {
    for (Tile tile = goal; entered_by[index_of(works.map, tile)] != no_step;) {
        const Tile step = compass_steps[std::exchange(entered_by[index_of(works.map, tile)], no_step)];
        repaint_round(works, tile, random, effort);
        // Nobody can walk between two tiles that meet only at a corner.
        if (step.x != 0 && step.y != 0) repaint_round(works, tile - Tile{step.x, 0}, random, effort);
        tile = tile - step;
    }
}

bool are_joined(ConnectionRequest::Joins joins, const Land& a, const Land& b) {
    using enum ConnectionRequest::Joins;
    if (!a.scripted || !b.scripted) return false;
    return joins == AllLands || (a.player != gaia && b.player != gaia && (joins == Players || a.side == b.side));
}

}  // namespace

void connect_lands(Map& map, const ConnectionRequest& request, const std::vector<Land>& lands,
                   const std::vector<CliffPiece>& cliffs, Random& random, MapEffort& effort) {
    constexpr std::size_t steps_a_tile = 16;
    RoadWorks works{map, request, map.terrain, draw_going(map, cliffs, random)};
    for (std::size_t from = 0; from < lands.size(); ++from) {
        std::vector<Tile> goals;
        for (std::size_t to = from + 1; to < lands.size(); ++to)
            if (are_joined(request.joins, lands[from], lands[to])) goals.push_back(lands[to].origin);
        if (goals.empty()) continue;
        spend(effort, tile_count(map) * (steps_a_tile + goals.size() / 4));
        std::vector<std::uint8_t> entered_by = search_ways(works, lands[from].origin, goals);
        const auto is_reached = [&](Tile goal) { return entered_by[index_of(map, goal)] != no_step; };
        if (std::ranges::any_of(goals, is_reached)) repaint_round(works, lands[from].origin, random, effort);
        for (const Tile goal : goals) paint_way(works, entered_by, goal, random, effort);
    }
}

}  // namespace motte
