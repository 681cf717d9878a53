// SLP sprites: frames of run-length coded palette indices. Reading one parses only its table of frames.
#pragma once

#include <string>

#include "core/bytes.h"

namespace motte {

enum class PixelClass : std::uint8_t {
    Transparent,
    Colour,         // `index` is into the palette.
    Player,         // `index` is a shade, to be added to the first index of the owner's colour.
    Shadow,         // Darkens what lies under it.
    Outline,        // In the owner's colour, and shown only where the sprite is hidden behind another.
    SecondOutline,  // The same, in black.
};
inline constexpr int pixel_class_count = 6;

struct SlpPixel {
    PixelClass kind = PixelClass::Transparent;
    std::uint8_t index = 0;  // 0 unless the kind is Colour or Player.
    bool operator==(const SlpPixel&) const = default;
};

// A decoded frame. The hotspot is the pixel that stands on the object's position; it may lie outside the frame.
struct SlpFrame {
    int width = 0, height = 0;
    int hotspot_x = 0, hotspot_y = 0;
    std::vector<SlpPixel> pixels;  // Row by row from the top.
    bool operator==(const SlpFrame&) const = default;
};

struct SlpFrameInfo {
    int width = 0, height = 0;
    int hotspot_x = 0, hotspot_y = 0;
    std::uint32_t edges_offset = 0;  // Of each row's transparent margins.
    std::uint32_t rows_offset = 0;   // Of the offsets of each row's commands.
};

struct Slp {
    std::string file;
    ByteSpan bytes;  // Borrowed: they must outlive this.
    std::string version;
    std::string comment;
    std::vector<SlpFrameInfo> frames;
};

inline constexpr int max_slp_side = 4096;  // Pixels: room for a whole screen, and a bound on a damaged frame.

bool looks_like_slp(ByteSpan bytes);
Slp read_slp(std::string_view file, ByteSpan bytes);

// A damaged frame, or one that the sprite does not have, is a DataError.
SlpFrame decode_frame(const Slp& slp, std::size_t frame);

Bytes write_slp(std::span<const SlpFrame> frames);

}  // namespace motte
