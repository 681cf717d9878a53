#include "ai/executor/attack.h"

#include <algorithm>

#include "ai/executor/patches.h"
#include "ai/executor/scouting.h"
#include "ai/executor/tactics.h"
#include "ai/executor/village.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int rendezvous_standoff = 16;  // Tiles from the enemy's first building.
constexpr int rendezvous_radius = 6;
constexpr int grace_seconds = 20;  // Beyond the time that the slowest should need.
constexpr int fighting_reach = 9;
constexpr int battlefield_radius = 12;
constexpr int odds_to_flee = 2;
constexpr Fixed last_resort = 1000_fx;  // Tiles.

bool is_worth_razing(const UnitRules& building) {
    return !is_farm(building) && building.unit_class != UnitClass::Wall && building.unit_class != UnitClass::Gate;
}

Vec middle_of(const Turn& turn, const AttackGroup& group) {
    Vec sum;
    for (const Explorer& member : group.members) sum += position_of(turn.world, member.unit);
    return sum / static_cast<int>(group.members.size());
}

Units units_of(const AttackGroup& group) {
    Units units;
    for (const Explorer& member : group.members) units.push_back(member.unit);
    return units;
}

void launch(Turn& turn, std::vector<Entity> soldiers, int count) {
    if (count <= 0 || turn.world.tick < ticks_in(fixed(dial(turn, Sn::InitialAttackDelay)))) return;
    soldiers.resize(std::min(soldiers.size(), static_cast<std::size_t>(count)));
    AttackGroup group{.rendezvous = short_of_enemy(turn, rendezvous_standoff)};
    Fixed longest;
    for (const Entity soldier : soldiers) {
        group.members.push_back({soldier});
        const Fixed speed = std::max(rules_of(turn.world, soldier).speed, 0.1_fx);
        longest = std::max(longest, distance(position_of(turn.world, soldier), group.rendezvous) / speed);
    }
    group.deadline = seconds_on(turn, ceil_int(longest) + grace_seconds);
    if (obeyed(turn, AttackMove{soldiers, group.rendezvous})) turn.mind.plans.groups.push_back(std::move(group));
}

void keep_up_groups(Turn& turn) {
    if (std::ssize(turn.mind.plans.groups) >= dial(turn, Sn::NumberAttackGroups)) return;
    const std::vector<Entity> ready = soldiers_at_home(turn);
    const int least = std::max(1, dial(turn, Sn::MinimumAttackGroupSize));
    if (std::ssize(ready) >= least) launch(turn, ready, std::max(least, dial(turn, Sn::MaximumAttackGroupSize)));
}

bool is_outmatched(const Turn& turn, Vec middle) {
    Fixed theirs;
    for (const Sighting& unit : turn.strangers)
        if (is_within(unit.at, middle, battlefield_radius) && is_menace(turn, unit))
            theirs += strength_of(turn, unit.entity);
    Fixed ours;
    for (const Entity soldier : turn.soldiers)
        if (is_within(position_of(turn.world, soldier), middle, 2 * battlefield_radius))
            ours += strength_of(turn, soldier);
    return theirs > ours * odds_to_flee;
}

void approach(Turn& turn, AttackGroup& group) {
    int arrived = 0;
    bool fighting = false;
    for (const Explorer& member : group.members) {
        if (is_within(position_of(turn.world, member.unit), group.rendezvous, rendezvous_radius) ||
            is_idle(turn.world, member.unit))
            ++arrived;
        fighting = fighting || has<Striking>(turn.world, member.unit);
    }
    if (fighting || arrived * 10 >= std::ssize(group.members) * 9 || turn.world.tick >= group.deadline)
        group.phase = AttackGroup::Phase::Assault;
}

void assault(Turn& turn, AttackGroup& group, Vec middle) {
    const KnownBuilding* building = nearest_enemy_building(turn, middle);
    const bool only_scraps = !building || !is_worth_razing(*find_rules(turn.world, building->owner, building->type));
    const int reach = only_scraps ? turn.world.map.size : fighting_reach;
    for (Explorer& member : group.members) {
        if (engages_unit(turn, member.unit, reach)) {
            member.patch = -1;
        } else if (building && (!only_scraps || only_batters(rules_of(turn.world, member.unit)))) {
            member.patch = -1;
            assail(turn, member.unit, *building);
        } else {
            search(turn, member, {likely_enemy_home(turn), 0.5_fx}, true);
        }
    }
}

void send_home(Turn& turn, AttackGroup& group) {
    turn.issue(Move{units_of(group), green_of(turn)});
    group.members.clear();
}

void lead(Turn& turn, AttackGroup& group) {
    const Vec middle = middle_of(turn, group);
    if (is_outmatched(turn, middle)) return send_home(turn, group);
    if (group.phase == AttackGroup::Phase::Approach) approach(turn, group);
    if (group.phase == AttackGroup::Phase::Assault) assault(turn, group, middle);
}

}  // namespace

void run_attacks(Turn& turn) {
    std::vector<AttackGroup>& groups = turn.mind.plans.groups;
    for (AttackGroup& group : groups) {
        std::erase_if(group.members, [&](const Explorer& member) { return !is_alive_and_own(turn, member.unit); });
        if (!group.members.empty()) lead(turn, group);
    }
    std::erase_if(groups, [](const AttackGroup& group) { return group.members.empty(); });
    keep_up_groups(turn);
}

void attack_now(Turn& turn) {
    const std::vector<Entity> ready = soldiers_at_home(turn);
    launch(turn, ready, static_cast<int>(ready.size()) * dial(turn, Sn::PercentAttackSoldiers) / 100);
}

void recall_groups(Turn& turn) {
    for (AttackGroup& group : turn.mind.plans.groups) {
        if (group.members.empty()) continue;
        const Vec middle = middle_of(turn, group);
        if (distance(middle, home_of(turn)) < distance(middle, short_of_enemy(turn, 0))) send_home(turn, group);
    }
}

bool is_in_attack_group(const Turn& turn, Entity unit) {
    return std::ranges::any_of(turn.mind.plans.groups, [&](const AttackGroup& group) {
        return std::ranges::find(group.members, unit, &Explorer::unit) != group.members.end();
    });
}

std::vector<Entity> soldiers_at_home(const Turn& turn) {
    std::vector<Entity> soldiers = turn.soldiers;
    std::erase_if(soldiers, [&](Entity unit) { return is_explorer(turn, unit) || is_in_attack_group(turn, unit); });
    return soldiers;
}

const KnownBuilding* nearest_enemy_building(const Turn& turn, Vec point) {
    const World& world = turn.world;
    return cheapest(turn.mind.atlas.foreign_buildings, [&](const KnownBuilding& building) -> std::optional<Fixed> {
        if (!is_enemy(world, turn.player, building.owner) || world.players[building.owner].fate != Fate::Playing)
            return std::nullopt;
        const bool matters = is_worth_razing(*find_rules(world, building.owner, building.type));
        return distance(building.at, point) + (matters ? Fixed{} : last_resort);
    });
}

Vec short_of_enemy(const Turn& turn, int tiles) {
    const KnownBuilding* building = nearest_enemy_building(turn, home_of(turn));
    const Vec way = (building ? building->at : likely_enemy_home(turn)) - home_of(turn);
    return home_of(turn) + direction_of(way) * std::max(Fixed{}, length(way) - fixed(tiles));
}

void assail(Turn& turn, Entity soldier, const KnownBuilding& building) {
    const World& world = turn.world;
    const Order order = get<Activity>(world, soldier).order;
    if (sees(world, turn.player, order.target) && has<Fixture>(world, order.target) &&
        has<Health>(world, order.target) && is_worth_razing(rules_of(world, order.target)))
        return;
    if (order.target == building.entity) return;
    if (sees(world, turn.player, building.entity)) {
        turn.issue(Target{{soldier}, building.entity, ActivityKind::Attack});
    } else if (order.kind != ActivityKind::AttackMove || !is_within(order.point, building.at, rendezvous_radius)) {
        turn.issue(AttackMove{{soldier}, building.at});
    }
}

}  // namespace motte
