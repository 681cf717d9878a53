#include "sim/economy/placement.h"

#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/sight/knowledge.h"

namespace motte {

namespace {

// A Dock's need for water under it and a beach beside it.
bool has_its_shore(const World& world, const UnitRules& building, TileRect site) {
    if (building.needs_under != 0 && !admits(building.needs_under, terrain_at(world.map, tile_of(centre_of(site)))))
        return false;
    bool found = building.needs_beside == 0;
    if (!found)
        for_each_tile(overlap(grown(site, 1), bounds_of(world.map)),
                      [&](Tile tile) { found = found || admits(building.needs_beside, terrain_at(world.map, tile)); });
    return found;
}

}  // namespace

std::vector<Tile> tiles_of_wall(Vec from, Vec to) {
    const Tile end = tile_of(to);
    std::vector<Tile> tiles{tile_of(from)};
    while (tiles.back() != end) {
        const Tile left = end - tiles.back();
        tiles.push_back(tiles.back() + Tile{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
    }
    return tiles;
}

Entity own_wall_at(const World& world, PlayerId player, Tile tile) {
    Entity wall = Entity::None;
    for_each_fixture_in(world.caches->fixtures, rect_of(tile), [&](const FixtureIndex::Entry& entry) {
        if (entry.owner == player && has<Health>(world, entry.entity) &&
            rules_of(world, entry.entity).unit_class == UnitClass::Wall)
            wall = entry.entity;
    });
    return wall;
}

bool is_vacant(const World& world, Tile tile) {
    return contains(world.map, tile) && world.caches->held[index_of(world.map, tile)] == 0;
}

Refusal check_site(const World& world, PlayerId player, const UnitRules& building, TileRect site) {
    if (overlap(site, bounds_of(world.map)) != site) return Refusal::OffTheMap;
    const TerrainSet terrains = terrains_for(*world.rules, building);
    bool explored = true;
    bool firm = true;
    bool vacant = true;
    int lowest = elevation_at(world.map, site.begin);
    int highest = lowest;
    for_each_tile(site, [&](Tile tile) {
        explored = explored && visibility_at(world, player, tile) != Visibility::Unexplored;
        firm = firm && admits(terrains, terrain_at(world.map, tile));
        vacant = vacant && (is_vacant(world, tile) ||
                            (is_gate_site(building) && own_wall_at(world, player, tile) != Entity::None));
        lowest = std::min(lowest, elevation_at(world.map, tile));
        highest = std::max(highest, elevation_at(world.map, tile));
    });
    const bool too_steep = (building.hill_mode == HillMode::Flat && highest > lowest) ||
                           (building.hill_mode == HillMode::OneLevel && highest > lowest + 1);
    if (!explored) return Refusal::Unexplored;
    if (!firm || too_steep || !has_its_shore(world, building, site)) return Refusal::BadGround;
    return vacant ? Refusal::None : Refusal::Occupied;
}

}  // namespace motte
