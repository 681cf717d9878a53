// The whole interface: which screen is up, the game under it, and the frame.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/button.h"

namespace motte {

enum class Screen : std::uint8_t { Title, Battlefield, Menu, Outcome };

// The window and the media must outlive it. It shows nothing until show_title() or start_game().
struct Shell {
    Shell(Window& window, const Media& media, std::shared_ptr<const Rules> game_rules, Setup first_setup);

    std::shared_ptr<const Rules> rules;
    Desk desk;
    Setup setup;    // Of the game in play, or of the one that the title offers.
    Battle battle;  // Under the title, a game between computer players.
    Screen screen = Screen::Title;
    double seconds_since_end = 0;
    bool outcome_shown = false;
    bool running = true;
};

// These throw DataError if the map or a script is at fault.
// The title offers a game against one computer, with the rest of the setup as it stands.
void show_title(Shell& shell);
void start_game(Shell& shell);

// The menu; or the outcome, once the game is over.
void open_dialog(Shell& shell);

// Those of the screen that is up. Pressing one may change the screen, so ask again afterwards.
Buttons buttons_of(Shell& shell);

// A frame is these two. A test, or a game that is catching up, may leave out the second.
void update(Shell& shell, std::span<const Input> input, double seconds);
void draw(Shell& shell);

// Whether the pointer should be kept in the window, where it can push against the edges.
bool wants_pointer(const Shell& shell);

}  // namespace motte
