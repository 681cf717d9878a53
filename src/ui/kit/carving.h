// The interface's furniture is carved rather than drawn: stone, timber, metal and parchment are laid into a field of
// heights and colours, which is then lit. So it fits any window, and is sharp at any scale.
#pragma once

#include "platform/pixels.h"

namespace motte {

// A pixel of it. Heights are in lengths of the design.
struct Facet {
    float red = 0;
    float green = 0;
    float blue = 0;
    float height = 0;
    float gloss = 0;
    float cover = 0;  // Opacity.
};

struct Carving {
    Carving(Point pixels, float design_scale);

    Point size;
    float scale = 1;  // Pixels to a length of the design.
    std::vector<Facet> facets;
};

namespace stuffs {
inline constexpr Rgba oak = rgb(0x70482a);
inline constexpr Rgba walnut = rgb(0x38251a);
inline constexpr Rgba brass = rgb(0xc49a48);
inline constexpr Rgba iron = rgb(0x4c4c52);
}  // namespace stuffs

// Areas are in pixels. `level` is the height of the top of what is laid.

void lay_masonry(Carving& carving, Rect area, float level);
// Its grain runs the long way.
void lay_timber(Carving& carving, Rect area, Rgba colour, float level);
// With a running vine cut along it.
void lay_carved_beam(Carving& carving, Rect area, float level);
void lay_boards(Carving& carving, Rect area, Rgba colour, float level);
void lay_parchment(Carving& carving, Rect area, float level);
// A swallow-tailed hanging with a gilt chevron.
void lay_banner(Carving& carving, Rect area, Rgba colour, float level);
void lay_plate(Carving& carving, Rect area, Rgba metal, float level);
void lay_stud(Carving& carving, Point centre, float radius, Rgba metal, float level);
// A rounded moulding just inside the area's edge.
void lay_frame(Carving& carving, Rect area, float width, Rgba metal, float level);
// The same just outside the diamond that touches the area's sides.
void lay_diamond_frame(Carving& carving, Rect area, float width, Rgba metal, float level);
// Lowers and darkens what is there.
void sink(Carving& carving, Rect area, float depth, float shade);

// Lit from the upper left.
Image light(const Carving& carving);

}  // namespace motte
