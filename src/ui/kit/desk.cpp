#include "ui/kit/desk.h"

namespace motte {
namespace {

// Past the design's size it grows more slowly than the window, which leaves more of a big screen to the world.
float scale_for(Point size) {
    const float fit = std::min(static_cast<float>(size.x) / 960, static_cast<float>(size.y) / 720);
    return fit <= 1 ? fit : std::max(1.F, std::floor(fit * 20 / 3 + 0.01F) / 8);
}

}  // namespace

Desk::Desk(Window& window, const Media& media)
    : canvas{window, media}, view{canvas}, size{size_of(window)}, scale{scale_for(size)} {}

Rect centred(const Desk& desk, Point design_size) {
    const Rect rect = px(desk, {}, {0, 0, design_size.x, design_size.y});
    return moved(rect, {(desk.size.x - rect.width) / 2, (desk.size.y - rect.height) / 2});
}

void track(Desk& desk, const Input& input) {
    switch (input.kind) {
        case InputKind::MouseMove:
        case InputKind::MouseDown:
        case InputKind::MouseUp:
        case InputKind::Wheel:
            desk.pointer = input.at;
            desk.pointer_inside = true;
            desk.modifiers = input.modifiers;
            break;
        case InputKind::KeyDown:
        case InputKind::KeyUp:
            std::erase(desk.held, input.key);
            if (input.kind == InputKind::KeyDown) desk.held.push_back(input.key);
            desk.modifiers = input.modifiers;
            break;
        case InputKind::FocusLost:
            desk.held.clear();
            desk.pressed.clear();
            desk.modifiers = {};
            desk.pointer_inside = false;
            break;
        case InputKind::MouseLeft: desk.pointer_inside = false; break;
        case InputKind::Resize:
            desk.size = input.at;
            desk.scale = scale_for(desk.size);
            break;
        case InputKind::Quit: break;
    }
}

bool is_held(const Desk& desk, std::string_view hotkey) {
    return std::ranges::any_of(desk.held, [&](Key key) { return is_bound(desk.hotkeys, hotkey, {key}); });
}

}  // namespace motte
