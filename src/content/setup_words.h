// A setup's settings as the command line and the control protocol spell them, in any letter case.
// A word that means nothing throws a DataError that lists those that do.
#pragma once

#include <string_view>

#include "content/setup.h"

namespace motte {

struct Rules;

int parse_map_size(std::string_view word);  // "tiny" to "giant", or a number of tiles.
Victory parse_victory(std::string_view word);
GameMode parse_mode(std::string_view word);
StartingAge parse_starting_age(std::string_view word);
StartingStock parse_starting_stock(std::string_view word);
void choose_later_rule(Setup& setup, std::string_view text);  // NAME, NAME=on or NAME=off.
Difficulty parse_level(std::string_view word);
std::int16_t parse_civ(const Rules& rules, std::string_view word);  // A key, an id or "random".
std::uint8_t parse_team(std::string_view word);
PlayerSetup parse_who(std::string_view word);  // "human", "idle", "ai" or a .per file.

// WHO[,civ=NAME|ID][,team=N][,level=easiest..hardest]
PlayerSetup parse_player(const Rules& rules, std::string_view text);

}  // namespace motte
