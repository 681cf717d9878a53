#include "mapgen/ground.h"

#include <algorithm>

#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr std::size_t smallest_useful_glade = 30;  // In tiles.

constexpr int no_way = -1;

// Calls `visit` with the tiles of each region that `is_open` picks out.
template <class IsOpen, class Visit>
void for_each_region(const Map& map, const IsOpen& is_open, const Visit& visit) {
    std::vector<bool> seen(tile_count(map));
    std::vector<Tile> region;
    const auto enter = [&](Tile tile) {
        if (!contains(map, tile) || seen[index_of(map, tile)] || !is_open(tile)) return;
        seen[index_of(map, tile)] = true;
        region.push_back(tile);
    };
    for_each_tile(bounds_of(map), [&](Tile first) {
        enter(first);
        for (std::size_t next = 0; next < region.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
            for (const Tile step : side_steps) enter(region[next] + step);
        if (!region.empty()) visit(region);
        region.clear();
    });
}

// Each of a terrain's plants has its chance in turn, and a tile holds one at most.
void plant_tile(MapGround& ground, const Rules& rules, Tile tile, Random& random) {
    const TerrainId terrain = terrain_at(ground.map, tile);
    if (terrain >= rules.terrains.size()) return;
    for (const TerrainRules::Plant& plant : rules.terrains[terrain].plants) {
        const UnitRules* unit = find_unit(rules.civs[gaia].units, plant.unit);
        if (unit == nullptr || random_below(random, 1000) >= plant.per_thousand) continue;
        MapGround::Cell& cell = cell_at(ground, tile);
        cell.plant = plant.unit;
        cell.wooded = unit->obstructs;
        cell.plant_at = centre_of(tile);
        if (!plant.centred && !unit->obstructs) {
            cell.plant_at.x += random_fraction(random) - 0.5_fx;
            cell.plant_at.y += random_fraction(random) - 0.5_fx;
        }
        return;
    }
}

std::size_t index_in(TileRect area, Tile tile) {
    return static_cast<std::size_t>(tile.y - area.begin.y) * (area.end.x - area.begin.x) + (tile.x - area.begin.x);
}

// A tree gives way to whatever takes its tile.
bool is_open_ground(const MapGround& ground, Tile tile) {
    const MapGround::Cell& cell = cell_at(ground, tile);
    return !cell.blocked && (!cell.wooded || cell.taken) && admits(ground.walkable, terrain_at(ground.map, tile));
}

// The open tiles of a window that are joined to `first`; none if they have been seen.
std::vector<Tile> open_piece(const MapGround& ground, Tile first, TileRect window, std::vector<bool>& seen) {
    std::vector<Tile> piece;
    const auto enter = [&](Tile tile) {
        if (!contains(window, tile) || !contains(ground.map, tile)) return;
        if (seen[index_in(window, tile)] || !is_open_ground(ground, tile)) return;
        seen[index_in(window, tile)] = true;
        piece.push_back(tile);
    };
    enter(first);
    for (std::size_t next = 0; next < piece.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
        for (const Tile step : side_steps) enter(piece[next] + step);
    return piece;
}

// Whether losing these tiles leaves an earlier obstacle with no side to stand by.
bool buries_a_neighbour(const MapGround& ground, std::vector<Tile> lost) {
    const auto order = [](Tile tile) { return std::pair{tile.y, tile.x}; };
    std::ranges::sort(lost, {}, order);
    const auto remains = [&](Tile tile) {
        return contains(ground.map, tile) && !std::ranges::binary_search(lost, order(tile), {}, order);
    };
    const auto is_buried = [&](Tile tile) {
        return remains(tile) && cell_at(ground, tile).blocked && std::ranges::none_of(side_steps, [&](Tile step) {
                   return remains(tile + step) && is_open_ground(ground, tile + step);
               });
    };
    return std::ranges::any_of(lost, [&](Tile tile) {
        return std::ranges::any_of(side_steps, [&](Tile step) { return is_buried(tile + step); });
    });
}

}  // namespace

TerrainSet terrains_for_walking(const Rules& rules) {
    constexpr std::size_t land_units = 7;  // The restriction that they have in every edition.
    return land_units < rules.restrictions.size() ? rules.restrictions[land_units] : 0;
}

MapGround plant_ground(const Rules& rules, const Map& map, const Map& scripted, const std::vector<CliffPiece>& cliffs,
                       Random& random) {
    MapGround ground{
        .map = map, .cells = std::vector<MapGround::Cell>(tile_count(map)), .walkable = terrains_for_walking(rules)};
    for_each_tile(bounds_of(map), [&](Tile tile) {
        cell_at(ground, tile).scripted = terrain_at(scripted, tile);
        plant_tile(ground, rules, tile, random);
    });
    for (const CliffPiece& piece : cliffs)
        for_each_tile(cliff_tiles(piece.middle),
                      [&](Tile tile) { cell_at(ground, tile).taken = cell_at(ground, tile).blocked = true; });
    const auto is_glade = [&](Tile tile) { return !cell_at(ground, tile).wooded && !cell_at(ground, tile).blocked; };
    for_each_region(map, is_glade, [&](const std::vector<Tile>& glade) {
        if (glade.size() >= smallest_useful_glade) return;
        for (const Tile tile : glade) cell_at(ground, tile).enclosed = true;
    });
    return ground;
}

Walks walks_within(const MapGround& ground, Tile start, TileRect area) {
    constexpr int town_center_reach = 2;  // One may stand on the start.
    Walks walks{area, std::vector<int>(area_of(area), no_way)};
    walks.steps[index_in(area, start)] = 0;
    std::vector queue{start};
    for (std::size_t next = 0; next < queue.size(); ++next)  // NOLINT(modernize-loop-convert): it grows.
        for (const Tile step : side_steps) {
            const Tile tile = queue[next] + step;
            if (!contains(area, tile) || walks.steps[index_in(area, tile)] != no_way) continue;
            if (!is_open_ground(ground, tile) && square_distance(tile, start) > town_center_reach) continue;
            walks.steps[index_in(area, tile)] = walks.steps[index_in(area, queue[next])] + 1;
            queue.push_back(tile);
        }
    return walks;
}

std::optional<int> steps_to(const Walks& walks, Tile tile) {
    const int steps = contains(walks.area, tile) ? walks.steps[index_in(walks.area, tile)] : no_way;
    return steps != no_way ? std::optional{steps} : std::nullopt;
}

// The open ground that touches the group must be all of one piece close by, but for nooks with nothing in them.
bool pinches_ground(MapGround& ground, const std::vector<Tile>& group) {
    constexpr int close_by = 3;
    TileRect window = rect_of(group.front());
    for (const Tile tile : group) window = rect_over(window, rect_of(tile));
    window = grown(window, close_by);
    std::vector<bool> seen(area_of(window));
    std::vector<Tile> nooks;
    int ways_out = 0;
    for (const Tile member : group)
        for (const Tile step : side_steps) {
            const std::vector<Tile> piece = open_piece(ground, member + step, window, seen);
            if (std::ranges::any_of(piece, [&](Tile tile) { return !contains(grown(window, -1), tile); }))
                ++ways_out;
            else if (std::ranges::any_of(piece, [&](Tile tile) { return cell_at(ground, tile).taken; }))
                return true;
            else
                nooks.insert(nooks.end(), piece.begin(), piece.end());
        }
    std::vector<Tile> lost = group;
    lost.insert(lost.end(), nooks.begin(), nooks.end());
    if (ways_out != 1 || buries_a_neighbour(ground, lost)) return true;
    for (const Tile tile : nooks) cell_at(ground, tile).enclosed = true;
    return false;
}

const std::vector<int>& regions_over(MapGround& ground, TerrainSet terrains) {
    const Map& map = ground.map;
    std::vector<int>& regions = ground.regions[terrains];
    if (!regions.empty()) return regions;
    regions.resize(tile_count(map));
    int count = 0;
    for_each_region(
        map, [&](Tile tile) { return admits(terrains, terrain_at(map, tile)); },
        [&](const std::vector<Tile>& region) {
            ++count;
            for (const Tile tile : region) regions[index_of(map, tile)] = count;
        });
    return regions;
}

}  // namespace motte
