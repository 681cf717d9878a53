#include "render/marks.h"

#include "core/decimal.h"
#include "render/effects.h"
#include "render/guides.h"
#include "render/noise.h"
#include "render/optional/marks.h"
#include "render/walls.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

Rgba verdict_colour(const Canvas& canvas, bool good) {
    return good ? go_colour(canvas.livery.vision) : stop_colour(canvas.livery.vision);
}

// Round a footprint, over whatever hills it lies on. Only where it bends does it have a corner.
std::vector<Point> border_of(const Drawing& drawing, TileRect tiles) {
    std::vector<Point> border;
    Tile corner = tiles.begin;
    const auto pixel = [&](Tile at) { return pixel_for(drawing, {fixed(at.x), fixed(at.y)}); };
    for (const Tile step : {Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}}) {
        const int length = step.x != 0 ? tiles.end.x - tiles.begin.x : tiles.end.y - tiles.begin.y;
        for (int done = 0; done < length; ++done, corner = corner + step)
            if (done == 0 || pixel(corner) - pixel(corner - step) != pixel(corner + step) - pixel(corner))
                border.push_back(pixel(corner));
    }
    return border;
}

Rect ellipse_round(Point centre, int radius) {
    return {centre.x - radius, centre.y - radius / 2, 2 * radius + 1, radius / 2 * 2 + 1};
}

void draw_ring(const Drawing& drawing, const Actor& actor, Rgba colour) {
    const Rgba shade = with_alpha(black, colour.a / 2);
    if (actor.rules->kind == UnitKind::Building) {
        std::vector<Point> border = border_of(drawing, tiles_under(actor.seen->at, actor.rules->footprint));
        for (Point& corner : border) ++corner.y;
        outline_polygon(drawing.canvas, border, shade, 2);
        for (Point& corner : border) --corner.y;
        outline_polygon(drawing.canvas, border, colour, 2);
        return;
    }
    const Rect ring = ellipse_round(actor.foot + drawing.shift, std::max(14, round_int(actor.rules->radius.x * 72)));
    outline_ellipse(drawing.canvas, moved(ring, {0, 1}), shade, 2);
    outline_ellipse(drawing.canvas, ring, colour, 2);
}

Rgba ring_colour(const Drawing& drawing, PlayerId owner) {
    if (owner == drawing.viewer || drawing.viewer == gaia) return white;
    return owner != gaia && is_enemy(drawing.world, drawing.viewer, owner) ? verdict_colour(drawing.canvas, false)
                                                                           : rgb(0xffe060);
}

// A unit is measured standing, so that its bar does not bob as it moves.
int stature_of(const Drawing& drawing, const Actor& actor) {
    const PictureStack& standing =
        pictures_for(drawing.canvas.media, drawing.world, actor.seen->owner, actor.seen->record, PictureRole::Stand);
    const bool turns = actor.main.picture->facings > 1 && !standing.empty();
    return -shape_of(drawing.canvas, turns ? Sprite{tallest_of(standing)} : actor.main).body.y;
}

void draw_bar(Canvas& canvas, Point corner, int width, float share, Rgba colour) {
    const int filled = -rounded_down(-share * static_cast<float>(width));
    fill_rect(canvas, {corner.x - 1, corner.y - 1, width + 2, 5}, rgb(0x14100c));
    fill_rect(canvas, {corner.x + filled, corner.y, width - filled, 3}, rgb(0x481814));
    fill_rect(canvas, {corner.x, corner.y, filled, 3}, colour);
}

// Its health, and over that how far it is with packing or unpacking.
void draw_bars(const Drawing& drawing, const Actor& actor, const Transforming* packing) {
    const Sighting& thing = *actor.seen;
    if (!thing.in_sight || actor.rules->kind < UnitKind::Unit || !has<Health>(drawing.world, thing.entity)) return;
    const float share = health_of(drawing.world, actor);
    const bool wavers = share > 0.25F && share <= 0.5F;
    draw_bar_over(drawing, actor, 0, share, wavers ? rgb(0xf0c828) : verdict_colour(drawing.canvas, share > 0.5F));
    if (packing == nullptr) return;
    const float done = static_cast<float>(drawing.world.tick - thing.since) /
                       static_cast<float>(std::max(packing->done_at - thing.since, 1));
    draw_bar_over(drawing, actor, 1, std::clamp(done, 0.F, 1.F), white);
}

void draw_rally_flag(const Drawing& drawing, Entity building) {
    const Rally* rally = find<Rally>(drawing.world, building);
    if (rally == nullptr) return;
    const PlayerId owner = owner_of(drawing.world, building);
    if (owner != drawing.viewer && drawing.viewer != gaia) return;
    const std::optional<Sighting> target = sighting_of(drawing.world, drawing.viewer, rally->target);
    const Point foot = pixel_for(drawing, target ? target->at : rally->point);
    fill_ellipse(drawing.canvas, ellipse_round(foot, 6), with_alpha(black, 100));
    draw_flag(drawing, foot, owner);
}

// A light that climbs and hangs, over rings that spread from its foot.
void draw_flare(const Drawing& drawing, const Beacon& flare) {
    Canvas& canvas = drawing.canvas;
    const Point foot = pixel_for(drawing, flare.at);
    const Rgba colour = player_colour(flare.player, canvas.livery);
    const float glow = 255 * eased(beacon_seconds, beacon_seconds - 1, flare.age);
    for (const float delay : {0.F, 0.5F}) {
        const float spread = fraction_of(flare.age + delay);
        outline_ellipse(canvas, ellipse_round(foot, 4 * rounded_down(between(2, 14, spread))),
                        with_alpha(colour, rounded_down(glow * (1 - spread))), 2);
    }
    constexpr int sparks = 10;
    const float height = 96 * eased(-0.6F, 0.6F, flare.age);
    for (int spark = sparks; spark-- > 0;) {
        const float behind = static_cast<float>(spark) / sparks;
        const Point at =
            foot + nearest_pixel({5 * behind * std::sin(9 * behind - 6 * flare.age), -height * (1 - behind)});
        const int alpha = rounded_down(glow * (1 - behind));
        draw_puff(canvas, at, spark == 0 ? 48 : 20, with_alpha(colour, alpha * 3 / 4));
        draw_puff(canvas, at, spark == 0 ? 20 + 4 * std::sin(30 * flare.age) : 8, with_alpha(white, alpha));
    }
}

// Rings that close on the place.
void draw_order_mark(const Drawing& drawing, const OrderMark& mark) {
    for (const float delay : {0.F, 0.3F}) {
        const float progress = (mark.age / order_mark_seconds - delay) / 0.7F;
        if (progress < 0 || progress >= 1) continue;
        const Rect ring = ellipse_round(pixel_for(drawing, mark.at), 2 * rounded_down(between(12, 2, progress)));
        const int alpha = rounded_down(255 * eased(1, 0.6F, progress));
        outline_ellipse(drawing.canvas, moved(ring, {0, 1}), with_alpha(black, alpha / 2), 2);
        outline_ellipse(drawing.canvas, ring, with_alpha(verdict_colour(drawing.canvas, !mark.hostile), alpha), 2);
    }
}

void draw_ghost(const Drawing& drawing, const Ghost& ghost, WallRun run) {
    Canvas& canvas = drawing.canvas;
    const UnitRules* rules = find_rules(drawing.world, drawing.viewer, ghost.type);
    if (rules == nullptr) return;
    const Rgba tint = ghost.allowed ? rgb(0xe0ffd8, 200) : rgb(0xff6858, 180);
    const auto draw_standing = [&](UnitId record, Point at) {
        for (const Picture* picture :
             pictures_for(canvas.media, drawing.world, drawing.viewer, record, PictureRole::Stand)) {
            const int frame = rules->unit_class == UnitClass::Wall ? wall_frame(*picture, 0, run) : 0;
            draw_sprite(canvas, {.picture = picture, .frame = frame, .player = drawing.viewer}, SpritePart::Body,
                        at + Point{picture->x, picture->y}, tint);
        }
    };
    const Point centre = pixel_for(drawing, centre_of(ghost.site));
    // A finished gate is another record than its foundation.
    const UnitRules* finished =
        rules->unit_class == UnitClass::Gate ? find_rules(drawing.world, drawing.viewer, rules->becomes) : nullptr;
    const UnitRules& shown = finished != nullptr ? *finished : *rules;
    const auto draw_annexes = [&](bool in_front) {
        for (const Annex& annex : shown.annexes) {
            const UnitRules* part = find_rules(drawing.world, drawing.viewer, annex.unit);
            const Point offset = nearest_pixel(to_plane(annex.offset));
            if (part != nullptr && (offset.y >= 0) == in_front && is_drawn_apart(canvas.media, shown.id, part->id))
                draw_standing(part->id, centre + offset);
        }
    };
    draw_annexes(false);
    draw_standing(shown.id, centre);
    draw_annexes(true);
}

// All the sites, then their borders, then the buildings: a long wall would otherwise take a draw call for each piece.
void draw_ghosts(const Drawing& drawing, std::vector<Ghost> ghosts) {
    std::vector<Tile> tiles;
    for (const Ghost& ghost : ghosts) {
        tiles.push_back(ghost.site.begin);
        const Rgba wash = with_alpha(verdict_colour(drawing.canvas, ghost.allowed), 64);
        for_each_tile(ghost.site,
                      [&](Tile tile) { fill_polygon(drawing.canvas, border_of(drawing, rect_of(tile)), wash); });
    }
    for (const Ghost& ghost : ghosts)
        outline_polygon(drawing.canvas, border_of(drawing, ghost.site), verdict_colour(drawing.canvas, ghost.allowed),
                        2);
    tiles.insert(tiles.end(), drawing.arrangement.walls.begin(), drawing.arrangement.walls.end());
    sort_wall_tiles(tiles);
    std::ranges::stable_sort(ghosts, {}, [](const Ghost& ghost) { return ghost.site.begin.y - ghost.site.begin.x; });
    for (const Ghost& ghost : ghosts) draw_ghost(drawing, ghost, wall_run(tiles, ghost.site.begin));
}

}  // namespace

Point top_of(const Drawing& drawing, const Actor& actor) {
    return actor.at + drawing.shift - Point{0, stature_of(drawing, actor)};
}

void draw_bar_over(const Drawing& drawing, const Actor& actor, int place, float share, Rgba colour) {
    const int width = std::clamp(round_int(actor.rules->radius.x * 44), 26, 96);
    draw_bar(drawing.canvas, top_of(drawing, actor) - Point{width / 2, 9 + 5 * place}, width, share, colour);
}

bool shows_health_bar(const Marks& marks, const Sighting& thing) {
    return (thing.owner != gaia && (marks.all_health_bars || marks.hovered == thing.entity)) ||
           is_selected(marks, thing.entity);
}

void draw_rings(const Drawing& drawing, const Marks& marks) {
    draw_optional_ground_marks(drawing, marks);
    constexpr int flashes = 3;
    const bool flashing = marks.order && marks.order->age < order_mark_seconds &&
                          rounded_down(marks.order->age / order_mark_seconds * (2 * flashes - 1)) % 2 == 0;
    for_each_actor(drawing, [&](const Actor& actor) {
        const Sighting& thing = *actor.seen;
        if (flashing && marks.order->target == thing.entity) {
            draw_ring(drawing, actor, verdict_colour(drawing.canvas, !marks.order->hostile));
        } else if (is_selected(marks, thing.entity)) {
            draw_ring(drawing, actor, ring_colour(drawing, thing.owner));
        } else if (marks.hovered == thing.entity) {
            draw_ring(drawing, actor, with_alpha(ring_colour(drawing, thing.owner), 90));
        }
    });
}

void draw_signs(const Drawing& drawing, const Marks& marks) {
    for_each_actor(drawing, [&](const Actor& actor) {
        const Sighting& thing = *actor.seen;
        const Transforming* packing =
            thing.role == Role::Work ? find<Transforming>(drawing.world, thing.entity) : nullptr;
        if (packing != nullptr || shows_health_bar(marks, thing)) draw_bars(drawing, actor, packing);
    });
    draw_optional_signs(drawing, marks);
    draw_group_numbers(drawing, marks);
    if (marks.ranges) draw_ranges(drawing, marks);
    draw_waypoints(drawing, marks);
    for (const Entity entity : marks.selected) draw_rally_flag(drawing, entity);
    for (const Beacon& beacon : marks.beacons)
        if (beacon.kind == Beacon::Kind::Flare && beacon.age < beacon_seconds) draw_flare(drawing, beacon);
    if (marks.order && marks.order->target == Entity::None) draw_order_mark(drawing, *marks.order);
    if (!marks.ghosts.empty()) draw_ghosts(drawing, {marks.ghosts.begin(), marks.ghosts.end()});
}

}  // namespace motte
