// Drawing in two dimensions: shapes, pictures and text. Everything is drawn in the order of the calls.
#pragma once

#include "content/media.h"
#include "platform/window.h"
#include "render/colours.h"

namespace motte {

struct SpriteCache;   // render/sprites.h
struct TextureAtlas;  // render/atlas.h
struct Typeface;      // render/typeface.h

// The window and the media must outlive it.
struct Canvas {
    Canvas(Window& target, const Media& pictures);  // Throws DataError if the font cannot be read.
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    Window& window;
    const Media& media;
    std::unique_ptr<TextureAtlas> atlas;
    std::unique_ptr<SpriteCache> sprites;
    std::unique_ptr<Typeface> typeface;
    Livery livery;                            // Set it before the frame begins.
    std::array<int, max_players + 1> civs{};  // Of the world last drawn, by PlayerId: icons follow their architecture.
    Rect clip;                                // Empty for none.
};

// Call first in each frame. Clears to black.
void begin_frame(Canvas& canvas);
// Nothing is drawn outside the area. An empty one lifts the limit.
void set_clip(Canvas& canvas, Rect area);

// ---- Shapes ----

void fill_rect(Canvas& canvas, Rect rect, Rgba colour);
// The line lies inside the rectangle.
void outline_rect(Canvas& canvas, Rect rect, Rgba colour, int thickness = 1);
void fill_gradient(Canvas& canvas, Rect rect, Rgba top, Rgba bottom);
void fill_gradient_across(Canvas& canvas, Rect rect, Rgba left, Rgba right);
void draw_line(Canvas& canvas, Point from, Point to, Rgba colour, int thickness = 1);
// It must be convex, or at least have every corner in sight of the first.
void fill_polygon(Canvas& canvas, std::span<const Point> corners, Rgba colour);
void outline_polygon(Canvas& canvas, std::span<const Point> corners, Rgba colour, int thickness = 1);
// These have smooth edges.
void fill_ellipse(Canvas& canvas, Rect bounds, Rgba colour);
void outline_ellipse(Canvas& canvas, Rect bounds, Rgba colour, int thickness = 1);

// ---- Pictures ----

struct PictureStyle {
    PlayerId player = 1;
    Rgba tint = white;  // Multiplies its colours and its opacity.
    int frame = 0;
};

// Scaled to fit the box, keeping its proportions.
void draw_picture_in(Canvas& canvas, const Picture& picture, Rect box, PictureStyle style = {});

// These scale to the box, and give false if there is no such picture. A unit without an icon shows itself standing.
bool draw_icon(Canvas& canvas, UnitId unit, Rect box, PictureStyle style = {});
bool draw_icon(Canvas& canvas, TechId tech, Rect box, PictureStyle style = {});
bool draw_icon(Canvas& canvas, std::string_view name, Rect box, PictureStyle style = {});

// An image computed by the caller, such as a panel's grain. `paint` is called only when the name is new or the canvas
// has had to forget it, so put in the name whatever the image depends on.
void draw_painted(Canvas& canvas, std::string_view name, Point corner, const std::function<Image()>& paint,
                  Rgba tint = white);

// ---- Text, in UTF-8 and on one line ----

enum class Align : std::uint8_t { Left, Centre, Right };

struct TextStyle {
    int size = 16;  // Pixels to the em.
    Rgba colour = white;
    Align align = Align::Left;
    bool shadow = true;
};

// The point is at the top of the line, which is line_height high. Gives the width.
int draw_text(Canvas& canvas, std::string_view text, Point at, TextStyle style = {});
int text_width(Canvas& canvas, std::string_view text, int size);
constexpr int line_height(int size) { return size * 5 / 4; }
// Breaks at spaces and at line ends. The lines point into the text.
std::vector<std::string_view> wrap_text(Canvas& canvas, std::string_view text, int size, int width);

}  // namespace motte
