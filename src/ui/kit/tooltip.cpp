#include "ui/kit/button.h"
#include "ui/kit/skin.h"

namespace motte {
namespace {

constexpr float tooltip_text_size = 15;

void draw_price(Desk& desk, const Tooltip& tooltip, Rect row) {
    for (const Resource good : goods_as_shown) {
        const std::size_t index = index_of(good);
        if (tooltip.price[index] <= Fixed{}) continue;
        draw_icon(desk, good_names[index], {row.x, row.y, row.height, row.height});
        row.x += row.height + px(desk, 3);
        const Rgba colour = tooltip.stock[index] < tooltip.price[index] ? inks::alarm : white;
        row.x += write(desk, std::to_string(round_int(tooltip.price[index])), row, {17, colour}) + px(desk, 12);
    }
}

// Beside the button and wholly in the window.
Point tooltip_corner(const Desk& desk, Rect button, Point size, int floor) {
    const int gap = px(desk, 8);
    const int x = std::max(gap, std::min(button.x, desk.size.x - size.x - gap));
    const int above = std::min(button.y, floor) - gap - size.y;
    return {x, above >= 0 ? above : bottom_of(button) + gap};
}

}  // namespace

void draw_tooltip(Desk& desk, const Buttons& buttons, int floor) {
    const Button* button = desk.pointer_inside ? button_at(buttons, desk.pointer) : nullptr;
    if (!button || button->tooltip.title.empty()) return;
    const Tooltip& tooltip = button->tooltip;

    const int margin = px(desk, 10);
    const int width = px(desk, 300);
    const int heading = px(desk, 24);
    const int line = px(desk, 19);
    const auto wrapped = [&](std::string_view text) {
        return text.empty() ? std::vector<std::string_view>{}
                            : wrap_text(desk.canvas, text, px(desk, tooltip_text_size), width);
    };
    const auto text = wrapped(tooltip.text);
    const auto reason = wrapped(button->off);
    const bool priced = tooltip.price != Goods{};
    const int height = heading * (priced ? 2 : 1) + line * static_cast<int>(text.size() + reason.size());

    const Point size{width + 2 * margin, height + 2 * margin};
    const Point corner = tooltip_corner(desk, button->area, size, floor);
    draw_card(desk, {corner.x, corner.y, size.x, size.y});
    int y = corner.y + margin;
    const auto next_row = [&](int row_height) {
        y += row_height;
        return Rect{corner.x + margin, y - row_height, width, row_height};
    };

    const Rect title = next_row(heading);
    write(desk, tooltip.title, title, {18, inks::gilt});
    if (button->chord.key != Key::None) write(desk, label_of(button->chord), title, {15, inks::faded, Align::Right});
    if (priced) draw_price(desk, tooltip, next_row(heading));
    for (const std::string_view each : text) write(desk, each, next_row(line), {tooltip_text_size, inks::cream});
    for (const std::string_view each : reason) write(desk, each, next_row(line), {tooltip_text_size, inks::alarm});
}

}  // namespace motte
