#include "render/arrangement.h"

#include <tuple>

#include "core/decimal.h"
#include "render/animation.h"
#include "render/noise.h"
#include "render/walls.h"

namespace motte {
namespace {

// No picture reaches farther than this from its hotspot, in pixels.
constexpr int widest_reach = 288;
constexpr int tallest_reach = 432;
constexpr int lowest_reach = 144;

constexpr float pixels_per_tile_up = 58.8F;
constexpr float chest_height = 24;
constexpr float battlement_height = 84;

struct Bearing {
    PlanePoint foot;
    float height = 0;
    PlanePoint heading;
};

Point nearest_pixel(PlanePoint point) { return {rounded_down(point.x + 0.5F), rounded_down(point.y + 0.5F)}; }

// Lifts a missile on to its parabola, and points it along it.
void follow_arc(Bearing& bearing, const World& world, const Missile& missile, const UnitRules& rules, float fraction) {
    const float flown = std::clamp((static_cast<float>(world.tick - missile.launched - 1) + fraction) /
                                       static_cast<float>(missile.lands + 1 - missile.launched),
                                   0.F, 1.F);
    const bool from_above =
        exists(world, missile.shooter) && rules_of(world, missile.shooter).kind == UnitKind::Building;
    const float start = from_above ? battlement_height : chest_height;
    const float fall = start - chest_height * 0.7F;
    const float bulge = 4 * to_float(abs(rules.arc) * distance(missile.from, missile.to)) * pixels_per_tile_up;
    bearing.height = start - fall * flown + bulge * flown * (1 - flown);
    bearing.heading = to_plane(missile.to - missile.from);
    bearing.heading.y -= bulge * (1 - 2 * flown) - fall;
}

Bearing bearing_of(const World& world, const Sighting& thing, const UnitRules& rules, float fraction) {
    const PlanePoint before = to_plane(thing.before);
    const PlanePoint now = to_plane(thing.at);
    Bearing bearing{.foot = {between(before.x, now.x, fraction), between(before.y, now.y, fraction)},
                    .heading = to_plane(thing.facing)};
    if (const Missile* missile = find<Missile>(world, thing.entity))
        follow_arc(bearing, world, *missile, rules, fraction);
    if (rules.unit_class == UnitClass::Tree) {
        // Trees are planted in the middle of their tiles, and would stand in rows.
        const Tile tile = tile_of(thing.at);
        bearing.foot.x += 36 * (chance_at(tile.x, tile.y, 1) - 0.5F);
        bearing.foot.y += 18 * (chance_at(tile.x, tile.y, 2) - 0.5F);
    }
    return bearing;
}

Tier tier_of(const Picture& picture, const Sighting& thing, const UnitRules& rules) {
    if (rules.kind == UnitKind::Missile) return Tier::Flying;
    // People still walk over a foundation that is only pegged out.
    if (picture.flat || (thing.role == Role::Construct && thing.stage == 0_fx))
        return rules.kind == UnitKind::Building ? Tier::Field : Tier::Lying;
    return Tier::Standing;
}

void place_thing(Arrangement& out, const Media& media, const World& world, std::uint32_t index, float fraction,
                 Rect plane) {
    const Sighting& thing = out.things[index];
    const UnitRules& rules = rules_of(world, thing);
    const Bearing bearing = bearing_of(world, thing, rules, fraction);
    // Nothing moves under the fog.
    const float ticks = thing.in_sight ? static_cast<float>(world.tick - thing.since - 1) + fraction : 0;
    const float seconds = std::max(ticks, 0.F) * tick_ms / 1000;
    std::uint32_t layer = 0;
    const int civ = world.players[thing.owner].civ;
    for (const Picture* picture : pictures_of(media, thing.record, role_shown(thing, rules, seconds), civ)) {
        const Placed placed{.sprite = sprite_for(*picture, thing, rules, seconds, bearing.heading),
                            .at = nearest_pixel({bearing.foot.x, bearing.foot.y - bearing.height}),
                            .foot = nearest_pixel(bearing.foot),
                            .tier = tier_of(*picture, thing, rules),
                            .thing = index,
                            .layer = layer++};
        if (!is_empty(overlap(moved(frame_of(placed.sprite), placed.at), plane))) out.sprites.push_back(placed);
    }
}

void join_walls(Arrangement& out, const World& world) {
    const auto is_wall = [&](const Sighting& thing) {
        return thing.role != Role::Decay && rules_of(world, thing).unit_class == UnitClass::Wall;
    };
    std::vector<Tile> walls;
    for (const Sighting& thing : out.things)
        if (is_wall(thing)) walls.push_back(tile_of(thing.at));
    if (walls.empty()) return;
    sort_wall_tiles(walls);
    for (Placed& placed : out.sprites) {
        const Sighting& thing = out.things[placed.thing];
        const Picture& picture = *placed.sprite.picture;
        if (is_wall(thing) && !picture.stages && picture.frames == wall_run_count)
            placed.sprite.frame = static_cast<int>(wall_run(walls, tile_of(thing.at)));
    }
}

}  // namespace

void arrange(Arrangement& out, const Media& media, const World& world, const Viewpoint& viewpoint, Rect plane) {
    out.things.clear();
    out.sprites.clear();
    const Rect reach{plane.x - widest_reach, plane.y - lowest_reach, plane.width + 2 * widest_reach,
                     plane.height + lowest_reach + tallest_reach};
    const TileRect area = overlap(tiles_around(reach), bounds_of(world.map));
    if (is_empty(area)) return;
    collect_sightings(world, viewpoint.viewer, area, out.things);
    for (std::uint32_t index = 0; index < out.things.size(); ++index)
        if (contains(reach, plane_pixel(out.things[index].at)))
            place_thing(out, media, world, index, viewpoint.fraction, plane);

    join_walls(out, world);

    // A square footprint's left and right corners are level with its centre. So whatever stands outside it, and in the
    // same columns of the screen, is in front exactly when its own centre is lower, however large either is.
    std::ranges::sort(out.sprites, {}, [&](const Placed& placed) {
        return std::tuple{placed.tier, placed.foot.y, out.things[placed.thing].entity, placed.layer};
    });
}

bool is_afoot(const Sighting& thing, const UnitRules& rules) {
    return rules.kind == UnitKind::Unit && thing.role != Role::Die && thing.role != Role::Decay &&
           thing.role != Role::Fallen;
}

Point plane_pixel(Vec place) { return nearest_pixel(to_plane(place)); }

}  // namespace motte
