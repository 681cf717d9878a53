// The orders that the selection can be given, as buttons in three rows of five.
#pragma once

#include "ui/battle/battle.h"
#include "ui/battle/layout.h"
#include "ui/kit/button.h"

namespace motte {

// Named "train.villager", "research.loom", "build.house", "stance.defensive", "stop" and so on.
Buttons command_buttons(Battle& battle, const Desk& desk, const HudLayout& layout);

}  // namespace motte
