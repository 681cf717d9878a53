// The battlefield as a screen: the world with its bars, panels and messages.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/widget.h"

namespace motte {

// All but those that open other screens.
Widgets hud_widgets(Battle& battle, const Desk& desk);

// What lies under the widgets. Under a dialog it is not `live`: nothing answers the pointer.
void draw_battle(Battle& battle, Desk& desk, bool live);

}  // namespace motte
