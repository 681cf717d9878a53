#include "ai/executor/turn.h"

#include <algorithm>

#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

// A villager's type follows its job.
Resource good_gathered_by(const UnitRules& job) {
    const auto task = std::ranges::find_if(job.tasks, [](const Task& each) { return is_good(each.yields); });
    return task == job.tasks.end() ? Resource::None : task->yields;
}

Villager describe_villager(const Turn& turn, Entity unit, const UnitRules& rules) {
    using Duty = Villager::Duty;
    const World& world = turn.world;
    const Order& order = get<Activity>(world, unit).order;
    const std::optional<BoarHunt>& hunt = turn.mind.plans.hunt;
    const Load* load = find<Load>(world, unit);
    Villager villager{.entity = unit,
                      .at = position_of(world, unit),
                      .duty = Duty::Other,
                      .target = order.target,
                      .carried = load ? load->amount : Fixed{}};
    if (is_explorer(turn, unit)) {
        villager.duty = Duty::Exploring;
    } else if (hunt && hunt->lure == unit) {
        villager.duty = Duty::Other;
    } else if (order.kind == ActivityKind::Idle) {
        villager.duty = Duty::Idle;
    } else if (order.kind == ActivityKind::Attack) {
        villager.duty = Duty::Fighting;
    } else if (order.kind == ActivityKind::Gather || order.kind == ActivityKind::Deliver) {
        villager.good = good_gathered_by(rules);
        if (is_good(villager.good)) villager.duty = Duty::Gathering;
    } else if (order.kind == ActivityKind::Build || order.kind == ActivityKind::Repair) {
        const bool sows = exists(world, order.target) && is_farm(rules_of(world, order.target));
        villager.duty = sows ? Duty::Gathering : Duty::Building;
        if (sows) villager.good = Resource::Food;
    }
    return villager;
}

void count_building(Turn& turn, Entity building, const UnitRules& rules) {
    const bool finished = !has<Foundation>(turn.world, building);
    const UnitId type = get<Identity>(turn.world, building).type;
    turn.buildings.push_back(
        {building, type, &rules, get<Fixture>(turn.world, building).tiles, finished, goods_taken_by(turn, type)});
    Holding& holding = holding_of(turn, type);
    ++(finished ? holding.ready : holding.coming);
    if (const Production* production = find<Production>(turn.world, building))
        for (const Job& job : production->queue)
            if (job.unit != UnitId::None) ++holding_of(turn, job.unit).coming;
}

void count_unit(Turn& turn, Entity unit, const UnitRules& rules) {
    ++holding_of(turn, get<Identity>(turn.world, unit).type).ready;
    if (!has<Body>(turn.world, unit)) return;
    if (rules.unit_class == UnitClass::Villager) {
        turn.villagers.push_back(describe_villager(turn, unit, rules));
    } else if (rules.unit_class == UnitClass::Livestock) {
        turn.livestock.push_back(unit);
    } else if (is_soldier(turn.world, unit)) {
        turn.soldiers.push_back(unit);
    }
}

}  // namespace

void take_census(Turn& turn) {
    const World& world = turn.world;
    turn.villagers.clear();
    turn.soldiers.clear();
    turn.livestock.clear();
    turn.buildings.clear();
    turn.holdings.clear();
    turn.strangers.clear();
    for (const Entity entity : possessions(world, turn.player)) {
        const UnitRules& rules = rules_of(world, entity);
        if (has<Fixture>(world, entity)) {
            count_building(turn, entity, rules);
        } else {
            count_unit(turn, entity, rules);
        }
    }
    collect_unit_sightings(world, turn.player, bounds_of(world.map), turn.strangers);
    std::erase_if(turn.strangers, [&](const Sighting& unit) { return unit.owner == turn.player; });
}

Holding& holding_of(Turn& turn, UnitId type) {
    const auto found = std::ranges::find(turn.holdings, type, &Holding::type);
    if (found != turn.holdings.end()) return *found;
    return turn.holdings.emplace_back(Holding{type, find_rules(turn.world, turn.player, type)});
}

GoodSet goods_taken_by(const Turn& turn, UnitId building) {
    const UnitId becomes = find_rules(turn.world, turn.player, building)->becomes;
    GoodSet taken{};
    for (const DropSiteUse use : turn.mind.atlas.drop_site_uses)
        if (use.building == building || use.building == becomes) taken[index_of(use.good)] = true;
    return taken;
}

bool is_foe(const Turn& turn, const Sighting& unit) {
    return unit.owner != gaia && is_enemy(turn.world, turn.player, unit.owner) &&
           rules_of(turn.world, unit).unit_class != UnitClass::Livestock;
}

bool is_menace(const Turn& turn, const Sighting& unit) {
    if (!is_foe(turn, unit)) return false;
    const UnitRules& rules = rules_of(turn.world, unit);
    if (rules.unit_class == UnitClass::Scout) return unit.role == Role::Attack;
    return rules.unit_class != UnitClass::Villager && !rules.attacks.empty();
}

bool is_alive_and_own(const Turn& turn, Entity unit) {
    return has<Health>(turn.world, unit) && owner_of(turn.world, unit) == turn.player;
}

bool is_explorer(const Turn& turn, Entity unit) {
    const std::vector<Explorer>& explorers = turn.mind.plans.explorers;
    return std::ranges::find(explorers, unit, &Explorer::unit) != explorers.end();
}

}  // namespace motte
