#include "ai/executor/construction.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/economy.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int postponed_seconds = 10;
constexpr int seconds_per_builder = 30;  // Of a building's time: what earns it one more.
constexpr int most_builders = 5;
constexpr Fixed repair_below = 0.7_fx;  // Of its hit points.

// Tiles of extra walking that it is worth to leave this villager at work.
std::optional<Fixed> cost_of_calling(const Turn& turn, const Villager& villager, const UnitRules& building) {
    if (villager.duty == Villager::Duty::Idle) return Fixed{};
    if (villager.duty != Villager::Duty::Gathering) return std::nullopt;
    const bool farms = exists(turn.world, villager.target) && is_farm(rules_of(turn.world, villager.target));
    if (farms && (is_farm(building) || has<Foundation>(turn.world, villager.target))) return std::nullopt;
    return villager.carried + (farms ? 24_fx : villager.good == Resource::Food ? 12_fx : 6_fx);
}

Villager* builder_for(Turn& turn, const UnitRules& building, Vec at) {
    return cheapest(turn.villagers, [&](const Villager& villager) {
        const std::optional<Fixed> cost = cost_of_calling(turn, villager, building);
        return cost ? *cost + distance(villager.at, at) : cost;
    });
}

void note_builder(Villager& villager, const OwnBuilding& building) {
    const bool sows = is_farm(*building.rules);
    villager.duty = sows ? Villager::Duty::Gathering : Villager::Duty::Building;
    villager.good = sows ? Resource::Food : Resource::None;
    villager.target = building.entity;
}

int builders_wanted(const Turn& turn, const OwnBuilding& building) {
    if (is_farm(*building.rules) || building.finished) return 1;
    const auto at_work = std::ranges::count(turn.villagers, Villager::Duty::Building, &Villager::duty);
    if (at_work >= dial(turn, Sn::CapCivilianBuilders) || at_work * 3 >= std::ssize(turn.villagers)) return 1;
    return std::clamp(round_int(building.rules->train_time / seconds_per_builder), 1, most_builders);
}

bool needs_repair(const Turn& turn, const OwnBuilding& building) {
    return !is_farm(*building.rules) &&
           get<Health>(turn.world, building.entity).hit_points < building.rules->hit_points * repair_below &&
           resource(turn.world, turn.player, Resource::Wood) > 100_fx;
}

void man(Turn& turn, const OwnBuilding& building) {
    const Vec at = centre_of(building.tiles);
    if (std::ranges::count(turn.villagers, building.entity, &Villager::target) >= builders_wanted(turn, building))
        return;
    Villager* builder = is_dangerous(turn, at) ? nullptr : builder_for(turn, *building.rules, at);
    if (!builder) return;
    if (can_get_to(turn.world, builder->entity, building.entity)) {
        const ActivityKind work = building.finished ? ActivityKind::Repair : ActivityKind::Build;
        if (obeyed(turn, Target{{builder->entity}, building.entity, work})) note_builder(*builder, building);
    } else if (!building.finished) {
        turn.issue(Delete{{building.entity}});
    }
}

bool is_postponed(const Turn& turn, UnitId building) {
    std::vector<Postponement>& postponed = turn.mind.plans.postponed;
    std::erase_if(postponed, [&](const Postponement& each) { return each.until <= turn.world.tick; });
    return std::ranges::count(postponed, building, &Postponement::building) > 0;
}

}  // namespace

void order_building(Turn& turn, UnitId building, Quarter quarter) {
    const UnitRules& rules = *find_rules(turn.world, turn.player, building);
    const bool wants_farmers = is_farm(rules) && gatherers_lacking(turn)[index_of(Resource::Food)] > 0;
    if ((holding_of(turn, building).coming > 0 && !wants_farmers) || is_postponed(turn, building)) return;

    const std::optional<TileRect> site = choose_site(turn, building, quarter);
    Villager* builder = site ? builder_for(turn, rules, centre_of(*site)) : nullptr;
    if (!site || !builder || !obeyed(turn, Build{{builder->entity}, building, centre_of(*site)})) {
        turn.mind.plans.postponed.push_back({building, seconds_on(turn, postponed_seconds)});
        return;
    }
    ++holding_of(turn, building).coming;
    const Entity foundation = get<Activity>(turn.world, builder->entity).order.target;
    turn.buildings.push_back({foundation, building, &rules, *site, false, goods_taken_by(turn, building)});
    note_builder(*builder, turn.buildings.back());
}

void run_construction(Turn& turn) {
    for (const OwnBuilding& building : turn.buildings)
        if (!building.finished || needs_repair(turn, building)) man(turn, building);
}

}  // namespace motte
