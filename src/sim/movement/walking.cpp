#include "sim/movement/walking.h"

#include <utility>

#include "sim/activity/abilities.h"
#include "sim/activity/activity.h"
#include "sim/caches.h"
#include "sim/combat/packing.h"
#include "sim/combat/targeting.h"
#include "sim/economy/gathering.h"
#include "sim/lifecycle.h"
#include "sim/movement/approach.h"
#include "sim/movement/steering.h"
#include "sim/players/standing.h"
#include "sim/pools.h"
#include "sim/shelter/garrison.h"
#include "sim/sight/knowledge.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

// Tiles examined by route searches in one tick, after which the other walkers wait for the next.
constexpr int search_budget = 12'000;

// A walker that comes no nearer to its next corner for this long plans again, and in the end gives up.
constexpr Tick patience = ticks_in(0.8_fx);
constexpr int retries_before_squeezing = 2;
constexpr int most_retries = 6;
// Only getting this far from the trouble ends the retries: going round in circles looks like progress too.
constexpr Fixed clear_of_trouble = 1.5_fx;

constexpr Fixed corner_tolerance = 0.1_fx;
// A point that others crowd counts as reached from this far off.
constexpr Fixed crowded_goal_tolerance = 1_fx;

void begin_walking(World& world, Entity unit, Walking walking) {
    if (!has<Body>(world, unit)) return end_task(world, unit, Outcome::Unreachable);
    walking.step = per_tick(speed_of(world, unit));
    if (is_unpacked(rules_of(world, unit))) begin_transforming(world, unit, false);
    if (auto& spares = world.caches->spare_routes; !spares.empty()) {
        walking.route = std::move(spares.back());
        walking.route.clear();
        spares.pop_back();
    }
    put(world, unit, std::move(walking));
}

bool is_in_reach(const World& world, Entity unit, Entity target, Fixed reach, Fixed least_gap) {
    const Fixed gap = gap_between(world, unit, target);
    return gap <= reach && (least_gap == 0_fx || gap >= least_gap);
}

Vec reachable_point(const Layer& layer, Vec from, Vec point) {
    const Region region = region_at(layer, tile_of(from));
    if (region != no_region && region_at(layer, tile_of(point)) == region)
        return fits(layer, point, route_clearance) ? point : centre_of(tile_of(point));
    const std::optional<Tile> nearest = nearest_tile_in(layer, region, point);
    return nearest ? centre_of(*nearest) : from;
}

std::optional<Vec> choose_goal(const World& world, Entity unit, const Walking& walking) {
    const Vec from = position_of(world, unit);
    if (walking.target == Entity::None) return reachable_point(layer_of(world, unit), from, walking.goal);
    if (walking.least_gap == 0_fx || gap_between(world, unit, walking.target) >= walking.least_gap)
        return spot_to_reach(world, unit, walking.target, walking.reach);
    const Vec away = direction_of(from - position_of(world, walking.target));
    return reachable_point(layer_of(world, unit), from, from + away * (walking.least_gap + 0.5_fx));
}

// Leaves the route empty if there is none. Returns the work done.
int plan(World& world, Entity unit, Walking& walking) {
    walking.planned = true;
    walking.nearest = fixed(2 * max_map_size);
    walking.stalled = 0;
    walking.route.clear();
    const std::optional<Vec> goal = choose_goal(world, unit, walking);
    if (!goal) return 1;
    walking.goal = *goal;
    if (walking.target != Entity::None) walking.target_was = position_of(world, walking.target);
    set_pose(world, unit, carries_load(world, unit) ? Role::Carry : Role::Walk);
    return find_route(world.caches->search, layer_of(world, unit), position_of(world, unit), *goal, walking.route);
}

void try_again(World& world, Entity unit, Walking& walking) {
    walking.planned = false;
    if (walking.retries == 0) walking.stuck_at = position_of(world, unit);
    if (++walking.retries > most_retries) end_task(world, unit, Outcome::Unreachable);
}

// Ends the task if the target is reached or lost, and asks for a new route if it has strayed from the old one.
std::optional<Outcome> follow_target(World& world, Entity unit, Walking& walking) {
    if (walking.target == Entity::None) {
        const Fixed gap = gap_to_point(world, unit, walking.target_was);
        return gap <= walking.reach && gap >= walking.least_gap ? std::optional{Outcome::Arrived} : std::nullopt;
    }
    const Position* target = find<Position>(world, walking.target);
    if (target == nullptr || has<Remains>(world, walking.target) || has<Inside>(world, walking.target))
        return Outcome::TargetGone;
    if (is_in_reach(world, unit, walking.target, walking.reach, walking.least_gap)) return Outcome::Arrived;
    if (!takes_turn(world, unit, 16)) return std::nullopt;

    if (has<Body>(world, walking.target) && !sees(world, owner_of(world, unit), walking.target) &&
        !has<Supply>(world, walking.target))
        return Outcome::TargetGone;
    if (is_past_leash(world, unit)) return Outcome::Unreachable;
    // The farther off the target is, the less its moving matters.
    const Fixed slack = 0.01_fx + length_squared(target->at - position_of(world, unit)) / 25;
    if (length_squared(target->at - walking.target_was) > slack) walking.planned = false;
    return std::nullopt;
}

void step_to(World& world, Entity unit, Position& position, Vec to) {
    position.before = std::exchange(position.at, to);
    position.moved = world.tick + 1;
    if (tile_of(position.before) != tile_of(to)) refresh_sight(world, unit);
}

void pass_corner(World& world, Entity unit, Walking& walking) {
    walking.route.pop_back();
    walking.nearest = fixed(2 * max_map_size);
    walking.stalled = 0;
    if (!walking.route.empty()) return;
    if (walking.target == Entity::None)
        return end_task(world, unit, walking.reach > 0_fx ? Outcome::Unreachable : Outcome::Arrived);
    walking.planned = false;
    // Arriving where a target used to be is no failure.
    if (position_of(world, walking.target) == walking.target_was) try_again(world, unit, walking);
}

void note_progress(World& world, Entity unit, Walking& walking, Fixed left) {
    if (left < walking.nearest - walking.step / 4) {
        walking.nearest = left;
        if (walking.retries > 0 && distance(position_of(world, unit), walking.stuck_at) > clear_of_trouble)
            walking.retries = 0;
        walking.stalled = 0;
    } else if (++walking.stalled > patience) {
        const bool is_near_goal = walking.route.size() == 1 && left < crowded_goal_tolerance;
        if (walking.reach == 0_fx && is_near_goal) return end_task(world, unit, Outcome::Arrived);
        try_again(world, unit, walking);
    }
}

void advance(World& world, Entity unit, Walking& walking) {
    Position& position = world.pools->of_Position.get(unit);
    const Body& body = world.pools->of_Body.get(unit);
    const Layer& layer = layer_for(world, body.owner, body.layer);
    const Vec corner = walking.route.back();
    const Fixed left = distance(position.at, corner);
    if (left <= walking.step) {
        if (fits(layer, corner, terrain_margin)) step_to(world, unit, position, corner);
        return pass_corner(world, unit, walking);
    }

    // Fighters never crowd into the same spot at their target, or twenty could strike at once.
    const bool closes_to_fight = walking.target != Entity::None && left < 1_fx && is_soldier(world, unit);
    const Footfall stride{.unit = unit,
                        .target = walking.target,
                        .body = body,
                        .from = position.at,
                        .wish = direction_of(corner - position.at),
                        .step = walking.step,
                        .distance_left = left,
                        .squeezes = walking.retries >= retries_before_squeezing && !closes_to_fight};
    const Vec way = steer(world.caches->units, layer, stride, ~enemies_of(world, body.owner), walking.side);
    if (way != Vec{}) {
        step_to(world, unit, position, position.at + way * walking.step);
        // A dodge turns the body only gradually.
        position.facing = way == stride.wish ? way : direction_of(position.facing * 5_fx + way);
    }

    const bool can_cut_corner =
        walking.route.size() > 1 &&
        (left < corner_tolerance ||
         (way != stride.wish && left < 1_fx &&
          can_walk_straight(layer, position.at, walking.route[walking.route.size() - 2], terrain_margin)));
    if (can_cut_corner) return pass_corner(world, unit, walking);
    note_progress(world, unit, walking, left);
}

}  // namespace

void walk_to_point(World& world, Entity unit, Vec point) { begin_walking(world, unit, {.goal = point}); }

void walk_up_to(World& world, Entity unit, Entity target, Fixed reach, Fixed least_gap) {
    if (is_in_reach(world, unit, target, reach, least_gap)) return end_task(world, unit, Outcome::Arrived);
    if (cannot_chase(world, unit)) return end_task(world, unit, Outcome::Unreachable);
    begin_walking(world, unit, {.target = target, .reach = reach, .least_gap = least_gap});
}

void walk_into_range(World& world, Entity unit, Vec point, Fixed reach, Fixed least_gap) {
    const Fixed gap = gap_to_point(world, unit, point);
    if (gap <= reach && gap >= least_gap) return end_task(world, unit, Outcome::Arrived);
    const Vec from = position_of(world, unit);
    const Vec away = from != point ? direction_of(from - point) : Vec{1_fx, 0_fx};
    const Vec goal = gap > reach ? point : point + away * ((reach + least_gap) / 2 + 1_fx);
    begin_walking(world, unit, {.reach = reach, .least_gap = least_gap, .goal = goal, .target_was = point});
}

void drop_walk(World& world, Entity unit) {
    Walking* walking = find<Walking>(world, unit);
    if (walking == nullptr) return;
    if (walking->route.capacity() > 0) world.caches->spare_routes.push_back(std::move(walking->route));
    drop<Walking>(world, unit);
}

void refit_walk(World& world, Entity unit) {
    if (Walking* walking = find<Walking>(world, unit)) walking->step = per_tick(speed_of(world, unit));
}

void update_walking(World& world) {
    int searched = 0;
    for (const auto [unit, walking] : world.pools->of_Walking.each()) {
        // Siege that is still being packed.
        if (walking.step == 0_fx) continue;
        if (walking.reach > 0_fx) {
            if (const auto outcome = follow_target(world, unit, walking)) {
                end_task(world, unit, *outcome);
                continue;
            }
        }
        if (!walking.planned) {
            if (searched >= search_budget) continue;
            searched += plan(world, unit, walking);
        }
        if (walking.route.empty()) {
            end_task(world, unit, Outcome::Unreachable);
        } else {
            advance(world, unit, walking);
        }
    }
}

void put_on_open_ground(World& world, Entity unit) {
    const Layer& layer = layer_of(world, unit);
    Position& position = get<Position>(world, unit);
    if (layer.labels.empty() || fits(layer, position.at, terrain_margin)) return;
    const std::optional<Tile> open = nearest_tile_in(layer, no_region, position.at);
    if (!open) return;
    // The nearest point of that tile, so that a unit that only brushed a wall hardly moves.
    const Vec centre = centre_of(*open);
    constexpr Fixed half = 0.5_fx - route_clearance;
    position.at = {std::clamp(position.at.x, centre.x - half, centre.x + half),
                   std::clamp(position.at.y, centre.y - half, centre.y + half)};
    position.before = position.at;
    if (has<Sight>(world, unit)) refresh_sight(world, unit);
    if (Walking* walking = find<Walking>(world, unit)) walking->planned = false;
}

}  // namespace motte
