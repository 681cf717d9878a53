// Work on images in memory.
#pragma once

#include "platform/pixels.h"

namespace motte {

// Lays one image over another, with its top left corner at the point. What falls outside is left out.
void lay_over(Image& under, const Image& over, Point corner);

// Each new pixel is the mean of the area that it covers.
Image resized(const Image& image, Point size);

}  // namespace motte
