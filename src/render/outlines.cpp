// The sprites are gone through from front to back, gathering the solid pixels of buildings and trees in one mask. What
// that holds when a unit is reached is what hides the unit.
#include "render/outlines.h"

#include <bit>

#include "render/noise.h"

namespace motte {
namespace {

constexpr int blind_cell_shift = 4;  // Cells of 16 pixels.
constexpr int outline_band = 6;      // Rows of an outline that are shown from the same column to the same.
constexpr int blind_margin = 64;     // Round the plane, for units that are partly in view.

bool wants_outline(const Actor& actor) { return actor.seen->owner != gaia && is_afoot(actor); }
bool is_blind(const Actor& actor) {
    return actor.rules->kind == UnitKind::Building || actor.rules->unit_class == UnitClass::Tree ||
           actor.rules->unit_class == UnitClass::Cliff;
}

Rect cells_of(Rect plane) {
    const Point first{plane.x >> blind_cell_shift, plane.y >> blind_cell_shift};
    return {first.x, first.y, ((right_of(plane) - 1) >> blind_cell_shift) - first.x + 1,
            ((bottom_of(plane) - 1) >> blind_cell_shift) - first.y + 1};
}

std::uint64_t first_bits(int count) { return count >= 64 ? ~std::uint64_t{} : (std::uint64_t{1} << count) - 1; }

// On the baseline x86-64, std::popcount is a call into a library.
int bit_count(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// Calls visit(Point, bits) for each run of up to 64 pixels of an area, with a bit set for each.
template <class Visit>
void for_each_run(Rect area, const Visit& visit) {
    for (int x = area.x; x < right_of(area); x += 64) {
        const std::uint64_t bits = first_bits(right_of(area) - x);
        for (int y = area.y; y < bottom_of(area); ++y) visit(Point{x, y}, bits);
    }
}

void mark_cells(Mask& cells, Rect plane) {
    for_each_run(overlap(cells_of(plane), cells.area),
                 [&](Point at, std::uint64_t bits) { set_bits_from(cells, at, bits); });
}

bool touches_marked(const Mask& cells, Rect plane) {
    std::uint64_t found = 0;
    for_each_run(overlap(cells_of(plane), cells.area),
                 [&](Point at, std::uint64_t bits) { found |= bits_from(cells, at) & bits; });
    return found != 0;
}

void add_blind(Blinds& blinds, const Placed& placed, const Shape& shape) {
    const Rect area = overlap(moved(overlap(shape.body, placed.part), placed.at), blinds.solid.area);
    if (is_empty(area) || !touches_marked(blinds.units, area)) return;
    mark_cells(blinds.cells, area);
    for_each_run(area, [&](Point at, std::uint64_t bits) {
        set_bits_from(blinds.solid, at, bits_from(shape.solid, at - placed.at) & bits);
    });
}

void draw_if_hidden(const Drawing& drawing, const Blinds& blinds, const Placed& placed, const Shape& shape) {
    const Rect area = overlap(moved(shape.outline.area, placed.at), blinds.solid.area);
    const auto hidden_bits = [&](Point at) {
        return bits_from(shape.outline, at - placed.at) & bits_from(blinds.solid, at);
    };
    // Every third row is enough to judge by.
    int length = 0;
    int hidden = 0;
    for (int x = area.x; x < right_of(area); x += 64) {
        const std::uint64_t bits = first_bits(right_of(area) - x);
        for (int y = area.y; y < bottom_of(area); y += 3) {
            const std::uint64_t line = bits_from(shape.outline, Point{x, y} - placed.at) & bits;
            length += bit_count(line);
            hidden += bit_count(line & bits_from(blinds.solid, {x, y}));
        }
    }
    // A unit that is mostly in plain sight needs no help, and stray dots would look like a fault.
    if (hidden * 5 <= length * 2) return;

    Canvas& canvas = drawing.canvas;
    const Stamp& stamp = sprite_stamp(canvas, placed.sprite, SpritePart::Outline);
    const Rgba colour = outline_colour(actor_of(drawing, placed).seen->owner, canvas.livery);
    if (hidden * 8 >= length * 7) return draw_stamp(canvas, stamp, placed.at + drawing.shift, colour);
    for (int top = area.y; top < bottom_of(area); top += outline_band) {
        int left = right_of(area);
        int right = area.x;
        for_each_run(overlap(area, {area.x, top, area.width, outline_band}), [&](Point at, std::uint64_t bits) {
            bits &= hidden_bits(at);
            if (bits == 0) return;
            left = std::min(left, at.x + std::countr_zero(bits));
            right = std::max(right, at.x + 64 - std::countl_zero(bits));
        });
        draw_part_of_stamp(canvas, stamp, placed.at + drawing.shift,
                           {left - placed.at.x, top - placed.at.y, right - left, outline_band}, colour);
    }
}

}  // namespace

void draw_hidden_outlines(const Drawing& drawing, Blinds& blinds) {
    const Rect area = grown(drawing.plane, blind_margin);
    const std::vector<Placed>& sprites = drawing.arrangement.sprites;
    clear_mask(blinds.solid, area);
    clear_mask(blinds.units, cells_of(area));
    clear_mask(blinds.cells, cells_of(area));
    // In a crowd nearly every blind has someone behind it, and finding out which would cost more than it saves.
    constexpr std::ptrdiff_t crowd = 500;
    if (std::ranges::count_if(drawing.arrangement.actors, wants_outline) > crowd) {
        mark_cells(blinds.units, area);
    } else {
        for (const Placed& placed : sprites)
            if (wants_outline(actor_of(drawing, placed))) mark_cells(blinds.units, placed.frame);
    }

    for (std::size_t index = sprites.size(); index-- > 0;) {
        const Placed& placed = sprites[index];
        if (placed.tier != Tier::Standing) continue;
        const Actor& actor = actor_of(drawing, placed);
        if (is_blind(actor)) {
            add_blind(blinds, placed, shape_of(drawing.canvas, placed.sprite));
        } else if (wants_outline(actor) && touches_marked(blinds.cells, placed.frame)) {
            draw_if_hidden(drawing, blinds, placed, shape_of(drawing.canvas, placed.sprite));
        }
    }
}

}  // namespace motte
