#include "sim/combat/striking.h"

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/combat/damage.h"
#include "sim/combat/missiles.h"
#include "sim/combat/targeting.h"
#include "sim/lifecycle.h"

namespace motte {
namespace {

// Guesses, in tiles: a target may edge this far out of reach before the attacker follows, and a blow already begun
// still lands on one that has got this far away.
constexpr Fixed reach_slack = 0.1_fx;
constexpr Fixed lunge = 1.5_fx;

bool is_fair_game(const World& world, Entity unit, Entity target) {
    return has<Health>(world, target) && (get<Activity>(world, unit).order.kind == ActivityKind::Gather ||
                                          can_work(world, unit, ActivityKind::Attack, target));
}

void begin_attack(World& world, Entity unit, Entity target) {
    if (!is_fair_game(world, unit, target)) return end_task(world, unit, Outcome::TargetGone);
    const UnitRules& rules = rules_of(world, unit);
    const Fixed gap = gap_between(world, unit, target);
    if (gap > striking_reach(rules) + reach_slack || (rules.min_range > 0_fx && gap < rules.min_range))
        return end_task(world, unit, Outcome::OutOfReach);

    Fighter& fighter = get<Fighter>(world, unit);
    if (world.tick < fighter.ready_at) return;
    fighter.ready_at = world.tick + std::max(1, ticks_in(rules.reload_time));
    put(world, unit, Striking{.began = world.tick});
    if (!has<Body>(world, unit)) return;
    face(world, unit, position_of(world, target));
    put(world, unit, Pose{Role::Attack, world.tick});
}

void land_blow(World& world, Entity unit, Entity target) {
    if (!has<Health>(world, target)) return;
    const UnitRules& rules = rules_of(world, unit);
    if (rules.missile != UnitId::None) return launch_volley(world, unit, target);
    if (gap_between(world, unit, target) > striking_reach(rules) + lunge) return;
    hit(world, {.attacker = unit, .identity = get<Identity>(world, unit), .from = position_of(world, unit)}, target);
}

// A unit that picked a building for want of anything better leaves it for an enemy who turns up.
bool sees_better_target(const World& world, Entity unit, Entity target) {
    const Activity& activity = get<Activity>(world, unit);
    return activity.chose_target && !has<Body>(world, target) && has<Body>(world, find_enemy(world, unit));
}

void strike(World& world, Entity unit) {
    const Entity target = get<Activity>(world, unit).order.target;
    if (get<Striking>(world, unit).began < 0) begin_attack(world, unit, target);
    const Striking striking = get<Striking>(world, unit);
    if (striking.began < 0) return;

    const UnitRules& rules = rules_of(world, unit);
    const Tick motion = std::min(ticks_in(rules.attack_time), ticks_in(rules.reload_time) - 1);
    const Tick elapsed = world.tick - striking.began;
    if (!striking.struck && elapsed >= std::min(ticks_in(rules.strike_delay), motion)) {
        get<Striking>(world, unit).struck = true;
        land_blow(world, unit, target);
    }
    if (elapsed < motion) return;
    put(world, unit, Striking{});
    set_pose(world, unit, Role::Stand);
    if (sees_better_target(world, unit, target)) end_task(world, unit, Outcome::TargetGone);
}

}  // namespace

void begin_striking(World& world, Entity unit) {
    if (!has<Fighter>(world, unit)) return end_task(world, unit, Outcome::TargetGone);
    put(world, unit, Striking{});
    set_pose(world, unit, Role::Stand);
}

void update_striking(World& world) {
    for (const Entity unit : batch_of<Striking>(world))
        if (has<Striking>(world, unit)) strike(world, unit);
}

}  // namespace motte
