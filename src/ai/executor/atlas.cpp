#include "ai/executor/atlas.h"

#include <algorithm>

#include "ai/executor/patches.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int survey_seconds = 5;
constexpr int deposits_kept = 64;  // Of each good.
// A tree is part of a forest when this many stand in the 5 by 5 tiles round it.
constexpr int trees_in_forest = 7;
constexpr int danger_from_building = 12;  // Tiles.
constexpr int danger_from_soldier = 7;

Resource good_in(const UnitRules& source) {
    switch (source.unit_class) {
        case UnitClass::Berries:
        case UnitClass::Prey:
        case UnitClass::Predator:
        case UnitClass::Livestock: return Resource::Food;
        case UnitClass::Tree: return Resource::Wood;
        case UnitClass::Stone: return Resource::Stone;
        case UnitClass::Gold: return Resource::Gold;
        default: return Resource::None;
    }
}

bool can_be_gathered(const Sighting& sighting, const UnitRules& rules) {
    // Sheep are herded and boar lured first.
    if (rules.unit_class == UnitClass::Livestock || rules.unit_class == UnitClass::Predator)
        return sighting.role == Role::Fallen;
    return is_good(good_in(rules)) && sighting.role != Role::Decay;
}

bool borders_on(const Layer& layer, Region region, Tile tile) {
    constexpr std::array<Tile, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    return std::ranges::any_of(sides, [&](Tile side) { return region_at(layer, tile + side) == region; });
}

bool is_in_forest(const Map& map, const std::vector<std::uint8_t>& wooded, Tile tile) {
    int trees = 0;
    for_each_tile(overlap(grown(rect_of(tile), 2), bounds_of(map)),
                  [&](Tile near) { trees += wooded[index_of(map, near)]; });
    return trees >= trees_in_forest;
}

std::vector<Deposit> deposits_among(const Turn& turn, const std::vector<Sighting>& sightings) {
    const World& world = turn.world;
    const Layer& layer = land_layer(world);
    const Region region = home_region(turn);
    std::vector<std::uint8_t> wooded(tile_count(world.map));
    std::vector<Deposit> deposits;
    for (const Sighting& sighting : sightings) {
        const UnitRules& rules = rules_of(world, sighting);
        if (!can_be_gathered(sighting, rules)) continue;
        const Tile tile = tile_of(sighting.at);
        if (rules.unit_class == UnitClass::Tree) wooded[index_of(world.map, tile)] = 1;
        if (!borders_on(layer, region, tile) || is_dangerous(turn, sighting.at)) continue;
        deposits.push_back({.entity = sighting.entity,
                            .tile = tile,
                            .good = good_in(rules),
                            .haul = static_cast<std::int16_t>(haul_from(turn, rect_of(tile), good_in(rules))),
                            .worth_camp = rules.speed == Fixed{}});
    }
    for (Deposit& deposit : deposits)
        if (deposit.good == Resource::Wood) deposit.worth_camp = is_in_forest(world.map, wooded, deposit.tile);
    return deposits;
}

void keep_handiest(Atlas& atlas, std::vector<Deposit> deposits) {
    std::ranges::sort(deposits, {}, [](const Deposit& deposit) { return std::pair{deposit.haul, deposit.entity}; });
    std::array<int, goods.size()> kept{};
    atlas.deposits.clear();
    atlas.least_haul.fill(-1);
    for (const Deposit& deposit : deposits) {
        const std::size_t good = index_of(deposit.good);
        if (++kept[good] <= deposits_kept) atlas.deposits.push_back(deposit);
        if (!deposit.worth_camp || atlas.least_haul[good] >= 0) continue;
        atlas.least_haul[good] = deposit.haul;
        atlas.found[good] = true;
    }
}

bool still_stands(const std::optional<Sighting>& building) {
    return building && building->role != Role::Die && building->role != Role::Decay;
}

void note_foreign_buildings(const Turn& turn, const std::vector<Sighting>& sightings) {
    std::vector<KnownBuilding>& known = turn.mind.atlas.foreign_buildings;
    known.clear();
    for (const Sighting& sighting : sightings) {
        if (sighting.owner == gaia || sighting.owner == turn.player || !still_stands(sighting)) continue;
        if (rules_of(turn.world, sighting).kind == UnitKind::Building)
            known.push_back({sighting.entity, sighting.type, sighting.owner, sighting.at});
    }
    std::ranges::sort(known, {}, &KnownBuilding::entity);
}

// Home stays put while a Town Center stands on it, or there is no other.
void find_home(const Turn& turn) {
    Atlas& atlas = turn.mind.atlas;
    const OwnBuilding* center = cheapest(turn.buildings, [&](const OwnBuilding& building) -> std::optional<Fixed> {
        if (building.takes != every_good) return std::nullopt;
        return length_squared(centre_of(building.tiles) - home_of(turn));
    });
    const std::span<const Entity> owned = possessions(turn.world, turn.player);
    if (center) {
        atlas.home = center->tiles;
    } else if (is_empty(atlas.home) && !owned.empty()) {
        atlas.home = tiles_under(position_of(turn.world, owned.front()), {2_fx, 2_fx});
    }
}

std::vector<Sighting> everything_known(const Turn& turn) {
    std::vector<Sighting> sightings;
    collect_sightings(turn.world, turn.player, bounds_of(turn.world.map), sightings);
    return sightings;
}

}  // namespace

Atlas blank_atlas(const World& world, PlayerId player) {
    Atlas atlas{.looked_at = std::vector<Tick>(patch_count(world.map), -1)};
    for (const auto& job : world.player_rules[player].units) {
        if (!job || job->unit_class != UnitClass::Villager) continue;
        for (const Task& task : job->tasks) {
            for (const UnitId site : job->drop_sites) {
                const DropSiteUse use{site, task.yields};
                if (is_good(use.good) && std::ranges::count(atlas.drop_site_uses, use) == 0)
                    atlas.drop_site_uses.push_back(use);
            }
        }
    }
    return atlas;
}

void update_atlas(Turn& turn) {
    Atlas& atlas = turn.mind.atlas;
    note_patches_in_sight(turn);
    std::erase_if(atlas.foreign_buildings, [&](const KnownBuilding& building) {
        return !still_stands(sighting_of(turn.world, turn.player, building.entity));
    });
    if (turn.world.tick < atlas.next_survey) return;
    atlas.next_survey = seconds_on(turn, survey_seconds);
    find_home(turn);
    const std::vector<Sighting> sightings = everything_known(turn);
    note_foreign_buildings(turn, sightings);
    keep_handiest(atlas, deposits_among(turn, sightings));
}

std::vector<Deposit> all_deposits(const Turn& turn) {
    std::vector<Deposit> deposits = deposits_among(turn, everything_known(turn));
    std::ranges::sort(deposits, {}, &Deposit::entity);
    return deposits;
}

int tiles_between(TileRect a, TileRect b) {
    const int across = std::max({0, a.begin.x - b.end.x, b.begin.x - a.end.x});
    const int along = std::max({0, a.begin.y - b.end.y, b.begin.y - a.end.y});
    return std::max(across, along) + std::min(across, along) / 2;
}

int haul_from(const Turn& turn, TileRect source, Resource good, Sites sites) {
    int least = no_haul;
    for (const OwnBuilding& site : turn.buildings)
        if (site.takes[index_of(good)] && (site.finished || sites == Sites::FoundationsToo))
            least = std::min(least, tiles_between(source, site.tiles));
    return least;
}

Region home_region(const Turn& turn) {
    const Layer& layer = land_layer(turn.world);
    const std::optional<Tile> doorstep = nearest_tile_in(layer, no_region, home_of(turn));
    return doorstep ? region_at(layer, *doorstep) : no_region;
}

bool is_dangerous(const Turn& turn, Vec point) {
    const World& world = turn.world;
    const auto building_threatens = [&](const KnownBuilding& building) {
        return is_within(building.at, point, danger_from_building) && is_enemy(world, turn.player, building.owner) &&
               length_squared(building.at - point) < length_squared(home_of(turn) - point);
    };
    const auto soldier_threatens = [&](const Sighting& unit) {
        return is_within(unit.at, point, danger_from_soldier) && is_menace(turn, unit);
    };
    return std::ranges::any_of(turn.mind.atlas.foreign_buildings, building_threatens) ||
           std::ranges::any_of(turn.strangers, soldier_threatens);
}

}  // namespace motte
