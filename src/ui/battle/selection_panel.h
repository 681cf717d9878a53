// The parchment: one thing in full, or many as icons.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/widget.h"

namespace motte {

// The jobs in a building's queue ("queue.0" and on) and those inside it ("inside.0"), or the members of a selection of
// many ("chosen.0"). Where they are too many, one button stands for all of a kind.
Widgets selection_buttons(Battle& battle, const Desk& desk, Rect details);
// All but the buttons.
void draw_selection(const Battle& battle, Desk& desk, Rect details);

}  // namespace motte
