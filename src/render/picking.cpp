// What is under the pointer, judged by the pictures themselves.
#include "render/view_caches.h"

namespace motte {
namespace {

constexpr int pick_grace = 4;  // Pixels.

// How surely a click means a thing, from the least.
enum class Claim : std::uint8_t { None, OnItsGround, NearIt, OnIt, NearUnit, OnUnit };

bool can_be_picked(const Actor& actor) {
    return actor.rules->selectable && actor.rules->kind != UnitKind::Missile && actor.at == actor.foot &&
           actor.seen->role != Role::Die && actor.seen->role != Role::Decay;
}

bool is_solid_near(const Shape& shape, Point offset, int grace) {
    if (!contains(grown(shape.body, grace), offset)) return false;
    for (int y = -grace; y <= grace; ++y)
        for (int x = -grace; x <= grace; ++x)
            if (is_set(shape.solid, offset + Point{x, y})) return true;
    return false;
}

bool stands_on(const Actor& actor, Vec ground) {
    const Vec offset = ground - actor.seen->at;
    return abs(offset.x) <= actor.rules->footprint.x && abs(offset.y) <= actor.rules->footprint.y;
}

Claim claim_of(Canvas& canvas, const Placed& placed, const Actor& actor, Point plane, Vec ground) {
    const Point offset = plane - placed.at;
    const bool unit = is_afoot(actor);
    // A field is draped over its ground, whatever the shape of its picture.
    if (contains(placed.part, offset) && actor.rules->unit_class != UnitClass::Farm) {
        const Shape& shape = shape_of(canvas, placed.sprite);
        if (is_set(shape.solid, offset)) return unit ? Claim::OnUnit : Claim::OnIt;
        // The gaps between a tree's leaves are still the tree.
        if (is_solid_near(shape, offset, unit ? pick_grace : pick_grace / 2))
            return unit ? Claim::NearUnit : Claim::NearIt;
    }
    return !unit && stands_on(actor, ground) ? Claim::OnItsGround : Claim::None;
}

const Arrangement& arranged_for_picking(WorldView& view, const World& world, const Viewpoint& viewpoint, Rect plane) {
    ViewCaches& caches = *view.caches;
    refresh_landform(caches.survey, world.map);
    arrange(caches.picked, view.canvas.media, world, caches.survey.land.landform, viewpoint, plane);
    return caches.picked;
}

Rect on_plane(const Camera& camera, Rect box) {
    return rect_between(screen_to_plane(camera, corner_of(box)),
                        screen_to_plane(camera, {right_of(box) - 1, bottom_of(box) - 1}));
}

}  // namespace

std::optional<Sighting> pick(WorldView& view, const World& world, const Viewpoint& viewpoint, Point pixel,
                             const std::function<bool(const Sighting&)>& wanted) {
    if (!contains(viewpoint.camera.viewport, pixel)) return std::nullopt;
    const Point plane = screen_to_plane(viewpoint.camera, pixel);
    const Arrangement& near =
        arranged_for_picking(view, world, viewpoint, grown(rect_between(plane, plane), half_tile_width));
    const Vec ground = from_plane(flattened(view.caches->survey.land.landform, plane_point(plane)));
    std::optional<Sighting> best;
    Claim strongest = Claim::OnItsGround;
    for (const Placed& placed : near.sprites) {
        const Actor& actor = near.actors[placed.actor];
        const Sighting& thing = *actor.seen;
        if (!can_be_picked(actor)) continue;
        // Of equal claims the last drawn wins.
        const Claim claim = claim_of(view.canvas, placed, actor, plane, ground);
        if (claim < strongest || (wanted && !wanted(thing))) continue;
        strongest = claim;
        best = thing;
    }
    return best;
}

std::vector<Entity> own_units_in(WorldView& view, const World& world, const Viewpoint& viewpoint, Rect box) {
    const Rect plane = on_plane(viewpoint.camera, box);
    const Arrangement& near = arranged_for_picking(view, world, viewpoint, plane);
    std::vector<Entity> units;
    for (const Placed& placed : near.sprites) {
        const Actor& actor = near.actors[placed.actor];
        const Sighting& thing = *actor.seen;
        const UnitRules& rules = *actor.rules;
        if (thing.owner != viewpoint.viewer || !is_afoot(actor) || !rules.selectable) continue;
        // A spear's tip is not enough.
        const int half_width = std::max(6, round_int(rules.radius.x * half_tile_width));
        const Rect body = moved(shape_of(view.canvas, placed.sprite).body, placed.at);
        const Rect trunk{placed.at.x - half_width, body.y, 2 * half_width + 1,
                         std::max(body.height, placed.at.y - body.y + 1)};
        if (!is_empty(overlap(trunk, plane))) units.push_back(thing.entity);
    }
    std::ranges::sort(units);
    units.erase(std::unique(units.begin(), units.end()), units.end());
    return units;
}

std::optional<Point> pixel_of(WorldView& view, const World& world, const Viewpoint& viewpoint, Entity entity) {
    const std::optional<Sighting> thing = sighting_of(world, viewpoint.viewer, entity);
    if (!thing) return std::nullopt;
    // Outwards from a little above its foot, in ever larger squares.
    constexpr int step = 4;
    constexpr int rings = 24;
    const Point start = to_screen(viewpoint.camera, thing->at) - Point{0, 3 * step};
    for (int ring = 0; ring < rings; ++ring) {
        for (int y = -ring; y <= ring; ++y) {
            for (int x = -ring; x <= ring; x += std::abs(y) == ring ? 1 : 2 * ring) {
                const Point pixel = start + Point{x * step, y * step};
                const std::optional<Sighting> picked = pick(view, world, viewpoint, pixel);
                if (picked && picked->entity == entity) return pixel;
            }
        }
    }
    return std::nullopt;
}

}  // namespace motte
