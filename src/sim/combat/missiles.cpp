#include "sim/combat/missiles.h"

#include "sim/caches.h"
#include "sim/combat/damage.h"
#include "sim/lifecycle.h"
#include "sim/movement/steering.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

// From openage's notes: within this many tiles a shot always flies true.
constexpr Fixed point_blank = 2_fx;
// Guesses: the most that a failed shot goes wide, for each tile flown, and how near a missile must fall to hit.
constexpr Fixed scatter = 0.15_fx;
constexpr Fixed missile_radius = 0.1_fx;

Tick flight_time(Vec from, Vec to, const UnitRules& missile) {
    return missile.speed > 0_fx ? std::max(1, ticks_in(distance(from, to) / missile.speed)) : 1;
}

Vec aim(World& world, Entity shooter, Entity target, const UnitRules& missile) {
    const Vec from = position_of(world, shooter);
    const Position& mark = get<Position>(world, target);
    Vec to = mark.at;
    if (missile.leads_target && mark.moved > world.tick)
        to += (mark.at - mark.before) * fixed(flight_time(from, to, missile));
    const Fixed range = distance(from, to);
    if (range > point_blank && !random_chance(world.random, rules_of(world, shooter).accuracy)) {
        const Vec way = turned({1_fx, 0_fx}, random_below(world.random, 16));
        to += way * (random_fraction(world.random) * range * scatter);
    }
    const Fixed edge = fixed(world.map.size) - 0.01_fx;
    return {std::clamp(to.x, 0_fx, edge), std::clamp(to.y, 0_fx, edge)};
}

void launch(World& world, Entity shooter, Entity target, UnitId type, UnitId strikes_as) {
    const PlayerId owner = owner_of(world, shooter);
    const UnitRules* rules = find_rules(world, owner, type);
    if (rules == nullptr) return;
    const Vec from = position_of(world, shooter);
    const Vec to = aim(world, shooter, target, *rules);
    const Entity missile = create_entity(world);
    put(world, missile, Identity{type, owner});
    put(world, missile, Position{.at = from, .facing = direction_of(to - from)});
    put(world, missile, Pose{Role::Stand, world.tick});
    put(world, missile,
        Missile{from, to, world.tick, world.tick + flight_time(from, to, *rules), shooter, target, strikes_as});
}

bool falls_on(const World& world, Vec point, Entity target) {
    if (!has<Health>(world, target)) return false;
    if (const Fixture* fixture = find<Fixture>(world, target)) return contains(fixture->tiles, tile_of(point));
    return distance(point, position_of(world, target)) <= get<Body>(world, target).radius + missile_radius;
}

void land(World& world, const Missile& missile, PlayerId owner) {
    Blow blow{.attacker = missile.shooter, .identity = {missile.strikes_as, owner}, .from = missile.from};
    if (falls_on(world, missile.to, missile.target)) return hit(world, blow, missile.target);

    Entity bystander = Entity::None;
    for_each_unit_near(world.caches->units, missile.to, 1_fx, [&](Entity unit, const Neighbour& row) {
        if (is_enemy(world, owner, row.owner) && falls_on(world, missile.to, unit)) bystander = unit;
    });
    blow.stray = true;
    if (bystander != Entity::None) hit(world, blow, bystander);
}

}  // namespace

void launch_volley(World& world, Entity shooter, Entity target) {
    const UnitRules& rules = rules_of(world, shooter);
    launch(world, shooter, target, rules.missile, get<Identity>(world, shooter).type);
    // Extra shots deal their own attack, not the shooter's.
    for (int extra = 1; extra < rules.missile_count; ++extra)
        launch(world, shooter, target, rules.extra_missile, rules.extra_missile);
    report(world, EventKind::Shot, shooter);
}

void update_missiles(World& world) {
    for (const Entity entity : batch_of<Missile>(world)) {
        const Missile missile = get<Missile>(world, entity);
        if (world.tick < missile.lands) continue;
        land(world, missile, owner_of(world, entity));
        destroy_entity(world, entity);
    }
}

}  // namespace motte
