// Three means, each dearer than the last and used only when that fails: a turn to one side, a detour round those who
// stand, and waiting for them to move.
#include "sim/movement/wayfinding.h"

#include <utility>

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/combat/targeting.h"
#include "sim/economy/gathering.h"
#include "sim/lifecycle.h"
#include "sim/movement/approach.h"
#include "sim/movement/contact.h"
#include "sim/movement/detour.h"
#include "sim/movement/march.h"
#include "sim/movement/yielding.h"
#include "sim/sight/knowledge.h"

namespace motte {
namespace {

using Stage = Walking::Stage;

constexpr Fixed far_off = fixed(2 * max_map_size);
constexpr Fixed quickest_step = per_tick(1.7_fx);
constexpr Fixed corner_tolerance = 0.06_fx;

// Guesses. A walker that stays within this distance of one place for this long gives up.
constexpr Fixed held_radius = 1.5_fx;
constexpr Tick patience = ticks_in(20_fx);
constexpr Tick great_patience = ticks_in(90_fx);
// The first wait for others to move; it doubles with each failure, to the second.
constexpr Tick shortest_wait = 16;
constexpr Tick longest_pause = 128;

// In looks without progress: until it seeks a detour round a solid that is in its way, round one that is merely near,
// or round it knows not what.
constexpr int stalled_by_solid = 3;
constexpr int stalled_beside_solid = 8;
constexpr int stalled_for_long = 120;

bool can_search(const World& world) { return world.caches->search_work < search_budget; }

void show_treading(const Walker& walker, Walking& walking, bool treads) {
    // It may have come from another walk, still shown walking.
    if (std::exchange(walking.treads, treads) && treads) return;
    set_pose(walker.world, walker.unit,
             !treads                                   ? Role::Stand
             : carries_load(walker.world, walker.unit) ? Role::Carry
                                                       : Role::Walk);
}

void finish(const Walker& walker, Outcome outcome) {
    halt(walker.stride);
    set_gait(walker.body, walker.row(), Gait::Standing);
    end_task(walker.world, walker.unit, outcome);
}

// ---- The target ----

// From the index, if the target is there.
Fixed gap_to_target(const Walker& walker, const Walking& walking, const Neighbour* row) {
    if (walking.target == Entity::None) return gap_to_point(walker.world, walker.unit, walking.target_was);
    if (row != nullptr) {
        const Fixed gap = distance(row->at(), walker.position.at) - row->radius() - walker.body.radius;
        if (gap > walking.reach + 0.001_fx) return gap;
    }
    return gap_between(walker.world, walker.unit, walking.target);
}

// It makes straight for wherever the target now is.
bool is_homing(const Walking& walking) {
    return walking.stage == Stage::OnRoute && walking.route.size() == 1 && walking.goal == walking.target_was;
}

void track(const Walker& walker, Walking& walking, Vec target_at) {
    if (walking.stage != Stage::OnRoute || target_at == walking.target_was) return;
    const Vec at = walker.position.at;
    if (is_homing(walking)) {
        walking.nearest += distance(at, target_at) - distance(at, walking.goal);
        walking.route.back() = walking.goal = walking.target_was = target_at;
    } else if (length_squared(target_at - walking.target_was) > 0.04_fx + length_squared(target_at - at) / 25) {
        // The farther off the target is, the less its moving matters.
        walking.stage = Stage::Unplanned;
    }
}

// Says how the task ends, if it does; otherwise `to_go` is how much nearer the walker must get.
std::optional<Outcome> follow_target(const Walker& walker, Walking& walking, bool is_look, Fixed& to_go) {
    const World& world = walker.world;
    const Entity target = walking.target;
    const Neighbour* row = row_of(walker.index, target);
    if (row == nullptr && target != Entity::None &&
        (!has<Position>(world, target) || has<Remains>(world, target) || has<Inside>(world, target)))
        return Outcome::TargetGone;
    const Fixed gap = gap_to_target(walker, walking, row);
    const bool is_too_near = walking.least_gap > 0_fx && gap < walking.least_gap;
    to_go = is_too_near ? walking.least_gap - gap : gap - walking.reach;
    if (gap <= walking.reach && !is_too_near) {
        constexpr int longest_linger = 40;
        if (walker.stride.speed == 0 || !is_on_top_of_someone(walker) || ++walking.lingered > longest_linger)
            return Outcome::Arrived;
    }
    if (!is_look || target == Entity::None) return std::nullopt;

    if (takes_turn(world, walker.unit, 2 * look_period)) {
        if (row != nullptr && !sees(world, walker.body.owner, target) && !has<Supply>(world, target))
            return Outcome::TargetGone;
        if (is_past_leash(world, walker.unit)) return Outcome::Unreachable;
    }
    if (row != nullptr) track(walker, walking, position_of(world, target));
    return std::nullopt;
}

// ---- Planning ----

std::optional<Vec> choose_goal(const Walker& walker, const Walking& walking) {
    const World& world = walker.world;
    const Vec from = walker.position.at;
    const Fixed radius = walker.body.radius;
    if (walking.target == Entity::None) return reachable_point(walker.layer, from, walking.goal, radius);
    const Vec target_at = position_of(world, walking.target);
    if (walking.least_gap > 0_fx && gap_between(world, walker.unit, walking.target) < walking.least_gap) {
        const Vec away = from != target_at ? direction_of(from - target_at) : Vec{1_fx, 0_fx};
        return reachable_point(walker.layer, from, from + away * (walking.least_gap + 0.5_fx), radius);
    }
    // One who may move is simply made for; the spot beside it is settled on arrival.
    if (row_of(walker.index, walking.target) != nullptr &&
        region_at(walker.layer, tile_of(target_at)) == region_at(walker.layer, tile_of(from)))
        return target_at;
    walker.world.caches->search_work += 20;
    return spot_to_reach(world, walker.unit, walking.target, walking.reach);
}

void route_to(const Walker& walker, Walking& walking, Vec point) {
    Caches& caches = *walker.world.caches;
    caches.search_work +=
        1 + find_route(caches.search, walker.layer, {walker.position.at, point, walker.body.radius}, walking.route);
}

// Says whether it has a route. If not, its task has ended or it must wait for the next tick.
bool plan(const Walker& walker, Walking& walking) {
    const Vec at = walker.position.at;
    const std::optional<Vec> station = next_station(walker, walking.rank);
    if (station && can_walk_straight(walker.layer, at, *station, walker.margin())) {
        walking.route.assign(1, *station);
    } else if (!can_search(walker.world) || is_mustering(walker.world, walking.rank)) {
        halt(walker.stride);
        walker.stride.thinks_at = walker.world.tick + 1;
        return false;
    } else {
        constexpr Fixed longest_way_back = 8_fx;
        if (station) route_to(walker, walking, *station);
        if (!station || walking.route.empty() ||
            length_of_route(at, walking.route) > distance(at, *station) + longest_way_back) {
            walking.rank = {};
            walking.route.clear();
            if (const std::optional<Vec> goal = choose_goal(walker, walking))
                route_to(walker, walking, walking.goal = *goal);
        }
    }
    if (walking.route.empty()) {
        finish(walker, Outcome::Unreachable);
        return false;
    }
    if (walking.target != Entity::None) walking.target_was = position_of(walker.world, walking.target);
    walking.stage = Stage::OnRoute;
    walking.nearest = distance(at, walking.route.back());
    return true;
}

// ---- Being held up ----

bool is_on_last_leg(const Walking& walking) {
    return walking.reach == 0_fx && walking.stage == Stage::OnRoute && walking.route.size() == 1 &&
           walking.rank.march == Entity::None;
}

// One who picked its own foe or tree turns to another, if there is one.
std::optional<Outcome> think_better_of_it(const Walker& walker, const Walking& walking) {
    World& world = walker.world;
    Activity& activity = get<Activity>(world, walker.unit);
    if (walking.target == Entity::None || walking.target != activity.order.target ||
        walking.target == activity.order.ward)
        return std::nullopt;
    if (activity.order.kind == ActivityKind::Gather) {
        if (walking.failures < 3 || is_animal(rules_of(world, walking.target))) return std::nullopt;
        world.caches->search_work += 200;
        const Entity before = std::exchange(activity.unreachable, walking.target);
        const bool has_other = find_like_resource(world, walker.unit) != Entity::None;
        activity.unreachable = before;
        return has_other ? std::optional{Outcome::Unreachable} : std::nullopt;
    }
    const Entity nearest = activity.chose_target ? find_enemy(world, walker.unit) : Entity::None;
    return nearest != Entity::None && nearest != walking.target ? std::optional{Outcome::TargetGone} : std::nullopt;
}

// Wherever the task would be done, if that is near; otherwise somewhere well on along the route.
Haven haven_for(const Walker& walker, const Walking& walking, int scale) {
    const World& world = walker.world;
    const Fixed slack = scale > 0 ? 0.125_fx * (1 << scale) : 0_fx;
    Vec at = walker.position.at;
    if (walking.target != Entity::None && gap_between(world, walker.unit, walking.target) > walking.reach) {
        const Fixed gap = gap_between(world, walker.unit, walking.target);
        const Fixed radius = walker.body.radius + walking.reach - 0.01_fx + slack;
        if (gap - walking.reach < detour_range(scale) - 0.5_fx && (walking.route.size() < 3 || gap < 1_fx)) {
            const Fixture* fixture = find<Fixture>(world, walking.target);
            if (fixture == nullptr || !fixture->holds_ground)
                return {.centre = position_of(world, walking.target),
                        .radius = radius + rules_of(world, walking.target).radius.x};
            const Tile size = fixture->tiles.end - fixture->tiles.begin;
            return {centre_of(fixture->tiles), Vec{fixed(size.x), fixed(size.y)} / 2, radius};
        }
    }
    Fixed left = detour_range(scale);
    for (auto corner = walking.route.rbegin(); corner != walking.route.rend(); at = *corner++) {
        const Fixed leg = distance(at, *corner);
        if (leg > left) return {.centre = at + direction_of(*corner - at) * left, .radius = 0.9_fx + slack};
        left -= leg;
    }
    // A station need only be passed, so anywhere a little beyond it will do.
    if (const Station* station = station_of(world, walking.rank))
        return {.centre = at + station->forward, .radius = 0.9_fx + slack};
    return {.centre = at, .radius = 0.15_fx + slack};
}

void wait_for_way(const Walker& walker, Walking& walking) {
    halt(walker.stride);
    set_gait(walker.body, walker.row(), Gait::Waiting);
    show_treading(walker, walking, false);
    walking.stage = Stage::Waiting;
    walking.wakes = walker.world.tick + std::min(longest_pause, shortest_wait << std::min<int>(walking.failures, 4));
    walking.failures = static_cast<std::uint8_t>(std::min(walking.failures + 1, 200));
    walking.stalled = 0;
    walking.side = 0;
}

// Says whether it now has a detour to follow. If not, it is waiting or its task has ended.
bool seek_detour(const Walker& walker, Walking& walking) {
    World& world = walker.world;
    const Fixed left = distance(walker.position.at, walking.route.back());
    if (left > 0_fx)
        walker.row().heading = walker.body.heading =
            heading_of(direction_of(walking.route.back() - walker.position.at));
    // Detours that lead nowhere are no better than none.
    constexpr int most_detours = 3;
    if (!can_search(world) || ++walking.detours > most_detours) {
        walking.detours = most_detours - 1;
        wait_for_way(walker, walking);
        return false;
    }
    if (const std::optional<Outcome> outcome = think_better_of_it(walker, walking)) {
        finish(walker, *outcome);
        return false;
    }
    // The wider windows are dear, so they are tried only now and then, and not for a foe that is as good as any other.
    const bool is_near_end = walking.route.size() == 1 && walking.rank.march == Entity::None && left < held_radius;
    const bool has_any_foe = walking.target != Entity::None && get<Activity>(world, walker.unit).chose_target &&
                             is_soldier(world, walker.unit);
    const bool looks_wide = walking.failures % 8 == 1 && !is_near_end && !has_any_foe;
    DetourResult result = DetourResult::Farther;
    for (int scale = 0; scale <= (looks_wide ? widest_detour_scale : 0) && result == DetourResult::Farther; ++scale)
        result = find_detour(walker, haven_for(walker, walking, scale), {scale, walking.failures % 4 == 1},
                             walking.route, world.caches->search_work);
    if (result == DetourResult::Found) {
        walking.stage = Stage::OnDetour;
        walking.nearest = far_off;
        walking.stalled = 0;
        walking.side = 0;
        return true;
    }
    if (is_on_last_leg(walking) && left < held_radius && walking.failures > 0) {
        finish(walker, Outcome::Arrived);
    } else {
        wait_for_way(walker, walking);
    }
    return false;
}

bool has_given_up(const Walker& walker, Walking& walking) {
    const World& world = walker.world;
    // Being moved out of someone's way is not getting anywhere.
    if (walking.stage == Stage::Waiting) walking.held_at = walker.position.at;
    if (length_squared(walker.position.at - walking.held_at) > held_radius * held_radius) {
        walking.held_at = walker.position.at;
        walking.held_since = world.tick;
        walking.failures = walking.detours = 0;
    }
    if (world.tick - walking.held_since < patience) return false;
    // Whoever is in the way of these is likely to finish its work, or to fall.
    constexpr std::array dogged{ActivityKind::Attack, ActivityKind::AttackMove, ActivityKind::Patrol,
                                ActivityKind::Gather, ActivityKind::Trade};
    const bool is_dogged = std::ranges::count(dogged, get<Activity>(world, walker.unit).order.kind) > 0;
    return world.tick - walking.held_since >= great_patience || (!is_dogged && walking.failures >= 8);
}

// By at least this many of its steps.
bool has_moved_since_look(const Walker& walker, Walking& walking, int steps) {
    const Vec moved = walker.position.at - std::exchange(walking.looked_from, walker.position.at);
    const std::int64_t least = std::int64_t{walker.stride.speed} * steps;
    return coarse_squared(coarse(moved.x), coarse(moved.y)) >= least * least;
}

void note_progress(const Walker& walker, Walking& walking, Fixed left) {
    Stride& stride = walker.stride;
    const Fixed fair_progress{std::int64_t{stride.speed} * look_period / 4 << 16};
    if (left < walking.nearest - fair_progress) {
        walking.nearest = left;
        walking.stalled = 0;
        stride.pressed = static_cast<std::uint8_t>(stride.pressed * 2 / 3);
    } else {
        walking.stalled = static_cast<std::uint8_t>(std::min(walking.stalled + 1, 255));
        stride.pressed = static_cast<std::uint8_t>(std::min(stride.pressed + 1, 255));
    }
    if (has_moved_since_look(walker, walking, walking.stalled < 2 ? 2 : 6)) {
        show_treading(walker, walking, true);
    } else if (walking.stalled >= 2 ||
               walker.world.tick - get<Pose>(walker.world, walker.unit).since >= 2 * look_period) {
        show_treading(walker, walking, false);
    }
}

// ---- Keeping to the route ----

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
        finish(walker, Outcome::Unreachable);
        return false;
    }
    walking.stage = Stage::Unplanned;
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
        walking.stage = Stage::Unplanned;
}

// Someone else has got there first, so it had better choose another before it runs into them.
bool has_lost_its_spot(const Walker& walker, const Walking& walking) {
    return walking.stage == Stage::OnRoute && walking.target != Entity::None && walking.failures == 0 &&
           walking.goal != walking.target_was && length_squared(walking.goal - walker.position.at) < 9_fx &&
           is_taken(walker.world, walking.goal, walker.body.radius, walker.unit);
}

// Says whether the task goes on.
bool keep_to_route(const Walker& walker, Walking& walking, bool is_look) {
    const Fixed left = distance(walker.position.at, walking.route.back());
    if (walking.route.size() > 1) {
        if (left <= corner_tolerance) {
            pass_corner(walker, walking);
            return true;
        }
    } else if (walking.stage == Stage::OnDetour) {
        if (left <= walking.step) walking.stage = Stage::Unplanned;
    } else if (walking.rank.march != Entity::None) {
        if (has_reached_station(walker, walking.rank)) walking.stage = Stage::Unplanned;
    } else if (left <= walking.step) {
        return come_to_end(walker, walking);
    }
    if (is_look && walking.stage == Stage::OnRoute) check_view(walker, walking, left);
    if (is_look && has_lost_its_spot(walker, walking)) walking.stage = Stage::Unplanned;
    return true;
}

// If someone stands on its goal, it makes for the nearest free ground instead. Says whether the task goes on.
bool mind_taken_goal(const Walker& walker, Walking& walking, Fixed left) {
    World& world = walker.world;
    if (!can_search(world) || !is_taken(world, walking.goal, walker.body.radius, walker.unit)) return true;
    world.caches->search_work += 40;
    const std::optional<Vec> spot = free_spot_near(world, walker.unit, walking.goal, left);
    if (!spot && !is_on_top_of_someone(walker)) {
        finish(walker, Outcome::Arrived);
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
    int turn = walking.stage == Stage::OnDetour || left < 0.5_fx ? 0 : around.swerve;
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
            walking.stage == Stage::OnDetour ? 0 : clear_turn(walker, around, intent, 2, walking.side);
        // It has made do with somewhere near its goal already, and will not turn others out for that.
        const bool is_content = walking.settles && left < held_radius;
        if (is_content && (!clear || walking.stalled > 1) && (!is_on_top_of_someone(walker) || walking.failures > 0)) {
            finish(walker, Outcome::Arrived);
            return Course::Ended;
        }
        if (!is_content && (!clear || walking.stalled > 0 || walking.stage == Stage::OnDetour))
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
    set_off(walker, turn == 0 ? intent.wish : turned(intent.wish, turn), intent.speed);
    return Course::Set;
}

void steer(const Walker& walker, Walking& walking, Fixed to_go, bool has_woken) {
    Course course = has_woken ? Course::Barred : set_course(walker, walking, to_go);
    if (course == Course::Barred && walking.stage == Stage::OnRoute) {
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
    walker.stride.thinks_at = walker.world.tick + static_cast<Tick>(std::clamp<std::int64_t>(ticks, 1, look_period));
}

}  // namespace

bool is_in_reach(const World& world, Entity unit, Entity target, Fixed reach, Fixed least_gap) {
    const Fixed gap = gap_between(world, unit, target);
    return gap <= reach && (least_gap == 0_fx || gap >= least_gap);
}

void think(const Walker& walker, Walking& walking, bool is_look) {
    const World& world = walker.world;
    walker.stride.thinks_at = world.tick + look_period;
    // Siege that is still being packed.
    if (walking.step == 0_fx) return;
    Fixed to_go = far_off;
    if (walking.reach > 0_fx)
        if (const std::optional<Outcome> outcome = follow_target(walker, walking, is_look, to_go))
            return finish(walker, *outcome);
    if (is_look && has_given_up(walker, walking)) return finish(walker, Outcome::Unreachable);

    const bool is_waiting = walking.stage == Stage::Waiting;
    if (is_waiting && (world.tick < walking.wakes || !can_search(world))) return;
    if (!is_waiting && let_stream_pass(walker, walking, is_look)) {
        if (is_look)
            show_treading(walker, walking, !walker.stride.gives_way && has_moved_since_look(walker, walking, 3));
        return;
    }
    const std::size_t corners = walking.route.size();
    if (walking.stage == Stage::OnRoute || walking.stage == Stage::OnDetour) {
        if (is_look) note_progress(walker, walking, distance(walker.position.at, walking.route.back()));
        if (!keep_to_route(walker, walking, is_look)) return;
        if (walking.stalled >= stalled_by_solid && is_on_last_leg(walking) &&
            walking.nearest < walker.body.radius * 2 && !is_on_top_of_someone(walker))
            return finish(walker, Outcome::Arrived);
    }
    const bool plans = is_waiting || walking.stage == Stage::Unplanned;
    if (plans && !plan(walker, walking)) return;
    const bool is_nearly_there = length_squared(walking.route.back() - walker.position.at) < 0.02_fx;
    if (is_look || plans || is_nearly_there || walking.route.size() != corners || walker.stride.speed == 0)
        steer(walker, walking, to_go, is_waiting);
    set_alarm_clock(walker, walking, to_go);
}

}  // namespace motte
