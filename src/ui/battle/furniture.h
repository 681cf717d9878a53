// The carved bars along the top and the foot of the window, with nothing yet written on them.
#pragma once

#include "ui/battle/layout.h"

namespace motte {

// The banners are in the player's colour.
void draw_furniture(Desk& desk, const HudLayout& layout, PlayerId player);

}  // namespace motte
