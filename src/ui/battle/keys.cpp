#include "ui/battle/controls.h"

namespace motte {
namespace {

void look_at_selection(Battle& battle) {
    if (!battle.selection.chosen.empty()) look_at(battle.camera, middle_of(battle.game.world, battle.selection.chosen));
}

void use_group(Battle& battle, int number, Modifiers modifiers) {
    Units& group = battle.selection.groups[number];
    if (modifiers.control) {
        group = commanded(battle);
    } else if (!group.empty()) {
        const bool again = battle.recalled_group == number;
        if (!modifiers.shift) battle.selection.chosen.clear();
        extend(battle.selection, battle.game.world, battle.seat, group);
        choose(battle, battle.selection.chosen);
        battle.recalled_group = number;
        if (again) look_at_selection(battle);
    }
}

// One step at a time: the context, the build page, the selection; and with nothing left to undo, the menu.
void go_back(Battle& battle) {
    if (!std::holds_alternative<contexts::Select>(battle.context))
        battle.context = contexts::Select{};
    else if (battle.page != BuildPage::None)
        battle.page = BuildPage::None;
    else if (!battle.selection.chosen.empty())
        choose(battle, {});
    else
        battle.wants_menu = true;
}

void change_speed(Pace& pace, int by) {
    pace.speed = std::clamp(pace.speed + by, 0, static_cast<int>(game_speeds.size()) - 1);
}

void use_shortcut(Battle& battle, std::string_view name) {
    constexpr std::string_view go_to = "go_to.";
    const World& world = battle.game.world;
    const PlayerId player = watched_player(battle);
    if (name.starts_with(go_to)) visit_next(battle, buildings_by_key(world, player, name.substr(go_to.size())));
    if (name == "idle_soldier") visit_next(battle, idle_soldiers(world, player));
    if (name == "go_to_selection") look_at_selection(battle);
    if (name == "go_to_alert" && battle.messages.alarm) look_at(battle.camera, battle.messages.alarm->at);
    if (name == "back") go_back(battle);
    if (name == "pause") battle.pace.paused = !battle.pace.paused;
    if (name == "faster") change_speed(battle.pace, 1);
    if (name == "slower") change_speed(battle.pace, -1);
    if (name == "scores") battle.shows_scores = !battle.shows_scores;
}

}  // namespace

void handle_key(Battle& battle, const Desk& desk, const Input& input) {
    if (input.repeat) return;
    if (input.key >= Key::Digit1 && input.key <= Key::Digit0)
        return use_group(battle, number_of(input.key) - number_of(Key::Digit1), input.modifiers);
    for (const auto& [name, chord] : desk.hotkeys)
        if (chord == chord_of(input)) use_shortcut(battle, name);
}

}  // namespace motte
