// What moves without being a thing: light on water, and fire. Both are translucent, which no SLP can be.
#pragma once

#include "render/marks.h"

namespace motte {

void draw_glints(const Drawing& drawing, Rect plane);
// On a building's sprite, if it is damaged.
void draw_fires(const Drawing& drawing, const Placed& placed);

}  // namespace motte
