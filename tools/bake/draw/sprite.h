// A picture in full colour, before it is fitted to the palette.
#pragma once

#include <vector>

#include "bake/model/space.h"

namespace motte::bake {

enum class Ink : std::uint8_t { Clear, Shadow, Outline, Paint, Player };

struct Dot {
    Ink ink = Ink::Clear;
    Colour colour{0};  // Of a player's pixel only the brightness counts.
};

struct Sprite {
    int width = 0;
    int height = 0;
    int hotspot_x = 0;
    int hotspot_y = 0;
    std::vector<Dot> dots;  // Row by row from the top.
};

inline bool is_solid(Ink ink) { return ink == Ink::Paint || ink == Ink::Player; }

}  // namespace motte::bake
