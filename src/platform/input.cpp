#include <optional>

#include "platform/device.h"

namespace motte {
namespace {

static_assert(static_cast<int>(Key::Z) == SDL_SCANCODE_Z && static_cast<int>(Key::Up) == SDL_SCANCODE_UP &&
              static_cast<int>(Key::PadEnter) == SDL_SCANCODE_KP_ENTER);

std::optional<Input> from_button(Device& device, const SDL_MouseButtonEvent& event) {
    if (event.button < SDL_BUTTON_LEFT || event.button > SDL_BUTTON_RIGHT) return std::nullopt;
    device.pointer = {event.x, event.y};
    return Input{.kind = event.type == SDL_MOUSEBUTTONDOWN ? InputKind::MouseDown : InputKind::MouseUp,
                 .at = device.pointer,
                 .button = static_cast<MouseButton>(event.button - SDL_BUTTON_LEFT),
                 .clicks = event.clicks};
}

Input from_key(Device& device, const SDL_KeyboardEvent& event) {
    // Kept from event to event, since by the time a click is read SDL's own state may have moved on.
    device.modifiers = {.shift = (event.keysym.mod & KMOD_SHIFT) != 0,
                        .control = (event.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0,
                        .alt = (event.keysym.mod & KMOD_ALT) != 0};
    return {.kind = event.type == SDL_KEYDOWN ? InputKind::KeyDown : InputKind::KeyUp,
            .at = device.pointer,
            .key = static_cast<Key>(event.keysym.scancode),
            .repeat = event.repeat != 0};
}

std::optional<Input> from_window(Device& device, const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_SIZE_CHANGED: return Input{.kind = InputKind::Resize, .at = {event.data1, event.data2}};
        case SDL_WINDOWEVENT_LEAVE: return Input{.kind = InputKind::MouseLeft, .at = device.pointer};
        case SDL_WINDOWEVENT_FOCUS_LOST:
            device.modifiers = {};
            return Input{.kind = InputKind::FocusLost, .at = device.pointer};
        default: return std::nullopt;
    }
}

std::optional<Input> from_event(Device& device, const SDL_Event& event) {
    switch (event.type) {
        case SDL_MOUSEMOTION:
            device.pointer = {event.motion.x, event.motion.y};
            return Input{.kind = InputKind::MouseMove, .at = device.pointer};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP: return from_button(device, event.button);
        case SDL_MOUSEWHEEL: return Input{.kind = InputKind::Wheel, .at = device.pointer, .wheel = event.wheel.y};
        case SDL_KEYDOWN:
        case SDL_KEYUP: return from_key(device, event.key);
        case SDL_WINDOWEVENT: return from_window(device, event.window);
        case SDL_QUIT: return Input{.kind = InputKind::Quit};
        case SDL_RENDER_DEVICE_RESET: ++device.texture_epoch; return std::nullopt;
        default: return std::nullopt;
    }
}

}  // namespace

void poll_input(Window& window, std::vector<Input>& out) {
    Device& device = *window.device;
    if (device.window == nullptr) return;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (std::optional<Input> input = from_event(device, event)) {
            input->modifiers = device.modifiers;
            out.push_back(*input);
        }
    }
}

std::string label_of(Key key) {
    const auto place = static_cast<SDL_Scancode>(key);
    // The layout is known only while there is a display.
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(place));
    return printed.empty() ? SDL_GetScancodeName(place) : printed;
}

}  // namespace motte
