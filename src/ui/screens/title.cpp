#include "ui/kit/skin.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

// Long enough for a Feudal town, and still well under a second of work.
constexpr Fixed backdrop_seconds = fixed(15 * 60);

constexpr int civilisation_row = 190;
constexpr int difficulty_row = 262;

// Left of the middle, which is the town's.
Rect title_board(const Desk& desk) {
    Rect board = centred(desk, {360, 480});
    board.x = desk.size.x / 16;
    return board;
}

Rect on_title(const Desk& desk, Rect design) { return px(desk, corner_of(title_board(desk)), design); }

// Civilisation 0 is Gaia's, and in a setup means one drawn by lot.
void turn_civilisation(Shell& shell, int by) {
    const auto count = static_cast<int>(shell.rules->civs.size());
    std::int16_t& civ = shell.setup.players.front().civ;
    civ = static_cast<std::int16_t>((civ + by + count) % count);
}

void turn_difficulty(Shell& shell, int by) {
    Difficulty& level = shell.setup.players.back().level;
    level = static_cast<Difficulty>(std::clamp(number_of(level) - by, 0, number_of(Difficulty::Easiest)));
}

void add_chooser(Buttons& buttons, Shell& shell, const std::string& name, int row, void (*turn)(Shell&, int)) {
    buttons.push_back({.name = name + ".previous",
                       .area = on_title(shell.desk, {50, row + 22, 36, 34}),
                       .label = "<",
                       .press = [&shell, turn] { turn(shell, -1); }});
    buttons.push_back({.name = name + ".next",
                       .area = on_title(shell.desk, {274, row + 22, 36, 34}),
                       .label = ">",
                       .press = [&shell, turn] { turn(shell, 1); }});
}

void draw_choice(Desk& desk, int row, std::string_view heading, std::string_view choice) {
    write(desk, heading, on_title(desk, {50, row, 260, 20}), {15, inks::pale_sepia, Align::Centre});
    const Rect field = on_title(desk, {90, row + 22, 180, 34});
    fill_rect(desk.canvas, field, with_alpha(inks::pale_sepia, 36));
    outline_rect(desk.canvas, field, with_alpha(inks::pale_sepia, 110));
    write(desk, choice, field, {22, inks::sepia, Align::Centre});
}

}  // namespace

Battle title_backdrop(const Shell& shell) {
    const PlayerSetup computer{.controller = Controller::Computer};
    const Setup setup{.size = 72, .victory = Victory::None, .players = {computer, {}}};
    Battle battle = begin_battle(shell.desk, new_game(shell.rules, setup));
    run_until(battle, ticks_in(backdrop_seconds));
    scroll_by(battle.camera, static_cast<float>(-right_of(title_board(shell.desk))) / 2, -30);
    return battle;
}

Buttons title_buttons(Shell& shell) {
    Buttons buttons{
        {.name = "play",
         .area = on_title(shell.desk, {50, 346, 260, 48}),
         .label = "Play",
         .chord = {Key::Enter},
         .press = [&shell] { start_game(shell); }},
        {.name = "quit",
         .area = on_title(shell.desk, {110, 404, 140, 32}),
         .label = "Quit",
         .press = [&shell] { shell.running = false; }},
    };
    add_chooser(buttons, shell, "civilisation", civilisation_row, turn_civilisation);
    add_chooser(buttons, shell, "difficulty", difficulty_row, turn_difficulty);
    return buttons;
}

void draw_title(Shell& shell) {
    Desk& desk = shell.desk;
    set_cursor(desk.canvas.window, Cursor::Arrow);
    draw_world(desk.view, shell.battle.game.world, viewpoint_of(shell.battle));
    draw_board(desk, title_board(desk));
    write(desk, "Motte", on_title(desk, {30, 34, 300, 100}), {92, inks::rubric, Align::Centre});
    write(desk, "Raise a town. Take the field.", on_title(desk, {30, 132, 300, 24}),
          {18, inks::pale_sepia, Align::Centre});
    draw_flourish(desk, on_title(desk, {50, 166, 260, 10}));

    constexpr std::array<std::string_view, 5> levels{"Hardest", "Hard", "Moderate", "Easy", "Easiest"};
    const std::int16_t civ = shell.setup.players.front().civ;
    draw_choice(desk, civilisation_row, "Your civilisation", civ == 0 ? "Random" : shell.rules->civs[civ].name);
    draw_choice(desk, difficulty_row, "The computer's skill", levels[index_of(shell.setup.players.back().level)]);
}

}  // namespace motte
