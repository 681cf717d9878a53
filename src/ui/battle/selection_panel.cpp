#include "ui/battle/selection_panel.h"

#include <fmt/core.h>

#include "core/decimal.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "ui/battle/orders.h"
#include "ui/battle/words.h"
#include "ui/kit/skin.h"

namespace motte {
namespace {

// The columns of one thing's page, in lengths of the design.
constexpr int figures_column = 82;
constexpr int work_column = 172;

// A part of the page that runs to its right edge.
Rect to_right_edge(const Desk& desk, Rect details, int x, int y, int height) {
    Rect rect = px(desk, corner_of(details), {x, y, 0, height});
    rect.width = right_of(details) - rect.x;
    return rect;
}

// An enemy's queue and work are its own business.
bool is_open_to_viewer(const Battle& battle, Entity entity) {
    return viewer_of(battle) == gaia || owner_of(battle.game.world, entity) == battle.seat;
}

float health_share(const World& world, Entity entity) {
    const Health* health = find<Health>(world, entity);
    const Fixed full = rules_of(world, entity).hit_points;
    return health && full > Fixed{} ? to_float(health->hit_points / full) : 0;
}

IconId job_icon(const World& world, const Media& media, PlayerId owner, const Job& job) {
    return job.unit == UnitId::None ? tech_icon(world, media, job.tech)
                                    : IconId{find_rules(world, owner, job.unit)->id};
}

const std::string& job_name(const World& world, PlayerId owner, const Job& job) {
    return job.unit == UnitId::None ? world.rules->techs[index_of(job.tech)].name
                                    : find_rules(world, owner, job.unit)->name;
}

// Square places in rows, as large as lets them all fit. Those that do not fit at the least size are left out.
std::vector<Rect> tile_places(const Desk& desk, Rect area, std::size_t count, int largest, int least) {
    const int gap = px(desk, 2);
    const auto fitting = [&](int length, int side) { return std::max(1, (length + gap) / (side + gap)); };
    const auto room = [&](int side) {
        return static_cast<std::size_t>(fitting(area.width, side)) * fitting(area.height, side);
    };
    int side = px(desk, static_cast<float>(largest));
    while (side > px(desk, static_cast<float>(least)) && room(side) < count) side -= gap;
    const int columns = fitting(area.width, side);
    std::vector<Rect> places(std::min(count, room(side)));
    for (int place = 0; Rect & rect : places) {
        rect = {area.x + place % columns * (side + gap), area.y + place / columns * (side + gap), side, side};
        ++place;
    }
    return places;
}

Buttons queue_buttons(Battle& battle, const Desk& desk, Rect details, Entity building) {
    const World& world = battle.game.world;
    const Production* production = find<Production>(world, building);
    if (!production || production->queue.empty() || !is_open_to_viewer(battle, building)) return {};
    const std::vector<Job>& queue = production->queue;
    std::vector<Rect> places =
        tile_places(desk, to_right_edge(desk, details, work_column, 84, 50), queue.size() - 1, 34, 20);
    places.insert(places.begin(), px(desk, corner_of(details), {work_column, 32, 48, 48}));

    const PlayerId owner = owner_of(world, building);
    const bool may_cancel = !commanded(battle).empty();
    Buttons buttons;
    for (int place = 0; place < std::ssize(places); ++place)
        buttons.push_back({.name = fmt::format("queue.{}", place),
                           .area = places[place],
                           .icon = job_icon(world, desk.canvas.media, owner, queue[place]),
                           .colour = owner,
                           .tooltip = {job_name(world, owner, queue[place]), may_cancel ? "Click to cancel it." : ""},
                           .press = [&battle, building, place, may_cancel] {
                               if (may_cancel) issue(battle, Cancel{building, place});
                           }});
    return buttons;
}

void press_member(Battle& battle, Entity member, Modifiers modifiers) {
    Units kept = battle.selection.chosen;
    std::erase_if(kept, [&](Entity other) {
        if (modifiers.shift) return other == member;
        return modifiers.control ? !are_alike(battle.game.world, member, other) : other != member;
    });
    choose(battle, std::move(kept));
}

Buttons member_buttons(Battle& battle, const Desk& desk, Rect details) {
    const World& world = battle.game.world;
    const Units& chosen = battle.selection.chosen;
    Buttons buttons;
    for (const Rect area : tile_places(desk, to_right_edge(desk, details, 0, 30, 104), chosen.size(), 48, 24)) {
        const Entity member = chosen[buttons.size()];
        const UnitRules& rules = rules_of(world, member);
        const Production* production = find<Production>(world, member);
        buttons.push_back(
            {.name = fmt::format("chosen.{}", buttons.size()),
             .area = area,
             .icon = rules.id,
             .colour = owner_of(world, member),
             .tooltip = {rules.name, "Click to select it alone, with Ctrl all of its kind, with Shift all the others."},
             .count = production ? static_cast<int>(production->queue.size()) : 0,
             .health = health_share(world, member),
             .press = [&battle, &desk, member] { press_member(battle, member, desk.modifiers); }});
    }
    return buttons;
}

int amount_of_class(const std::vector<ClassAmount>& amounts, std::int16_t armour_class) {
    const auto found = std::ranges::find(amounts, armour_class, &ClassAmount::armour_class);
    return found == amounts.end() ? 0 : found->amount;
}

// "4+1": the figure as the unit was born with it, and what technologies have added.
std::string with_bonus(int born, int now) {
    return now > born && born > 0 ? fmt::format("{}+{}", born, now - born) : std::to_string(now);
}

using Figure = std::pair<std::string_view, std::string>;  // An icon's name and a text.

void add_combat_figures(std::vector<Figure>& figures, const World& world, Entity entity) {
    const UnitRules& rules = rules_of(world, entity);
    const UnitRules* found = find_unit(world.rules->civs[world.players[owner_of(world, entity)].civ].units, rules.id);
    const UnitRules& born = found ? *found : rules;
    const auto attack = [](const UnitRules& of) {
        return std::max(amount_of_class(of.attacks, melee_class), amount_of_class(of.attacks, pierce_class));
    };
    if (attack(rules) > 0) figures.emplace_back("attack", with_bonus(attack(born), attack(rules)));
    const int melee = amount_of_class(rules.armours, melee_class);
    const int pierce = amount_of_class(rules.armours, pierce_class);
    if (attack(rules) > 0 || melee > 0 || pierce > 0)
        figures.emplace_back("armour", fmt::format("{} / {}", melee, pierce));
    if (attack(rules) > 0 && rules.range >= 1_fx)
        figures.emplace_back("range", with_bonus(floor_int(born.range), floor_int(rules.range)));
}

std::vector<Figure> figures_of(const Battle& battle, Entity entity) {
    const World& world = battle.game.world;
    std::vector<Figure> figures;
    if (has<Foundation>(world, entity)) return figures;
    if (has<Health>(world, entity)) add_combat_figures(figures, world, entity);
    if (const Supply* supply = find<Supply>(world, entity); supply && is_good(supply->good))
        figures.emplace_back(good_names[index_of(supply->good)], std::to_string(ceil_int(supply->left)));
    if (const Load* load = find<Load>(world, entity); load && is_good(load->good) && load->amount >= 1_fx)
        figures.emplace_back(good_names[index_of(load->good)], std::to_string(floor_int(load->amount)));
    const auto houses = [](const Storage& each) {
        return each.resource == Resource::PopulationRoom && each.amount > Fixed{};
    };
    if (std::ranges::any_of(rules_of(world, entity).storages, houses) && is_open_to_viewer(battle, entity)) {
        const PlayerId owner = owner_of(world, entity);
        figures.emplace_back("population",
                             fmt::format("{}/{}", population(world, owner), population_cap(world, owner)));
    }
    return figures;
}

void draw_heading(Desk& desk, Rect details, std::string_view title, std::string_view aside, Rgba aside_colour) {
    Rect row = to_right_edge(desk, details, 0, -2, 26);
    row.width -= write(desk, aside, row, {15, aside_colour, Align::Right}) + px(desk, 8);
    write(desk, title, row, {21, inks::sepia});
    fill_gradient_across(desk.canvas, to_right_edge(desk, details, 0, 25, 1), inks::pale_sepia,
                         with_alpha(inks::pale_sepia, 60));
}

void draw_portrait(Desk& desk, Rect details, const World& world, Entity entity) {
    const UnitRules& rules = rules_of(world, entity);
    const Rect portrait = px(desk, corner_of(details), {0, 32, 72, 72});
    fill_gradient(desk.canvas, portrait, rgb(0x6c8ca8), rgb(0x4c6434));
    draw_icon(desk.canvas, rules.id, portrait, {.player = owner_of(world, entity)});
    draw_rim(desk, portrait);
    const Health* health = find<Health>(world, entity);
    if (!health || rules.kind < UnitKind::Unit) return;
    draw_health(desk, px(desk, corner_of(details), {0, 106, 72, 8}), health_share(world, entity));
    write(desk, fmt::format("{}/{}", ceil_int(health->hit_points), ceil_int(rules.hit_points)),
          px(desk, corner_of(details), {0, 115, 72, 19}), {15, inks::sepia, Align::Centre});
}

void draw_task(Desk& desk, Rect details, int x, std::string_view text, Fixed progress, Rgba colour) {
    write(desk, text, to_right_edge(desk, details, x, 34, 22), {16, colour});
    Rect bar = to_right_edge(desk, details, x, 60, 16);
    bar.width = std::min(bar.width, px(desk, 220));
    draw_progress(desk, bar, to_float(progress));
    write(desk, percent_text(progress), bar, {13, white, Align::Centre});
}

void draw_help(Desk& desk, Rect details, int y, std::string_view help) {
    constexpr float size = 14;
    Rect row = to_right_edge(desk, details, work_column, y, 17);
    const std::vector<std::string_view> lines = wrap_text(desk.canvas, help, px(desk, size), row.width);
    if (row.y + row.height * std::ssize(lines) > bottom_of(details) + px(desk, 4)) return;
    for (const std::string_view line : lines) {
        write(desk, line, row, {size, inks::pale_sepia});
        row.y += row.height;
    }
}

void draw_work(const Battle& battle, Desk& desk, Rect details, Entity entity) {
    const World& world = battle.game.world;
    const PlayerId owner = owner_of(world, entity);
    const bool open = is_open_to_viewer(battle, entity);
    const Production* production = find<Production>(world, entity);
    if (const Foundation* foundation = find<Foundation>(world, entity)) {
        draw_task(desk, details, figures_column, "Under construction", foundation->progress, inks::sepia);
    } else if (open && production && !production->queue.empty()) {
        const std::string_view text =
            production->housed ? housing_advice(world, owner) : job_name(world, owner, production->queue.front());
        draw_task(desk, details, work_column + 54, text, job_progress(world, entity),
                  production->housed ? inks::rubric : inks::sepia);
    } else {
        const std::string work = open ? work_text(world, entity) : "";
        write(desk, work, to_right_edge(desk, details, work_column, 32, 24), {16, inks::sepia});
        draw_help(desk, details, work.empty() ? 35 : 57, rules_of(world, entity).help);
    }
}

void draw_one(const Battle& battle, Desk& desk, Rect details, Entity entity) {
    const World& world = battle.game.world;
    const PlayerId owner = owner_of(world, entity);
    draw_heading(desk, details, rules_of(world, entity).name, owner == gaia ? "" : player_name(world, owner),
                 ink_of(owner));
    draw_portrait(desk, details, world, entity);
    for (int y = 32; const auto& [icon, text] : figures_of(battle, entity)) {
        draw_icon(desk, icon, px(desk, corner_of(details), {figures_column, y, 24, 24}), {.player = owner});
        write(desk, text, px(desk, corner_of(details), {figures_column + 29, y, 58, 24}), {17, inks::sepia});
        y += 26;
    }
    draw_work(battle, desk, details, entity);
}

void draw_nobody(const Battle& battle, Desk& desk, Rect details) {
    const World& world = battle.game.world;
    const PlayerId player = watched_player(battle);
    write(desk, world.rules->civs[world.players[player].civ].name, to_right_edge(desk, details, 0, 24, 40),
          {32, inks::pale_sepia, Align::Centre});
    draw_flourish(desk, px(desk, {centre_of(details).x, details.y}, {-120, 68, 240, 10}));
    write(desk, age_name(age_of(world, player)), to_right_edge(desk, details, 0, 82, 24),
          {18, inks::pale_sepia, Align::Centre});
}

}  // namespace

Buttons selection_buttons(Battle& battle, const Desk& desk, Rect details) {
    const Units& chosen = battle.selection.chosen;
    return chosen.size() == 1 ? queue_buttons(battle, desk, details, chosen.front())
                              : member_buttons(battle, desk, details);
}

void draw_selection(const Battle& battle, Desk& desk, Rect details) {
    const Units& chosen = battle.selection.chosen;
    if (chosen.empty())
        draw_nobody(battle, desk, details);
    else if (chosen.size() == 1)
        draw_one(battle, desk, details, chosen.front());
    else
        draw_heading(
            desk, details,
            fmt::format("{} {}", chosen.size(), has<Body>(battle.game.world, chosen.front()) ? "units" : "buildings"),
            "", inks::sepia);
}

}  // namespace motte
