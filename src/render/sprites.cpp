#include "render/sprites.h"

#include "render/atlas.h"

namespace motte {
namespace {

// Where each player's shades begin in the palette. Gaia borrows grey.
constexpr std::array<int, max_players + 1> first_shades{128, 16, 32, 48, 64, 96, 112, 128, 80};
constexpr Rgba shadow_colour = rgb(0x020812, 112);

bool is_solid(SlpPixel pixel) { return pixel.kind == PixelClass::Colour || pixel.kind == PixelClass::Player; }

Rgba colour_of(SlpPixel pixel, const Sprite& sprite, SpritePart part) {
    if (pixel.kind == PixelClass::Shadow && part != SpritePart::Body) return shadow_colour;
    if (!is_solid(pixel) || part == SpritePart::Shadow) return transparent;
    const int index = pixel.index + (pixel.kind == PixelClass::Player ? first_shades[sprite.player] : 0);
    const PaletteColour colour = sprite.picture->layer->palette[index % 256];
    return {colour.r, colour.g, colour.b};
}

Shape measure_shape(const SlpFrame& frame) {
    Shape shape{.frame = {-frame.hotspot_x, -frame.hotspot_y, frame.width, frame.height}};
    Point least{frame.width, frame.height};
    Point most{-1, -1};
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            const SlpPixel pixel = frame.pixels[y * frame.width + x];
            shape.solid.push_back(is_solid(pixel));
            shape.has_player_colour |= pixel.kind == PixelClass::Player;
            if (!is_solid(pixel)) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), y};
        }
    }
    if (most.x >= 0) shape.body = moved(rect_between(least, most), corner_of(shape.frame));
    return shape;
}

// Not the SLP's own outline, which gives way to the shadow and so leaves a figure without legs.
std::vector<Point> trace_outline(const Shape& shape) {
    std::vector<Point> outline;
    const auto solid = [&](int x, int y) { return is_solid_at(shape, {}, {x, y}); };
    const Rect area = grown(shape.body, 1);
    for (int y = area.y; y < bottom_of(area); ++y) {
        for (int x = area.x; x < right_of(area); ++x)
            if (!solid(x, y) && (solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1)))
                outline.push_back({x, y});
    }
    return outline;
}

Rect mirrored_if(bool mirrored, Rect rect) {
    return {mirrored ? 1 - right_of(rect) : rect.x, rect.y, rect.width, rect.height};
}

std::uint32_t frame_key(const Sprite& sprite) {
    return static_cast<std::uint32_t>(sprite.picture->number) << 16 | static_cast<std::uint32_t>(sprite.frame);
}

}  // namespace

const Shape& shape_of(Canvas& canvas, const Sprite& sprite) {
    std::shared_ptr<const Shape>& shape = canvas.atlas->shapes[frame_key(sprite)];
    if (!shape) {
        Shape measured = measure_shape(decode_frame(sprite.picture->slp, sprite.frame));
        if (sprite.picture->facings > 1) measured.outline = trace_outline(measured);
        shape = std::make_shared<Shape>(std::move(measured));
    }
    return *shape;
}

Rect frame_of(const Sprite& sprite) {
    const SlpFrameInfo& info = sprite.picture->slp.frames[sprite.frame];
    return mirrored_if(sprite.mirrored, {-info.hotspot_x, -info.hotspot_y, info.width, info.height});
}

Rect body_of(const Shape& shape, const Sprite& sprite) { return mirrored_if(sprite.mirrored, shape.body); }

Image sprite_image(const Sprite& sprite, SpritePart part) {
    const SlpFrame frame = decode_frame(sprite.picture->slp, sprite.frame);
    Image image{frame.width, frame.height};
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x)
            image.at(sprite.mirrored ? frame.width - 1 - x : x, y) =
                colour_of(frame.pixels[y * frame.width + x], sprite, part);
    }
    return image;
}

void draw_sprite(Canvas& canvas, const Sprite& sprite, SpritePart part, Point at, Rgba tint) {
    const bool shared = part == SpritePart::Shadow || !shape_of(canvas, sprite).has_player_colour;
    const std::uint64_t key = std::uint64_t{frame_key(sprite)} << 8 | (shared ? 0U : sprite.player) << 3U |
                              index_of(part) << 1U | (sprite.mirrored ? 1U : 0U);
    TextureAtlas& atlas = *canvas.atlas;
    auto found = atlas.sprites.find(key);
    if (found == atlas.sprites.end()) {
        const Stamp stamp = add_to_atlas(canvas.window, atlas, sprite_image(sprite, part), corner_of(frame_of(sprite)));
        found = atlas.sprites.emplace(key, stamp).first;
    }
    draw_stamp(canvas.window, atlas, found->second, at, tint);
}

}  // namespace motte
