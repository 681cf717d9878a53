#include "render/drape.h"

#include "render/images.h"
#include "render/noise.h"

namespace motte {
namespace {

// Each column of the picture is stretched on its own, since height moves a pixel only up or down.
Image draped_image(const Drawing& drawing, const Placed& placed, int margin) {
    const Image flat = sprite_image(placed.sprite, SpritePart::Whole, drawing.canvas.livery);
    const Vec centre = actor_of(drawing, placed).seen->at;
    const Point corner = nearest_pixel(to_plane(centre)) + corner_of(frame_of(placed.sprite));
    const float level = height_at(drawing.landform, centre);
    Image draped{flat.width, flat.height + 2 * margin};
    for (int x = 0; x < flat.width; ++x) {
        const auto place_of = [&](int y) { return map_point_at(plane_point(corner + Point{x, y})); };
        const auto row_of = [&](int y) {
            return std::clamp(margin + y + rounded_down(level - height_at(drawing.landform, place_of(y)) + 0.5F), 0,
                              draped.height);
        };
        float light = 1;
        for (int y = 0, row = row_of(0); y < flat.height; ++y) {
            if (y % 4 == 0) light = slope_light(drawing.landform, place_of(y + 2));
            for (const int end = row_of(y + 1); row < end; ++row)
                draped.at(x, row) = lit(flat.at(x, y), rounded_down(256 * light));
        }
    }
    return draped;
}

}  // namespace

bool draw_draped(const Drawing& drawing, const Placed& placed) {
    if (drawing.landform.tallest == 0) return false;
    const Actor& actor = actor_of(drawing, placed);
    const TileRect tiles = grown(tiles_under(actor.seen->at, actor.rules->footprint), 1);
    const float level = height_at(drawing.landform, actor.seen->at);
    const Sprite& sprite = placed.sprite;
    std::uint64_t number =
        stirred(stirred(stirred(1, sprite.picture->number), sprite.frame), drawing.canvas.livery.worn[sprite.player]);
    int margin = 0;
    for_each_tile({tiles.begin, tiles.end + Tile{1, 1}}, [&](Tile corner) {
        const int rise = rounded_down(corner_height(drawing.landform, corner) - level + 0.5F);
        margin = std::max(margin, std::abs(rise));
        number = stirred(number, static_cast<std::uint32_t>(rise));
    });
    if (margin == 0) return false;
    const Stamp& stamp =
        motif_stamp(drawing.canvas, Motif::Draped, number, [&] { return draped_image(drawing, placed, margin); });
    draw_stamp(drawing.canvas, stamp, placed.at + drawing.shift + corner_of(frame_of(sprite)) - Point{0, margin},
               placed.tint);
    return true;
}

}  // namespace motte
