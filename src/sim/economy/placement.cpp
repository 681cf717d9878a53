#include "sim/economy/placement.h"

#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/players/countdowns.h"
#include "sim/players/diplomacy.h"
#include "sim/sight/knowledge.h"
#include "sim/sight/sight.h"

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

// Allies keep clear of each other's plans.
bool knows_of(const World& world, PlayerId player, const FixtureIndex::Entry& entry) {
    return sighting_of(world, player, entry.entity) ||
           (has<Foundation>(world, entry.entity) && are_allied(world, player, entry.owner));
}

bool is_known_to_be_held(const World& world, PlayerId player, const UnitRules& building, TileRect site) {
    bool held = false;
    for_each_fixture_in(world.caches->fixtures, site, [&](const FixtureIndex::Entry& entry) {
        if (held || !get<Fixture>(world, entry.entity).holds_ground) return;
        const bool is_replaced = is_gate_site(building) && entry.owner == player &&
                                 rules_of(world, entry.entity).unit_class == UnitClass::Wall;
        held = !is_replaced && knows_of(world, player, entry);
    });
    return held;
}

bool is_remembered_as_held(const World& world, PlayerId player, TileRect site) {
    return std::ranges::any_of(world.memories, [&](const Memory& memory) {
        if ((memory.held_by & mask_of(player)) == 0 || is_empty(overlap(memory.tiles, site))) return false;
        const UnitRules& rules = rules_for(world, memory.identity);
        const bool stood = memory.role != Role::Die && memory.role != Role::Decay && !is_mobile(rules);
        return stood && (rules.obstructs || rules.kind == UnitKind::Building) && !watches(world, player, memory.tiles);
    });
}

}  // namespace

std::vector<Tile> tiles_of_wall(Vec from, Vec to) {
    std::vector<Tile> tiles;
    for_each_tile_along(tile_of(from), tile_of(to), [&](Tile tile) { tiles.push_back(tile); });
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
    const TerrainSet terrains = terrains_for_placing(world.match.map_rules, terrains_for(*world.rules, building));
    Visibility dimmest = Visibility::Visible;
    bool firm = !is_on_the_hill(world, site);
    bool vacant = true;
    int lowest = elevation_at(world.map, site.begin);
    int highest = lowest;
    for_each_tile(site, [&](Tile tile) {
        dimmest = std::min(dimmest, visibility_at(world, player, tile));
        firm = firm && admits(terrains, terrain_at(world.map, tile));
        vacant = vacant && is_vacant(world, tile);
        lowest = std::min(lowest, elevation_at(world.map, tile));
        highest = std::max(highest, elevation_at(world.map, tile));
    });
    const bool too_steep = (building.hill_mode == HillMode::Flat && highest > lowest) ||
                           (building.hill_mode == HillMode::OneLevel && highest > lowest + 1);
    if (dimmest == Visibility::Unexplored) return Refusal::Unexplored;
    if (!firm || too_steep || !has_its_shore(world, building, site)) return Refusal::BadGround;
    const bool is_held = (!vacant && is_known_to_be_held(world, player, building, site)) ||
                         (dimmest != Visibility::Visible && is_remembered_as_held(world, player, site));
    return is_held ? Refusal::Occupied : Refusal::None;
}

Entity rival_for_ground(const World& world, Entity foundation) {
    Entity rival = Entity::None;
    for_each_fixture_in(
        world.caches->fixtures, get<Fixture>(world, foundation).tiles, [&](const FixtureIndex::Entry& entry) {
            const Foundation* other = find<Foundation>(world, entry.entity);
            const bool is_only_planned = other != nullptr && other->progress == 0_fx;
            if (entry.entity != foundation && !is_only_planned && get<Fixture>(world, entry.entity).holds_ground)
                rival = entry.entity;
        });
    return rival;
}

}  // namespace motte
