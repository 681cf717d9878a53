// A player's place in the match, as JSON.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include "sim/world.h"

namespace motte {

// `scores`, `achievements` and `timeline`.
nlohmann::json achievements_json(const World& world, PlayerId player);

// `team`, `diplomacy`, `allied_victory`, `resigned`, `prices` and `countdowns`.
nlohmann::json dealings_json(const World& world, PlayerId player);

// Adds whichever of `to`, `resource`, `amount` and `text` the event has, and a flare's place.
void add_news(nlohmann::json& reply, const Event& event);

}  // namespace motte
