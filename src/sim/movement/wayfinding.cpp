// Three means, each dearer than the last and used only when that fails: a turn to one side, a detour round those who
// stand, and waiting for them to move.
#include "sim/movement/wayfinding.h"

#include <utility>

#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/movement/approach.h"
#include "sim/movement/contact.h"
#include "sim/movement/holdups.h"
#include "sim/movement/planning.h"
#include "sim/movement/queueing.h"
#include "sim/movement/stations.h"
#include "sim/movement/yielding.h"

namespace motte {
namespace {

constexpr Fixed quickest_step = per_tick(1.7_fx);
constexpr Tick doze = 4 * look_period;
constexpr Fixed corner_tolerance = 0.06_fx;

// In looks without progress: until it seeks a detour round a solid that is in its way, round one that is merely near,
// or round it knows not what.
constexpr int stalled_by_solid = 3;
constexpr int stalled_beside_solid = 8;
constexpr int stalled_for_long = 120;

void pass_corner(const Walker& walker, Walking& walking) {
    walking.route.pop_back();
    walking.nearest = distance(walker.position.at, walking.route.back());
}

// Says whether the task goes on.
bool come_to_end(const Walker& walker, Walking& walking) {
    if (walking.reach == 0_fx) {
        // This tick's step takes it to the very point.
        end_task(walker.world, walker.unit, Outcome::Arrived);
        walker.stride.velocity = walking.route.back() - walker.position.at;
        walker.stride.speed = static_cast<std::int32_t>(coarse(walking.step));
        return false;
    }
    // Arriving where a target used to be is no failure.
    constexpr int most_misses = 6;
    const bool has_moved =
        walking.target != Entity::None && position_of(walker.world, walking.target) != walking.target_was;
    if (walking.target == Entity::None || (!has_moved && ++walking.failures > most_misses)) {
        finish_walk(walker, Outcome::Unreachable);
        return false;
    }
    walking.stage = Walking::Stage::Unplanned;
    return true;
}

// Being jostled, or a new wall, may have put something between it and its corner; or the next may have come into view.
void check_view(const Walker& walker, Walking& walking, Fixed left) {
    const Vec at = walker.position.at;
    const bool looks_far = takes_turn(walker.world, walker.unit, 4 * look_period);
    if (walking.route.size() > 1 && (looks_far || left < 1.5_fx) &&
        can_walk_straight(walker.layer, at, walking.route[walking.route.size() - 2], clearance_for(walker.body.radius)))
        return pass_corner(walker, walking);
    if (!looks_far && !walker.stride.by_terrain) return;
    // The last few steps to a target may well be nearer to a wall than this unit could go.
    const Fixed ahead =
        std::min(looks_far ? left : 1_fx, walking.route.size() == 1 && walking.reach > 0_fx ? left - 0.7_fx : left);
    if (ahead > 0_fx && !can_walk_straight(walker.layer, at, at + direction_of(walking.route.back() - at) * ahead,
                                           walker.margin() - 0.04_fx))
        walking.stage = Walking::Stage::Unplanned;
}

// Says whether the task goes on.
bool keep_to_route(const Walker& walker, Walking& walking, bool is_look) {
    const Fixed left = distance(walker.position.at, walking.route.back());
    if (walking.route.size() > 1) {
        if (left <= corner_tolerance) {
            pass_corner(walker, walking);
            return true;
        }
    } else if (walking.stage == Walking::Stage::OnDetour) {
        if (left <= walking.step) walking.stage = Walking::Stage::Unplanned;
    } else if (walking.rank.march != Entity::None) {
        if (has_reached_station(walker, walking.rank)) walking.stage = Walking::Stage::Unplanned;
    } else if (left <= walking.step) {
        return come_to_end(walker, walking);
    }
    if (is_look && walking.stage == Walking::Stage::OnRoute) check_view(walker, walking, left);
    if (is_look && walking.stage == Walking::Stage::OnRoute && walking.target != Entity::None)
        mind_its_spot(walker, walking);
    return true;
}

// If someone stands on its goal, it makes for the nearest free ground instead. Says whether the task goes on.
bool mind_taken_goal(const Walker& walker, Walking& walking, Fixed left) {
    World& world = walker.world;
    if (!can_search(world) || !is_taken(world, walking.goal, walker.body.radius, walker.unit)) return true;
    world.caches->search_work += 40;
    const std::optional<Vec> spot = free_spot_near(world, walker.unit, walking.goal, left);
    if (!spot && !is_on_top_of_someone(walker)) {
        finish_walk(walker, Outcome::Arrived);
        return false;
    }
    walking.route.back() = walking.goal = spot.value_or(walking.goal);
    walking.nearest = distance(walker.position.at, walking.goal);
    walking.settles = true;
    return true;
}

enum class Course : std::uint8_t { Set, Barred, Ended };

Course set_course(const Walker& walker, Walking& walking, Fixed to_go) {
    const Vec offset = walking.route.back() - walker.position.at;
    const Fixed left = length(offset);
    const Intent intent{.wish = left > 0_fx ? direction_of(offset) : walker.position.facing,
                        .speed = marching_step(walker, walking),
                        .distance_left = std::min(left, to_go),
                        .ignores = slot_of(walking.target)};
    Surroundings around;
    survey(walker, intent, around);
    int turn = walking.stage == Walking::Stage::OnDetour || left < 0.5_fx ? 0 : around.swerve;
    if (around.count > 0 || turn != 0) {
        const auto is_barred = [&] {
            return std::ranges::any_of(
                std::span{around.solids}.first(around.count),
                [&](const Surroundings::Obstacle& solid) { return is_in_the_way(solid, intent, 0); });
        };
        if (is_on_last_leg(walking) && left < 8_fx && is_barred() && !mind_taken_goal(walker, walking, left))
            return Course::Ended;
        around.swerve = turn;
        std::optional<int> clear =
            walking.stage == Walking::Stage::OnDetour ? 0 : clear_turn(walker, around, intent, 2, walking.side);
        // It has made do with somewhere near its goal already, and will not turn others out for that.
        const bool is_content = walking.settles && walking.reach == 0_fx && left < held_radius;
        if (is_content && (!clear || walking.stalled > 1 || walking.queues) &&
            (!is_on_top_of_someone(walker) || walking.failures > 0)) {
            finish_walk(walker, Outcome::Arrived);
            return Course::Ended;
        }
        if (!is_content && (!clear || walking.stalled > 0 || walking.stage == Walking::Stage::OnDetour))
            ask_to_yield(walker, around, intent);
        if (!clear) clear = clear_turn(walker, around, intent, 4, walking.side);
        if (!clear || (walking.stalled >= stalled_by_solid && is_barred())) return Course::Barred;
        turn = *clear;
    }
    if (walking.stalled >= (around.count > 0 ? stalled_beside_solid : stalled_for_long)) return Course::Barred;
    walking.side = static_cast<std::int8_t>(turn == around.swerve ? 0 : std::clamp(turn, -1, 1));
    if (walker.stride.speed == 0) {
        set_gait(walker.body, walker.row(), gait_for(walker.world, walker.unit, walking.goal));
        if (walking.stalled == 0) show_treading(walker, walking, true);
    }
    const Headway way = keep_distance(walker, walking, around, intent, turn,
                                      turn == 0 && left >= 0.5_fx && walking.stage != Walking::Stage::OnDetour);
    set_off(walker, intent, way);
    return Course::Set;
}

void steer(const Walker& walker, Walking& walking, Fixed to_go, bool has_woken) {
    Course course = has_woken ? Course::Barred : set_course(walker, walking, to_go);
    if (course == Course::Barred && walking.stage == Walking::Stage::OnRoute) {
        if (is_on_last_leg(walking) && has_woken && distance(walker.position.at, walking.goal) < 8_fx &&
            !mind_taken_goal(walker, walking, distance(walker.position.at, walking.goal)))
            return;
        course = seek_detour(walker, walking) ? set_course(walker, walking, to_go) : Course::Ended;
    }
    if (course == Course::Barred) wait_for_way(walker, walking);
}

// The first tick in which it could get to its corner, or within reach of its target.
void set_alarm_clock(const Walker& walker, const Walking& walking, Fixed to_go) {
    if (walker.stride.speed == 0) return;
    const Neighbour* target = row_of(walker.index, walking.target);
    const std::int64_t closing =
        walker.stride.speed + (target != nullptr && target->walking ? coarse(quickest_step) : 0);
    const Vec offset = walking.route.back() - walker.position.at;
    std::int64_t ticks = to_go < 0.5_fx ? coarse(to_go) / closing + 1 : look_period;
    if (length_squared(offset) < 0.25_fx) ticks = std::min(ticks, coarse(length(offset)) / walker.stride.speed);
    think_within(walker, static_cast<Tick>(std::clamp<std::int64_t>(ticks, 1, look_period)));
}

}  // namespace

void think(const Walker& walker, Walking& walking, bool is_look) {
    const World& world = walker.world;
    walker.stride.thinks_at = next_turn(walker, look_period);
    // Siege that is still being packed.
    if (walking.step == 0_fx) return;
    Fixed to_go = far_off;
    if (walking.reach > 0_fx || walking.target != Entity::None)
        if (const std::optional<Outcome> outcome = follow_target(walker, walking, is_look, to_go))
            return finish_walk(walker, *outcome);
    if (is_look && has_given_up(walker, walking)) return finish_walk(walker, Outcome::Unreachable);

    const bool is_waiting = walking.stage == Walking::Stage::Waiting;
    if (is_waiting && (world.tick < walking.wakes || !can_search(world))) {
        // It dozes, unless a target that moves could come within reach meanwhile.
        const bool dozes = to_go > quickest_step * doze || row_of(walker.index, walking.target) == nullptr;
        if (dozes && walking.wakes > next_turn(walker, doze)) walker.stride.thinks_at = next_turn(walker, doze);
        return;
    }
    if (!is_waiting && let_stream_pass(walker, walking, is_look)) {
        if (is_look) show_whether_treading(walker, walking);
        return;
    }
    const std::size_t corners = walking.route.size();
    if (walking.stage == Walking::Stage::OnRoute || walking.stage == Walking::Stage::OnDetour) {
        if (is_look) note_progress(walker, walking, distance(walker.position.at, walking.route.back()));
        if (!keep_to_route(walker, walking, is_look)) return;
        if (walking.stalled >= stalled_by_solid && is_on_last_leg(walking) &&
            walking.nearest < walker.body.radius * 2 && !is_on_top_of_someone(walker))
            return finish_walk(walker, Outcome::Arrived);
    }
    const bool plans = is_waiting || walking.stage == Walking::Stage::Unplanned;
    if (plans && !plan(walker, walking)) return;
    const bool is_nearly_there = length_squared(walking.route.back() - walker.position.at) < 0.02_fx;
    if (is_look || plans || is_nearly_there || walking.route.size() != corners || walker.stride.speed == 0)
        steer(walker, walking, to_go, is_waiting);
    set_alarm_clock(walker, walking, to_go);
}

}  // namespace motte
