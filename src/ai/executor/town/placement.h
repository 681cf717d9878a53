// Where each kind of building goes.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

enum class Quarter : std::uint8_t { Town, Forward };

// A site that the rules allow and that cuts off no ground from the rest; none if there is no room, or no use for a
// camp.
std::optional<TileRect> choose_site(const Turn& turn, UnitId building, Quarter quarter);

// A Fish Trap.
bool is_built_by_ships(const Turn& turn, const UnitRules& building);

}  // namespace motte
