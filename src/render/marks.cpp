#include "render/marks.h"

#include "core/decimal.h"
#include "render/noise.h"
#include "render/walls.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr Rgba go_colour = rgb(0x70ff58);
constexpr Rgba stop_colour = rgb(0xff4030);

bool is_selected(const Marks& marks, Entity entity) {
    return std::ranges::find(marks.selected, entity) != marks.selected.end();
}

std::array<Point, 4> diamond_round(Point centre, Vec half_size) {
    const Point across = plane_pixel(half_size);
    const Point down = plane_pixel({-half_size.x, half_size.y});
    return {centre - across, centre - down, centre + across, centre + down};
}

Rect ellipse_round(Point centre, int radius) {
    return {centre.x - radius, centre.y - radius / 2, 2 * radius + 1, radius / 2 * 2 + 1};
}

void draw_ring(const Drawing& drawing, const Placed& placed, Rgba colour) {
    const UnitRules& rules = rules_of(drawing.world, drawing.arrangement.things[placed.thing]);
    const Point centre = placed.foot + drawing.shift;
    const Rgba shade = with_alpha(black, colour.a / 2);
    if (rules.kind == UnitKind::Building) {
        outline_polygon(drawing.canvas, diamond_round(centre + Point{0, 1}, rules.footprint), shade, 2);
        outline_polygon(drawing.canvas, diamond_round(centre, rules.footprint), colour, 2);
        return;
    }
    const int radius = std::max(14, round_int(rules.radius.x * 72));
    outline_ellipse(drawing.canvas, ellipse_round(centre + Point{0, 1}, radius), shade, 2);
    outline_ellipse(drawing.canvas, ellipse_round(centre, radius), colour, 2);
}

Rgba ring_colour(const Drawing& drawing, PlayerId owner) {
    if (owner == drawing.viewer || drawing.viewer == gaia) return white;
    return owner != gaia && is_enemy(drawing.world, drawing.viewer, owner) ? stop_colour : rgb(0xffe060);
}

// A unit is measured standing, so that its bar does not bob as it moves, and a building by the tallest of its still
// pictures, so that its bar does not follow its sails.
int stature_of(const Drawing& drawing, const Placed& first) {
    const UnitId record = drawing.arrangement.things[first.thing].record;
    const PictureStack& standing = pictures_of(drawing.canvas.media, record, PictureRole::Stand);
    if (first.sprite.picture->facings > 1 && !standing.empty())
        return -shape_of(drawing.canvas, {standing.front()}).body.y;
    int stature = -shape_of(drawing.canvas, first.sprite).body.y;
    for (const Placed& placed : drawing.arrangement.sprites)
        if (placed.thing == first.thing && placed.sprite.picture->seconds == 0)
            stature = std::max(stature, -shape_of(drawing.canvas, placed.sprite).body.y);
    return stature;
}

void draw_health_bar(const Drawing& drawing, const Placed& placed) {
    const Sighting& thing = drawing.arrangement.things[placed.thing];
    const UnitRules& rules = rules_of(drawing.world, thing);
    const Health* health = find<Health>(drawing.world, thing.entity);
    if (health == nullptr || !thing.in_sight || rules.kind < UnitKind::Unit || rules.hit_points <= 0_fx) return;
    const float share = std::clamp(to_float(health->hit_points / rules.hit_points), 0.F, 1.F);
    const int width = std::clamp(round_int(rules.radius.x * 44), 26, 96);
    const Point top = placed.at + drawing.shift - Point{width / 2, stature_of(drawing, placed) + 9};
    const int filled = static_cast<int>(std::ceil(share * static_cast<float>(width)));
    const Rgba colour = share > 0.5F ? rgb(0x38d838) : share > 0.25F ? rgb(0xf0c828) : rgb(0xf03820);
    fill_rect(drawing.canvas, {top.x - 1, top.y - 1, width + 2, 5}, rgb(0x14100c));
    fill_rect(drawing.canvas, {top.x, top.y, width, 3}, rgb(0x581410));
    fill_rect(drawing.canvas, {top.x, top.y, filled, 3}, colour);
    fill_rect(drawing.canvas, {top.x, top.y, filled, 1}, mixed(colour, white, 110));
}

void draw_rally_flag(const Drawing& drawing, Entity building) {
    const Rally* rally = find<Rally>(drawing.world, building);
    if (rally == nullptr) return;
    const PlayerId owner = owner_of(drawing.world, building);
    if (owner != drawing.viewer && drawing.viewer != gaia) return;
    const std::optional<Sighting> target = sighting_of(drawing.world, drawing.viewer, rally->target);
    const Point foot = plane_pixel(target ? target->at : rally->point) + drawing.shift;
    constexpr int pole = 42;
    constexpr int fly = 22;
    fill_ellipse(drawing.canvas, ellipse_round(foot, 6), with_alpha(black, 100));
    fill_rect(drawing.canvas, {foot.x - 1, foot.y - pole, 3, pole + 1}, rgb(0x382410));
    fill_rect(drawing.canvas, {foot.x, foot.y - pole, 1, pole}, rgb(0xd8b878));
    for (int x = 0; x < fly; ++x) {
        const float wave = static_cast<float>(x) * 0.4F - static_cast<float>(drawing.world.tick % 6283) * 0.1F;
        const int top = foot.y - pole + 2 + x / 4 + rounded_down(std::sin(wave) * static_cast<float>(x) / 10 + 0.5F);
        const Rect strip{foot.x + 2 + x, top, 1, 13 - x / 4 * 2};
        fill_rect(drawing.canvas, {strip.x, strip.y - 1, 1, strip.height + 2}, rgb(0x181410));
        fill_rect(drawing.canvas, strip, mixed(player_colour(owner), black, 36 + rounded_down(36 * std::cos(wave))));
    }
}

// Rings that close on the place.
void draw_order_mark(const Drawing& drawing, const OrderMark& mark) {
    for (const float delay : {0.F, 0.3F}) {
        const float progress = (mark.age / order_mark_seconds - delay) / 0.7F;
        if (progress < 0 || progress >= 1) continue;
        const Rect ring =
            ellipse_round(plane_pixel(mark.at) + drawing.shift, 2 * rounded_down(between(12, 2, progress)));
        const int alpha = rounded_down(255 * eased(1, 0.6F, progress));
        outline_ellipse(drawing.canvas, moved(ring, {0, 1}), with_alpha(black, alpha / 2), 2);
        outline_ellipse(drawing.canvas, ring, with_alpha(mark.hostile ? stop_colour : go_colour, alpha), 2);
    }
}

void draw_ghost(const Drawing& drawing, const Ghost& ghost, WallRun run) {
    const UnitRules* rules = find_rules(drawing.world, drawing.viewer, ghost.type);
    if (rules == nullptr) return;
    const Point centre = plane_pixel(centre_of(ghost.site)) + drawing.shift;
    const Tile size = ghost.site.end - ghost.site.begin;
    const std::array corners = diamond_round(centre, Vec{fixed(size.x), fixed(size.y)} / 2);
    const Rgba colour = ghost.allowed ? go_colour : stop_colour;
    fill_polygon(drawing.canvas, corners, with_alpha(colour, 64));
    outline_polygon(drawing.canvas, corners, colour, 2);
    const int civ = drawing.world.players[drawing.viewer].civ;
    for (const Picture* picture : pictures_of(drawing.canvas.media, rules->id, PictureRole::Stand, civ)) {
        const bool joins = rules->unit_class == UnitClass::Wall && picture->frames == wall_run_count;
        draw_sprite(drawing.canvas,
                    {.picture = picture, .frame = joins ? static_cast<int>(run) : 0, .player = drawing.viewer},
                    SpritePart::Body, centre, ghost.allowed ? rgb(0xe0ffd8, 200) : rgb(0xff6858, 180));
    }
}

void draw_ghosts(const Drawing& drawing, std::vector<Ghost> ghosts) {
    std::vector<Tile> tiles;
    for (const Ghost& ghost : ghosts) tiles.push_back(ghost.site.begin);
    sort_wall_tiles(tiles);
    std::ranges::stable_sort(ghosts, {}, [](const Ghost& ghost) { return ghost.site.begin.y - ghost.site.begin.x; });
    for (const Ghost& ghost : ghosts) draw_ghost(drawing, ghost, wall_run(tiles, ghost.site.begin));
}

}  // namespace

void draw_rings(const Drawing& drawing, const Marks& marks) {
    constexpr int flashes = 3;
    const bool flashing = marks.order && marks.order->age < order_mark_seconds &&
                          rounded_down(marks.order->age / order_mark_seconds * (2 * flashes - 1)) % 2 == 0;
    for (const Placed& placed : drawing.arrangement.sprites) {
        if (placed.layer != 0) continue;
        const Sighting& thing = drawing.arrangement.things[placed.thing];
        if (flashing && marks.order->target == thing.entity) {
            draw_ring(drawing, placed, marks.order->hostile ? stop_colour : go_colour);
        } else if (is_selected(marks, thing.entity)) {
            draw_ring(drawing, placed, ring_colour(drawing, thing.owner));
        } else if (marks.hovered == thing.entity) {
            draw_ring(drawing, placed, with_alpha(ring_colour(drawing, thing.owner), 90));
        }
    }
}

void draw_signs(const Drawing& drawing, const Marks& marks) {
    for (const Placed& placed : drawing.arrangement.sprites) {
        const Sighting& thing = drawing.arrangement.things[placed.thing];
        const bool wanted = is_selected(marks, thing.entity) ||
                            (thing.owner != gaia && (marks.all_health_bars || marks.hovered == thing.entity));
        if (placed.layer == 0 && wanted) draw_health_bar(drawing, placed);
    }
    for (const Entity entity : marks.selected) draw_rally_flag(drawing, entity);
    if (marks.order && marks.order->target == Entity::None) draw_order_mark(drawing, *marks.order);
    draw_ghosts(drawing, {marks.ghosts.begin(), marks.ghosts.end()});
}

}  // namespace motte
