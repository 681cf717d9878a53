#include "ai/executor/town/hunting.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/town/village.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int farthest_lure = 26;  // Tiles from home.
constexpr int killing_ground = 5;  // Round the pasture.
constexpr int helpers_reach = 9;
constexpr int hunt_seconds = 120;
constexpr Fixed safe_hit_points = 25_fx;

// Those who could be at the pasture in a moment, and would lose nothing by it.
std::vector<Villager*> hands_at_home(Turn& turn) {
    const Vec pasture = pasture_of(turn);
    std::vector<Villager*> hands;
    for (Villager& villager : turn.villagers) {
        if (villager.good == Resource::Food && !villager.farms && is_within(villager.at, pasture, helpers_reach))
            hands.push_back(&villager);
    }
    return hands;
}

// More than will be eaten while the next is fetched.
bool has_meat_in_hand(const Turn& turn) {
    return std::ranges::any_of(turn.mind.atlas.deposits, [&](const Deposit& deposit) {
        if (deposit.kind != Deposit::Kind::Game || deposit.haul > killing_ground) return false;
        const std::optional<Sighting> meat = sighting_of(turn.world, turn.player, deposit.entity);
        return meat && is_boar(rules_of(turn.world, *meat)) && meat->stage < 0.5_fx;
    });
}

void note_boars(const Turn& turn) {
    std::vector<Find>& lairs = turn.mind.atlas.lairs;
    for (const Sighting& beast : turn.strangers)
        if (beast.owner == gaia && is_boar(rules_of(turn.world, beast)) && beast.role == Role::Stand &&
            is_within(beast.at, home_of(turn), farthest_lure) &&
            std::ranges::count(lairs, beast.entity, &Find::entity) == 0)
            lairs.push_back({beast.entity, beast.at});
}

void begin_hunt(Turn& turn) {
    if (std::ranges::all_of(turn.mind.atlas.lairs, &Find::tried)) return;
    const std::vector<Villager*> hands = hands_at_home(turn);
    if (std::ssize(hands) <= dial(turn, Sn::MinimumBoarHuntGroupSize) || has_meat_in_hand(turn)) return;
    Find* lair = cheapest(turn.mind.atlas.lairs, [&](const Find& each) -> std::optional<Fixed> {
        if (each.tried || is_dangerous(turn, each.at) || region_near(own_land(turn), each.at) != turn.home_region)
            return std::nullopt;
        return distance(each.at, home_of(turn));
    });
    Villager* const* lure = cheapest(hands, [&](const Villager* hand) -> std::optional<Fixed> {
        if (get<Health>(turn.world, hand->entity).hit_points < safe_hit_points) return std::nullopt;
        return hand->carried;
    });
    if (!lair || !lure || !obeyed(turn, Move{{(*lure)->entity}, lair->at})) return;
    lair->tried = true;
    (*lure)->duty = Villager::Duty::Other;
    (*lure)->good = Resource::None;
    turn.mind.plans.hunt = BoarHunt{lair->entity, (*lure)->entity, seconds_on(turn, hunt_seconds)};
}

// Says whether the hunt goes on.
bool pursue(Turn& turn, BoarHunt& hunt) {
    const World& world = turn.world;
    const std::optional<Sighting> boar = sighting_of(world, turn.player, hunt.boar);
    if (world.tick >= hunt.deadline || (boar && !has<Health>(world, hunt.boar))) return false;
    if (boar && is_within(boar->at, pasture_of(turn), killing_ground)) {
        Units hands;
        for (const Villager* hand : hands_at_home(turn))
            if (hand->target != hunt.boar) hands.push_back(hand->entity);
        if (!hands.empty()) turn.issue(Target{hands, hunt.boar, ActivityKind::Gather});
        return true;
    }
    if (!is_alive_and_own(turn, hunt.lure)) return false;
    if (!boar) return !is_idle(world, hunt.lure);

    const Order order = get<Activity>(world, hunt.lure).order;
    const bool is_roused =
        boar->role != Role::Stand && get<Health>(world, hunt.boar).hit_points < rules_of(world, *boar).hit_points;
    if (is_roused && order.kind != ActivityKind::Move) turn.issue(Move{{hunt.lure}, pasture_of(turn)});
    if (!is_roused && order.target != hunt.boar) turn.issue(Target{{hunt.lure}, hunt.boar, ActivityKind::Gather});
    return true;
}

}  // namespace

void run_boar_hunt(Turn& turn) {
    note_boars(turn);
    std::optional<BoarHunt>& hunt = turn.mind.plans.hunt;
    if (!hunt) return begin_hunt(turn);
    if (!pursue(turn, *hunt)) hunt.reset();
}

bool is_boar(const UnitRules& rules) {
    return rules.unit_class == UnitClass::Predator && std::ranges::any_of(rules.storages, [](const Storage& storage) {
               return storage.resource == Resource::Food && storage.amount > Fixed{};
           });
}

}  // namespace motte
