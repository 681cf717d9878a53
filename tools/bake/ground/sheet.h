// A piece of ground, as seen on screen, that repeats every ten tiles along both of the map's axes.
#pragma once

#include <vector>

#include "bake/draw/sprite.h"
#include "bake/model/noise.h"

namespace motte::bake {

inline constexpr int sheet_tiles = 10;
// Sheets are laid like bricks: going down by the height is the same as going across by half the width.
inline constexpr int sheet_width = sheet_tiles * 96;
inline constexpr int sheet_height = sheet_tiles * 24;

struct Sheet {
    std::vector<Colour> colours = std::vector<Colour>(std::size_t{sheet_width} * sheet_height);

    Colour& at(int x, int y);  // Anywhere: it wraps.
};

// The size of a noise's features, in pixels. Each must divide the sheet's height, the first at least twice it.
struct Grain {
    int across = 1;
    int down = 1;
};

// These repeat as the sheet does, and run from 0 to 1.
float sheet_hash(int column, int row, Grain grain, int seed);
float sheet_noise(float x, float y, Grain grain, int seed);

template <class Shade>
Sheet shaded_sheet(const Shade& shade) {
    Sheet sheet;
    for (int y = 0; y < sheet_height; ++y)
        for (int x = 0; x < sheet_width; ++x) sheet.at(x, y) = shade(static_cast<float>(x), static_cast<float>(y));
    return sheet;
}

// Calls mark(x, y, dice) at places strewn at random.
template <class Mark>
void strew(int per_tile, int seed, const Mark& mark) {
    Dice dice{seed};
    for (int i = 0; i < per_tile * sheet_tiles * sheet_tiles; ++i) {
        const int x = dice.below(sheet_width);
        const int y = dice.below(sheet_height);
        mark(x, y, dice);
    }
}

// The 97x49 diamond that is this frame of the terrain's SLP.
Sprite cut_tile(Sheet& sheet, int frame);

}  // namespace motte::bake
