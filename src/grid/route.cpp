// A* over tiles in eight directions, never cutting a corner, then pulled straight to any angle. Regions say beforehand
// whether there is a way, so no search ends in failure after flooding the map.
#include "grid/route.h"

#include <array>
#include <cstdlib>
#include <functional>

namespace motte {
namespace {

// Diagonal 4 + n lies between straight steps n and n + 1.
constexpr std::array<Tile, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
constexpr int straight_cost = 70;
constexpr int diagonal_cost = 99;

int least_cost(Tile from, Tile to) {
    const int across = std::abs(from.x - to.x);
    const int down = std::abs(from.y - to.y);
    return straight_cost * std::max(across, down) + (diagonal_cost - straight_cost) * std::min(across, down);
}

// The whole key orders the frontier, so every standard library's heap yields the same sequence.
// Among equal totals the tile nearest the goal goes first.
std::uint64_t frontier_key(int cost, int estimate, Tile tile) {
    return static_cast<std::uint64_t>(cost + estimate) << 38 | static_cast<std::uint64_t>(estimate) << 20 |
           static_cast<std::uint64_t>(tile.y) << 10 | static_cast<std::uint64_t>(tile.x);
}
Tile tile_in_key(std::uint64_t key) { return {static_cast<int>(key & 1023), static_cast<int>(key >> 10 & 1023)}; }

RouteSearch::Node& node_at(RouteSearch& search, const Layer& layer, Tile tile) {
    return search.nodes[static_cast<std::size_t>(tile.y) * layer.size + tile.x];
}

void expand(RouteSearch& search, const Layer& layer, Tile tile, Tile goal) {
    const int cost_here = node_at(search, layer, tile).cost;
    std::array<bool, steps.size()> open{};
    for (std::size_t way = 0; way < steps.size(); ++way) {
        const Tile next = tile + steps[way];
        open[way] = (way < 4 || (open[way - 4] && open[(way - 3) % 4])) && is_open(layer, next);
        if (!open[way]) continue;
        const int cost = cost_here + (way < 4 ? straight_cost : diagonal_cost);
        RouteSearch::Node& node = node_at(search, layer, next);
        if (node.visit == search.visit && node.cost <= cost) continue;
        node = {.visit = search.visit, .cost = cost, .came_by = static_cast<std::uint8_t>(way)};
        search.frontier.push_back(frontier_key(cost, least_cost(next, goal), next));
        std::push_heap(search.frontier.begin(), search.frontier.end(), std::greater{});
    }
}

int search_tiles(RouteSearch& search, const Layer& layer, Tile start, Tile goal) {
    search.nodes.resize(layer.labels.size());
    node_at(search, layer, start) = {.visit = ++search.visit};
    search.frontier.assign(1, frontier_key(0, 0, start));
    for (int examined = 1;; ++examined) {
        std::pop_heap(search.frontier.begin(), search.frontier.end(), std::greater{});
        const Tile tile = tile_in_key(search.frontier.back());
        search.frontier.pop_back();
        if (tile == goal) return examined;
        RouteSearch::Node& node = node_at(search, layer, tile);
        if (node.settled) continue;
        node.settled = true;
        expand(search, layer, tile, goal);
    }
}

}  // namespace

int find_route(RouteSearch& search, const Layer& layer, Vec from, Vec to, std::vector<Vec>& corners) {
    corners.clear();
    const Tile start = tile_of(from);
    const Region region = region_at(layer, start);
    if (region == no_region || region != region_at(layer, tile_of(to))) return 1;
    corners.push_back(to);
    if (start == tile_of(to) || can_walk_straight(layer, from, to, route_clearance)) return 1;

    const int examined = search_tiles(search, layer, start, tile_of(to));
    search.turns.clear();
    for (Tile tile = tile_of(to); tile != start; tile = tile - steps[node_at(search, layer, tile).came_by])
        search.turns.push_back(centre_of(tile));
    search.turns.push_back(centre_of(start));
    search.turns.push_back(from);

    // Back from the goal, a tile's centre becomes a corner only when the one before it is out of view.
    for (std::size_t turn = 0; turn + 1 < search.turns.size(); ++turn)
        if (!can_walk_straight(layer, search.turns[turn + 1], corners.back(), route_clearance))
            corners.push_back(search.turns[turn]);
    return examined;
}

}  // namespace motte
