// A unit's outline shows wherever a building or a tree that is drawn after it is solid.
#include "platform/graphics.h"
#include "render/marks.h"

namespace motte {
namespace {

struct Blind {
    const Placed* placed = nullptr;
    const Shape* shape = nullptr;
    Rect body;
};

bool is_hidden_by(std::span<const Blind> blinds, Point pixel) {
    return std::ranges::any_of(blinds, [pixel](const Blind& blind) {
        return is_solid_at(*blind.shape, blind.placed->sprite, pixel - blind.placed->at);
    });
}

}  // namespace

void draw_hidden_outlines(const Drawing& drawing) {
    std::vector<Blind> in_front;
    std::vector<Blind> near;
    std::vector<Point> hidden;
    const std::vector<Placed>& sprites = drawing.arrangement.sprites;
    for (std::size_t index = sprites.size(); index-- > 0;) {
        const Placed& placed = sprites[index];
        if (placed.tier != Tier::Standing) continue;
        const Sighting& thing = drawing.arrangement.things[placed.thing];
        const UnitRules& rules = rules_of(drawing.world, thing);
        const Shape& shape = shape_of(drawing.canvas, placed.sprite);
        const Rect body = moved(body_of(shape, placed.sprite), placed.at);
        if (rules.kind == UnitKind::Building || rules.unit_class == UnitClass::Tree)
            in_front.push_back({&placed, &shape, body});
        if (!is_afoot(thing, rules) || thing.owner == gaia) continue;

        near.clear();
        for (const Blind& blind : in_front)
            if (!is_empty(overlap(blind.body, body))) near.push_back(blind);
        if (near.empty()) continue;
        hidden.clear();
        for (const Point offset : shape.outline) {
            const Point pixel = placed.at + Point{placed.sprite.mirrored ? -offset.x : offset.x, offset.y};
            if (is_hidden_by(near, pixel)) hidden.push_back(pixel + drawing.shift);
        }
        // A unit that is mostly in plain sight needs no help, and stray dots would look like a fault.
        if (hidden.size() * 5 > shape.outline.size() * 2)
            fill_points(drawing.canvas.window, hidden, outline_colour(thing.owner));
    }
}

}  // namespace motte
