// The battlefield as a screen: the world with its bars, panels and messages.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/button.h"

namespace motte {

Buttons hud_buttons(Battle& battle, const Desk& desk);

// Under a dialog it is not `live`: nothing answers the pointer.
void draw_battle(Battle& battle, Desk& desk, bool live);

}  // namespace motte
