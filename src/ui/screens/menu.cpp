#include "ui/battle/orders.h"
#include "ui/kit/skin.h"
#include "ui/screens/screens.h"

namespace motte {
namespace {

Rect menu_board(const Desk& desk) { return centred(desk, {340, 290}); }

void resign(Shell& shell) {
    issue(shell.battle, Resign{});
    shell.battle.pace.paused = false;
    shell.screen = Screen::Battlefield;
}

}  // namespace

Buttons menu_buttons(Shell& shell) {
    Buttons buttons{
        {.name = "resume", .label = "Resume", .chord = chord_for(shell.desk.hotkeys, "back"), .press = [&shell] {
             shell.screen = Screen::Battlefield;
         }}};
    if (shell.battle.seat == gaia)
        buttons.push_back({.name = "title", .label = "Title screen", .press = [&shell] { show_title(shell); }});
    else
        buttons.push_back({.name = "resign", .label = "Resign", .press = [&shell] { resign(shell); }});
    buttons.push_back({.name = "quit", .label = "Quit", .press = [&shell] { shell.running = false; }});

    for (int row = 0; Button & button : buttons)
        button.area = px(shell.desk, corner_of(menu_board(shell.desk)), {55, 104 + 50 * row++, 230, 40});
    return buttons;
}

void draw_menu(Shell& shell) {
    Desk& desk = shell.desk;
    const Rect board = menu_board(desk);
    draw_board(desk, board);
    write(desk, "Paused", px(desk, corner_of(board), {30, 34, 280, 44}), {36, inks::rubric, Align::Centre});
    draw_flourish(desk, px(desk, corner_of(board), {55, 82, 230, 10}));
}

}  // namespace motte
