// How lands and terrain patches grow: a tile at a time, always the cheapest on the frontier. A tile is cheaper the
// more of the same ground surrounds the tile that it grows from, which is what rounds a blob.
#pragma once

#include <optional>
#include <queue>

#include "core/random.h"
#include "mapgen/tiles.h"

namespace motte {

struct FrontierTile {
    int cost = 0;
    int turn = 0;  // Breaks ties, so that every standard library's heap yields one order.
    Tile tile;

    friend bool operator<(const FrontierTile& a, const FrontierTile& b) {
        return a.cost != b.cost ? a.cost > b.cost : a.turn > b.turn;
    }
};

struct Frontier {
    int clumping = 0;
    int turns = 0;
    std::priority_queue<FrontierTile> tiles;
};

// Offers the neighbours of a tile that has just been taken.
template <class IsOwn>
void spread_from(Frontier& frontier, const Map& map, Tile taken, Random& random, const IsOwn& is_own) {
    int own_nearby = 0;
    for_each_tile(square_around(map, taken, 2), [&](Tile tile) { own_nearby += is_own(tile) ? 1 : 0; });
    for (const Tile step : side_steps) {
        const Tile next = taken + step;
        if (contains(map, next) && !is_own(next))
            frontier.tiles.push({random_below(random, 100) - frontier.clumping * own_nearby, frontier.turns++, next});
    }
}

// Nothing once the blob is hemmed in.
template <class MayTake>
std::optional<Tile> take_cheapest(Frontier& frontier, const MayTake& may_take) {
    while (!frontier.tiles.empty()) {
        const Tile tile = frontier.tiles.top().tile;
        frontier.tiles.pop();
        if (may_take(tile)) return tile;
    }
    return std::nullopt;
}

// Whether a tile is a gap one wide in the ground that `is_own` picks out.
template <class IsOwn>
bool is_gap(const Map& map, Tile tile, const IsOwn& is_own) {
    const auto between = [&](Tile step) {
        return contains(map, tile - step) && contains(map, tile + step) && is_own(tile - step) && is_own(tile + step);
    };
    return between({1, 0}) || between({0, 1});
}

}  // namespace motte
