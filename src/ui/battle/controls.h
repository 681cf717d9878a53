// The mouse and the keyboard on the battlefield.
#pragma once

#include "ui/battle/orders.h"

namespace motte {

// Buttons come first, then the minimap, then the world in the present context.
void handle_input(Battle& battle, Desk& desk, const Input& input);
// Drops whatever the mouse is in the middle of, when its release will not be heard.
void let_go(Battle& battle);
// A key that no button has taken.
void handle_key(Battle& battle, const Desk& desk, const Input& input);
// By the keys that are held and the edge that the pointer is on.
void scroll_view(Battle& battle, const Desk& desk, double seconds);

// None if there is nothing.
Entity selectable_at(const Battle& battle, Desk& desk, Point pixel);
// What an order at a pixel of the world or of the minimap is aimed at; nothing for the rest of the window.
std::optional<Pointing> pointing_at(const Battle& battle, Desk& desk, Point pixel);
// The selection box, while there is one.
std::optional<Rect> drag_box(const Battle& battle, const Desk& desk);

}  // namespace motte
