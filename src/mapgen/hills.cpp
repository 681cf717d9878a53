#include "mapgen/hills.h"

#include <algorithm>

#include "mapgen/clumps.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

Clumps hills_wanted(const Map& map, const HillRequest& request) {
    using enum HillRequest::Scaling;
    const int tiles = request.tiles.value_or(map.size);
    return {.tiles = request.scaling == Tiles ? scaled_to_map(map, tiles) : tiles,
            .count = request.scaling == Clumps ? scaled_to_map(map, request.clumps) : request.clumps};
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

}  // namespace motte
