// A terrain SLP's tiles, joined into one repeating image.
#pragma once

#include "content/grounds.h"
#include "content/media.h"
#include "platform/pixels.h"

namespace motte {

// Laid on the plane like bricks: going down by its height is the same as going across by half its width.
struct GroundSheet {
    Image image;
};

// From the topmost layer that has the ground. Throws DataError.
GroundSheet join_tiles(const Media& media, Ground ground);

// The image's pixel that lies on a pixel of the plane.
Point place_in_sheet(const GroundSheet& sheet, Point plane);

}  // namespace motte
