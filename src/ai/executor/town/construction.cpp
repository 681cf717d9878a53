#include "ai/executor/town/construction.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/town/economy.h"
#include "ai/executor/war/scouting.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int postponed_seconds = 10;
constexpr int seconds_per_builder = 28;  // Of a building's time: what earns it one more.
constexpr int most_builders = 40;
constexpr int wall_gang_reach = 12;      // Tiles of wall that one builder sees to.
constexpr Fixed repair_below = 0.7_fx;   // Of its hit points.
constexpr Fixed repair_reserve = 60_fx;  // Of each good that it is made of.

int builders_at_work(const Turn& turn) {
    return static_cast<int>(std::ranges::count(turn.villagers, Villager::Duty::Building, &Villager::duty));
}

// Tiles of extra walking that it is worth to leave this villager at work.
std::optional<Fixed> cost_of_calling(const Turn& turn, const Villager& villager, const UnitRules& building) {
    if (villager.duty == Villager::Duty::Idle) return Fixed{};
    if (villager.duty != Villager::Duty::Gathering) return std::nullopt;
    if (villager.farms && (is_farm(building) || has<Foundation>(turn.world, villager.target))) return std::nullopt;
    return villager.carried + (villager.farms ? 24_fx : villager.good == Resource::Food ? 12_fx : 6_fx);
}

bool borders(const Turn& turn, TileRect site, Region region) {
    bool joined = false;
    for_each_tile(grown(site, 1), [&](Tile tile) { joined = joined || region_at(own_land(turn), tile) == region; });
    return joined;
}

void note_builder(Villager& villager, const OwnBuilding& building) {
    villager.farms = is_farm(*building.rules);
    villager.duty = villager.farms ? Villager::Duty::Gathering : Villager::Duty::Building;
    villager.good = villager.farms ? Resource::Food : Resource::None;
    villager.target = building.entity;
}

int builders_wanted(const Turn& turn, const OwnBuilding& building) {
    if (is_farm(*building.rules) || building.finished || building.rules->unit_class == UnitClass::Wall) return 1;
    // Until there is somewhere to bring goods, there is nothing else to do.
    if (building.takes == every_good && std::ranges::none_of(turn.drop_sites, &OwnBuilding::finished))
        return most_builders;
    if (builders_at_work(turn) * 3 >= std::ssize(turn.villagers)) return 1;
    return std::clamp(round_int(building.rules->train_time / seconds_per_builder), 1, most_builders);
}

bool is_worth_repair(const Turn& turn, const OwnBuilding& building) {
    const UnitRules& rules = *building.rules;
    if (is_farm(rules) || get<Health>(turn.world, building.entity).hit_points >= rules.hit_points * repair_below)
        return false;
    return std::ranges::all_of(goods, [&](Resource good) {
        return rules.price[index_of(good)] == 0_fx || resource(turn.world, turn.player, good) > repair_reserve;
    });
}

// A wall's builder goes on from piece to piece by himself.
bool has_wall_gang(const Turn& turn, const OwnBuilding& piece) {
    return std::ranges::any_of(turn.villagers, [&](const Villager& villager) {
        return villager.duty == Villager::Duty::Building && has<Foundation>(turn.world, villager.target) &&
               rules_of(turn.world, villager.target).unit_class == UnitClass::Wall &&
               is_within(position_of(turn.world, villager.target), centre_of(piece.tiles), wall_gang_reach);
    });
}

void man(Turn& turn, const OwnBuilding& building) {
    const Vec at = centre_of(building.tiles);
    if (is_dangerous(turn, at) || is_built_at_sea(turn.world, building.entity) ||
        std::ranges::count(turn.villagers, building.entity, &Villager::target) >= builders_wanted(turn, building))
        return;
    if (building.rules->unit_class == UnitClass::Wall && has_wall_gang(turn, building)) return;
    const std::vector<Region> settled = settled_regions(turn);
    if (!building.finished &&
        std::ranges::none_of(settled, [&](Region region) { return borders(turn, building.tiles, region); })) {
        turn.issue(Delete{{building.entity}});
        return;
    }
    Villager* builder = builder_for(turn, *building.rules, building.tiles);
    if (!builder || (building.finished && !is_within(builder->at, at, dial(turn, Sn::ZeroPriorityDistance)))) return;
    const ActivityKind work = building.finished ? ActivityKind::Repair : ActivityKind::Build;
    if (obeyed(turn, Target{{builder->entity}, building.entity, work})) note_builder(*builder, building);
}

bool is_postponed(const Turn& turn, UnitId building) {
    std::vector<Postponement>& postponed = turn.mind.plans.postponed;
    std::erase_if(postponed, [&](const Postponement& each) { return each.until <= turn.world.tick; });
    return std::ranges::count(postponed, building, &Postponement::building) > 0;
}

bool lays_at_sea(Turn& turn, UnitId building, TileRect site) {
    const Entity* ship = cheapest(turn.carriers, [&](Entity unit) -> std::optional<Fixed> {
        if (!can_make(turn.world, unit, building) || has<Tended>(turn.world, order_of(turn, unit).target))
            return std::nullopt;
        return rough_distance(position_of(turn.world, unit), centre_of(site)) +
               (is_idle(turn.world, unit) ? 0_fx : 50_fx);
    });
    return ship != nullptr && obeyed(turn, Build{{*ship}, building, centre_of(site)});
}

bool lays(Turn& turn, UnitId building, const UnitRules& rules, TileRect site) {
    if (is_built_by_ships(turn, rules)) return lays_at_sea(turn, building, site);
    Villager* builder = builder_for(turn, rules, site);
    if (!builder || !obeyed(turn, Build{{builder->entity}, building, centre_of(site)})) return false;
    const Entity foundation = order_of(turn, builder->entity).target;
    turn.buildings.push_back(
        {foundation, building, &rules, site, false, goods_taken_by(turn, building), builder->region});
    if (turn.buildings.back().takes != GoodSet{}) turn.drop_sites.push_back(turn.buildings.back());
    note_builder(*builder, turn.buildings.back());
    return true;
}

bool may_call_builder(const Turn& turn, const UnitRules& building) {
    const int cap = dial(turn, Sn::CapCivilianBuilders);
    return is_farm(building) || cap < 0 || builders_at_work(turn) < cap;
}

}  // namespace

Villager* builder_for(Turn& turn, const UnitRules& building, TileRect site) {
    if (!may_call_builder(turn, building)) return nullptr;
    std::vector<Region> regions = settled_regions(turn);
    std::erase_if(regions, [&](Region region) { return !borders(turn, site, region); });
    return cheapest(turn.villagers, [&](const Villager& villager) -> std::optional<Fixed> {
        const std::optional<Fixed> cost = cost_of_calling(turn, villager, building);
        if (!cost || std::ranges::count(regions, villager.region) == 0) return std::nullopt;
        return *cost + rough_distance(villager.at, centre_of(site));
    });
}

void order_building(Turn& turn, UnitId building, Quarter quarter) {
    const UnitRules& rules = *find_rules(turn.world, turn.player, building);
    const bool wants_farmers =
        is_farm(rules) && !is_built_by_ships(turn, rules) && gatherers_lacking(turn)[index_of(Resource::Food)] > 0;
    if ((holding_of(turn, building).coming > 0 && !wants_farmers) || is_postponed(turn, building)) return;
    if (!may_call_builder(turn, rules) || percent_known(turn) < dial(turn, Sn::InitialExplorationRequired)) return;

    const std::optional<TileRect> site = choose_site(turn, building, quarter);
    if (site && lays(turn, building, rules, *site)) {
        ++holding_of(turn, building).coming;
    } else {
        turn.mind.plans.postponed.push_back({building, seconds_on(turn, postponed_seconds)});
    }
}

void run_construction(Turn& turn) {
    for (const OwnBuilding& building : turn.buildings)
        if (has<Health>(turn.world, building.entity) && (!building.finished || is_worth_repair(turn, building)))
            man(turn, building);
}

}  // namespace motte
