// Reads the lobby's terms, and the orders that a player gives for itself.
#pragma once

#include "control/request.h"

namespace motte {

// The fields of `new` that fill Setup::terms and Setup::later_rules.
void read_terms(const Request& request, Setup& setup);

inline constexpr std::array<std::string_view, 9> player_orders{
    "resign", "buy", "sell", "tribute", "diplomacy", "allied_victory", "chat", "flare", "cheat"};
// The order must be one of those.
Command read_player_order(const Request& request, std::string_view order);

}  // namespace motte
