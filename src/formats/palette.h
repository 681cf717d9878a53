// JASC palettes: the text files that give SLP pixels their colours.
#pragma once

#include "core/bytes.h"

namespace motte {

struct PaletteColour {
    std::uint8_t r = 0, g = 0, b = 0;
    bool operator==(const PaletteColour&) const = default;
};

// At most 256 colours, and possibly fewer: check a pixel's index against the size.
using Palette = std::vector<PaletteColour>;

bool looks_like_palette(ByteSpan bytes);
Palette read_palette(std::string_view file, ByteSpan bytes);
Bytes write_palette(std::span<const PaletteColour> colours);

}  // namespace motte
