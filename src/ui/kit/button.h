// A screen lists its buttons afresh whenever it is asked. Input and drawing both read that list, so what is drawn is
// what is pressed, and neither needs the other to have run.
#pragma once

#include <functional>
#include <variant>

#include "ui/kit/desk.h"

namespace motte {

// A unit's, a technology's, or one of the interface's own: "stop" is the picture "icon_stop".
using IconId = std::variant<std::monostate, UnitId, TechId, std::string_view>;

struct Tooltip {
    std::string title;  // With none, there is no tooltip.
    std::string text;
    Goods price{};
    Goods stock{};  // What falls short of the price shows red.
};

struct Button {
    std::string name;  // Unique on its screen. Hotkeys are bound to it.
    Rect area;
    IconId icon;  // With none, it is a plank that bears the label.
    std::string label;
    PlayerId colour = 1;
    Chord chord;
    Tooltip tooltip;
    std::string off;              // Why it cannot be used now. Pressing it still calls `press`, which may say so.
    bool lit = false;             // It is the present choice.
    int count = 0;                // Shown in a corner, if above 0.
    std::optional<float> health;  // From 0 to 1: a bar along its foot.
    std::function<void()> press;
};
using Buttons = std::vector<Button>;

// Null if there is none.
const Button* button_at(const Buttons& buttons, Point pixel);

// Presses the button that the input clicks or is the key of. True if the buttons have used the input.
bool offer_input(Desk& desk, const Buttons& buttons, const Input& input);

// Those that are not `live` ignore the pointer.
void draw_buttons(Desk& desk, const Buttons& buttons, bool live = true);
// For the button under the pointer. It stays above `floor`, clear of the panel that the button is on.
void draw_tooltip(Desk& desk, const Buttons& buttons, int floor);

void draw_icon(Desk& desk, const IconId& icon, Rect box, PictureStyle style = {});

}  // namespace motte
