// Textures and the few ways of drawing that are quick on a graphics card and on SDL's software renderer alike.
// Drawing is kept in a list until the frame is presented or read, so upload nothing over pixels that it has used.
#pragma once

#include "platform/window.h"

struct SDL_Texture;

namespace motte {

struct TextureCloser {
    Device* device = nullptr;
    bool white_corner = false;

    void operator()(SDL_Texture* texture) const;
};
using Texture = std::unique_ptr<SDL_Texture, TextureCloser>;

struct TextureOptions {
    bool opaque = false;        // Ignores alpha, which is far quicker in software.
    bool smooth = false;        // Interpolates when it is stretched.
    bool target = false;        // Can be drawn on.
    bool white_corner = false;  // Its first pixel is kept white, so that plain fills can join its batches.
};

// Its pixels are undefined until they are uploaded. Throws std::runtime_error.
Texture make_texture(Window& window, Point size, TextureOptions options = {});
void upload(Window& window, const Texture& texture, Point corner, const Image& image);

// Whether the processor does the drawing, so that each pixel touched costs time.
bool draws_in_software(const Window& window);
// The longest side that a texture may have.
int texture_limit(const Window& window);
// Rises when the driver has lost every texture, as Direct3D may.
int texture_epoch(const Window& window);

// Forgets what has been drawn but not shown, and clears the window to black.
void start_drawing(Window& window);
// Null is the window.
void draw_on(Window& window, const Texture* target);
// An empty rectangle lifts the limit.
void clip_to(Window& window, Rect area);

// Neighbouring copies from one texture reach the card as one batch.
void copy_texture(Window& window, const Texture& texture, Rect from, Rect to, Rgba tint = white);
void fill_pixels(Window& window, Rect area, Rgba colour);

struct Vertex {
    float x = 0;
    float y = 0;
    Rgba colour;
};
void fill_triangles(Window& window, std::span<const Vertex> corners);

// Since start_drawing.
struct DrawCount {
    int calls = 0;  // That a graphics card is given.
    int quads = 0;
};
DrawCount draw_count(const Window& window);

}  // namespace motte
