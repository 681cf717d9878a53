// The game's things as people read and recognise them.
#pragma once

#include <string>

#include "sim/world.h"
#include "ui/kit/button.h"

namespace motte {

std::string_view age_name(int age);
// "Player 2 (Franks)"
std::string player_name(const World& world, PlayerId player);
// A technology with no icon of its own shows the unit that it brings.
IconId tech_icon(const World& world, const Media& media, TechId tech);
// Why nobody more can be trained.
std::string_view housing_advice(const World& world, PlayerId player);
// "07:05", and from an hour on "1:07:05".
std::string clock_text(Tick tick);
// "42%", of a share from 0 to 1.
std::string percent_text(Fixed share);
// What a villager is busy with, such as "Gathering wood"; empty for anyone else.
std::string work_text(const World& world, Entity unit);

}  // namespace motte
