#include "render/atlas.h"

#include <bit>

#include "render/images.h"

namespace motte {
namespace {

constexpr int least_page_side = 2048;
constexpr int shelf_step = 8;

std::size_t bytes_of(Point size) { return sizeof(Rgba) * size.x * size.y; }

bool may_have(const TextureAtlas& atlas, Point page) {
    return page.x <= atlas.side_limit && bytes_of(page) <= atlas.budget;
}
Point doubled(Point page) { return page.x == page.y ? Point{2 * page.x, page.y} : Point{page.x, 2 * page.y}; }

Rect inked_part(const Image& image) {
    Point least{image.width, image.height};
    Point most{-1, -1};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (image.at(x, y).a == 0) continue;
            least = {std::min(least.x, x), std::min(least.y, y)};
            most = {std::max(most.x, x), y};
        }
    }
    return most.x < 0 ? Rect{} : rect_between(least, most);
}

Image part_of(const Image& image, Rect area) {
    Image part{area.width, area.height};
    for (int y = 0; y < area.height; ++y) std::copy_n(&image.at(area.x, area.y + y), area.width, &part.at(0, y));
    return part;
}

int add_page(Canvas& canvas, Point size, TextureOptions options) {
    TextureAtlas& atlas = *canvas.atlas;
    atlas.pages.push_back(make_texture(canvas.window, size, options));
    atlas.bytes += bytes_of(size);
    return static_cast<int>(atlas.pages.size()) - 1;
}

AtlasShelf& column_for(Canvas& canvas, Point size) {
    constexpr int column_pixels = 1 << 17;
    TextureAtlas& atlas = *canvas.atlas;
    const int step = size.x <= 128 ? 16 : 64;
    const int width = std::min((size.x + step - 1) / step * step, atlas.side_limit);
    for (AtlasShelf& column : atlas.shelves)
        if (column.free.width == width && column.free.height >= size.y) return column;
    const int height = std::clamp(column_pixels / width, size.y, atlas.side_limit);
    return atlas.shelves.emplace_back(AtlasShelf{add_page(canvas, {width, height}, {}), {0, 0, width, height}});
}

AtlasShelf& shelf_for(Canvas& canvas, Point size) {
    TextureAtlas& atlas = *canvas.atlas;
    // Four heights to each doubling, or a page would fill with shelves that hold one building each.
    const int step = std::max(shelf_step, static_cast<int>(std::bit_floor(static_cast<unsigned>(size.y))) / 4);
    const int height = (size.y + step - 1) / step * step;
    for (AtlasShelf& shelf : atlas.shelves)
        if (shelf.free.height >= height && shelf.free.height <= height + height / 4 && shelf.free.width >= size.x)
            return shelf;
    if (size.x > atlas.page_size.x || height >= atlas.page_size.y)
        return atlas.shelves.emplace_back(AtlasShelf{add_page(canvas, size, {}), {0, 0, size.x, size.y}});
    if (atlas.open_page < 0 || atlas.open_from + height > atlas.page_size.y) {
        atlas.overflowed = atlas.open_page >= 0;
        atlas.open_page = add_page(canvas, atlas.page_size, {.white_corner = true});
        atlas.open_from = 1;
    }
    atlas.open_from += height;
    return atlas.shelves.emplace_back(
        AtlasShelf{atlas.open_page, {0, atlas.open_from - height, atlas.page_size.x, height}});
}

}  // namespace

TextureAtlas atlas_for(const Window& window) {
    TextureAtlas atlas{
        .side_limit = texture_limit(window), .in_columns = draws_in_software(window), .epoch = texture_epoch(window)};
    const int side = std::min(least_page_side, atlas.side_limit);
    atlas.page_size = {side, side};
    // A town and its panels come to several times the window's pixels.
    while (bytes_of(atlas.page_size) < 6 * bytes_of(size_of(window)) && may_have(atlas, doubled(atlas.page_size)))
        atlas.page_size = doubled(atlas.page_size);
    return atlas;
}

void tidy_atlas(Canvas& canvas) {
    TextureAtlas& atlas = *canvas.atlas;
    const bool grows = atlas.overflowed && may_have(atlas, doubled(atlas.page_size));
    const int epoch = texture_epoch(canvas.window);
    // What is too large for a page has one of its own, for which there must be room even beside the largest.
    const std::size_t allowed = atlas.overflowed || atlas.in_columns ? atlas.budget : atlas.budget + atlas.budget / 8;
    if (!grows && atlas.bytes <= allowed && atlas.epoch == epoch && atlas.vision == canvas.livery.vision) return;
    atlas = {.budget = atlas.budget,
             .side_limit = atlas.side_limit,
             .page_size = grows ? doubled(atlas.page_size) : atlas.page_size,
             .in_columns = atlas.in_columns,
             .epoch = epoch,
             .edition = atlas.edition + 1,
             .vision = canvas.livery.vision};
}

Stamp add_to_atlas(Canvas& canvas, const Image& image, Point offset) {
    const Rect inked = inked_part(image);
    if (is_empty(inked)) return {};
    Image kept = part_of(image, inked);
    const int limit = canvas.atlas->side_limit;
    if (kept.width > limit || kept.height > limit)
        kept = resized(kept, {std::min(kept.width, limit), std::min(kept.height, limit)});
    const bool downwards = canvas.atlas->in_columns;
    AtlasShelf& shelf = (downwards ? column_for : shelf_for)(canvas, {kept.width, kept.height});
    const Stamp stamp{shelf.page, {shelf.free.x, shelf.free.y, kept.width, kept.height}, moved(inked, offset)};
    const Point taken = downwards ? Point{0, kept.height} : Point{kept.width, 0};
    shelf.free = overlap(shelf.free, moved(shelf.free, taken));
    upload(canvas.window, canvas.atlas->pages[stamp.page], corner_of(stamp.area), kept);
    return stamp;
}

void draw_stamp(Canvas& canvas, const Stamp& stamp, Point at, Rgba tint) {
    if (is_empty(stamp.area)) return;
    copy_texture(canvas.window, canvas.atlas->pages[stamp.page], stamp.area, moved(stamp.shown, at), tint);
}

void draw_part_of_stamp(Canvas& canvas, const Stamp& stamp, Point at, Rect part, Rgba tint) {
    const Rect shown = overlap(stamp.shown, part);
    if (is_empty(shown)) return;
    const Point inset = corner_of(shown) - corner_of(stamp.shown);
    const auto across = [&](int pixels) { return pixels * stamp.area.width / stamp.shown.width; };
    const auto down = [&](int pixels) { return pixels * stamp.area.height / stamp.shown.height; };
    const Rect area{across(inset.x), down(inset.y), across(shown.width), down(shown.height)};
    draw_stamp(canvas, {stamp.page, moved(area, corner_of(stamp.area)), shown}, at, tint);
}

}  // namespace motte
