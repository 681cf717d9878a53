// The screens round the battlefield. Each lists its buttons and draws the rest of itself.
#pragma once

#include "ui/shell.h"

namespace motte {

// A town at work, to show behind the title.
Battle title_backdrop(const Shell& shell);
Buttons title_buttons(Shell& shell);
void draw_title(Shell& shell);

Buttons menu_buttons(Shell& shell);
void draw_menu(Shell& shell);

// The outcome's heading.
std::string_view verdict_of(const Battle& battle);
Buttons outcome_buttons(Shell& shell);
void draw_outcome(Shell& shell);

}  // namespace motte
