#include "sim/activity/steps.h"

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/combat/striking.h"
#include "sim/combat/targeting.h"
#include "sim/economy/construction.h"
#include "sim/economy/gathering.h"
#include "sim/lifecycle.h"
#include "sim/movement/approach.h"
#include "sim/movement/walking.h"

namespace motte {
namespace {

bool is_finished_farm(const World& world, Entity entity) {
    return has<Supply>(world, entity) && rules_of(world, entity).unit_class == UnitClass::Farm;
}

bool target_is_gone(const World& world, Entity unit, const Order& order) {
    if (order.kind != ActivityKind::Gather) return !has<Health>(world, order.target);
    return !has<Supply>(world, order.target) || is_farm_taken(world, order.target, unit);
}

// A farmer works a different part of the field on each trip.
Vec spot_in_field(World& world, Entity farm) {
    const Fixed width = rules_of(world, farm).footprint.x * 1.3_fx;
    const Fixed across = (random_fraction(world.random) - 0.5_fx) * width;
    const Fixed down = (random_fraction(world.random) - 0.5_fx) * width;
    return position_of(world, farm) + Vec{across, down};
}

void walk_to_target(World& world, Entity unit) {
    const Order order = get<Activity>(world, unit).order;
    if (target_is_gone(world, unit, order)) return end_task(world, unit, Outcome::TargetGone);
    const bool gathers = order.kind == ActivityKind::Gather;
    if (gathers && is_finished_farm(world, order.target) && can_get_to(world, unit, order.target))
        return walk_to_point(world, unit, spot_in_field(world, order.target));

    const bool fights = order.kind == ActivityKind::Attack || !needs_target(order.kind);
    if (!fights && !(gathers && must_be_felled(world, order.target)))
        return walk_up_to(world, unit, order.target, touching_reach);
    const UnitRules& rules = rules_of(world, unit);
    walk_up_to(world, unit, order.target, striking_reach(rules), rules.min_range);
}

void walk_to_drop_site(World& world, Entity unit) {
    const Entity site = nearest_drop_site(world, unit);
    if (site == Entity::None) return end_task(world, unit, Outcome::Unreachable);
    walk_up_to(world, unit, site, touching_reach);
}

bool take_as_target(World& world, Entity unit, Entity found) {
    if (found == Entity::None) return false;
    aim_at(world, unit, found);
    get<Activity>(world, unit).chose_target = true;
    return true;
}

}  // namespace

void aim_at(World& world, Entity unit, Entity target) {
    Activity& activity = get<Activity>(world, unit);
    activity.order.target = target;
    // Otherwise the point is a post or a goal, which a fight on the way must not change.
    if (!needs_target(activity.order.kind)) return;
    activity.order.point = position_of(world, target);
    activity.gathers = rules_of(world, target).unit_class;
    const bool works_it = activity.order.kind == ActivityKind::Gather || activity.order.kind == ActivityKind::Build;
    if (works_it && activity.gathers == UnitClass::Farm && !is_farm_taken(world, target, unit))
        put(world, target, Tended{unit});
}

void start_task(World& world, Entity unit, ActivityTask task) {
    const Order order = get<Activity>(world, unit).order;
    switch (task) {
        case ActivityTask::Watch: set_pose(world, unit, Role::Stand); return begin_watching(world, unit);
        case ActivityTask::WalkToPoint: return walk_to_point(world, unit, order.point);
        case ActivityTask::Advance: walk_to_point(world, unit, order.point); return begin_watching(world, unit);
        case ActivityTask::WalkToTarget: return walk_to_target(world, unit);
        case ActivityTask::WalkToDropSite: return walk_to_drop_site(world, unit);
        case ActivityTask::Strike: return begin_striking(world, unit);
        case ActivityTask::Gather: return begin_gathering(world, unit, order.target);
        case ActivityTask::Deliver: deliver_load(world, unit); return end_task(world, unit, Outcome::Done);
        case ActivityTask::Build:
        case ActivityTask::Repair: return begin_hammering(world, unit, order.target);
    }
}

bool holds(World& world, Entity unit, Condition condition) {
    const Activity& activity = get<Activity>(world, unit);
    const Entity target = activity.order.target;
    // A unit takes up nothing of its own accord while its player's orders are waiting.
    const bool is_free = activity.queue.empty();
    switch (condition) {
        case Condition::TargetMustBeFelled: return must_be_felled(world, target);
        case Condition::LoadIsFull: return load_is_full(world, unit);
        case Condition::CarriesLoad: return carries_load(world, unit);
        case Condition::FindsLikeResource:
            return is_free && take_as_target(world, unit, find_like_resource(world, unit));
        case Condition::FindsEnemy: return take_as_target(world, unit, find_enemy(world, unit));
        case Condition::FindsFoundation: return is_free && take_as_target(world, unit, find_foundation(world, unit));
        case Condition::TargetIsFarm:
            return is_free && is_finished_farm(world, target) && !is_farm_taken(world, target, unit);
        case Condition::IsAwayFromPost: return must_return_to_post(world, unit);
    }
    return false;
}

}  // namespace motte
