#include "render/canvas.h"

#include <fmt/core.h>

#include "render/atlas.h"
#include "render/images.h"
#include "render/sprites.h"
#include "render/typeface.h"

namespace motte {
namespace {

Sprite styled_sprite(const Picture& picture, PictureStyle style) {
    return {.picture = &picture,
            .frame = std::clamp(style.frame, 0, static_cast<int>(picture.slp.frames.size()) - 1),
            .player = style.player};
}

// The sprite in the middle of an image of this size, as large as fits.
Image fitted_image(const Sprite& sprite, const Livery& livery, Point size) {
    const Image whole = sprite_image(sprite, SpritePart::Whole, livery);
    Image fitted{size.x, size.y};
    if (whole.pixels.empty()) return fitted;
    const Point scaled{std::clamp(whole.width * size.y / whole.height, 1, size.x),
                       std::clamp(whole.height * size.x / whole.width, 1, size.y)};
    lay_over(fitted, resized(whole, scaled), {(size.x - scaled.x) / 2, (size.y - scaled.y) / 2});
    return fitted;
}

bool draw_if_any(Canvas& canvas, const Picture* picture, Rect box, PictureStyle style) {
    if (picture != nullptr) draw_picture_in(canvas, *picture, box, style);
    return picture != nullptr;
}

}  // namespace

Canvas::Canvas(Window& target, const Media& pictures)
    : window{target},
      media{pictures},
      atlas{std::make_unique<TextureAtlas>(atlas_for(target))},
      sprites{std::make_unique<SpriteCache>()},
      typeface{open_typeface(pictures.font)} {
    prefer_font(*typeface, pictures.copy_font);
}

Canvas::~Canvas() = default;

void begin_frame(Canvas& canvas) {
    start_drawing(canvas.window);
    tidy_atlas(canvas);
    canvas.clip = {};
}

void set_clip(Canvas& canvas, Rect area) {
    canvas.clip = area;
    clip_to(canvas.window, area);
}

void draw_picture_in(Canvas& canvas, const Picture& picture, Rect box, PictureStyle style) {
    if (is_empty(box)) return;
    // Scaled once, here, which is both finer and quicker than having the renderer do it in every frame.
    const Sprite sprite = styled_sprite(picture, style);
    const std::string name = fmt::format("#{} {} {} {}x{}", picture.number, sprite.frame,
                                         canvas.livery.worn[sprite.player], box.width, box.height);
    draw_painted(
        canvas, name, corner_of(box), [&] { return fitted_image(sprite, canvas.livery, {box.width, box.height}); },
        style.tint);
}

bool draw_icon(Canvas& canvas, UnitId unit, Rect box, PictureStyle style) {
    if (draw_if_any(canvas, icon_of(canvas.media, unit, canvas.civs[style.player]), box, style)) return true;
    const PictureStack& standing = pictures_of(canvas.media, unit, PictureRole::Stand);
    return draw_if_any(canvas, tallest_of(standing), box, style);
}

bool draw_icon(Canvas& canvas, TechId tech, Rect box, PictureStyle style) {
    return draw_if_any(canvas, icon_of(canvas.media, tech), box, style);
}

bool draw_icon(Canvas& canvas, std::string_view name, Rect box, PictureStyle style) {
    return draw_if_any(canvas, find_picture(canvas.media, name), box, style);
}

void draw_painted(Canvas& canvas, std::string_view name, Point corner, const std::function<Image()>& paint, Rgba tint) {
    TextureAtlas& atlas = *canvas.atlas;
    auto found = atlas.painted.find(name);
    if (found == atlas.painted.end()) found = atlas.painted.emplace(name, add_to_atlas(canvas, paint())).first;
    draw_stamp(canvas, found->second, corner, tint);
}

}  // namespace motte
