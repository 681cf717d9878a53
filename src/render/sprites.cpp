#include "render/sprites.h"

#include <utility>

#include "core/error.h"

namespace motte {
namespace {

// Where each colour's shades begin in the palette. Gaia borrows grey.
constexpr std::array<int, max_players + 1> first_shades{128, 16, 32, 48, 64, 96, 112, 128, 80};
constexpr int shade_count = 8;
constexpr Rgba shadow_colour = rgb(0x020812, 112);

bool is_solid(SlpPixel pixel) { return pixel.kind == PixelClass::Colour || pixel.kind == PixelClass::Player; }

// One damaged frame of a player's copy must not end a game that is under way.
SlpFrame pixels_of(const Sprite& sprite) {
    try {
        SlpFrame frame = decode_frame(sprite.picture->slp, sprite.frame);
        for (auto row = frame.pixels.begin(); sprite.mirrored && row != frame.pixels.end(); row += frame.width)
            std::reverse(row, row + frame.width);
        return frame;
    } catch (const DataError&) {
        return {};
    }
}

Rgba colour_of(SlpPixel pixel, const Sprite& sprite, SpritePart part, const Livery& livery) {
    if (pixel.kind == PixelClass::Shadow && part != SpritePart::Body) return shadow_colour;
    if (!is_solid(pixel) || part == SpritePart::Shadow) return transparent;
    const bool is_worn = pixel.kind == PixelClass::Player;
    if (is_worn && livery.vision != ColourVision::Normal)
        return player_shade(sprite.player, livery, pixel.index % shade_count);
    const int index = pixel.index + (is_worn ? first_shades[livery.worn[sprite.player]] : 0);
    const PaletteColour colour = palette_of(*sprite.picture)[index % 256];
    return {colour.r, colour.g, colour.b};
}

// Not the SLP's own outline, which gives way to the shadow and so leaves a figure without legs.
void trace_outline(Shape& shape) {
    const Mask& solid = shape.solid;
    clear_mask(shape.outline, solid.area);
    const auto word = [&](std::ptrdiff_t index) {
        return index >= 0 && index < std::ssize(solid.words) ? solid.words[index] : 0;
    };
    for (std::ptrdiff_t index = 0; index < std::ssize(solid.words); ++index) {
        const std::uint64_t beside =
            word(index) << 1 | word(index - 1) >> 63 | word(index) >> 1 | word(index + 1) << 63;
        shape.outline.words[index] = (beside | word(index - solid.stride) | word(index + solid.stride)) & ~word(index);
    }
}

Shape measure_shape(const Sprite& sprite) {
    const SlpFrame frame = pixels_of(sprite);
    const Point corner = corner_of(frame_of(sprite));
    Shape shape;
    Point least{frame.width, frame.height};
    Point most{-1, -1};
    const auto for_each_solid = [&](const auto& visit) {
        for (int y = 0; y < frame.height; ++y)
            for (int x = 0; x < frame.width; ++x)
                if (is_solid(frame.pixels[y * frame.width + x])) visit(Point{x, y});
    };
    for_each_solid([&](Point pixel) {
        shape.has_player_colour |= frame.pixels[pixel.y * frame.width + pixel.x].kind == PixelClass::Player;
        least = {std::min(least.x, pixel.x), std::min(least.y, pixel.y)};
        most = {std::max(most.x, pixel.x), pixel.y};
    });
    if (most.x < 0) return shape;
    shape.body = moved(rect_between(least, most), corner);
    clear_mask(shape.solid, grown(shape.body, 1));
    for_each_solid([&](Point pixel) { set_bits_from(shape.solid, pixel + corner, 1); });
    trace_outline(shape);
    return shape;
}

Image image_of(const Mask& mask) {
    Image image{mask.area.width, mask.area.height};
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (is_set(mask, corner_of(mask.area) + Point{x, y})) image.at(x, y) = white;
    return image;
}

KnownSprite& known_of(Canvas& canvas, const Sprite& sprite) {
    auto& pictures = canvas.sprites->known;
    if (sprite.picture->number >= std::ssize(pictures)) pictures.resize(sprite.picture->number + 1);
    auto& frames = pictures[sprite.picture->number];
    if (frames.empty()) frames.resize(2 * sprite.picture->slp.frames.size());
    std::unique_ptr<KnownSprite>& known = frames[2 * sprite.frame + (sprite.mirrored ? 1 : 0)];
    if (!known) known = std::make_unique<KnownSprite>(KnownSprite{.shape = measure_shape(sprite)});
    return *known;
}

}  // namespace

const Shape& shape_of(Canvas& canvas, const Sprite& sprite) { return known_of(canvas, sprite).shape; }

Rect frame_of(const Sprite& sprite) {
    const SlpFrameInfo& info = sprite.picture->slp.frames[sprite.frame];
    // Some files have hotspots near the ends of the integers. Such a frame is stood on the middle of its foot.
    const auto is_sane = [](int hotspot) { return hotspot > -max_slp_side && hotspot < 2 * max_slp_side; };
    const Point hotspot = is_sane(info.hotspot_x) && is_sane(info.hotspot_y) ? Point{info.hotspot_x, info.hotspot_y}
                                                                             : Point{info.width / 2, info.height - 1};
    return {sprite.mirrored ? 1 + hotspot.x - info.width : -hotspot.x, -hotspot.y, info.width, info.height};
}

Image sprite_image(const Sprite& sprite, SpritePart part, const Livery& livery) {
    const SlpFrame frame = pixels_of(sprite);
    Image image{frame.width, frame.height};
    std::ranges::transform(frame.pixels, image.pixels.begin(),
                           [&](SlpPixel pixel) { return colour_of(pixel, sprite, part, livery); });
    return image;
}

const Stamp& sprite_stamp(Canvas& canvas, const Sprite& sprite, SpritePart part) {
    SpriteCache& cache = *canvas.sprites;
    KnownSprite& known = known_of(canvas, sprite);
    if (known.edition != canvas.atlas->edition) {
        known.edition = canvas.atlas->edition;
        known.stamps = {};
        if (std::exchange(cache.edition, known.edition) != known.edition) cache.stamps.clear();
    }
    const bool coloured = known.shape.has_player_colour && (part == SpritePart::Body || part == SpritePart::Whole);
    std::uint32_t& number = known.stamps[coloured ? canvas.livery.worn[sprite.player] : 0][index_of(part)];
    if (number == 0) {
        const Mask& outline = known.shape.outline;
        cache.stamps.push_back(
            part == SpritePart::Outline
                ? add_to_atlas(canvas, image_of(outline), corner_of(outline.area))
                : add_to_atlas(canvas, sprite_image(sprite, part, canvas.livery), corner_of(frame_of(sprite))));
        number = static_cast<std::uint32_t>(cache.stamps.size());
    }
    return cache.stamps[number - 1];
}

}  // namespace motte
