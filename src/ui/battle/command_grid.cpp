#include "ui/battle/command_grid.h"

#include <fmt/core.h>

#include "sim/activity/abilities.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "ui/battle/orders.h"
#include "ui/battle/outlook.h"
#include "ui/battle/words.h"

namespace motte {
namespace {

struct CommandGrid {
    Battle& battle;
    const Desk& desk;
    const World& world;
    Units units;
    std::array<std::optional<Button>, grid_cells> cells{};
};

// Cells count from 1, as the rules count them. A button whose cell is taken has the last free one.
void put_button(CommandGrid& grid, int cell, Button button) {
    int place = cell - 1;
    if (place >= grid_cells || grid.cells[place])
        for (place = grid_cells - 1; place >= 0 && grid.cells[place];) --place;
    if (place >= 0) grid.cells[place] = std::move(button);
}

Tooltip priced_tooltip(const CommandGrid& grid, std::string title, std::string text, const Goods& price) {
    Tooltip tooltip{std::move(title), std::move(text), price};
    for (const Resource good : goods) tooltip.stock[index_of(good)] = resource(grid.world, grid.battle.seat, good);
    return tooltip;
}

std::string reason_for(Refusal refusal) { return refusal == Refusal::None ? "" : std::string{describe(refusal)}; }

// Empty if one of the selected buildings can do the job.
template <class Order, class Id>
std::string reason_against(const CommandGrid& grid, Id job) {
    const auto refusal_at = [&](Entity building) { return check(grid.world, grid.battle.seat, Order{building, job}); };
    const bool possible =
        std::ranges::any_of(grid.units, [&](Entity each) { return refusal_at(each) == Refusal::None; });
    return possible ? "" : reason_for(refusal_at(grid.units.front()));
}

// That of the line's first unit, so that a hotkey outlives upgrades.
const std::string& line_key(const CommandGrid& grid, UnitId type) {
    return find_unit(grid.world.rules->civs[grid.world.players[grid.battle.seat].civ].units, type)->key;
}

int queued_count(const CommandGrid& grid, UnitId type) {
    int count = 0;
    for (const Entity building : grid.units)
        if (const Production* production = find<Production>(grid.world, building))
            count += static_cast<int>(std::ranges::count(production->queue, type, &Job::unit));
    return count;
}

Button aim_button(const CommandGrid& grid, std::string_view name, contexts::Aim aim, Tooltip tooltip) {
    const auto* present = std::get_if<contexts::Aim>(&grid.battle.context);
    return {.name = std::string{name},
            .icon = name,
            .tooltip = std::move(tooltip),
            .lit = present && *present == aim,
            .press = [&battle = grid.battle, aim] { battle.context = aim; }};
}

// ---- Buildings ----

void add_training(CommandGrid& grid, UnitId type) {
    const UnitRules& rules = *find_rules(grid.world, grid.battle.seat, type);
    if (rules.button == 0) return;
    put_button(grid, rules.button,
               {.name = "train." + line_key(grid, type),
                .icon = rules.id,
                .tooltip = priced_tooltip(grid, "Train " + rules.name, rules.help,
                                          price_of(grid.world, grid.battle.seat, type)),
                .off = reason_against<Train>(grid, type),
                .count = queued_count(grid, type),
                .press = [&battle = grid.battle, &desk = grid.desk, type] {
                    order_training(battle, type, desk.modifiers.shift ? 5 : 1);
                }});
}

Button research_button(const CommandGrid& grid, TechId tech) {
    const TechRules& rules = grid.world.rules->techs[index_of(tech)];
    const bool is_age = std::ranges::find(age_techs, tech) != age_techs.end();
    return {.name = "research." + rules.key,
            .icon = tech_icon(grid.world, grid.desk.canvas.media, tech),
            .tooltip = priced_tooltip(grid, (is_age ? "Advance to the " : "Research ") + rules.name, rules.help,
                                      price_of(grid.world, grid.battle.seat, tech)),
            .off = reason_against<Research>(grid, tech),
            .press = [&battle = grid.battle, tech] { order_research(battle, tech); }};
}

// The next age is on show before it is earned, to say what earns it.
void add_unearned_age(CommandGrid& grid, Entity building) {
    const PlayerId seat = grid.battle.seat;
    const int age = age_of(grid.world, seat);
    if (age + 1 >= std::ssize(age_techs)) return;
    const TechId tech = age_techs[age + 1];
    const TechRules& rules = grid.world.rules->techs[index_of(tech)];
    const bool open = grid.world.players[seat].techs[index_of(tech)] == TechStatus::Open &&
                      !grid.world.player_rules[seat].techs[index_of(tech)].disabled;
    if (!rules.exists || rules.button == 0 || !open || is_available(grid.world, seat, tech)) return;
    if (!serves_as(grid.world, building, rules.researched_at)) return;
    Button button = research_button(grid, tech);
    button.off = fmt::format("Needs two kinds of {} building, not counting houses, farms or defences", age_name(age));
    button.press = [&messages = grid.battle.messages, reason = button.off] { complain(messages, reason); };
    put_button(grid, rules.button, std::move(button));
}

void add_production(CommandGrid& grid) {
    const auto finished =
        std::ranges::find_if(grid.units, [&](Entity each) { return !has<Foundation>(grid.world, each); });
    if (finished == grid.units.end()) return;
    const std::vector<UnitId> trained = units_offered_by(grid.world, *finished);
    for (const UnitId type : trained) add_training(grid, type);
    for (const TechId tech : techs_offered_by(grid.world, *finished))
        if (const int cell = grid.world.rules->techs[index_of(tech)].button; cell != 0)
            put_button(grid, cell, research_button(grid, tech));
    add_unearned_age(grid, *finished);
    if (!trained.empty())
        put_button(grid, 5,
                   aim_button(grid, "rally", contexts::Aim::Rally,
                              {"Set gather point", "New units go there. Villagers start work on what is there."}));
}

// ---- Villagers ----

Button page_button(const CommandGrid& grid, BuildPage page) {
    const bool economy = page == BuildPage::Economy;
    return {.name = economy ? "page.economy" : "page.military",
            .icon = economy ? "build_economy" : "build_military",
            .tooltip = economy ? Tooltip{"Buildings", "Houses, farms, camps and the rest of a town."}
                               : Tooltip{"Military buildings", "Barracks, towers and walls."},
            .press = [&battle = grid.battle, page] {
                battle.page = page;
                battle.context = contexts::Select{};
            }};
}

void add_building(CommandGrid& grid, UnitId type, UnitId needs = UnitId::None) {
    const UnitRules& rules = *find_rules(grid.world, grid.battle.seat, type);
    if (rules.page != grid.battle.page || rules.button == 0) return;
    const Goods price = price_of(grid.world, grid.battle.seat, type);
    const std::string off = needs == UnitId::None ? reason_for(check_stock(grid.world, grid.battle.seat, price))
                                                  : fmt::format("Build the {} first",
                                                                find_rules(grid.world, grid.battle.seat, needs)->name);
    const auto* placing = std::get_if<contexts::Place>(&grid.battle.context);
    put_button(grid, rules.button,
               {.name = "build." + line_key(grid, rules.becomes == UnitId::None ? type : rules.becomes),
                .icon = rules.id,
                .tooltip = priced_tooltip(grid, "Build " + rules.name, rules.help, price),
                .off = off,
                .lit = placing && placing->type == type,
                .press = [&battle = grid.battle, type, off] {
                    if (off.empty())
                        battle.context = contexts::Place{type};
                    else
                        complain(battle.messages, off);
                }});
}

void add_build_page(CommandGrid& grid, Entity builder) {
    const BuildPage page = grid.battle.page;
    for (const UnitId type : units_offered_by(grid.world, builder)) add_building(grid, type);
    for (const auto& [type, needs] : locked_buildings(grid.world, grid.battle.seat)) add_building(grid, type, needs);
    put_button(grid, 15, page_button(grid, page == BuildPage::Economy ? BuildPage::Military : BuildPage::Economy));
}

void add_villager_orders(CommandGrid& grid) {
    put_button(grid, 1, page_button(grid, BuildPage::Economy));
    put_button(grid, 2, page_button(grid, BuildPage::Military));
    put_button(grid, 3,
               aim_button(grid, "repair", contexts::Aim::Repair, {"Repair", "Then click a damaged building."}));
}

// ---- Soldiers ----

struct StanceWords {
    Stance stance;
    const char* name;
    const char* icon;
    const char* title;
    const char* text;
};
constexpr std::array<StanceWords, 4> stance_words{{
    {Stance::Aggressive, "stance.aggressive", "stance_aggressive", "Aggressive", "Chase any enemy in sight."},
    {Stance::Defensive, "stance.defensive", "stance_defensive", "Defensive", "Fight enemies nearby, then come back."},
    {Stance::StandGround, "stance.stand_ground", "stance_stand_ground", "Stand ground", "Fight only what is in reach."},
    {Stance::NoAttack, "stance.no_attack", "stance_no_attack", "No attack", "Fight only when ordered to."},
}};

void add_soldier_orders(CommandGrid& grid, const Units& soldiers) {
    put_button(grid, 1,
               aim_button(grid, "attack_move", contexts::Aim::AttackMove,
                          {"Attack move", "March to a place, fighting whatever is met on the way."}));
    for (int cell = 6; const StanceWords& words : stance_words) {
        const auto holds_it = [&](Entity unit) {
            const Fighter* fighter = find<Fighter>(grid.world, unit);
            return fighter && fighter->stance == words.stance;
        };
        put_button(grid, cell++,
                   {.name = words.name,
                    .icon = words.icon,
                    .tooltip = {words.title, words.text},
                    .lit = std::ranges::all_of(soldiers, holds_it),
                    .press = [&battle = grid.battle, soldiers, stance = words.stance] {
                        issue(battle, SetStance{soldiers, stance});
                    }});
    }
}

// ---- Everyone ----

Button delete_button(const CommandGrid& grid) {
    return {.name = "delete",
            .icon = "delete",
            .tooltip = {"Delete", "Destroys one of the selection, or with Shift all of it."},
            .press = [&battle = grid.battle, &desk = grid.desk, units = grid.units] {
                order_deletion(battle, desk.modifiers.shift ? units : Units{units.back()});
            }};
}

void add_unit_orders(CommandGrid& grid) {
    const auto builder = std::ranges::find_if(grid.units, [&](Entity unit) { return is_villager(grid.world, unit); });
    if (builder != grid.units.end() && grid.battle.page != BuildPage::None) return add_build_page(grid, *builder);

    Units soldiers = grid.units;
    std::erase_if(soldiers, [&](Entity unit) { return !is_soldier(grid.world, unit); });
    // A few villagers caught up in an army do not take its orders away.
    if (builder != grid.units.end() && soldiers.size() * 2 <= grid.units.size())
        add_villager_orders(grid);
    else if (!soldiers.empty())
        add_soldier_orders(grid, soldiers);
    put_button(grid, 4, delete_button(grid));
    put_button(grid, 10,
               {.name = "stop",
                .icon = "stop",
                .tooltip = {"Stop", "Drop every order."},
                .press = [&battle = grid.battle, units = grid.units] { issue(battle, Stop{units}); }});
}

// A button with no key of its own takes the one at its place on the keyboard's left hand, or else any that is free.
void give_keys(CommandGrid& grid) {
    constexpr std::array<Key, grid_cells> by_place{Key::Q, Key::W, Key::E, Key::R, Key::T, Key::A, Key::S, Key::D,
                                                   Key::F, Key::G, Key::Z, Key::X, Key::C, Key::V, Key::B};
    const auto offer = [&](std::optional<Button>& button, Chord chord) {
        const auto has_it = [&](const std::optional<Button>& other) { return other && other->chord == chord; };
        if (button && button->chord == Chord{} && std::ranges::none_of(grid.cells, has_it)) button->chord = chord;
    };
    // The last cell comes last, so on the military page the Barracks wins B from the turn of the page.
    for (std::optional<Button>& button : grid.cells) {
        if (!button) continue;
        const auto [first, last] = grid.desk.hotkeys.equal_range(button->name);
        std::for_each(first, last, [&](const auto& binding) { offer(button, binding.second); });
    }
    for (int cell = 0; cell < grid_cells; ++cell) offer(grid.cells[cell], {by_place[cell]});
    for (std::optional<Button>& button : grid.cells)
        for (const Key key : by_place) offer(button, {key});
}

}  // namespace

Buttons command_buttons(Battle& battle, const Desk& desk, const HudLayout& layout) {
    CommandGrid grid{battle, desk, battle.game.world, commanded(battle)};
    if (grid.units.empty()) return {};
    if (has<Body>(grid.world, grid.units.front())) {
        add_unit_orders(grid);
    } else {
        add_production(grid);
        put_button(grid, 15, delete_button(grid));
    }
    give_keys(grid);

    Buttons buttons;
    for (int cell = 0; cell < grid_cells; ++cell) {
        std::optional<Button>& button = grid.cells[cell];
        if (!button) continue;
        button->area = layout.cells[cell];
        button->colour = battle.seat;
        buttons.push_back(std::move(*button));
    }
    return buttons;
}

}  // namespace motte
