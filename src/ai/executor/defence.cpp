#include "ai/executor/defence.h"

#include <algorithm>

#include "ai/executor/attack.h"
#include "ai/executor/tactics.h"
#include "ai/executor/village.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int outskirts = 9;  // Tiles round an outlying building that count as town.
constexpr int guard_reach = 9;
constexpr int cornered_reach = 6;
constexpr Tick alarm_time = ticks_in(10_fx);
constexpr int mob_reach = 5;  // Villagers this near a lone raider turn on him,
constexpr int mob_size = 4;   // if there are this many for each.
constexpr int rank_length = 5;

bool is_in_town(const Turn& turn, Vec point) {
    return std::ranges::any_of(turn.buildings, [&](const OwnBuilding& building) {
        return is_within(centre_of(building.tiles), point, outskirts);
    });
}

std::vector<Sighting> intruders_of(const Turn& turn) {
    std::vector<Sighting> intruders;
    for (const Sighting& unit : turn.strangers) {
        const bool hostile = is_menace(turn, unit) || (is_foe(turn, unit) && unit.role != Role::Walk);
        if (hostile && is_in_town(turn, unit.at)) intruders.push_back(unit);
    }
    return intruders;
}

// Recruits who ran at a host one by one would only die one by one.
bool should_stand_together(const Turn& turn, const std::vector<Entity>& guards,
                           const std::vector<Sighting>& intruders) {
    Fixed odds;
    for (const Sighting& unit : intruders) odds += strength_of(turn, unit.entity);
    for (const Entity guard : guards) odds -= strength_of(turn, guard) * 3 / 2;
    return odds > Fixed{};
}

bool answers_alarm(Turn& turn, Entity soldier, const std::vector<Sighting>& intruders) {
    if (intruders.empty() || dial(turn, Sn::PercentEnemySightedResponse) <= 0) return false;
    const Vec at = position_of(turn.world, soldier);
    const Sighting* nearest = cheapest(intruders, [&](const Sighting& unit) { return length_squared(unit.at - at); });
    if (!is_within(nearest->at, at, dial(turn, Sn::EnemySightedResponseDistance))) return false;
    if (only_batters(rules_of(turn.world, soldier))) return false;
    if (engages_unit(turn, soldier, guard_reach)) return true;
    const Order& order = get<Activity>(turn.world, soldier).order;
    if (order.kind != ActivityKind::AttackMove || !is_within(order.point, nearest->at, guard_reach))
        turn.issue(AttackMove{{soldier}, nearest->at});
    return true;
}

// In ranks on the green.
void return_to_post(Turn& turn, Entity soldier, int place) {
    if (dial(turn, Sn::TaskUngroupedSoldiers) == 0 && dial(turn, Sn::GatherDefenseUnits) == 0) return;
    const Vec offset{fixed(place / rank_length % rank_length - 2), fixed(place % rank_length - 2)};
    const Vec post = green_of(turn) + offset * 0.9_fx;
    const Vec at = position_of(turn.world, soldier);
    const bool strayed = !is_in_town(turn, at) && get<Activity>(turn.world, soldier).order.kind == ActivityKind::Attack;
    if ((is_idle(turn.world, soldier) && !is_within(at, green_of(turn), 4)) || strayed)
        turn.issue(Move{{soldier}, is_open(land_layer(turn.world), tile_of(post)) ? post : green_of(turn)});
}

// Villagers beat off a few raiders on foot, but are not drawn into a chase.
void defend_villagers(Turn& turn, const std::vector<Sighting>& intruders) {
    for (Villager& villager : turn.villagers) {
        if (villager.duty != Villager::Duty::Fighting) continue;
        const std::optional<Sighting> foe = sighting_of(turn.world, turn.player, villager.target);
        if (!foe || !is_within(foe->at, villager.at, mob_reach) || !is_in_town(turn, foe->at))
            villager.duty = Villager::Duty::Idle;
    }
    if (dial(turn, Sn::AllowCivilianDefense) == 0) return;
    for (const Sighting& raider : intruders) {
        if (raider.role != Role::Attack) continue;
        const auto raiders = std::ranges::count_if(
            intruders, [&](const Sighting& other) { return is_within(other.at, raider.at, guard_reach); });
        std::vector<Villager*> mob;
        for (Villager& villager : turn.villagers)
            if (is_within(villager.at, raider.at, mob_reach)) mob.push_back(&villager);
        if (std::ssize(mob) < raiders * mob_size) continue;
        for (Villager* villager : mob)
            if (villager->duty != Villager::Duty::Fighting &&
                obeyed(turn, Target{{villager->entity}, raider.entity, ActivityKind::Attack}))
                villager->duty = Villager::Duty::Fighting;
    }
}

}  // namespace

void run_defence(Turn& turn) {
    const std::vector<Sighting> intruders = intruders_of(turn);
    if (std::ranges::count(intruders, Role::Attack, &Sighting::role) > 0)
        turn.mind.plans.town_attacked = turn.world.tick;
    defend_villagers(turn, intruders);

    const KnownBuilding* trespasser = enemy_building_in_town(turn);
    int place = 0;
    const std::vector<Entity> guards = soldiers_at_home(turn);
    const bool outnumbered = should_stand_together(turn, guards, intruders);
    if (outnumbered) recall_groups(turn);
    for (const Entity soldier : guards) {
        if (outnumbered ? engages_unit(turn, soldier, cornered_reach) : answers_alarm(turn, soldier, intruders))
            continue;
        if (!trespasser) {
            return_to_post(turn, soldier, place++);
        } else if (!engages_unit(turn, soldier, guard_reach)) {
            assail(turn, soldier, *trespasser);
        }
    }
}

bool is_town_under_attack(const Turn& turn) {
    const Tick attacked = turn.mind.plans.town_attacked;
    return attacked >= 0 && turn.world.tick - attacked < alarm_time;
}

const KnownBuilding* enemy_building_in_town(const Turn& turn) {
    const KnownBuilding* nearest = nearest_enemy_building(turn, home_of(turn));
    return nearest && is_within(nearest->at, home_of(turn), dial(turn, Sn::MaximumTownSize)) ? nearest : nullptr;
}

}  // namespace motte
