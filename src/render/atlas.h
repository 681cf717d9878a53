// Shared texture pages. Sprites, glyphs and painted images are put on them when first drawn.
//
// A frame takes few draw calls only while it draws from one page. So when the page overflows, the atlas starts afresh
// with a larger one, until the renderer's limit or the budget stops it. In software there are no draw calls to save,
// and what counts is that an image's rows lie together in memory, so there it has many pages, each one image wide.
#pragma once

#include <map>
#include <unordered_map>

#include "platform/graphics.h"
#include "render/canvas.h"

namespace motte {

// An image on a page.
struct Stamp {
    int page = 0;
    Rect area;   // Empty if the image was.
    Rect shown;  // From the point that it is drawn at. Larger than `area` if no texture could hold the image.
};

// A strip of a page, filled from the left with images of about its height; or a column, filled from the top.
struct AtlasShelf {
    int page = 0;
    Rect free;
};

// The families of images that are told apart by a number.
enum class Motif : std::uint8_t { Glyph, Ellipse, Fog, Fire, Puff, Wave, Flag, Draped };

struct TextureAtlas {
    std::size_t budget = std::size_t{256} << 20;  // Bytes. One frame may overdraw it, and the next starts afresh.
    int side_limit = 0;                           // The renderer's, or less.
    Point page_size;
    bool in_columns = false;
    int epoch = 0;
    int edition = 1;  // Rises each time it starts afresh, which voids every stamp.
    ColourVision vision = ColourVision::Normal;

    std::vector<Texture> pages;
    std::size_t bytes = 0;
    std::vector<AtlasShelf> shelves;
    int open_page = -1;  // The one that new shelves go on.
    int open_from = 0;
    bool overflowed = false;

    std::unordered_map<std::uint64_t, Stamp> motifs;
    std::map<std::string, Stamp, std::less<>> painted;
};

TextureAtlas atlas_for(const Window& window);
// Between frames: starts afresh if the page has overflowed, the colours have changed or the driver has lost it.
void tidy_atlas(Canvas& canvas);

// Its clear margins are cut off. `offset` is from the point that it will be drawn at to its top left corner.
Stamp add_to_atlas(Canvas& canvas, const Image& image, Point offset = {});
void draw_stamp(Canvas& canvas, const Stamp& stamp, Point at, Rgba tint = white);
// Only what lies in `part`, which is measured from the point too.
void draw_part_of_stamp(Canvas& canvas, const Stamp& stamp, Point at, Rect part, Rgba tint = white);

// `paint` is called only if the atlas lacks the image. The number has 56 bits.
template <class Paint>
const Stamp& motif_stamp(Canvas& canvas, Motif motif, std::uint64_t number, const Paint& paint) {
    const auto [place, is_new] = canvas.atlas->motifs.try_emplace(number << 8 | index_of(motif));
    if (is_new) place->second = add_to_atlas(canvas, paint());
    return place->second;
}

}  // namespace motte
