// What the executor keeps from one turn to the next.
#pragma once

#include <optional>
#include <vector>

#include "content/resources.h"
#include "core/game_time.h"
#include "core/geometry.h"

namespace motte {

// ---- What it knows ----

// Something to gather that a worker could stand beside.
struct Deposit {
    // A lode is worth a camp: a forest's edge, a bush or a mine. Game is alive or dead.
    enum class Kind : std::uint8_t { Lode, LoneTree, Game, Fish };

    Entity entity = Entity::None;
    Tile tile;
    Tile access;  // Where to stand.
    Resource good = Resource::Food;
    Kind kind = Kind::Lode;
    std::int16_t haul = 0;  // Tiles between it and the nearest finished drop site on the same ground.
};
MOTTE_FIELDS(Deposit, entity, tile, access, good, kind, haul)

struct KnownBuilding {
    // A fort shoots, or would with people inside. A barrier is a wall or gate.
    enum class Kind : std::uint8_t { Plain, Fort, Barrier, Field };

    Entity entity = Entity::None;
    UnitId type = UnitId::None;
    PlayerId owner = gaia;
    Kind kind = Kind::Plain;
    TileRect tiles;
};
MOTTE_FIELDS(KnownBuilding, entity, type, owner, kind, tiles)

// Another player's unit, as it was last seen.
struct KnownUnit {
    Entity entity = Entity::None;
    UnitId type = UnitId::None;
    PlayerId owner = gaia;
    Tile tile;
    Tick seen = 0;
};
MOTTE_FIELDS(KnownUnit, entity, type, owner, tile, seen)

// Where a boar or a relic was seen.
struct Find {
    Entity entity = Entity::None;
    Vec at;
    bool tried = false;
};
MOTTE_FIELDS(Find, entity, at, tried)

// A digest of what the player has seen, too costly to make every turn.
struct Atlas {
    std::vector<Entity> first_buildings;  // Those that it began with.
    TileRect home;                        // The first Town Center's tiles, even after it falls.
    std::vector<Tick> surveyed_at;        // For each sector of the map.
    std::vector<Tick> looked_at;  // For each patch of the map, when it was last in sight or given up; -1 for never.
    std::vector<Deposit> deposits;
    std::vector<Entity> drop_sites;  // Those to which the hauls were measured.
    std::array<bool, goods.size()> found{};
    std::vector<Find> lairs;
    std::vector<Find> relics;
    std::vector<KnownBuilding> foreign_buildings;
    std::vector<KnownUnit> foreign_units;  // By rising id.
    bool has_met_enemy = false;            // It has known a building of one.
};
MOTTE_FIELDS(Atlas, first_buildings, home, surveyed_at, looked_at, deposits, drop_sites, found, lairs, relics,
             foreign_buildings, foreign_units, has_met_enemy)

// ---- What it is doing ----

struct Explorer {
    Entity unit = Entity::None;
    std::int32_t patch = -1;  // Where it is bound.
};
MOTTE_FIELDS(Explorer, unit, patch)

struct AttackGroup {
    enum class Phase : std::uint8_t { Assault, Approach, Crossing, Retreat };

    std::vector<Explorer> members;  // With no enemy known, each searches a patch of its own.
    bool at_sea = false;
    bool is_relief = false;  // Sent to an ally's town, it comes home when that is quiet.
    Phase phase = Phase::Assault;
    Tile ground;        // On the land or water where it fights. Members who are elsewhere need a ferry.
    Vec rendezvous;     // Where the quick wait for the slow.
    Tick deadline = 0;  // For the slow.
    std::optional<KnownBuilding> objective;
    std::optional<KnownBuilding> spoil;  // For those who should leave the objective to the siege engines.
    Tick next_review = 0;
    Tick searching_since = 0;  // When it last had an objective, or landed.
    Tick busy_at = 0;          // When a member last had anything to do.
};
MOTTE_FIELDS(AttackGroup, members, at_sea, is_relief, phase, ground, rendezvous, deadline, objective, spoil,
             next_review, searching_since, busy_at)

// One trip of one transport.
struct Voyage {
    Entity ship = Entity::None;
    std::vector<Entity> passengers;
    Tile berth;
    Vec destination;
    bool sailing = false;
    Tick deadline = 0;
};
MOTTE_FIELDS(Voyage, ship, passengers, berth, destination, sailing, deadline)

struct BoarHunt {
    Entity boar = Entity::None;
    Entity lure = Entity::None;  // The villager whom it is to chase.
    Tick deadline = 0;
};
MOTTE_FIELDS(BoarHunt, boar, lure, deadline)

// A building for which there was no room, and when to look again.
struct Postponement {
    UnitId building = UnitId::None;
    Tick until = 0;
};
MOTTE_FIELDS(Postponement, building, until)

// Something to leave alone for a while.
struct Respite {
    Entity entity = Entity::None;
    Tick until = 0;
};
MOTTE_FIELDS(Respite, entity, until)

struct Plans {
    std::vector<Explorer> explorers;
    std::vector<AttackGroup> groups;
    std::vector<Voyage> voyages;
    std::vector<Entity> colonists;  // Villagers on their way over the water.
    Vec colony;
    std::vector<Postponement> postponed;
    std::vector<Respite> respites;       // Villagers new to their work, and objectives that could not be reached.
    std::array<TileRect, 2> perimeters;  // A wall runs along the outermost tiles. Empty until the script asks.
    std::optional<BoarHunt> hunt;
    std::optional<Vec> call_to_send;  // To allied computer players, for help.
    std::optional<Vec> call_heard;
    Tick next_call = 0;
    Tick next_transfer = 0;  // Of a gatherer from one good to another.
    Tick town_attacked = -1;
    std::int32_t extra_soldiers = 0;  // A draw that decides how many beyond the least the next group waits for.
};
MOTTE_FIELDS(Plans, explorers, groups, voyages, colonists, colony, postponed, respites, perimeters, hunt, call_to_send,
             call_heard, next_call, next_transfer, town_attacked, extra_soldiers)

}  // namespace motte
