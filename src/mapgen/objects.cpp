#include "mapgen/objects.h"

#include <algorithm>

#include "mapgen/placement.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

// The ids to which the script language gives a meaning of its own.
constexpr UnitId town_center_type{109};
constexpr UnitId male_villager_type{83};
constexpr UnitId female_villager_type{293};

const CivRules& civ_of(const ObjectPass& pass, PlayerId player) {
    return pass.rules.civs[player == gaia ? 0 : pass.setup.players[player - 1].civ];
}

bool completes_at_start(const TechRules& tech, int civ) {
    const bool is_free = tech.researched_at == UnitId::None || (tech.price == Goods{} && tech.time == Fixed{});
    return tech.exists && is_free && (tech.civ == any_civ || tech.civ == civ) &&
           std::ranges::count(tech.prerequisites, age_techs.front()) >= tech.prerequisites_needed;
}

Fixed villagers_after(const Effect& effect, Fixed villagers) {
    for (const Change& change : effect) {
        if (change.kind != Change::Kind::Resource || change.resource != Resource::StartingVillagers) continue;
        switch (change.operation) {
            case Change::Operation::Set: villagers = change.amount; break;
            case Change::Operation::Add: villagers += change.amount; break;
            case Change::Operation::Multiply: villagers *= change.amount; break;
        }
    }
    return villagers;
}

int starting_villagers(const ObjectPass& pass, PlayerId player) {
    const CivRules& civ = civ_of(pass, player);
    Fixed villagers = villagers_after(civ.tree, civ.resources[index_of(Resource::StartingVillagers)]);
    for (const TechRules& tech : pass.rules.techs)
        if (completes_at_start(tech, pass.setup.players[player - 1].civ))
            villagers = villagers_after(tech.effect, villagers);
    return round_int(villagers);
}

// Mines, trees and wild animals are Gaia's even where a script forgets to say so.
bool is_ownable(const UnitRules& unit) {
    return unit.kind >= UnitKind::Unit && unit.unit_class != UnitClass::Prey &&
           unit.unit_class != UnitClass::Predator && unit.unit_class != UnitClass::Relic;
}

PlayerId owner_for(const ObjectPass& pass, const ObjectRequest& request, const Land* land) {
    if (land == nullptr || request.gaia_only) return gaia;
    const UnitRules* unit = find_unit(civ_of(pass, land->player).units, request.type);
    if (unit == nullptr) unit = find_unit(civ_of(pass, gaia).units, request.type);
    return unit == nullptr || is_ownable(*unit) ? land->player : gaia;
}

int scaled_count(const ObjectPass& pass, const ObjectRequest& request, int count) {
    using enum ObjectRequest::Scaling;
    if (request.scaling == MapSize && count > 0) return std::max(1, scaled_to_map(pass.ground.map, count));
    return request.scaling == Players ? count * static_cast<int>(pass.setup.players.size()) : count;
}

void count_objects(const ObjectPass& pass, ObjectSearch& search, PlayerId owner) {
    const ObjectRequest& request = search.request;
    const bool is_usual_start = request.type == male_villager_type && owner != gaia && !request.count;
    const int count = is_usual_start ? starting_villagers(pass, owner) : request.count.value_or(1);
    const bool grouped = request.grouping != ObjectRequest::Grouping::None;
    search.groups = scaled_count(pass, request, grouped ? request.groups : count);
    search.group_size = grouped ? count : 1;
}

std::vector<Vec> find_places(ObjectPass& pass, ObjectSearch search) {
    const ObjectRequest& request = search.request;
    if (search.land == nullptr) return place_groups(pass.ground, search, pass.random);
    if (search.unit.unit_class == UnitClass::Wall && request.for_every_player && request.min_distance > 0) {
        warn(pass.warnings, request.place, "walls have openings where their gates would be");
        return place_wall_ring(pass.ground, search);
    }
    if (request.max_distance != 0 || search.groups != 1 || search.group_size != 1)
        return place_groups(pass.ground, search, pass.random);
    // Scripts stand Town Centers on shallows and beaches on purpose, to forbid building round them.
    if (search.land->scripted && search.unit.kind == UnitKind::Building) search.terrains = ~TerrainSet{0};
    return place_at_origin(pass.ground, search);
}

// With no land, anywhere.
void place_round_land(ObjectPass& pass, const ObjectRequest& request, const Land* land) {
    const PlayerId owner = owner_for(pass, request, land);
    const UnitTable& units = civ_of(pass, owner).units;
    const UnitId type = object_or_kin(pass.kin, units, request.type, request.place, pass.warnings);
    const UnitRules* unit = find_unit(units, type);
    if (unit == nullptr) return;

    const std::vector<TerrainSet>& restrictions = pass.rules.restrictions;
    const TerrainSet terrains = unit->restriction < restrictions.size() ? restrictions[unit->restriction] : 0;
    ObjectSearch search{.request = request, .unit = *unit, .terrains = terrains, .lands = pass.lands, .land = land};
    count_objects(pass, search, owner);

    // The sexes take turns, so that every start has both.
    const bool has_sexes = type == male_villager_type && find_unit(units, female_villager_type) != nullptr;
    bool is_female = has_sexes && random_chance(pass.random, 50);
    for (const Vec at : find_places(pass, search)) {
        pass.objects.push_back({is_female ? female_villager_type : type, owner, at, land ? land->player : gaia});
        is_female = has_sexes && !is_female;
    }
}

bool is_for_land(const ObjectRequest& request, const Land& land) {
    if (request.land_id) return land.request.id == request.land_id;
    return land.player != gaia && land.scripted && !land.request.id;
}

}  // namespace

void settle_landless_players(ObjectPass& pass, const MapScriptPlace& place) {
    for (Land& land : pass.lands) {
        if (land.scripted) continue;
        const std::size_t before = pass.objects.size();
        place_round_land(pass, {.type = town_center_type, .max_distance = 0, .place = place}, &land);
        if (pass.objects.size() > before) land.origin = tile_of(pass.objects.back().at);
        place_round_land(pass, {.type = male_villager_type, .max_distance = 4, .place = place}, &land);
    }
}

void place_objects(ObjectPass& pass, const ObjectRequest& request) {
    if (!request.for_every_player && !request.land_id) {
        place_round_land(pass, request, nullptr);
        return;
    }
    for (const Land& land : pass.lands)
        if (is_for_land(request, land)) place_round_land(pass, request, &land);
}

void place_plants(ObjectPass& pass) {
    for (const MapGround::Cell& cell : pass.ground.cells)
        if (cell.plant != UnitId::None && !cell.taken)
            pass.objects.push_back({.type = cell.plant, .at = cell.plant_at});
}

}  // namespace motte
