// What is drawn in the world for the player's sake: rings, bars, flags, flares and the building about to be placed.
#pragma once

#include "render/drawing.h"

namespace motte {

// For both, the selection must be sorted.

// Under whatever stands.
void draw_rings(const Drawing& drawing, const Marks& marks);
// Over everything, even the fog.
void draw_signs(const Drawing& drawing, const Marks& marks);

}  // namespace motte
