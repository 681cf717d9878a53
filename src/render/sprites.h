// One frame of a picture: decoded, coloured for its owner, and kept on the atlas.
#pragma once

#include "render/canvas.h"

namespace motte {

struct Sprite {
    const Picture* picture = nullptr;
    int frame = 0;  // In the SLP.
    bool mirrored = false;
    PlayerId player = gaia;
};

// What the processor needs to know of a frame, unmirrored and measured from its hotspot.
struct Shape {
    Rect frame;
    Rect body;                   // The least that holds every solid pixel.
    std::vector<bool> solid;     // For each pixel of `frame`.
    std::vector<Point> outline;  // Only of what can turn.
    bool has_player_colour = false;
};

// Valid until the next frame begins.
const Shape& shape_of(Canvas& canvas, const Sprite& sprite);

// These are measured from the hotspot, and allow for mirroring. The frame holds the shadow too, and needs no decoding.
Rect frame_of(const Sprite& sprite);
Rect body_of(const Shape& shape, const Sprite& sprite);
inline bool is_solid_at(const Shape& shape, const Sprite& sprite, Point offset) {
    const Point pixel{sprite.mirrored ? -offset.x : offset.x, offset.y};
    return contains(shape.frame, pixel) &&
           shape.solid[(pixel.y - shape.frame.y) * shape.frame.width + pixel.x - shape.frame.x];
}

// Shadows are drawn apart, so that they fall on the ground and not on whatever stands behind.
enum class SpritePart : std::uint8_t { Body, Shadow, Whole };

// The size of frame_of.
Image sprite_image(const Sprite& sprite, SpritePart part);
void draw_sprite(Canvas& canvas, const Sprite& sprite, SpritePart part, Point at, Rgba tint = white);

}  // namespace motte
