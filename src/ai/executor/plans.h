// What the executor keeps from one turn to the next.
#pragma once

#include <optional>
#include <vector>

#include "content/resources.h"
#include "core/game_time.h"
#include "core/geometry.h"

namespace motte {

// A tree, bush, mine or wild animal that a villager can get to.
struct Deposit {
    Entity entity = Entity::None;
    Tile tile;
    Resource good = Resource::Food;
    std::int16_t haul = 0;    // Tiles between it and the nearest finished drop site.
    bool worth_camp = false;  // Not so a lone tree or an animal.
};
MOTTE_FIELDS(Deposit, entity, tile, good, haul, worth_camp)

struct KnownBuilding {
    Entity entity = Entity::None;
    UnitId type = UnitId::None;
    PlayerId owner = gaia;
    Vec at;
};
MOTTE_FIELDS(KnownBuilding, entity, type, owner, at)

// Where a boar was seen.
struct Lair {
    Entity beast = Entity::None;
    Vec at;
    bool tried = false;
};
MOTTE_FIELDS(Lair, beast, at, tried)

// A type of building, and a good that villagers can leave there.
struct DropSiteUse {
    UnitId building = UnitId::None;
    Resource good = Resource::Food;

    friend bool operator==(DropSiteUse, DropSiteUse) = default;
};
MOTTE_FIELDS(DropSiteUse, building, good)

// A digest of what the player has seen, too costly to make every turn.
struct Atlas {
    std::vector<DropSiteUse> drop_site_uses;
    TileRect home;  // The first Town Center's tiles, even after it falls.
    Tick next_survey = 0;
    std::vector<Deposit> deposits;  // The handiest of each good, shortest haul first.
    std::array<bool, goods.size()> found{};
    std::array<std::int16_t, goods.size()> least_haul{-1, -1, -1, -1};  // Of those worth a camp; -1 with none.
    std::vector<Lair> lairs;
    std::vector<KnownBuilding> foreign_buildings;
    std::vector<Tick> looked_at;  // For each patch of the map, when it was last in sight or given up; -1 for never.
};
MOTTE_FIELDS(Atlas, drop_site_uses, home, next_survey, deposits, found, least_haul, lairs, foreign_buildings, looked_at)

struct Explorer {
    Entity unit = Entity::None;
    std::int32_t patch = -1;  // Where it is bound.
};
MOTTE_FIELDS(Explorer, unit, patch)

struct AttackGroup {
    enum class Phase : std::uint8_t { Approach, Assault };

    std::vector<Explorer> members;  // With no enemy known, each searches a patch of its own.
    Phase phase = Phase::Approach;
    Vec rendezvous;     // Where the quick wait for the slow.
    Tick deadline = 0;  // For the slow.
};
MOTTE_FIELDS(AttackGroup, members, phase, rendezvous, deadline)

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

struct Plans {
    std::vector<Explorer> explorers;
    std::vector<AttackGroup> groups;
    std::vector<Postponement> postponed;
    std::optional<BoarHunt> hunt;
    Tick next_transfer = 0;  // Of a gatherer from one good to another.
    Tick town_attacked = -1;
};
MOTTE_FIELDS(Plans, explorers, groups, postponed, hunt, next_transfer, town_attacked)

}  // namespace motte
