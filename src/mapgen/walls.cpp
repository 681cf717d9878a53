#include "mapgen/walls.h"

#include <algorithm>

#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr int gateway_width = 4;
constexpr int gateway_approach = 2;  // Tiles of open ground on either hand.

// `along` runs across the side that lies `out` tiles from the origin in one of the four directions.
Tile tile_on_side(Tile origin, Tile side, int out, int along) {
    return origin + Tile{side.x * out + side.y * along, side.y * out + side.x * along};
}

bool takes_wall(const MapGround& ground, const ObjectSearch& search, Tile tile) {
    if (!contains(ground.map, tile)) return false;
    const MapGround::Cell& cell = cell_at(ground, tile);
    return !cell.taken && !cell.wooded && admits(search.terrains, terrain_at(ground.map, tile));
}

// Whatever stands on the line already would leave a hole when it walked off or was mined, so the clearest line wins.
int choose_side_distance(const MapGround& ground, const ObjectSearch& search, Tile side, Random& random) {
    const int least = std::min(search.request.min_distance, ground.map.size);
    const int most = std::clamp(search.request.max_distance.value_or(least), least, ground.map.size);
    std::pair best{std::numeric_limits<int>::max(), least};
    for (int out = least; out <= most; ++out) {
        int score = random_below(random, 100);
        for (int along = -most; along <= most; ++along) {
            const Tile tile = tile_on_side(search.land->origin, side, out, along);
            if (contains(ground.map, tile) && cell_at(ground, tile).taken) score += 100;
        }
        best = std::min(best, {score, out});
    }
    return best.second;
}

TileRect rect_between(Tile a, Tile b) { return rect_over(rect_of(a), rect_of(b)); }

// As near to the middle of the side as there is a way through.
std::optional<TileRect> open_gateway(MapGround& ground, const ObjectSearch& search, Tile side, int out) {
    const Tile origin = search.land->origin;
    const int farthest = search.request.min_distance - gateway_width / 2 - 1;
    for (int attempt = 0; attempt <= 2 * std::min(farthest, ground.map.size); ++attempt) {
        const int first = (attempt % 2 == 0 ? attempt : -attempt - 1) / 2 - gateway_width / 2;
        const auto stretch = [&](int depth) {
            return rect_between(tile_on_side(origin, side, out - depth, first),
                                tile_on_side(origin, side, out + depth, first + gateway_width - 1));
        };
        const auto is_unfit = [&](Tile tile) { return !takes_wall(ground, search, tile); };
        if (any_tile(stretch(gateway_approach), is_unfit)) continue;
        for_each_tile(stretch(gateway_approach), [&](Tile tile) { cell_at(ground, tile).taken = true; });
        return stretch(0);
    }
    return std::nullopt;
}

}  // namespace

WallRing place_wall_ring(MapGround& ground, const ObjectSearch& search, Random& random) {
    const Tile origin = search.land->origin;
    WallRing ring;
    std::array<int, side_steps.size()> out{};
    for (std::size_t side = 0; side < out.size(); ++side) {
        out[side] = choose_side_distance(ground, search, side_steps[side], random);
        if (const auto gateway = open_gateway(ground, search, side_steps[side], out[side]))
            ring.gateways.push_back(*gateway);
    }
    const TileRect whole = rect_between(origin + Tile{out[0], out[1]}, origin - Tile{out[2], out[3]});
    const TileRect within = grown(whole, -1);
    for_each_tile(overlap(whole, bounds_of(ground.map)), [&](Tile tile) {
        if (contains(within, tile) || !takes_wall(ground, search, tile)) return;
        cell_at(ground, tile).taken = cell_at(ground, tile).blocked = true;
        ring.walls.push_back(tile);
    });
    return ring;
}

}  // namespace motte
