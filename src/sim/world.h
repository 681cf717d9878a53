// The world: everything that the rules act on. It is a value, and only commands and ticks alter it.
#pragma once

#include <span>

#include "content/setup.h"
#include "core/box.h"
#include "core/random.h"
#include "grid/map.h"
#include "sim/components.h"
#include "sim/events.h"
#include "sim/match.h"
#include "sim/optional/store.h"
#include "sim/player.h"
#include "sim/triggers/state.h"

namespace motte {

// A fixture as some players last saw it, before it changed or vanished under their fog.
struct Memory {
    Entity entity = Entity::None;
    Identity identity;
    UnitId record = UnitId::None;
    Vec at;
    TileRect tiles;
    Role role = Role::Stand;
    Fixed stage;
    PlayerMask held_by = 0;
};
MOTTE_FIELDS(Memory, entity, identity, record, at, tiles, role, stage, held_by)

// A player's rules as they were after some number of technologies. A convert keeps these.
struct Pin {
    PlayerId player = gaia;
    int techs = 0;

    friend bool operator==(Pin, Pin) = default;
};
MOTTE_FIELDS(Pin, player, techs)

// What is saved, besides the entities.
struct WorldState {
    Tick tick = 0;  // Ticks completed.
    Random random;
    Map map;
    int population_limit = 0;
    Victory victory = Victory::None;
    bool reveal = false;
    std::array<bool, later_rule_names.size()> later_rules{};
    bool decided = false;
    std::vector<Player> players;  // Gaia first.
    std::vector<Entity> woken;    // Units whose task has ended, in the order that it did.
    std::vector<Memory> memories;
    std::vector<Pin> pins;
    Match match;
    ScenarioState scenario;
};
MOTTE_FIELDS(WorldState, tick, random, map, population_limit, victory, reveal, later_rules, decided, players, woken,
             memories, pins, match, scenario)

struct Pools;         // sim/pools.h: the entities, in EnTT's storages.
struct Caches;        // sim/caches.h: what is rebuilt from the rest after a load.
struct ScenarioPlot;  // sim/triggers/plot.h

struct AlteredRecord {
    std::shared_ptr<const UnitRules> base;
    std::shared_ptr<const UnitRules> record;
};

struct World : WorldState {
    std::shared_ptr<const Rules> rules;
    std::shared_ptr<const ScenarioPlot> plot;  // Null on a random map.
    // A cache, filled as it is asked: for each alteration, what it makes of the records that its unit has had.
    mutable std::vector<std::vector<AlteredRecord>> altered;
    std::vector<PlayerRules> player_rules;  // A cache: by PlayerId, then one for each pin.
    Box<Pools> pools;
    Box<Caches> caches;
    OptionalStore optional;
    std::vector<Event> events;
    int ground_version = 0;  // Rises when terrain or height is repainted. For the renderer; not saved.

    World();
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();
};

// An empty world on the given ground, with the setup's players. Their civilisations must be chosen already.
World make_world(std::shared_ptr<const Rules> rules, const Setup& setup, Map map, MapRules map_rules = {});

// ---- Components. These are compiled once, in pools.cpp, which keeps EnTT out of every other file. ----

// Null if the entity is gone or lacks the component. Adding or removing a T may move every other T.
template <class T>
const T* find(const World& world, Entity entity);
template <class T>
T* find(World& world, Entity entity) {
    return const_cast<T*>(find<T>(static_cast<const World&>(world), entity));
}

// For a component that the entity is known to have.
template <class T>
const T& get(const World& world, Entity entity) {
    return *find<T>(world, entity);
}
template <class T>
T& get(World& world, Entity entity) {
    return *find<T>(world, entity);
}

template <class T>
bool has(const World& world, Entity entity) {
    return find<T>(world, entity) != nullptr;
}
inline bool exists(const World& world, Entity entity) { return has<Identity>(world, entity); }

// Alive, and not inside anything.
inline bool is_exposed(const World& world, Entity entity) {
    return has<Health>(world, entity) && !has<Inside>(world, entity);
}

// In pool order, which a snapshot keeps. Valid until a T is added or removed.
template <class T>
std::span<const Entity> all_with(const World& world);

// Adds or replaces.
template <class T>
T& put(World& world, Entity entity, T component);
// Does nothing if the entity lacks it.
template <class T>
void drop(World& world, Entity entity);

// ---- Rules ----

inline bool plays_by(const World& world, LaterRule rule) { return world.later_rules[index_of(rule)]; }

inline const UnitRules* find_rules(const World& world, PlayerId player, UnitId type) {
    return find_unit(world.player_rules[player].units, type);
}
// In sim/triggers/alteration.cpp.
const UnitRules& altered_rules(const World& world, std::uint16_t alteration,
                               const std::shared_ptr<const UnitRules>& base);
inline const UnitRules& rules_in(const World& world, const UnitTable& table, Identity identity) {
    const std::shared_ptr<const UnitRules>& record = table[index_of(identity.type)];
    return identity.alteration == 0 ? *record : altered_rules(world, identity.alteration, record);
}
inline const UnitRules& rules_for(const World& world, Identity identity) {
    const std::size_t table = identity.pin == 0 ? identity.owner : world.players.size() + identity.pin - 1;
    return rules_in(world, world.player_rules[table].units, identity);
}
// The entity must exist.
const UnitRules& rules_of(const World& world, Entity entity);
inline PlayerId owner_of(const World& world, Entity entity) { return get<Identity>(world, entity).owner; }
inline Vec position_of(const World& world, Entity entity) { return get<Position>(world, entity).at; }
// They must exist, and be one at least.
Vec middle_of(const World& world, std::span<const Entity> entities);

}  // namespace motte
