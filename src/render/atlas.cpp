#include "render/atlas.h"

namespace motte {
namespace {

constexpr int page_side = 2048;
constexpr std::size_t most_pages = 16;  // 256 MiB.
constexpr int shelf_step = 16;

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

int add_page(Window& window, TextureAtlas& atlas, Point size) {
    atlas.pages.push_back(make_texture(window, size));
    return static_cast<int>(atlas.pages.size()) - 1;
}

Shelf& shelf_for(Window& window, TextureAtlas& atlas, Point size) {
    const int height = (size.y + shelf_step - 1) / shelf_step * shelf_step;
    for (Shelf& shelf : atlas.shelves)
        if (shelf.free.height == height && shelf.free.width >= size.x) return shelf;
    if (size.x > page_side || height > page_side)
        return atlas.shelves.emplace_back(Shelf{add_page(window, atlas, size), {0, 0, size.x, size.y}});
    if (atlas.open_page < 0 || atlas.open_from + height > page_side) {
        atlas.open_page = add_page(window, atlas, {page_side, page_side});
        atlas.open_from = 0;
    }
    atlas.open_from += height;
    return atlas.shelves.emplace_back(Shelf{atlas.open_page, {0, atlas.open_from - height, page_side, height}});
}

}  // namespace

Stamp add_to_atlas(Window& window, TextureAtlas& atlas, const Image& image, Point offset) {
    const Rect inked = inked_part(image);
    if (is_empty(inked)) return {};
    Shelf& shelf = shelf_for(window, atlas, {inked.width, inked.height});
    const Stamp stamp{shelf.page, {shelf.free.x, shelf.free.y, inked.width, inked.height}, offset + corner_of(inked)};
    shelf.free.x += inked.width;
    shelf.free.width -= inked.width;
    upload(window, atlas.pages[stamp.page], corner_of(stamp.area), part_of(image, inked));
    return stamp;
}

void draw_stamp(Window& window, const TextureAtlas& atlas, const Stamp& stamp, Point at, Rgba tint) {
    if (is_empty(stamp.area)) return;
    const Point corner = at + stamp.offset;
    copy_texture(window, atlas.pages[stamp.page], stamp.area, {corner.x, corner.y, stamp.area.width, stamp.area.height},
                 tint);
}

void tidy_atlas(Window& window, TextureAtlas& atlas) {
    if (atlas.pages.size() > most_pages || atlas.epoch != texture_epoch(window))
        atlas = TextureAtlas{.epoch = texture_epoch(window)};
}

}  // namespace motte
