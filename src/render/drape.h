// Lays a flat picture, such as a farm, over the slope that it is on.
#pragma once

#include "render/drawing.h"

namespace motte {

// Gives false, and draws nothing, if the ground under it is level.
bool draw_draped(const Drawing& drawing, const Placed& placed);

}  // namespace motte
