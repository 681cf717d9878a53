#include "ai/executor/turn.h"

#include <algorithm>

#include "content/concepts.h"
#include "sim/activity/abilities.h"
#include "sim/caches.h"
#include "sim/combat/packing.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int doorstep_reach = 5;  // Tiles from the middle of the largest building to open ground.

// A villager's type follows its job.
Resource good_gathered_by(const UnitRules& job) {
    const auto task = std::ranges::find_if(job.tasks, [](const Task& each) { return is_good(each.yields); });
    return task == job.tasks.end() ? Resource::None : task->yields;
}

Villager describe_villager(const Turn& turn, Entity unit, const UnitRules& rules) {
    using Duty = Villager::Duty;
    const World& world = turn.world;
    const Plans& plans = turn.mind.plans;
    const Order& order = order_of(turn, unit);
    const Load* load = find<Load>(world, unit);
    Villager villager{.entity = unit,
                      .at = position_of(world, unit),
                      .region = region_near(own_land(turn), position_of(world, unit)),
                      .duty = Duty::Other,
                      .farms = has<Tended>(world, order.target) && order.kind != ActivityKind::Idle,
                      .target = order.target,
                      .carried = load ? load->amount : Fixed{}};
    if (is_explorer(turn, unit)) {
        villager.duty = Duty::Exploring;
    } else if ((plans.hunt && plans.hunt->lure == unit) || std::ranges::count(plans.colonists, unit) > 0) {
        villager.duty = Duty::Other;
    } else if (order.kind == ActivityKind::Idle) {
        villager.duty = Duty::Idle;
        villager.target = Entity::None;
    } else if (order.kind == ActivityKind::Attack || order.kind == ActivityKind::AttackMove) {
        villager.duty = Duty::Fighting;
    } else if (order.kind == ActivityKind::Gather || order.kind == ActivityKind::Deliver || villager.farms) {
        villager.good = villager.farms ? Resource::Food : good_gathered_by(rules);
        if (is_good(villager.good)) villager.duty = Duty::Gathering;
    } else if (order.kind == ActivityKind::Build || order.kind == ActivityKind::Repair) {
        villager.duty = Duty::Building;
    }
    return villager;
}

Soldier describe_soldier(const Turn& turn, Entity unit) {
    const World& world = turn.world;
    const UnitRules& rules = fighting_rules(world, unit);
    const Vec at = position_of(world, unit);
    return {.entity = unit,
            .rules = &rules,
            .at = at,
            .region = has<Body>(world, unit) ? region_near(layer_of(world, unit), at) : no_region,
            .strength = strength_of(rules, get<Health>(world, unit).hit_points),
            .at_sea = is_ship(rules)};
}

void count_building(Turn& turn, Entity entity, const UnitRules& rules) {
    const UnitId type = get<Identity>(turn.world, entity).type;
    OwnBuilding building{entity, type, &rules, get<Fixture>(turn.world, entity).tiles,
                         !has<Foundation>(turn.world, entity)};
    if (rules.unit_class == UnitClass::Building) building.takes = goods_taken_by(turn, type);
    if (building.takes != GoodSet{}) {
        building.region = region_near(own_land(turn), centre_of(building.tiles));
        turn.drop_sites.push_back(building);
    }
    turn.buildings.push_back(building);
    Holding& holding = holding_of(turn, type);
    ++(building.finished ? holding.ready : holding.coming);
    if (const Production* production = find<Production>(turn.world, entity))
        for (const Job& job : production->queue)
            if (job.unit != UnitId::None) ++holding_of(turn, job.unit).coming;
}

void count_unit(Turn& turn, Entity unit, const UnitRules& rules) {
    ++holding_of(turn, get<Identity>(turn.world, unit).type).ready;
    const bool is_outside = has<Body>(turn.world, unit);
    switch (rules.unit_class) {
        case UnitClass::Villager:
            ++turn.civilians;
            if (is_outside) turn.villagers.push_back(describe_villager(turn, unit, rules));
            return;
        case UnitClass::Livestock:
            if (is_outside) turn.livestock.push_back(unit);
            return;
        case UnitClass::FishingShip:
        case UnitClass::TradeCart:
        case UnitClass::TradeShip: ++turn.civilians; [[fallthrough]];
        case UnitClass::Transport:
        case UnitClass::King:
            if (is_outside) turn.carriers.push_back(unit);
            return;
        default:
            if (is_mobile(rules) && has<Activity>(turn.world, unit))
                turn.soldiers.push_back(describe_soldier(turn, unit));
    }
}

void note_duties(Turn& turn) {
    for (const AttackGroup& group : turn.mind.plans.groups)
        for (const Explorer& member : group.members)
            if (Soldier* soldier = soldier_of(turn, member.unit)) soldier->grouped = true;
    for (const Explorer& explorer : turn.mind.plans.explorers)
        if (Soldier* soldier = soldier_of(turn, explorer.unit)) soldier->on_errand = true;
    for (Soldier& soldier : turn.soldiers)
        if (has<Relics>(turn.world, soldier.entity) || order_of(turn, soldier.entity).kind == ActivityKind::FetchRelic)
            soldier.on_errand = true;
}

void count_foes(Turn& turn) {
    for (const Sighting& unit : turn.strangers) {
        if (!is_at_war_with(turn, unit.owner)) continue;
        const UnitRules& rules = rules_of(turn.world, unit.entity);
        if (rules.unit_class == UnitClass::Livestock) continue;
        const Fixed hit_points = get<Health>(turn.world, unit.entity).hit_points;
        const bool is_harmless = rules.unit_class == UnitClass::Villager ||
                                 (rules.unit_class == UnitClass::Scout && unit.role != Role::Attack);
        turn.foes.push_back(
            {unit.entity, &rules, unit.at, unit.role, hit_points, is_harmless ? 0_fx : strength_of(rules, hit_points)});
    }
    std::ranges::sort(turn.foes, {}, [](const Foe& foe) { return std::pair{foe.at.x, foe.entity}; });
}

int amount_in(const std::vector<ClassAmount>& amounts, std::int16_t armour_class) {
    const auto found = std::ranges::find(amounts, armour_class, &ClassAmount::armour_class);
    return found == amounts.end() ? 0 : std::max<int>(found->amount, 0);
}

}  // namespace

void take_census(Turn& turn) {
    const World& world = turn.world;
    turn.villagers.clear();
    turn.soldiers.clear();
    turn.livestock.clear();
    turn.carriers.clear();
    turn.buildings.clear();
    turn.drop_sites.clear();
    turn.holdings.clear();
    turn.strangers.clear();
    turn.foes.clear();
    turn.civilians = 0;
    for (const Entity entity : possessions(world, turn.player)) {
        const UnitRules& rules = rules_of(world, entity);
        if (has<Fixture>(world, entity)) {
            count_building(turn, entity, rules);
        } else {
            count_unit(turn, entity, rules);
        }
    }
    note_duties(turn);
    collect_unit_sightings(world, turn.player, bounds_of(world.map), turn.strangers);
    std::erase_if(turn.strangers, [&](const Sighting& unit) { return unit.owner == turn.player; });
    count_foes(turn);
}

Holding& holding_of(Turn& turn, UnitId type) {
    const auto found = std::ranges::find(turn.holdings, type, &Holding::type);
    if (found != turn.holdings.end()) return *found;
    return turn.holdings.emplace_back(Holding{type, find_rules(turn.world, turn.player, type)});
}

Soldier* soldier_of(Turn& turn, Entity unit) {
    const auto found = std::ranges::lower_bound(turn.soldiers, unit, {}, &Soldier::entity);
    return found != turn.soldiers.end() && found->entity == unit ? &*found : nullptr;
}

bool is_due(const Turn& turn, int seconds) { return turn.mind.turns % seconds == 0; }

const Layer& own_land(const Turn& turn) { return layer_for(turn.world, turn.player, 0); }

Region region_near(const Layer& layer, Vec point) {
    if (const Region region = region_at(layer, tile_of(point)); region != no_region) return region;
    const std::optional<Tile> open = nearest_tile_in(layer, no_region, point, doorstep_reach);
    return open ? region_at(layer, *open) : no_region;
}

Vec open_ground_near(const Layer& layer, Vec point, Region region) {
    const Fixed last = fixed(layer.size) - 0.5_fx;
    point = {std::clamp(point.x, 0.5_fx, last), std::clamp(point.y, 0.5_fx, last)};
    return centre_of(nearest_tile_in(layer, region, point).value_or(tile_of(point)));
}

GoodSet goods_taken_by(const Turn& turn, UnitId building) {
    const UnitRules* rules = base_record(*turn.world.rules, building);
    const bool is_dock = rules != nullptr && rules->needs_beside != 0;
    return is_dock ? GoodSet{} : line_of(*turn.world.rules, building).takes_in;
}

bool is_at_war_with(const Turn& turn, PlayerId other) {
    return is_playing(turn.world, other) && is_enemy(turn.world, turn.player, other);
}

bool is_alive_and_own(const Turn& turn, Entity unit) {
    return has<Health>(turn.world, unit) && owner_of(turn.world, unit) == turn.player;
}

bool is_explorer(const Turn& turn, Entity unit) {
    const std::vector<Explorer>& explorers = turn.mind.plans.explorers;
    return std::ranges::find(explorers, unit, &Explorer::unit) != explorers.end();
}

const Order& order_of(const Turn& turn, Entity unit) { return get<Activity>(turn.world, unit).order; }

void grant_respite(const Turn& turn, Entity entity, int seconds) {
    std::vector<Respite>& respites = turn.mind.plans.respites;
    std::erase_if(respites, [&](Respite each) { return each.until <= turn.world.tick || each.entity == entity; });
    respites.push_back({entity, seconds_on(turn, seconds)});
}

bool has_respite(const Turn& turn, Entity entity) {
    return std::ranges::any_of(turn.mind.plans.respites,
                               [&](Respite each) { return each.entity == entity && each.until > turn.world.tick; });
}

// By Lanchester's square law, the root of how long it lasts times how fast it kills. The weights are guesses.
Fixed strength_of(const UnitRules& rules, Fixed hit_points) {
    constexpr Fixed monk_strength = 90_fx;
    constexpr int most_armour = 6;  // More is a ram's, which makes it no fighter.
    if (rules.unit_class == UnitClass::Monk) return monk_strength;
    if (rules.attacks.empty()) return {};
    const int armour = std::min(amount_in(rules.armours, melee_class), most_armour) +
                       std::min(amount_in(rules.armours, pierce_class), most_armour);
    const int blow = std::max(amount_in(rules.attacks, melee_class), amount_in(rules.attacks, pierce_class));
    const Fixed pace = fixed(std::min(blow, 40)) / std::max(rules.reload_time, 1_fx);
    return sqrt(hit_points * (10 + armour) / 10 * pace * (1_fx + std::min(rules.range, 8_fx) / 4)) * 5;
}

}  // namespace motte
