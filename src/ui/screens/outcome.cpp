#include "sim/players/standing.h"
#include "ui/battle/words.h"
#include "ui/kit/skin.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

constexpr int outcome_width = 900;
constexpr int table_top = 156;
constexpr int table_row = 32;
constexpr int first_figure = 250;
constexpr int figure_width = 61;

constexpr std::array<std::string_view, 10> figure_headings{"Score", "Kills", "Losses", "Wood",   "Food",
                                                           "Gold",  "Stone", "Feudal", "Castle", "Imperial"};

int table_bottom(const Shell& shell) { return table_top + table_row * (player_count(shell.battle.game.world) + 1); }
Rect outcome_board(const Shell& shell) { return centred(shell.desk, {outcome_width, table_bottom(shell) + 104}); }
Rect on_outcome(const Shell& shell, Rect design) { return px(shell.desk, corner_of(outcome_board(shell)), design); }

std::vector<std::string> final_figures(const World& world, PlayerId player) {
    const Statistics& statistics = world.players[player].statistics;
    std::vector figures{std::to_string(score(world, player)), std::to_string(statistics.kills),
                        std::to_string(statistics.losses)};
    for (const Resource good : goods_as_shown)
        figures.push_back(std::to_string(floor_int(statistics.gathered[index_of(good)])));
    for (const Tick began : std::span{statistics.age_began}.subspan(1))
        figures.push_back(began < 0 ? "–" : clock_text(began));
    return figures;
}

std::string winners_text(const Battle& battle) {
    const World& world = battle.game.world;
    std::vector<PlayerId> winners;
    for (int player = 1; player <= player_count(world); ++player)
        if (world.players[player].fate == Fate::Won) winners.push_back(static_cast<PlayerId>(player));
    if (winners.empty()) return world.decided ? "Nobody won" : "The others fight on";
    std::string text;
    for (const PlayerId winner : winners) text += (text.empty() ? "" : " and ") + player_name(world, winner);
    return text + " won in " + clock_text(battle.ended_at.value_or(world.tick));
}

void draw_player_row(Shell& shell, PlayerId player) {
    Desk& desk = shell.desk;
    const World& world = shell.battle.game.world;
    const int y = table_top + table_row * player;
    const Rect row = on_outcome(shell, {36, y, outcome_width - 72, table_row - 2});
    const bool won = world.players[player].fate == Fate::Won;
    fill_rect(desk.canvas, row, won ? rgb(0xd8a020, 80) : with_alpha(inks::pale_sepia, 28));
    fill_rect(desk.canvas, {row.x, row.y, px(desk, 8), row.height}, player_colour(player));
    write(desk, player_name(world, player), on_outcome(shell, {52, y, first_figure - 56, table_row - 2}),
          {18, ink_of(player)});
    for (int x = first_figure; const std::string& figure : final_figures(world, player)) {
        write(desk, figure, on_outcome(shell, {x, y, figure_width, table_row - 2}), {17, inks::sepia, Align::Centre});
        x += figure_width;
    }
}

// On a new map.
void play_again(Shell& shell, void (*begin)(Shell&)) {
    ++shell.setup.seed;
    begin(shell);
}

}  // namespace

Buttons outcome_buttons(Shell& shell) {
    Buttons buttons{
        {.name = "again", .label = "Play again", .press = [&shell] { play_again(shell, start_game); }},
        {.name = "look",
         .label = "See the map",
         .chord = chord_for(shell.desk.hotkeys, "back"),
         .press = [&shell] { shell.screen = Screen::Battlefield; }},
        {.name = "title", .label = "Title screen", .press = [&shell] { play_again(shell, show_title); }},
        {.name = "quit", .label = "Quit", .press = [&shell] { shell.running = false; }},
    };
    for (int column = 0; Button & button : buttons)
        button.area = on_outcome(shell, {66 + 196 * column++, table_bottom(shell) + 22, 180, 40});
    return buttons;
}

void draw_outcome(Shell& shell) {
    Desk& desk = shell.desk;
    const World& world = shell.battle.game.world;
    draw_board(desk, outcome_board(shell));
    write(desk, verdict_of(shell.battle), on_outcome(shell, {0, 30, outcome_width, 72}),
          {64, inks::rubric, Align::Centre});
    write(desk, winners_text(shell.battle), on_outcome(shell, {40, 102, outcome_width - 80, 26}),
          {19, inks::pale_sepia, Align::Centre});
    draw_flourish(desk, on_outcome(shell, {outcome_width / 2 - 220, 138, 440, 10}));
    for (int x = first_figure; const std::string_view heading : figure_headings) {
        write(desk, heading, on_outcome(shell, {x, table_top, figure_width, table_row}),
              {15, inks::pale_sepia, Align::Centre});
        x += figure_width;
    }
    for (int player = 1; player <= player_count(world); ++player) draw_player_row(shell, static_cast<PlayerId>(player));
}

std::string_view verdict_of(const Battle& battle) {
    if (battle.seat == gaia) return "Game over";
    return battle.game.world.players[battle.seat].fate == Fate::Won ? "Victory" : "Defeat";
}

}  // namespace motte
