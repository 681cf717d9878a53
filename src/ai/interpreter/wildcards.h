// Who is meant by a script's name for a player: a number, any-enemy, every-ally, this-any-enemy and so on.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

inline constexpr int any_wildcard_count = 11;

// The player that each any- wildcard has matched in the rule being tried; Gaia for none.
using WildcardMatches = std::array<PlayerId, any_wildcard_count>;

PlayerMask players_named(const Turn& turn, int name, const WildcardMatches& matches);
bool means_every(int name);
void note_match(WildcardMatches& matches, int name, PlayerId player);

}  // namespace motte
