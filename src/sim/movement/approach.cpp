#include "sim/movement/approach.h"

#include "sim/activity/abilities.h"
#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/movement/steering.h"
#include "sim/movement/walker.h"

namespace motte {
namespace {

constexpr Fixed standing_gap = 0.04_fx;
// A guess, in tiles.
constexpr Fixed shore_reach = 0.8_fx;
// How much farther a unit would walk for a spot that nobody stands on, and for one that nobody is making for.
constexpr Fixed taken_cost = 6_fx;
constexpr Fixed claimed_cost = 3_fx;
constexpr std::size_t most_claims = 24;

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

struct SpotSeeker {
    const Layer& layer;
    Region region = no_region;  // Any, if none.
    Entity unit = Entity::None;
    Fixed radius;
    Vec from;
    std::span<const Vec> claimed;  // Spots that others are on their way to.

    [[nodiscard]] bool is_claimed(Vec spot) const {
        return std::ranges::any_of(claimed,
                                   [&](Vec claim) { return length_squared(claim - spot) < radius * radius * 4; });
    }
};

// The spots for which those round about the unit are making, unless it is well the nearer.
std::span<const Vec> claims_near(const World& world, Entity unit, std::span<Vec> room) {
    constexpr Fixed heeded = 3_fx;
    std::size_t count = 0;
    const Vec at = position_of(world, unit);
    for_each_unit_near(world.caches->units, at, heeded, [&](Entity other, const Neighbour& row) {
        const Walking* walking = row.walking && other != unit ? find<Walking>(world, other) : nullptr;
        if (walking == nullptr || walking->target == Entity::None || walking->goal == walking->target_was ||
            walking->route.empty() || count == room.size())
            return;
        if (distance(walking->goal, row.at()) < distance(walking->goal, at) + row.radius())
            room[count++] = walking->goal;
    });
    return room.first(count);
}

// Ring 0 touches the target, and each other lies a body's width farther out.
std::optional<Vec> best_spot(const World& world, const SpotSeeker& seeker, Entity target, int ring = 0) {
    std::optional<Vec> best;
    Fixed least_cost;
    const Fixed offset = (std::max(seeker.radius, clearance_for(seeker.radius)) + standing_gap) * (2 * ring + 1);
    for_each_spot(world, target, offset, seeker.from, [&](Vec spot) {
        Fixed cost = distance(seeker.from, spot);
        if ((best && cost >= least_cost) || !fits(seeker.layer, spot, terrain_margin(seeker.radius))) return;
        if (seeker.region != no_region && region_at(seeker.layer, tile_of(spot)) != seeker.region) return;
        if (seeker.is_claimed(spot)) cost += claimed_cost;
        if (best && cost >= least_cost) return;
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

// The point of an open tile that is nearest to `near` and leaves a body of this radius clear of the closed ones.
Vec roomy_point_in(const Layer& layer, Tile tile, Vec near, Fixed radius) {
    const Vec centre = centre_of(tile);
    const Fixed half = 0.5_fx - clearance_for(radius) - 0.001_fx;
    const Vec inside{std::clamp(near.x, centre.x - half, centre.x + half),
                     std::clamp(near.y, centre.y - half, centre.y + half)};
    // One that only brushed a wall hardly moves.
    for (const Vec point : {near, Vec{inside.x, near.y}, Vec{near.x, inside.y}})
        if (tile_of(point) == tile && fits(layer, point, clearance_for(radius))) return point;
    return inside;
}

}  // namespace

bool is_taken(const World& world, Vec spot, Fixed radius, Entity except) {
    bool taken = false;
    for_each_unit_near(
        world.caches->units, spot, radius + world.caches->units.largest_radius, [&](Entity unit, const Neighbour& row) {
            const Fixed apart = radius + row.radius() - standing_gap / 2;
            taken = taken ||
                    (row.gait <= Gait::Deferring && unit != except && length_squared(row.at() - spot) < apart * apart);
        });
    return taken;
}

Vec reachable_point(const Layer& layer, Vec from, Vec point, Fixed radius) {
    const Region region = region_at(layer, tile_of(from));
    if (region != no_region && region_at(layer, tile_of(point)) == region)
        return roomy_point_in(layer, tile_of(point), point, radius);
    const std::optional<Tile> nearest = nearest_tile_in(layer, region, point);
    return nearest ? centre_of(*nearest) : from;
}

Vec refuge_near(const World& world, Entity unit, Tile open) {
    constexpr int rings = 16;
    const Layer& layer = layer_of(world, unit);
    const UnitIndex& index = world.caches->units;
    const Fixed radius = get<Body>(world, unit).radius;
    const Vec nearest = roomy_point_in(layer, open, position_of(world, unit), radius);
    const auto is_empty_ground = [&](Vec spot) {
        bool is_free = fits(layer, spot, clearance_for(radius)) && can_walk_straight(layer, nearest, spot, 0.05_fx);
        if (is_free)
            for_each_unit_near(index, spot, radius + index.largest_radius, [&](Entity other, const Neighbour& row) {
                const Fixed apart = (radius + row.radius()) * friendly_solidity;
                is_free = is_free && (other == unit || length_squared(row.at() - spot) >= apart * apart);
            });
        return is_free;
    };
    for (int ring = 0; ring < rings; ++ring)
        for (int turn = 0; turn < (ring == 0 ? 1 : 16); ++turn)
            if (const Vec spot = nearest + turned({clearance_for(radius) * ring, 0_fx}, turn); is_empty_ground(spot))
                return spot;
    return nearest;
}

std::optional<Vec> free_spot_near(const World& world, Entity unit, Vec point, Fixed nearer_than) {
    const Layer& layer = layer_of(world, unit);
    const Fixed radius = get<Body>(world, unit).radius;
    const Vec towards = direction_of(position_of(world, unit) - point);
    // Only on the unit's own side, so that it need not push through those who are there.
    Fixed edge = radius;
    while (edge < nearer_than && is_taken(world, point + towards * edge, radius + standing_gap, unit))
        edge += radius * 2;
    for (Fixed ring = std::max(radius, edge - radius * 5); ring < nearer_than - 0.05_fx; ring += radius)
        for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5}) {
            const Vec spot = point + turned(towards, turn) * ring;
            if (fits(layer, spot, clearance_for(radius)) && !is_taken(world, spot, radius + standing_gap, unit) &&
                can_walk_straight(layer, spot, point, 0.05_fx))
                return spot;
        }
    return std::nullopt;
}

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
    SpotSeeker seeker{layer, region_at(layer, tile_of(from)), unit, get<Body>(world, unit).radius, from};
    std::array<Vec, most_claims> claims;
    // One who only drops a load, or stops short to shoot, needs no spot of its own.
    if (reach < shore_reach && target == get<Activity>(world, unit).order.target)
        seeker.claimed = claims_near(world, unit, claims);
    if (const auto beside = best_spot(world, seeker, target)) return beside;
    if (reach < shore_reach) return std::nullopt;

    // There is no way up to it, but it may be shot from across the water or over the wall.
    const Vec centre = position_of(world, target);
    const Fixed range = reach + rules_of(world, target).radius.x + seeker.radius;
    const std::optional<Tile> nearest = nearest_tile_in(layer, seeker.region, centre, ceil_int(range));
    if (!nearest || distance(centre_of(*nearest), centre) > range) return std::nullopt;
    return centre_of(*nearest);
}

Entity like_source_with_room(const World& world, Entity unit, Entity source) {
    constexpr Fixed farthest = 6_fx;
    const Fixture* ground = find<Fixture>(world, source);
    if (ground == nullptr || !ground->obstructs) return Entity::None;
    const Layer& layer = layer_of(world, unit);
    const Body& body = get<Body>(world, unit);
    const Vec from = position_of(world, unit);
    std::array<Vec, most_claims> claims;
    const SpotSeeker seeker{layer, region_at(layer, tile_of(from)), unit, body.radius,
                            from,  claims_near(world, unit, claims)};
    const UnitClass kind = rules_of(world, source).unit_class;
    Entity best = Entity::None;
    Fixed least = farthest * farthest;
    for_each_fixture_in(world.caches->fixtures, tiles_within(from, farthest), [&](const FixtureIndex::Entry& entry) {
        const Fixed squared = length_squared(centre_of(entry.tiles.begin) - from);
        const auto is_open_towards = [&](Tile way) { return bit_at(layer.narrow.open, entry.tiles.begin + way); };
        if (squared >= least || entry.owner != gaia || entry.entity == source ||
            std::ranges::none_of(std::array<Tile, 4>{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}}, is_open_towards))
            return;
        if (!has<Supply>(world, entry.entity) || rules_of(world, entry.entity).unit_class != kind ||
            (get<Fixture>(world, entry.entity).known_to & mask_of(body.owner)) == 0)
            return;
        // A spot round the back of a wood is no nearer for being close by.
        const std::optional<Vec> spot = best_spot(world, seeker, entry.entity);
        if (!spot || seeker.is_claimed(*spot) || is_taken(world, *spot, body.radius, unit) ||
            !can_walk_straight(layer, from, *spot + (*spot - centre_of(entry.tiles)), 0_fx) ||
            !can_work(world, unit, ActivityKind::Gather, entry.entity))
            return;
        best = entry.entity;
        least = squared;
    });
    return best;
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
