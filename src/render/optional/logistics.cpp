#include <ranges>
#include <utility>

#include "core/decimal.h"
#include "render/effects.h"
#include "render/guides.h"
#include "render/marks.h"
#include "render/optional/marks.h"
#include "sim/movement/state.h"
#include "sim/optional/families.h"
#include "sim/optional/logistics/ammunition.h"
#include "sim/optional/logistics/capture.h"
#include "sim/optional/logistics/escorts.h"
#include "sim/optional/logistics/figures.h"
#include "sim/optional/logistics/headquarters.h"
#include "sim/optional/logistics/stores.h"

namespace motte {
namespace {

constexpr Rgba supply_colour = rgb(0xf0b040);
constexpr Rgba power_colour = rgb(0x80e0e8);

bool is_shown_privately(const Drawing& drawing, Entity entity) {
    return is_exposed(drawing.world, entity) && knows_privately(drawing.world, drawing.viewer, entity);
}

std::string picture_of_icon(std::string_view icon) { return "icon_" + std::string{icon}; }

// A small picture in a ring, which a stroke through it turns into a want.
void draw_badge(const Drawing& drawing, Point centre, int size, std::string_view icon, Rgba ring, bool is_struck) {
    const Rect box{centre.x - size / 2, centre.y - size / 2, size, size};
    fill_ellipse(drawing.canvas, grown(box, 3), rgb(0x14100c, 220));
    draw_icon(drawing.canvas, picture_of_icon(icon), grown(box, -1));
    outline_ellipse(drawing.canvas, grown(box, 3), ring, 2);
    if (is_struck) draw_line(drawing.canvas, {box.x, bottom_of(box)}, {right_of(box), box.y}, ring, 2);
}

// ---- Over things ----

// The captor's flag moves along a bar, whose rim flashes while the work is contested.
void draw_capture(const Drawing& drawing, const Actor& actor, const Capturable& state) {
    if (state.work <= 0_fx && !state.contested) return;
    const Fixed time = logistics_of(drawing.world, actor.seen->entity).capture.time;
    const float share = time > 0_fx ? std::min(1.F, to_float(state.work / time)) : 0;
    const Point middle = actor.foot + drawing.shift;
    const Rect bar{middle.x - 36, middle.y, 72, 7};
    const bool flashes = state.contested && rounded_down(drawing.seconds * 3) % 2 == 0;
    fill_rect(drawing.canvas, grown(bar, 2), flashes ? stop_colour(drawing.canvas.livery.vision) : rgb(0x14100c));
    fill_rect(drawing.canvas, bar, rgb(0x40342c));
    const int filled = rounded_down(share * static_cast<float>(bar.width));
    fill_rect(drawing.canvas, {bar.x, bar.y, filled, bar.height}, player_colour(state.player, drawing.canvas.livery));
    if (state.work > 0_fx) draw_flag(drawing, {bar.x + filled, bar.y}, state.player);
}

// What it has just paid rises from its roof and fades.
void draw_payment(const Drawing& drawing, const Actor& actor, const Earning& earning) {
    constexpr float lasts = 2.5F;
    const float age = to_float(seconds_in(drawing.world.tick - earning.paid_at)) / lasts;
    if (earning.paid_at < 0 || age >= 1) return;
    const Goods& paid = logistics_of(drawing.world, actor.seen->entity).income.resources;
    const int alpha = rounded_down(255 * std::min(1.F, 3 * (1 - age)));
    Point at = top_of(drawing, actor) + Point{0, 20 - rounded_down(36 * age)};
    for (std::size_t good = 0; good < paid.size(); ++good) {
        if (paid[good] <= 0_fx) continue;
        draw_icon(drawing.canvas, picture_of_icon(good_names[good]), {at.x - 24, at.y, 22, 22},
                  {.tint = with_alpha(white, alpha)});
        draw_text(drawing.canvas, "+" + std::to_string(round_int(paid[good])), at,
                  {.size = 17, .colour = rgb(0xffe890, alpha)});
        at.y -= 22;
    }
}

void draw_badges(const Drawing& drawing, const Actor& actor) {
    const World& world = drawing.world;
    const Entity entity = actor.seen->entity;
    const Rgba alarm = stop_colour(drawing.canvas.livery.vision);
    const bool is_building = actor.rules->kind == UnitKind::Building;
    const int size = is_building ? 22 : 12;
    Point at = top_of(drawing, actor) + Point{0, is_building ? 14 : -28};
    const auto add = [&](std::string_view icon, Rgba ring, bool is_struck) {
        draw_badge(drawing, at, size, icon, ring, is_struck);
        at.x += size + 10;
    };
    const Rgba colour = player_colour(actor.seen->owner, drawing.canvas.livery);
    if (is_headquarters(world, entity)) add("score", colour, false);
    if (is_open_to_capture(world, entity)) add("capture", colour, false);
    if (const Wired* wired = find<Wired>(world, entity);
        wired != nullptr && !wired->powered && actor.seen->owner != gaia)
        add("power", wired->switched_on ? alarm : rgb(0xb0a898), true);
    if (!knows_privately(world, drawing.viewer, entity)) return;
    if (is_out_of_ammunition(world, entity))
        add("range", convoy_for(world, entity) != nullptr ? supply_colour : alarm, true);
    else if (is_reloading(world, entity))
        add("time", white, false);
}

// ---- On the ground ----

void draw_convoy(const Drawing& drawing, const Marks& marks, const Convoy& convoy) {
    const World& world = drawing.world;
    if (!convoy.meeting || (drawing.viewer != gaia && drawing.viewer != convoy.owner)) return;
    const auto is_picked = [&](Entity entity) { return is_selected(marks, entity) || marks.hovered == entity; };
    const bool is_of_interest = std::ranges::any_of(convoy.carts, is_picked) ||
                                std::ranges::any_of(convoy.promises, is_picked, &Promise::customer);
    draw_dotted_circle(drawing, *convoy.meeting, 0.7_fx, supply_colour);
    if (!is_of_interest) return;
    for (const Entity cart : convoy.carts) {
        const Walking* walking = find<Walking>(world, cart);
        if (walking == nullptr) continue;
        Vec from = position_of(world, cart);
        for (const Vec corner : std::views::reverse(walking->route))
            draw_dotted_line(drawing, std::exchange(from, corner), corner, supply_colour);
        draw_dotted_line(drawing, from, *convoy.meeting, supply_colour);
    }
    for (const Promise& promise : convoy.promises)
        if (is_exposed(world, promise.customer))
            draw_dotted_line(drawing, *convoy.meeting, position_of(world, promise.customer), rgb(0xfff4d0, 150));
}

void draw_power_reach(const Drawing& drawing, Entity source) {
    const Fixed reach = logistics_of(drawing.world, source).power.reach;
    if (logistics_of(drawing.world, source).power.makes > 0 && reach > 0_fx && is_shown_privately(drawing, source))
        draw_dotted_circle(drawing, position_of(drawing.world, source), reach, power_colour);
}

// While a building that needs power is chosen or being placed, every source shows its reach.
bool asks_about_power(const Drawing& drawing, const Marks& marks) {
    const World& world = drawing.world;
    const auto is_wired = [&](const Ghost& ghost) {
        const UnitRules* rules = find_rules(world, drawing.viewer, ghost.type);
        return rules != nullptr && optional_figures(*rules).power.needs + optional_figures(*rules).power.makes > 0;
    };
    return std::ranges::any_of(marks.ghosts, is_wired) || std::ranges::any_of(marks.selected, [&](Entity entity) {
               return has<Wired>(world, entity) && is_shown_privately(drawing, entity);
           });
}

}  // namespace

std::span<const FactLook> logistics_looks() {
    using Bar = FactLook::Bar;
    static constexpr auto looks = std::to_array<FactLook>({
        {"headquarters", "score"},
        {"capturable", "capture"},
        {"capture", "capture", rgb(0xe8d060)},
        {"contested", "attack"},
        {"income", "tribute"},
        {"makes_power", "power"},
        {"needs_power", "power"},
        {"unpowered", "cancel"},
        {"switched_off", "stop"},
        {"ammunition", "ammunition", supply_colour, Bar::WhileShort},
        {"reloading", "time"},
        {"supplies", "supply", supply_colour, Bar::WhileShort},
        {"booked", "objectives"},
        {"loading_at", "follow"},
        {"supplying", "follow"},
        {"promised", "objectives"},
        {"supplied_by", "supply"},
        {"escorting", "escort"},
        {"excused", "stop"},
    });
    return looks;
}

void draw_logistics_ground_marks(const Drawing& drawing, const Marks& marks) {
    const World& world = drawing.world;
    for (const Convoy& convoy : logistics_state(world).convoys) draw_convoy(drawing, marks, convoy);
    if (asks_about_power(drawing, marks))
        for (const Entity source : all_with<Wired>(world)) draw_power_reach(drawing, source);
    for (const Entity entity : marks.selected) {
        if (!has<Stores>(world, entity) || !is_shown_privately(drawing, entity)) continue;
        draw_dotted_circle(drawing, position_of(world, entity),
                           store_of(world, entity).reach + rules_of(world, entity).radius.x, supply_colour);
    }
    for (const Entity unit : all_with<Escorting>(world)) {
        const Entity ward = escorted_by(world, unit);
        if (is_exposed(world, ward) && is_shown_privately(drawing, unit) &&
            (is_selected(marks, unit) || is_selected(marks, ward)))
            draw_dotted_line(drawing, position_of(world, ward), position_of(world, unit), rgb(0xa8d0ff, 170));
    }
}

void draw_logistics_signs(const Drawing& drawing, const Marks& /*marks*/) {
    const World& world = drawing.world;
    for_each_actor(drawing, [&](const Actor& actor) {
        const Entity entity = actor.seen->entity;
        if (!actor.seen->in_sight || !has<Health>(world, entity) || actor.rules->kind < UnitKind::Unit) return;
        draw_badges(drawing, actor);
        if (const Capturable* state = find<Capturable>(world, entity)) draw_capture(drawing, actor, *state);
        if (const Earning* earning = find<Earning>(world, entity); earning && is_shown_privately(drawing, entity))
            draw_payment(drawing, actor, *earning);
    });
}

}  // namespace motte
