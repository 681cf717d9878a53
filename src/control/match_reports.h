// A player's place in the match, as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/world.h"

namespace motte {

// `scores`, `achievements` and `timeline`.
nlohmann::json achievements_json(const World& world, PlayerId player);

// `team`, `diplomacy`, `allied_victory`, `resigned`, `prices` and `countdowns`.
nlohmann::json dealings_json(const World& world, PlayerId player);

// With only the keys that apply to it.
nlohmann::json event_json(const Event& event, Tick tick);

// Fixed point has no exact 0.31; nobody wants to read what it has instead.
nlohmann::json decimal_json(Fixed value);

}  // namespace motte
