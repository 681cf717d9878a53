#include "sim/economy/construction.h"

#include <utility>

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/economy/gathering.h"
#include "sim/economy/placement.h"
#include "sim/lifecycle.h"
#include "sim/movement/approach.h"
#include "sim/optional/logistics/workers.h"
#include "sim/players/countdowns.h"
#include "sim/players/standing.h"
#include "sim/sight/knowledge.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

// Guesses: how far a builder looks for the next foundation, and how long it waits for others to leave the site.
constexpr Fixed foundation_search_radius = 8_fx;
constexpr Tick longest_wait = ticks_in(3_fx);
// The Conquerors' Spanish have it.
constexpr Resource building_rate_factor{195};

// From openage's notes: siege and ships mend at a quarter of the rate.
void repair(World& world, Entity unit, Entity building) {
    const UnitRules& rules = rules_of(world, building);
    Fixed& hit_points = get<Health>(world, building).hit_points;
    if (hit_points >= rules.hit_points) return end_task(world, unit, Outcome::Done);

    if (!is_at_work_distance(world, unit, building)) return end_task(world, unit, Outcome::OutOfReach);
    const Fixed rate =
        per_tick(rules_of(world, unit).work_rate) * share_of_mending(world, building) / (is_machine(rules) ? 4 : 1);
    const Fixed mended = std::min(rate, rules.hit_points - hit_points);
    const Goods price = repair_price(rules, mended);
    const PlayerId player = owner_of(world, unit);
    if (check_stock(world, player, price) != Refusal::None || would_break_reserve(world, unit, price))
        return end_task(world, unit, Outcome::Done);
    pay(world, player, price);
    hit_points += mended;
}

// From openage's notes: only since The Conquerors does a builder hold on to what it carries.
bool keeps_load_for(const World& world, Entity building) {
    return plays_by(world, LaterRule::BuildersGather) ||
           (plays_by(world, LaterRule::FarmQueue) && rules_of(world, building).unit_class == UnitClass::Farm);
}

void hammer(World& world, Entity unit, Entity building) {
    if (!is_exposed(world, building)) return end_task(world, unit, Outcome::TargetGone);
    if (Foundation* foundation = find<Foundation>(world, building)) {
        ++foundation->builders;
        foundation->best_rate = std::max(foundation->best_rate, rules_of(world, unit).work_rate);
    } else if (get<Activity>(world, unit).order.kind == ActivityKind::Repair) {
        repair(world, unit, building);
    } else {
        hand_in_load(world, unit, building);
        end_task(world, unit, Outcome::Done);
    }
}

// Sends the owner's idle units off the site, and says whether work can begin. Friends and animals who linger are put
// outside in the end, but a rival's unit holds it up for as long as it stays.
bool clear_site(World& world, Entity building) {
    const TileRect tiles = get<Fixture>(world, building).tiles;
    const PlayerId owner = owner_of(world, building);
    bool occupied = false;
    bool contested = false;
    const Fixed reach = fixed(std::max(tiles.end.x - tiles.begin.x, tiles.end.y - tiles.begin.y)) / 2;
    for_each_unit_near(world.caches->units, centre_of(tiles), reach, [&](Entity unit, const Neighbour& row) {
        if (!contains(tiles, tile_of(row.at())) || !has<Body>(world, unit)) return;
        occupied = true;
        contested = contested ||
                    (is_playing(world, row.owner) && !is_friend(world, owner, row.owner) && !has<Animal>(world, unit));
        if (row.owner != owner || !is_idle(world, unit)) return;
        if (const auto outside = exit_from(world, building, rules_of(world, unit), row.at()))
            give_order(world, unit, {.kind = ActivityKind::Move, .point = *outside});
    });
    return !occupied || (!contested && ++get<Foundation>(world, building).waited >= longest_wait);
}

// Its builders have come to the site, or its owner has seen what is there.
bool finds_site_taken(const World& world, Entity building, int builders) {
    if (get<Foundation>(world, building).progress > 0_fx) return false;
    if (builders == 0 && !takes_turn(world, building, 64)) return false;
    const Entity rival = rival_for_ground(world, building);
    return rival != Entity::None && (builders > 0 || sees(world, owner_of(world, building), rival));
}

// n builders take 3T / (n + 2), where T is the time for one.
void raise_foundation(World& world, Entity building, int builders, Fixed rate) {
    const UnitRules& rules = rules_of(world, building);
    Foundation& foundation = get<Foundation>(world, building);
    const bool breaks_ground = foundation.progress == 0_fx;
    if (breaks_ground) {
        if (rules.obstructs && !clear_site(world, building)) return;
        remember_before_change(world, building);
        begin_obstructing(world, building);
    }
    if (takes_turn(world, building, 64)) remember_before_change(world, building);

    const Fixed left = 1_fx - foundation.progress;
    constexpr Fixed most_haste = 1000_fx;  // A trigger can set it to anything.
    const Fixed haste = std::min(most_haste, resource(world, owner_of(world, building), building_rate_factor));
    const Fixed work = per_tick(rate * (haste > 0_fx ? haste : 1_fx) * (builders + 2)) / 3;
    const bool takes_time = rules.train_time > 0_fx && !world.match.instant_work;
    const Fixed step = takes_time ? std::min(left, work / rules.train_time) : left;
    foundation.progress += step;
    Fixed& hit_points = get<Health>(world, building).hit_points;
    hit_points = std::min(rules.hit_points, hit_points + rules.hit_points * step);
    if (breaks_ground && step > 0_fx && task_of(rules, TaskAction::Wonder) != nullptr) announce_wonder(world, building);
    if (step < left) return;
    complete_building(world, building);
    report(world, EventKind::Built, building);
}

}  // namespace

Entity place_foundation(World& world, PlayerId player, UnitId type, TileRect site, const Goods& paid) {
    const Entity foundation = lay_foundation(world, player, type, site);
    get<Foundation>(world, foundation).paid = paid;
    report(world, EventKind::Placed, foundation);
    return foundation;
}

void begin_hammering(World& world, Entity unit, Entity building) {
    if (!has<Health>(world, building)) return end_task(world, unit, Outcome::TargetGone);
    if (!is_at_work_distance(world, unit, building)) return end_task(world, unit, Outcome::OutOfReach);
    if (!keeps_load_for(world, building)) drop<Load>(world, unit);
    put(world, unit, Hammering{building});
    face(world, unit, position_of(world, building));
    set_pose(world, unit, Role::Work);
}

void update_hammering(World& world) {
    world.caches->mended.clear();
    for (const Entity unit : all_with<Hammering>(world)) hammer(world, unit, get<Hammering>(world, unit).building);
}

void update_foundations(World& world) {
    for (const Entity building : batch_of<Foundation>(world)) {
        Foundation& foundation = get<Foundation>(world, building);
        const int builders = std::exchange(foundation.builders, 0);
        if (finds_site_taken(world, building, builders)) {
            refund(world, owner_of(world, building), foundation.paid);
            kill(world, building);
        } else if (builders > 0) {
            raise_foundation(world, building, builders, std::exchange(foundation.best_rate, 0_fx));
        }
    }
}

Entity find_foundation(const World& world, Entity unit) {
    Entity best = Entity::None;
    Fixed least_gap = foundation_search_radius;
    for (const Entity building : all_with<Foundation>(world)) {
        if (owner_of(world, building) != owner_of(world, unit)) continue;
        const Fixed gap = gap_between(world, unit, building);
        if (gap >= least_gap || building == get<Activity>(world, unit).unreachable) continue;
        // A farm goes to whoever builds it, so one that has a builder needs no other.
        if (!can_work(world, unit, ActivityKind::Build, building)) continue;
        if (is_farm_taken(world, building, unit) || !can_get_to(world, unit, building)) continue;
        best = building;
        least_gap = gap;
    }
    return best;
}

// From openage's notes: a whole bar of hit points costs half the price, but a Town Center's twice its wood.
Goods repair_price(const UnitRules& rules, Fixed hit_points) {
    Goods price = rules.price;
    if (is_town_center(rules)) price = {0_fx, price[index_of(Resource::Wood)] * 4, 0_fx, 0_fx};
    for (Fixed& amount : price) amount = amount * hit_points / (rules.hit_points * 2);
    return price;
}

Goods unspent_price(const Foundation& foundation) {
    Goods price = foundation.paid;
    for (Fixed& amount : price) amount = fixed(floor_int(amount * (1_fx - foundation.progress)));
    return price;
}

}  // namespace motte
