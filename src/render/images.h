// Work on images in memory.
#pragma once

#include "platform/pixels.h"

namespace motte {

// Its colours multiplied by `light`, out of 256.
constexpr Rgba lit(Rgba colour, int light) {
    const auto channel = [light](int value) { return static_cast<std::uint8_t>(std::min(value * light >> 8, 255)); };
    return {channel(colour.r), channel(colour.g), channel(colour.b), colour.a};
}

// Lays one image over another, with its top left corner at the point. What falls outside is left out.
void lay_over(Image& under, const Image& over, Point corner);

// Each new pixel is the mean of the area that it covers.
Image resized(const Image& image, Point size);

}  // namespace motte
