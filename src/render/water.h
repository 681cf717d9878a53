// Water in motion: ripples that show through the painted ground, and waves that run up its shores.
#pragma once

#include <bitset>

#include "render/atlas.h"
#include "render/ground/painter.h"

namespace motte {

inline constexpr int ripple_frames = 32;

// A film that repeats in space and in time. Each frame is painted when first shown.
struct Ripples {
    Texture texture;
    std::bitset<ripple_frames> painted;
};

// Fills one chunk of the plane.
void draw_ripples(Window& window, Ripples& ripples, Rect chunk, Point shift, float seconds);
void draw_wave(Canvas& canvas, const Shore& shore, Point shift, float seconds);

}  // namespace motte
