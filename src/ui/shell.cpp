#include "ui/shell.h"

#include <utility>

#include "ui/battle/controls.h"
#include "ui/battle/hud.h"
#include "ui/battle/layout.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

// After a stall the game carries on from where it was, rather than racing to catch up.
constexpr double longest_frame_seconds = 0.25;
// Time to see the last building fall.
constexpr double outcome_delay_seconds = 2;

void fit_view(Shell& shell) {
    const Rect window{0, 0, shell.desk.size.x, shell.desk.size.y};
    shell.battle.camera.viewport = shell.screen == Screen::Title ? window : lay_out_hud(shell.desk).world;
}

void route_input(Shell& shell, const Input& input) {
    track(shell.desk, input);
    const bool fresh_key = input.kind == InputKind::KeyDown && !input.repeat;
    if (input.kind == InputKind::Quit) {
        shell.running = false;
    } else if (fresh_key && input.key == Key::Enter && input.modifiers.alt) {
        toggle_full_screen(shell.desk.canvas.window);
    } else if (shell.screen == Screen::Battlefield) {
        handle_input(shell.battle, shell.desk, input);
    } else if (fresh_key && shell.screen != Screen::Title && is_bound(shell.desk.hotkeys, "menu", chord_of(input))) {
        shell.screen = Screen::Battlefield;
    } else {
        offer_input(shell.desk, buttons_of(shell), input);
    }
    if (std::exchange(shell.battle.wants_menu, false)) open_dialog(shell);
    fit_view(shell);
}

void play_on(Shell& shell, double seconds) {
    scroll_view(shell.battle, shell.desk, seconds);
    // The map of a decided game stays as it was left.
    if (shell.outcome_shown && shell.battle.game.world.decided)
        return age_messages(shell.battle.messages, static_cast<float>(seconds));
    advance(shell.battle, seconds);
    if (!is_over(shell.battle) || shell.outcome_shown) return;
    shell.seconds_since_end += seconds;
    if (shell.seconds_since_end >= outcome_delay_seconds) open_dialog(shell);
}

}  // namespace

Shell::Shell(Window& window, const Media& media, std::shared_ptr<const Rules> game_rules, Setup first_setup)
    : rules{std::move(game_rules)}, desk{window, media}, setup{std::move(first_setup)} {}

void show_title(Shell& shell) {
    const auto controllers_are = [&](Controller first, Controller second) {
        const auto& players = shell.setup.players;
        return players.size() == 2 && players[0].controller == first && players[1].controller == second;
    };
    if (!controllers_are(Controller::Human, Controller::Computer))
        shell.setup.players = {{.controller = Controller::Human}, {.controller = Controller::Computer}};
    shell.battle = title_backdrop(shell);
    shell.screen = Screen::Title;
    fit_view(shell);
}

void start_game(Shell& shell) {
    shell.battle = begin_battle(shell.desk, new_game(shell.rules, shell.setup));
    shell.screen = Screen::Battlefield;
    shell.seconds_since_end = 0;
    shell.outcome_shown = false;
}

void open_dialog(Shell& shell) {
    let_go(shell.battle);
    shell.outcome_shown = is_over(shell.battle);
    shell.screen = shell.outcome_shown ? Screen::Outcome : Screen::Menu;
}

Buttons buttons_of(Shell& shell) {
    switch (shell.screen) {
        case Screen::Title: return title_buttons(shell);
        case Screen::Battlefield: return hud_buttons(shell.battle, shell.desk);
        case Screen::Menu: return menu_buttons(shell);
        case Screen::Outcome: return outcome_buttons(shell);
    }
    return {};
}

void update(Shell& shell, std::span<const Input> input, double seconds) {
    for (const Input& each : input) route_input(shell, each);
    seconds = std::min(seconds, longest_frame_seconds);
    if (shell.screen == Screen::Battlefield) play_on(shell, seconds);
    if (shell.screen == Screen::Title) advance(shell.battle, seconds);
}

void draw(Shell& shell) {
    Desk& desk = shell.desk;
    begin_frame(desk.canvas);
    if (shell.screen == Screen::Battlefield) return draw_battle(shell.battle, desk, true);
    if (shell.screen == Screen::Title) {
        draw_title(shell);
    } else {
        draw_battle(shell.battle, desk, false);
        fill_rect(desk.canvas, {0, 0, desk.size.x, desk.size.y}, rgb(0x000000, 110));
        (shell.screen == Screen::Menu ? draw_menu : draw_outcome)(shell);
    }
    draw_buttons(desk, buttons_of(shell));
}

bool wants_pointer(const Shell& shell) {
    return shell.screen == Screen::Battlefield && viewer_of(shell.battle) != gaia && !shell.battle.pace.paused;
}

}  // namespace motte
