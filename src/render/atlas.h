// Shared texture pages. Sprites, glyphs and painted images are put on them when first drawn.
#pragma once

#include <map>
#include <unordered_map>

#include "platform/graphics.h"

namespace motte {

// An image on a page.
struct Stamp {
    int page = 0;
    Rect area;     // Empty if the image was.
    Point offset;  // From the point that it is drawn at to its top left corner.
};

// A strip of a page, filled from the left with images of about its height.
struct Shelf {
    int page = 0;
    Rect free;
};

struct Shape;  // render/sprites.h

struct TextureAtlas {
    std::vector<Texture> pages;
    std::vector<Shelf> shelves;
    int open_page = -1;  // The one that new shelves go on.
    int open_from = 0;
    int epoch = 0;

    std::unordered_map<std::uint64_t, Stamp> sprites;
    std::unordered_map<std::uint64_t, Stamp> glyphs;
    std::unordered_map<std::uint32_t, std::shared_ptr<const Shape>> shapes;
    std::map<std::string, Stamp, std::less<>> painted;
};

// Its clear margins are cut off.
Stamp add_to_atlas(Window& window, TextureAtlas& atlas, const Image& image, Point offset = {});
void draw_stamp(Window& window, const TextureAtlas& atlas, const Stamp& stamp, Point at, Rgba tint = white);

// Between frames: starts afresh if the pages have grown too many, or the driver has lost them.
void tidy_atlas(Window& window, TextureAtlas& atlas);

}  // namespace motte
