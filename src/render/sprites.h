// One frame of a picture: decoded, coloured for its owner, and kept on the atlas.
#pragma once

#include "render/atlas.h"
#include "render/mask.h"

namespace motte {

struct Sprite {
    const Picture* picture = nullptr;
    int frame = 0;  // In the SLP.
    bool mirrored = false;
    PlayerId player = gaia;
};

// What the processor needs to know of a sprite, measured from its hotspot.
struct Shape {
    Rect body;  // The least that holds every solid pixel.
    Mask solid;
    Mask outline;  // The pixels that touch those.
    bool has_player_colour = false;
};

// Shadows are drawn apart, so that they fall on the ground and not on whatever stands behind. An outline is white.
enum class SpritePart : std::uint8_t { Body, Shadow, Whole, Outline };

// All that has been worked out of one frame, facing one way.
struct KnownSprite {
    Shape shape;
    int edition = 0;  // Of the atlas.
    // By colour worn and part: into SpriteCache::stamps, counting from 1.
    std::array<std::array<std::uint32_t, 4>, max_players + 1> stamps{};
};

struct SpriteCache {
    std::vector<std::vector<std::unique_ptr<KnownSprite>>> known;  // By picture, then by frame and mirroring.
    std::vector<Stamp> stamps;
    int edition = 0;
};

// Valid for as long as the canvas. A damaged frame has no pixels.
const Shape& shape_of(Canvas& canvas, const Sprite& sprite);

// Measured from the hotspot. It holds the shadow too, and needs no decoding.
Rect frame_of(const Sprite& sprite);

// The size of frame_of. Not for an outline.
Image sprite_image(const Sprite& sprite, SpritePart part, const Livery& livery = {});
// Valid until the next is asked for.
const Stamp& sprite_stamp(Canvas& canvas, const Sprite& sprite, SpritePart part);
inline void draw_sprite(Canvas& canvas, const Sprite& sprite, SpritePart part, Point at, Rgba tint = white) {
    draw_stamp(canvas, sprite_stamp(canvas, sprite, part), at, tint);
}

}  // namespace motte
