#include "mapgen/ground.h"

#include "mapgen/relief.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr std::size_t smallest_useful_glade = 30;  // In tiles.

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

}  // namespace

TerrainSet terrains_for_walking(const Rules& rules) {
    constexpr std::size_t land_units = 7;  // The restriction that they have in every edition.
    return land_units < rules.restrictions.size() ? rules.restrictions[land_units] : 0;
}

MapGround plant_ground(const Rules& rules, const Map& map, const Map& scripted, const std::vector<Tile>& cliffs,
                       Random& random) {
    MapGround ground{.map = map, .cells = std::vector<MapGround::Cell>(tile_count(map))};
    for_each_tile(bounds_of(map), [&](Tile tile) {
        cell_at(ground, tile).scripted = terrain_at(scripted, tile);
        plant_tile(ground, rules, tile, random);
    });
    for (const Tile middle : cliffs)
        for_each_tile(cliff_tiles(middle),
                      [&](Tile tile) { cell_at(ground, tile).taken = cell_at(ground, tile).barred = true; });
    find_clearings(ground, rules);
    return ground;
}

void find_clearings(MapGround& ground, const Rules& rules) {
    const Map& map = ground.map;
    const auto is_open = [&](Tile tile) { return !cell_at(ground, tile).wooded && !cell_at(ground, tile).barred; };
    const TerrainSet walkable = terrains_for_walking(rules);
    int clearings = 0;
    for_each_region(
        map, [&](Tile tile) { return is_open(tile) && admits(walkable, terrain_at(map, tile)); },
        [&](const std::vector<Tile>& clearing) {
            ++clearings;
            for (const Tile tile : clearing) cell_at(ground, tile).clearing = clearings;
        });
    for_each_region(map, is_open, [&](const std::vector<Tile>& glade) {
        if (glade.size() >= smallest_useful_glade) return;
        for (const Tile tile : glade) cell_at(ground, tile).enclosed = true;
    });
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
