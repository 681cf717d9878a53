// A bit for each pixel of a rectangle, so that shapes can be laid together 64 pixels at a time.
#pragma once

#include "platform/pixels.h"

namespace motte {

struct Mask {
    Rect area;
    int stride = 0;                    // Words in a row. The last is spare, so that none need be read in part.
    std::vector<std::uint64_t> words;  // The lowest bit is leftmost.
};

// Keeps its memory.
inline void clear_mask(Mask& mask, Rect area) {
    mask.area = area;
    mask.stride = (area.width + 63) / 64 + 1;
    mask.words.assign(static_cast<std::size_t>(mask.stride) * area.height, 0);
}

inline std::size_t word_index(const Mask& mask, Point pixel) {
    return static_cast<std::size_t>(pixel.y - mask.area.y) * mask.stride + ((pixel.x - mask.area.x) >> 6);
}

// The 64 pixels from this one rightwards. It must be in the mask.
inline std::uint64_t bits_from(const Mask& mask, Point pixel) {
    const std::uint64_t* word = &mask.words[word_index(mask, pixel)];
    const int skip = (pixel.x - mask.area.x) & 63;
    return word[0] >> skip | word[1] << 1 << (63 - skip);
}

inline void set_bits_from(Mask& mask, Point pixel, std::uint64_t bits) {
    std::uint64_t* word = &mask.words[word_index(mask, pixel)];
    const int skip = (pixel.x - mask.area.x) & 63;
    word[0] |= bits << skip;
    word[1] |= bits >> 1 >> (63 - skip);
}

inline bool is_set(const Mask& mask, Point pixel) {
    return contains(mask.area, pixel) && (bits_from(mask, pixel) & 1) != 0;
}

}  // namespace motte
