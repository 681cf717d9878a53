#include "sim/combat/targeting.h"

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/combat/striking.h"
#include "sim/players/standing.h"
#include "sim/sight/knowledge.h"

namespace motte {
namespace {

constexpr Tick watch_period = 16;
// Guesses, in tiles: how far from its post a defensive unit goes, and how much farther off a target may be and still
// be chosen over a villager, or over a building.
constexpr Fixed leash = 5_fx;
constexpr Fixed civilian_cost = 1_fx;
constexpr Fixed building_cost = 20_fx;

Stance stance_of(const World& world, Entity unit) {
    const Fighter* fighter = find<Fighter>(world, unit);
    return fighter != nullptr ? fighter->stance : Stance::NoAttack;
}

bool picks_fights(const World& world, Entity unit) {
    return stance_of(world, unit) != Stance::NoAttack && (is_soldier(world, unit) || !has<Body>(world, unit));
}

bool keeps_post(const World& world, Entity unit, Stance stance) {
    return get<Activity>(world, unit).order.kind == ActivityKind::Idle && stance_of(world, unit) == stance;
}

Fixed watch_radius(const UnitRules& rules) { return std::max(rules.search_radius, rules.range) + rules.radius.x; }

bool would_take_on(const World& world, Entity unit, Entity target, Fixed gap) {
    const UnitRules& rules = rules_of(world, unit);
    const bool in_reach = gap <= striking_reach(rules) && (rules.min_range == 0_fx || gap >= rules.min_range);
    if (!sees(world, owner_of(world, unit), target)) return false;
    if (in_reach) return true;
    const Activity& activity = get<Activity>(world, unit);
    if (cannot_chase(world, unit) || target == activity.unreachable) return false;
    if (keeps_post(world, unit, Stance::Defensive) &&
        distance(activity.order.point, position_of(world, target)) > leash + rules.range)
        return false;
    return rules.range >= 1_fx || can_get_to(world, unit, target);
}

}  // namespace

void begin_watching(World& world, Entity unit) {
    if (picks_fights(world, unit)) put(world, unit, Watching{watch_radius(rules_of(world, unit))});
}

void update_watching(World& world) {
    for (const Entity unit : all_with<Watching>(world))
        if (takes_turn(world, unit, watch_period) && find_enemy(world, unit) != Entity::None)
            end_task(world, unit, Outcome::EnemySeen);
}

Entity find_enemy(const World& world, Entity unit) {
    if (!picks_fights(world, unit)) return Entity::None;
    const PlayerMask enemies = enemies_of(world, owner_of(world, unit));
    const Vec at = position_of(world, unit);
    const Fixed radius = watch_radius(rules_of(world, unit));
    Entity best = Entity::None;
    Fixed least_cost = 1000_fx;
    const auto consider = [&](Entity target) {
        if (!has<Health>(world, target)) return;
        const Fixed gap = gap_between(world, unit, target);
        if (gap >= least_cost || gap > radius) return;
        const UnitRules& rules = rules_of(world, target);
        if (rules.unit_class == UnitClass::Livestock || rules.unit_class == UnitClass::Wall ||
            rules.unit_class == UnitClass::Farm || rules.kind < UnitKind::Unit)
            return;
        const Fixed cost = gap + (rules.kind == UnitKind::Building ? building_cost
                                  : is_soldier(world, target)      ? 0_fx
                                                                   : civilian_cost);
        if (cost >= least_cost || !would_take_on(world, unit, target, gap)) return;
        best = target;
        least_cost = cost;
    };

    if ((owners_near(world.caches->units, at, radius) & enemies) != 0)
        for_each_unit_near(world.caches->units, at, radius, [&](Entity other, const Neighbour& row) {
            if ((enemies & mask_of(row.owner)) != 0) consider(other);
        });
    if (best == Entity::None && enemies != 0)
        for_each_fixture_in(world.caches->fixtures, tiles_within(at, radius), [&](const FixtureIndex::Entry& entry) {
            if ((enemies & mask_of(entry.owner)) != 0) consider(entry.entity);
        });
    return best;
}

void retaliate(World& world, Entity victim, Entity attacker) {
    if (!has<Body>(world, victim) || !has<Body>(world, attacker) || !is_idle(world, victim)) return;
    if (stance_of(world, victim) != Stance::Aggressive) return;
    if (!can_work(world, victim, ActivityKind::Attack, attacker)) return;
    give_order(world, victim, {.kind = ActivityKind::Attack, .target = attacker});
    get<Activity>(world, victim).chose_target = true;
}

bool cannot_chase(const World& world, Entity unit) {
    return !has<Body>(world, unit) || keeps_post(world, unit, Stance::StandGround);
}

bool is_past_leash(const World& world, Entity unit) {
    return keeps_post(world, unit, Stance::Defensive) &&
           distance(get<Activity>(world, unit).order.point, position_of(world, unit)) > leash;
}

bool must_return_to_post(const World& world, Entity unit) {
    return keeps_post(world, unit, Stance::Defensive) &&
           distance(get<Activity>(world, unit).order.point, position_of(world, unit)) > 0.5_fx;
}

}  // namespace motte
