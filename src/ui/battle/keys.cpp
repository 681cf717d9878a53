#include "ui/battle/controls.h"

namespace motte {
namespace {

void look_at_selection(Battle& battle) {
    if (!battle.selection.chosen.empty()) jump_to(battle, middle_of(battle.game.world, battle.selection.chosen));
}

void recall_group(Battle& battle, int number, bool adds) {
    const Units& group = battle.selection.groups[number];
    if (group.empty()) return;
    const bool again = battle.recalled_group == number;
    if (!adds) battle.selection.chosen.clear();
    extend(battle.selection, battle.game.world, battle.seat, group);
    call_on(battle, battle.selection.chosen);
    battle.recalled_group = number;
    if (again) look_at_selection(battle);
}

void set_group(Battle& battle, int number, bool adds) {
    Units& group = battle.selection.groups[number];
    Selection joined{.chosen = adds ? group : Units{}};
    extend(joined, battle.game.world, battle.seat, commanded(battle));
    group = std::move(joined.chosen);
}

// One step at a time: the context, the page, the selection; and with nothing left to undo, the menu.
void go_back(Battle& battle) {
    if (!std::holds_alternative<contexts::Select>(battle.context))
        battle.context = contexts::Select{};
    else if (battle.page != BuildPage::None || battle.on_second_page)
        choose(battle, battle.selection.chosen);
    else if (!battle.selection.chosen.empty())
        choose(battle, {});
    else
        battle.wants_menu = true;
}

void change_speed(Pace& pace, int by) {
    pace.speed = std::clamp(pace.speed + by, 0, static_cast<int>(game_speeds.size()) - 1);
}

void use_view_shortcut(Battle& battle, std::string_view name) {
    Camera& camera = battle.camera;
    if (name == "go_to_selection") look_at_selection(battle);
    if (name == "go_to_alert")
        if (const std::optional<Vec> place = next_alert(battle.messages)) jump_to(battle, *place);
    if (name == "previous_view" && battle.previous_view) std::swap(camera.centre, *battle.previous_view);
    if (name == "zoom_in" || name == "zoom_out")
        zoom_smoothly(camera, name == "zoom_in" ? 1 : -1, centre_of(camera.viewport));
    for (std::size_t mode = 0; mode < map_mode_words.size(); ++mode)
        if (name == dotted("minimap", map_mode_words[mode])) battle.map_mode = static_cast<MinimapMode>(mode);
    if (name == "overlay") cycle_overlay(battle.overlay);
}

void use_selection_shortcut(Battle& battle, std::string_view name, bool adds) {
    const World& world = battle.game.world;
    const PlayerId player = watched_player(battle);
    const std::string subject{name.substr(name.find('.') + 1)};
    if (name.starts_with("go_to.")) {
        const Units buildings = buildings_by_key(world, player, subject);
        if (adds && player == viewer_of(battle))
            call_on(battle, buildings);
        else
            visit_next(battle, buildings);
    }
    if (name.starts_with("group.")) recall_group(battle, std::stoi(subject) - 1, adds);
    if (name.starts_with("set_group.")) set_group(battle, std::stoi(subject) - 1, adds);
    if (name == "idle_villager") visit_next(battle, idle_villagers(world, player));
    if (name == "idle_soldier") visit_next(battle, idle_soldiers(world, player));
    if (player != viewer_of(battle)) return;
    if (name == "all_idle_villagers") call_on(battle, idle_villagers(world, player));
    if (name == "all_soldiers") call_on(battle, army_of(world, player));
}

}  // namespace

void use_shortcut(Battle& battle, Desk& desk, std::string_view name) {
    use_view_shortcut(battle, name);
    use_selection_shortcut(battle, name, desk.modifiers.shift);
    Preferences& preferences = desk.preferences;
    if (name == "back") go_back(battle);
    if (name == "pause") battle.pace.paused = !battle.pace.paused;
    if (name == "faster") change_speed(battle.pace, 1);
    if (name == "slower") change_speed(battle.pace, -1);
    if (name == "scores") preferences.shows_scores = !preferences.shows_scores;
    if (name == "clock") preferences.shows_clock = !preferences.shows_clock;
    if (name == "friend_or_foe") preferences.friend_or_foe = !preferences.friend_or_foe;
    if (name == "flare" && battle.seat != gaia) battle.context = contexts::Aim::Flare;
}

void handle_key(Battle& battle, Desk& desk, const Input& input) {
    if (input.repeat) return;
    const Hotkeys& hotkeys = desk.preferences.hotkeys;
    const Chord chord = chord_of(hotkeys, input);
    for (const Action& action : all_actions())
        if (is_bound(hotkeys, action.name, chord)) use_shortcut(battle, desk, action.name);
}

}  // namespace motte
