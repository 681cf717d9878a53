#include "ui/kit/button.h"

#include <cctype>

#include "ui/kit/skin.h"

namespace motte {
namespace {

bool offer_key(const Buttons& buttons, const Input& input) {
    if (input.key == Key::None || input.repeat) return false;
    const auto button = std::ranges::find(buttons, chord_of(input), &Button::chord);
    if (button == buttons.end()) return false;
    button->press();
    return true;
}

void draw_icon_button(Desk& desk, const Button& button, Rect area) {
    fill_rect(desk.canvas, area, rgb(0x20160e));
    const Rgba tint = button.off.empty() ? white : rgb(0x8c7470);
    draw_icon(desk, button.icon, grown(area, -px(desk, 1)), {.player = button.colour, .tint = tint});
    if (button.health) {
        const Rect inside = grown(area, -px(desk, 2));
        const int height = px(desk, 5);
        draw_health(desk, {inside.x, bottom_of(inside) - height, inside.width, height}, *button.health);
    }
    draw_rim(desk, area, button.lit);
    if (button.chord.key != Key::None) {
        const std::string key = label_of(button.chord);
        if (key.size() == 1 && std::isalnum(static_cast<unsigned char>(key[0])) != 0)
            draw_badge(desk, key, corner_of(grown(area, -px(desk, 2))), Align::Left, inks::gilt);
    }
    if (button.count > 0) {
        const Point corner{right_of(area) - px(desk, 2), bottom_of(area) - px(desk, 16)};
        draw_badge(desk, std::to_string(button.count), corner, Align::Right, white);
    }
}

void draw_plank_button(Desk& desk, const Button& button, Rect area) {
    draw_plank(desk, area);
    const float size = std::min(21.F, static_cast<float>(area.height) / desk.scale * 0.62F);
    write(desk, button.label, area, {size, button.off.empty() ? inks::cream : inks::faded, Align::Centre});
}

}  // namespace

const Button* button_at(const Buttons& buttons, Point pixel) {
    const auto found = std::ranges::find_if(buttons, [&](const Button& each) { return contains(each.area, pixel); });
    return found == buttons.end() ? nullptr : &*found;
}

bool offer_input(Desk& desk, const Buttons& buttons, const Input& input) {
    if (input.kind == InputKind::KeyDown) return offer_key(buttons, input);
    if (input.button != MouseButton::Left) return false;
    const Button* button = button_at(buttons, input.at);
    if (input.kind == InputKind::MouseDown) {
        desk.pressed = button ? button->name : "";
        return button != nullptr;
    }
    if (input.kind != InputKind::MouseUp || desk.pressed.empty()) return false;
    const bool clicked = button && button->name == desk.pressed;
    desk.pressed.clear();
    if (clicked) button->press();
    return true;
}

void draw_buttons(Desk& desk, const Buttons& buttons, bool live) {
    for (const Button& button : buttons) {
        const bool hovered = live && desk.pointer_inside && contains(button.area, desk.pointer);
        const bool down = hovered && desk.pressed == button.name;
        const Rect area = down ? moved(button.area, {0, 1}) : button.area;
        if (std::holds_alternative<std::monostate>(button.icon))
            draw_plank_button(desk, button, area);
        else
            draw_icon_button(desk, button, area);
        if (hovered) fill_rect(desk.canvas, grown(area, -1), down ? rgb(0x000000, 70) : rgb(0xffe0a0, 36));
    }
}

void draw_icon(Desk& desk, const IconId& icon, Rect box, PictureStyle style) {
    if (const auto* unit = std::get_if<UnitId>(&icon)) draw_icon(desk.canvas, *unit, box, style);
    if (const auto* name = std::get_if<std::string_view>(&icon))
        draw_icon(desk.canvas, "icon_" + std::string{*name}, box, style);
    if (const auto* tech = std::get_if<TechId>(&icon)) draw_icon(desk.canvas, *tech, box, style);
}

}  // namespace motte
