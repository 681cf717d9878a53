// The free set's 256 colours: eight ramps for the players, where SLP readers expect them, and 192 for everything else.
#pragma once

#include <array>
#include <span>

#include "bake/draw/sprite.h"
#include "formats/palette.h"
#include "formats/slp.h"

namespace motte::bake {

inline constexpr int palette_size = 256;
inline constexpr int player_shades = 8;
// Blue, red, green, yellow, cyan, purple, grey, orange.
inline constexpr std::array<int, 8> player_ramps{16, 32, 48, 64, 96, 112, 128, 80};

bool is_player_index(int index);
Colour colour_of(PaletteColour entry);

// Remembers its answers, so each thread needs its own.
struct Quantiser {
    std::vector<Colour> colours;
    std::vector<std::uint8_t> indices;  // Where each of those colours is in the palette.
    std::vector<std::int16_t> known;    // For each colour cut to 6 bits a channel: its index, or -1.
};

Quantiser make_quantiser(const Palette& palette);
// Never one of the players' colours.
std::uint8_t nearest_index(Quantiser& quantiser, Colour colour);
SlpFrame quantise(Quantiser& quantiser, const Sprite& sprite);

// How often each colour is used, at 5 bits a channel.
struct Census {
    struct Cell {
        Colour sum{0};
        float count = 0;
    };
    std::vector<Cell> cells = std::vector<Cell>(1 << 15);
};

void count_colours(Census& census, const Sprite& sprite, float weight);
Palette fit_palette(const Census& census);

}  // namespace motte::bake
