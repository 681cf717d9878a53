// What every screen works with: somewhere to draw, its size and scale, and where the player's hands are.
#pragma once

#include <cmath>

#include "render/world_view.h"
#include "ui/kit/hotkeys.h"

namespace motte {

// The window and the media must outlive it.
struct Desk {
    Desk(Window& window, const Media& media);

    Canvas canvas;
    WorldView view;
    Point size;
    float scale = 1;  // Of the interface, which is designed for 960x720 at least. The world's zoom is the camera's.
    Hotkeys hotkeys = default_hotkeys();

    Point pointer;
    bool pointer_inside = false;
    Modifiers modifiers;
    std::vector<Key> held;
    std::string pressed;  // The button on which the mouse went down.
};

// A length of the design, in pixels.
inline int px(const Desk& desk, float length) { return static_cast<int>(std::lround(length * desk.scale)); }
// A rectangle of the design, measured from a pixel.
inline Rect px(const Desk& desk, Point from, Rect rect) {
    const auto scaled = [&](int length) { return px(desk, static_cast<float>(length)); };
    return {from.x + scaled(rect.x), from.y + scaled(rect.y), scaled(rect.width), scaled(rect.height)};
}
// In the middle of the window.
Rect centred(const Desk& desk, Point design_size);

// Follows the pointer, the keys and the window's size. Call it with every input, before anything else sees that.
void track(Desk& desk, const Input& input);
bool is_held(const Desk& desk, std::string_view hotkey);

}  // namespace motte
