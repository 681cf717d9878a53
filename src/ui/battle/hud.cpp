#include "ui/battle/hud.h"

#include <fmt/core.h>

#include "content/load.h"
#include "render/minimap.h"
#include "sim/players/standing.h"
#include "ui/battle/command_grid.h"
#include "ui/battle/controls.h"
#include "ui/battle/furniture.h"
#include "ui/battle/outlook.h"
#include "ui/battle/selection_panel.h"
#include "ui/battle/words.h"
#include "ui/kit/skin.h"

namespace motte {
namespace {

// ---- The world ----

Cursor cursor_for(const Battle& battle, const std::optional<Pointing>& pointing) {
    if (!pointing) return Cursor::Arrow;
    if (std::holds_alternative<contexts::Aim>(battle.context)) return Cursor::Crosshair;
    if (!std::holds_alternative<contexts::Select>(battle.context)) return Cursor::Arrow;
    const ActivityKind meaning = meaning_of(battle, *pointing);
    if (meaning == ActivityKind::Move) return Cursor::Arrow;
    return meaning == ActivityKind::Attack ? Cursor::Crosshair : Cursor::Hand;
}

void draw_marked_world(const Battle& battle, Desk& desk, const std::optional<Pointing>& pointing) {
    Marks marks{.selected = battle.selection.chosen, .all_health_bars = desk.modifiers.alt, .order = battle.mark};
    std::vector<Ghost> plan;
    if (pointing && !pointing->on_minimap) {
        if (const auto* place = std::get_if<contexts::Place>(&battle.context))
            plan = plan_buildings(battle, *place, pointing->at);
        else
            marks.hovered =
                pointing->entity != Entity::None ? pointing->entity : selectable_at(battle, desk, desk.pointer);
    }
    marks.ghosts = plan;
    draw_world(desk.view, battle.game.world, viewpoint_of(battle), marks);
    if (const std::optional<Rect> box = drag_box(battle, desk)) {
        outline_rect(desk.canvas, moved(*box, {1, 1}), rgb(0x000000, 140));
        outline_rect(desk.canvas, *box, white);
    }
}

// ---- The top bar ----

void draw_counter(Desk& desk, Rect area, std::string_view icon, PlayerId player, std::string_view text, Rgba colour) {
    const Rect picture = px(desk, corner_of(area), {2, -1, 28, 28});
    draw_icon(desk, icon, picture, {.player = player});
    write(desk, text, px(desk, corner_of(area), {32, 0, 59, 26}), {18, colour, Align::Right});
}

void draw_top_bar(const Battle& battle, Desk& desk, const HudLayout& layout) {
    const World& world = battle.game.world;
    const PlayerId player = watched_player(battle);
    const auto gatherers = count_gatherers(world, player);
    for (std::size_t place = 0; const Resource good : goods_as_shown) {
        const Rect area = layout.counters[place++];
        draw_counter(desk, area, good_names[index_of(good)], player,
                     std::to_string(floor_int(resource(world, player, good))), inks::cream);
        if (const int count = gatherers[index_of(good)]; count > 0)
            draw_badge(desk, std::to_string(count), corner_of(px(desk, corner_of(area), {38, 12})), Align::Right,
                       inks::gilt);
    }
    const int people = population(world, player);
    const int room = population_cap(world, player);
    draw_counter(desk, layout.counters.back(), "population", player, fmt::format("{}/{}", people, room),
                 people >= room ? inks::alarm : inks::cream);

    if (const std::optional<Fixed> progress = age_progress(world, player)) {
        Rect done = grown(layout.age, -px(desk, 2));
        done.width = round_int(*progress * done.width);
        fill_gradient(desk.canvas, done, rgb(0x587c30), rgb(0x2c4818));
    }
    write(desk, age_name(age_of(world, player)), layout.age, {19, inks::gilt, Align::Centre});
    write(desk, clock_text(world.tick), layout.clock, {17, inks::cream, Align::Centre});
}

// ---- Over the world ----

// On a dark strip, which keeps it legible over sand and snow. `row` bounds it.
void draw_caption(Desk& desk, std::string_view text, Rect row, Lettering lettering) {
    const int margin = px(desk, 6);
    const int width = std::min(row.width, text_width(desk.canvas, text, px(desk, lettering.size)) + 2 * margin);
    if (lettering.align != Align::Left) row.x += (row.width - width) / (lettering.align == Align::Centre ? 2 : 1);
    row.width = width;
    fill_rect(desk.canvas, row, rgb(0x100a04, static_cast<std::uint8_t>(lettering.colour.a * 3 / 4)));
    write(desk, text, row, {lettering.size, lettering.colour, Align::Centre});
}

Rgba fading(const Message& message, float life) {
    return with_alpha(message.colour, static_cast<int>(255 * std::clamp((life - message.age) * 2, 0.F, 1.F)));
}

std::string_view instruction_for(const Battle& battle) {
    if (const auto* place = std::get_if<contexts::Place>(&battle.context))
        return find_rules(battle.game.world, battle.seat, place->type)->unit_class == UnitClass::Wall
                   ? "Drag along the line of the wall"
                   : "Click to build, with Shift for several";
    const auto* aim = std::get_if<contexts::Aim>(&battle.context);
    if (!aim) return {};
    constexpr std::array<std::string_view, 3> by_aim{"Click where to attack", "Click what to repair",
                                                     "Click where new units should go"};
    return by_aim[index_of(*aim)];
}

void draw_messages(const Battle& battle, Desk& desk, Rect area) {
    Rect row{area.x, area.y, area.width, px(desk, 22)};
    if (battle.pace.speed != normal_speed)
        draw_caption(desk, fmt::format("Speed {:.1f}", game_speeds[battle.pace.speed]), row,
                     {16, inks::gilt, Align::Right});
    for (const Message& message : battle.messages.news) {
        draw_caption(desk, message.text, row, {16, fading(message, news_seconds)});
        row.y += row.height;
    }
    const Rect foot{area.x, bottom_of(area) - px(desk, 76), area.width, px(desk, 28)};
    if (const std::optional<Message>& complaint = battle.messages.complaint)
        draw_caption(desk, complaint->text, foot, {19, fading(*complaint, complaint_seconds), Align::Centre});
    else if (const std::string_view instruction = instruction_for(battle); !instruction.empty())
        draw_caption(desk, instruction, moved(foot, {0, px(desk, 48)}), {16, inks::cream, Align::Centre});
    if (battle.pace.paused)
        draw_caption(desk, "Paused", {area.x, area.y + area.height / 4, area.width, px(desk, 52)},
                     {38, inks::gilt, Align::Centre});
}

void draw_scores(const World& world, Desk& desk, Rect area) {
    std::vector<std::pair<int, PlayerId>> ranks;
    for (int player = 1; player <= player_count(world); ++player)
        ranks.emplace_back(score(world, static_cast<PlayerId>(player)), player);
    std::ranges::stable_sort(ranks, std::greater{}, &std::pair<int, PlayerId>::first);

    const int line = px(desk, 19);
    Rect row{right_of(area) - px(desk, 206), bottom_of(area) - line * player_count(world), px(desk, 200), line};
    for (const auto& [points, player] : ranks) {
        const bool fallen = world.players[player].fate == Fate::Defeated;
        const Rgba colour = fallen ? inks::faded : mixed(player_colour(player), white, 90);
        fill_rect(desk.canvas, {row.x - px(desk, 6), row.y, row.width + px(desk, 12), line}, rgb(0x100a04, 196));
        write(desk, player_name(world, player), {row.x, row.y, px(desk, 154), line}, {15, colour});
        write(desk, std::to_string(points), row, {15, colour, Align::Right});
        row.y += line;
    }
}

void draw_alarm(const Battle& battle, Desk& desk, Rect minimap) {
    const std::optional<AlarmMark>& alarm = battle.messages.alarm;
    if (!alarm || alarm->age > alarm_seconds) return;
    const Point at = to_minimap(minimap, battle.camera.map_size, alarm->at);
    const int radius = px(desk, 4 + 4 * std::floor(4 - std::fmod(alarm->age * 6, 4.F)));
    outline_ellipse(desk.canvas, grown(Rect{at.x, at.y, 0, 0}, radius), rgb(0xff4030), px(desk, 2));
}

Buttons standing_buttons(Battle& battle, const Desk& desk, const HudLayout& layout) {
    const World& world = battle.game.world;
    const PlayerId player = watched_player(battle);
    const Units idle = idle_villagers(world, player);
    Buttons buttons{
        {.name = "menu", .area = layout.menu, .label = "Menu", .press = [&battle] { battle.wants_menu = true; }},
        {.name = "idle_villager",
         .area = layout.idle_villager,
         .icon = unit_by_key(*world.rules, "villager"),
         .tooltip = {"Next idle villager"},
         .off = idle.empty() ? "Nobody is idle" : "",
         .lit = !idle.empty(),
         .count = static_cast<int>(idle.size()),
         .press = [&battle, idle] { visit_next(battle, idle); }},
        {.name = "go_to.town_center",
         .area = layout.town_center,
         .icon = unit_by_key(*world.rules, "town_center"),
         .tooltip = {"Go to Town Center"},
         .press = [&battle,
                   player] { visit_next(battle, buildings_by_key(battle.game.world, player, "town_center")); }},
    };
    for (Button& button : buttons) {
        button.colour = player;
        button.chord = chord_for(desk.hotkeys, button.name);
    }
    return buttons;
}

}  // namespace

Buttons hud_buttons(Battle& battle, const Desk& desk) {
    const HudLayout layout = lay_out_hud(desk);
    Buttons buttons = command_buttons(battle, desk, layout);
    std::ranges::move(selection_buttons(battle, desk, layout.details), std::back_inserter(buttons));
    std::ranges::move(standing_buttons(battle, desk, layout), std::back_inserter(buttons));
    return buttons;
}

void draw_battle(Battle& battle, Desk& desk, bool live) {
    const World& world = battle.game.world;
    const HudLayout layout = lay_out_hud(desk);
    const auto pointing = live && desk.pointer_inside ? pointing_at(battle, desk, desk.pointer) : std::nullopt;
    set_cursor(desk.canvas.window, cursor_for(battle, pointing));
    draw_marked_world(battle, desk, pointing);

    draw_furniture(desk, layout, watched_player(battle));
    draw_top_bar(battle, desk, layout);
    draw_selection(battle, desk, layout.details);
    draw_minimap(desk.view, world, viewpoint_of(battle), layout.minimap, battle.selection.chosen);
    draw_alarm(battle, desk, layout.minimap);
    const Buttons buttons = hud_buttons(battle, desk);
    draw_buttons(desk, buttons, live);
    if (!live) return;

    const Rect over_world = grown(layout.world, -px(desk, 8));
    if (battle.shows_scores) draw_scores(world, desk, over_world);
    draw_messages(battle, desk, over_world);
    draw_tooltip(desk, buttons, layout.panel.y);
}

}  // namespace motte
