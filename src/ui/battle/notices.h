// What the interface lays over the world: the queue of the whole town, groups, news, countdowns and scores.
#pragma once

#include "ui/battle/battle.h"
#include "ui/kit/widget.h"

namespace motte {

// All that is being made ("making.0" and on), and the groups ("group.1" and on).
Widgets notice_buttons(Battle& battle, const Desk& desk, Rect world_area);
void draw_notices(const Battle& battle, Desk& desk, Rect world_area);

// Each clock that runs to a victory, as "Player 2's Wonder: 120 years", and whose it is.
std::vector<std::pair<std::string, PlayerId>> countdown_lines(const Battle& battle);

}  // namespace motte
