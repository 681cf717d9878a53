// The parchment: one thing in full, or many as icons.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/button.h"

namespace motte {

// The jobs in a building's queue ("queue.0" and on), or the members of a selection of many ("chosen.0" and on).
Buttons selection_buttons(Battle& battle, const Desk& desk, Rect details);
// All but the buttons.
void draw_selection(const Battle& battle, Desk& desk, Rect details);

}  // namespace motte
