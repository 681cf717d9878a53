#include "sim/world.h"

#include <utility>

#include "sim/caches.h"
#include "sim/entity_image.h"
#include "sim/lifecycle.h"
#include "sim/movement/walking.h"
#include "sim/players/diplomacy.h"
#include "sim/players/opening.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "sim/pools.h"
#include "sim/shelter/gates.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

template <class Visit>
void for_each_record(const Rules& rules, const Visit& visit) {
    // Gaia has nature's types and a civilisation the rest; the other civilisations repeat the first.
    for (std::size_t civ = 0; civ < std::min<std::size_t>(2, rules.civs.size()); ++civ)
        for (const auto& record : rules.civs[civ].units)
            if (record) visit(*record);
}

std::vector<TerrainSet> terrain_sets_in(const Rules& rules, const MapRules& map_rules) {
    std::vector<TerrainSet> sets;
    const auto add_set = [&](const UnitRules& unit) {
        if (std::ranges::count(sets, terrains_for(rules, unit)) == 0) sets.push_back(terrains_for(rules, unit));
    };
    for_each_record(rules, [&](const UnitRules& unit) {
        if (unit.unit_class == UnitClass::Villager && sets.empty()) add_set(unit);
    });
    for_each_record(rules, [&](const UnitRules& unit) {
        if (is_mobile(unit) && task_of(unit, TaskAction::Fly) == nullptr) add_set(unit);
    });
    for (const MapEffect& effect : map_rules.effects) {
        const std::optional<Change> change = change_asked_by(effect, rules);
        if (change && change->attribute == Attribute::Restriction)
            add_set({.restriction = static_cast<std::uint8_t>(round_int(change->amount))});
    }
    return sets;
}

// Everything but the layers, which are quicker to label once the obstacles are in.
void size_caches(World& world) {
    Caches& caches = *world.caches;
    const std::size_t tiles = tile_count(world.map);
    caches.passability.obstacles.assign(tiles, 0);
    caches.passability.gates.assign(tiles, 0);
    caches.terrain_sets = terrain_sets_in(*world.rules, world.match.map_rules);
    caches.held.assign(tiles, 0);
    caches.units = empty_unit_index(world.map.size);
    caches.fixtures.across = (world.map.size >> FixtureIndex::cell_shift) + 1;
    caches.fixtures.cells.resize(static_cast<std::size_t>(caches.fixtures.across) * caches.fixtures.across);
    caches.fixtures.owners.resize(caches.fixtures.cells.size());
    for (std::size_t player = 1; player < world.players.size(); ++player) caches.watchers[player].assign(tiles, 0);
}

// The same from among the old ones; or else a copy of one that differs only at the gates; or else one with no labels.
Layer layer_like(std::vector<Layer>& old, const std::vector<Layer>& taken, TerrainSet terrains, PlayerMask friends) {
    const auto same = std::ranges::find_if(
        old, [&](const Layer& layer) { return layer.terrains == terrains && layer.friends == friends; });
    if (same != old.end()) return std::move(*same);
    const auto kin = std::ranges::find(taken, terrains, &Layer::terrains);
    Layer layer = kin != taken.end() ? *kin : Layer{terrains};
    layer.friends = friends;
    return layer;
}

// Gaia's come first, and have every gate shut.
void choose_layers(World& world) {
    PlayerMask gate_owners = 0;
    for (const Entity gate : all_with<Gate>(world)) gate_owners |= mask_of(owner_of(world, gate));
    Caches& caches = *world.caches;
    std::vector<Layer>& layers = caches.passability.layers;
    std::vector<Layer> old = std::exchange(layers, {});
    for (const PlayerId player : sides_of(world)) {
        PlayerMask friends = 0;
        for (const PlayerId owner : seats_of(world))
            if (is_friend(world, owner, player)) friends |= mask_of(owner) & gate_owners;
        caches.layer_numbers[player].clear();
        for (const TerrainSet terrains : caches.terrain_sets) {
            const auto same = std::ranges::find_if(
                layers, [&](const Layer& layer) { return layer.terrains == terrains && layer.friends == friends; });
            caches.layer_numbers[player].push_back(static_cast<std::uint8_t>(same - layers.begin()));
            if (same == layers.end()) layers.push_back(layer_like(old, layers, terrains, friends));
        }
    }
}

void add_layers(World& world) {
    choose_layers(world);
    relabel(world.caches->passability, world.map);
}

// In Defend the Wonder, all who are not on the defender's team are one side.
bool besieges(const World& world, std::size_t player) {
    return world.match.terms.mode == GameMode::DefendTheWonder && player != gaia &&
           !began_as_team(world, static_cast<PlayerId>(player), defender);
}

Diplomacy diplomacy_between(const World& world, std::size_t player, std::size_t other) {
    if (player == other) return Diplomacy::Ally;
    if (player == gaia || other == gaia || other >= world.players.size()) return Diplomacy::Neutral;
    if (world.match.terms.mode == GameMode::WonderRace) return Diplomacy::Ally;
    if (besieges(world, player) && besieges(world, other)) return Diplomacy::Ally;
    const int team = world.players[player].team;
    return team != 0 && team == world.players[other].team ? Diplomacy::Ally : Diplomacy::Enemy;
}

void add_players(World& world, const Setup& setup) {
    world.players.emplace_back();
    for (const PlayerSetup& seat : setup.players)
        world.players.push_back({.civ = seat.civ, .team = seat.team, .allied_victory = seat.team != 0});
    for (std::size_t id = 0; id < world.players.size(); ++id) {
        Player& player = world.players[id];
        for (std::size_t other = 0; other < player.diplomacy.size(); ++other)
            player.diplomacy[other] = diplomacy_between(world, id, other);
        player.allied_victory = player.allied_victory || besieges(world, id);
        player.resources = world.rules->civs[player.civ].resources;
        player.techs.assign(world.rules->techs.size(), TechStatus::Open);
        if (id != gaia) player.explored.assign(tile_count(world.map), 0);
    }
}

Difficulty difficulty_of(const Setup& setup) {
    std::optional<Difficulty> hardest;
    for (const PlayerSetup& seat : setup.players)
        if (seat.controller == Controller::Computer) hardest = std::min(seat.level, hardest.value_or(seat.level));
    return hardest.value_or(Match{}.difficulty);
}

void give_starting_stock(World& world) {
    const Goods stock = starting_stock(world.match.terms);
    for (Player& player : std::span{world.players}.subspan(1))
        for (std::size_t good = 0; good < goods.size(); ++good)
            player.resources[good] = std::max(
                0_fx, player.resources[good] + stock[good] + player.resources[index_of(Resource::StartingFood) + good]);
}

}  // namespace

World::World() = default;
World::World(const World& other) = default;
World::World(World&& other) noexcept = default;
World& World::operator=(const World& other) = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

void refresh_layers(World& world, TileRect changed) {
    choose_layers(world);
    Passability& passability = world.caches->passability;
    refresh_tiles(passability, world.map, changed);
    for (const Entity gate : all_with<Gate>(world))
        refresh_tiles(passability, world.map, get<Fixture>(world, gate).tiles);
    for (const Entity unit : all_with<Body>(world)) put_on_open_ground(world, unit);
}

World make_world(std::shared_ptr<const Rules> rules, const Setup& setup, Map map, MapRules map_rules) {
    World world;
    world.rules = std::move(rules);
    open_optional_store(world);
    world.random = seeded_random(setup.seed, world_stream);
    world.map = std::move(map);
    world.population_limit = setup.population;
    world.victory = setup.victory;
    world.reveal = setup.reveal;
    world.match.terms = settled_terms(setup.terms);
    world.match.difficulty = difficulty_of(setup);
    world.match.map_rules = std::move(map_rules);
    for (std::size_t rule = 0; rule < world.later_rules.size(); ++rule)
        world.later_rules[rule] = setup.later_rules[rule].value_or(world.rules->edition == Edition::Conquerors);
    add_players(world, setup);
    size_caches(world);
    add_layers(world);
    begin_technologies(world);
    give_starting_stock(world);
    return world;
}

World restore_world(std::shared_ptr<const Rules> rules, WorldState state, const EntityImage& entities) {
    World world;
    static_cast<WorldState&>(world) = std::move(state);
    world.rules = std::move(rules);
    open_optional_store(world);
    fill_from(*world.pools, entities);
    rebuild_player_rules(world);
    size_caches(world);
    for (const Entity fixture : all_with<Fixture>(world)) take_ground(world, fixture);
    for (const Entity gate : all_with<Gate>(world)) set_gate_in_ground(world, gate);
    for (const Entity living : all_with<Health>(world)) list_possession(world, living);
    add_layers(world);
    rebuild_sight(world);
    return world;
}

Vec middle_of(const World& world, std::span<const Entity> entities) {
    Vec sum;
    for (const Entity entity : entities) sum += position_of(world, entity);
    return sum / static_cast<int>(entities.size());
}

}  // namespace motte
