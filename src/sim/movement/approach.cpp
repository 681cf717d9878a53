#include "sim/movement/approach.h"

#include "sim/activity/abilities.h"
#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/movement/steering.h"

namespace motte {
namespace {

constexpr Fixed standing_gap = 0.04_fx;
// A guess, in tiles.
constexpr Fixed shore_reach = 0.8_fx;
// How much farther a unit would walk for a spot that nobody stands on.
constexpr Fixed taken_cost = 6_fx;

// Calls visit(Vec) for spots at `offset` from the target's edge, about a body's width apart.
template <class Visit>
void for_each_spot(const World& world, Entity target, Fixed offset, Vec towards, const Visit& visit) {
    const Fixture* fixture = find<Fixture>(world, target);
    if (fixture == nullptr || !fixture->holds_ground) {
        const Vec centre = position_of(world, target);
        const Vec first = centre != towards ? direction_of(towards - centre) : Vec{1_fx, 0_fx};
        const Fixed radius = rules_of(world, target).radius.x + offset;
        for (int turn = 0; turn < 16; ++turn) visit(centre + turned(first, turn) * radius);
        return;
    }
    const TileRect tiles = fixture->tiles;
    for (Fixed x = fixed(tiles.begin.x) + 0.25_fx; x < fixed(tiles.end.x); x += 0.5_fx) {
        visit(Vec{x, fixed(tiles.begin.y) - offset});
        visit(Vec{x, fixed(tiles.end.y) + offset});
    }
    for (Fixed y = fixed(tiles.begin.y) + 0.25_fx; y < fixed(tiles.end.y); y += 0.5_fx) {
        visit(Vec{fixed(tiles.begin.x) - offset, y});
        visit(Vec{fixed(tiles.end.x) + offset, y});
    }
}

bool is_taken(const World& world, Vec spot, Fixed radius, Entity except) {
    bool taken = false;
    for_each_unit_near(world.caches->units, spot, radius + 0.5_fx, [&](Entity unit, const Neighbour& row) {
        const Fixed apart = radius + row.radius() - standing_gap;
        taken = taken || (!row.walking && unit != except && length_squared(row.at() - spot) < apart * apart);
    });
    return taken;
}

struct SpotSeeker {
    const Layer& layer;
    Region region = no_region;  // Any, if none.
    Entity unit = Entity::None;
    Fixed radius;
    Vec from;
};

// Ring 0 touches the target, and each other lies a body's width farther out.
std::optional<Vec> best_spot(const World& world, const SpotSeeker& seeker, Entity target, int ring = 0) {
    std::optional<Vec> best;
    Fixed least_cost;
    const Fixed offset = (std::max(seeker.radius, terrain_margin) + standing_gap) * (2 * ring + 1);
    for_each_spot(world, target, offset, seeker.from, [&](Vec spot) {
        Fixed cost = distance(seeker.from, spot);
        if ((best && cost >= least_cost) || !fits(seeker.layer, spot, terrain_margin)) return;
        if (seeker.region != no_region && region_at(seeker.layer, tile_of(spot)) != seeker.region) return;
        if (is_taken(world, spot, seeker.radius, seeker.unit)) cost += taken_cost;
        if (best && cost >= least_cost) return;
        best = spot;
        least_cost = cost;
    });
    return best;
}

// If every spot at the door is taken, a free one a little farther out on the same ground.
std::optional<Vec> spot_at_door(const World& world, SpotSeeker seeker, Entity building) {
    constexpr int rings = 6;
    const std::optional<Vec> nearest = best_spot(world, seeker, building);
    if (!nearest || !is_taken(world, *nearest, seeker.radius, seeker.unit)) return nearest;
    seeker.region = region_at(seeker.layer, tile_of(*nearest));
    for (int ring = 1; ring < rings; ++ring) {
        const std::optional<Vec> spot = best_spot(world, seeker, building, ring);
        if (spot && !is_taken(world, *spot, seeker.radius, seeker.unit)) return spot;
    }
    return nearest;
}

}  // namespace

Fixed working_reach(const World& world, Entity unit, Entity target) {
    const UnitRules& rules = rules_of(world, target);
    const bool is_afloat =
        is_ship(rules) || rules.unit_class == UnitClass::ShoreFish || rules.unit_class == UnitClass::DeepFish;
    return is_afloat != is_ship(rules_of(world, unit)) && rules.kind != UnitKind::Building ? shore_reach
                                                                                           : touching_reach;
}

bool is_at_work_distance(const World& world, Entity unit, Entity target) {
    return gap_between(world, unit, target) <= working_reach(world, unit, target) + touching_reach;
}

std::optional<Vec> spot_to_reach(const World& world, Entity unit, Entity target, Fixed reach) {
    const Layer& layer = layer_of(world, unit);
    const Vec from = position_of(world, unit);
    const SpotSeeker seeker{layer, region_at(layer, tile_of(from)), unit, get<Body>(world, unit).radius, from};
    if (const auto beside = best_spot(world, seeker, target)) return beside;
    if (reach < shore_reach) return std::nullopt;

    // There is no way up to it, but it may be shot from across the water or over the wall.
    const Vec centre = position_of(world, target);
    const Fixed range = reach + rules_of(world, target).radius.x + seeker.radius;
    const std::optional<Tile> nearest = nearest_tile_in(layer, seeker.region, centre, ceil_int(range));
    if (!nearest || distance(centre_of(*nearest), centre) > range) return std::nullopt;
    return centre_of(*nearest);
}

std::optional<Vec> exit_from(const World& world, Entity building, const UnitRules& unit, Vec towards) {
    const Layer& layer = layer_for(world, owner_of(world, building), terrain_set_of(world, unit));
    SpotSeeker seeker{.layer = layer, .radius = unit.radius.x, .from = towards};
    // Ground that joins up with where the unit is going comes first, so that none is born into a pocket.
    if (const auto open = nearest_tile_in(layer, no_region, towards, 4)) seeker.region = region_at(layer, *open);
    if (const auto joined = spot_at_door(world, seeker, building)) return joined;
    seeker.region = no_region;
    if (const auto beside = spot_at_door(world, seeker, building); beside || !has<Body>(world, building)) return beside;
    // A ship may lie a little way off the beach.
    const std::optional<Tile> beach = nearest_tile_in(layer, no_region, position_of(world, building), 1);
    return beach ? std::optional{centre_of(*beach)} : std::nullopt;
}

}  // namespace motte
