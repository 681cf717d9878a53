// Which frame of a picture shows a thing at a moment.
#pragma once

#include "render/camera.h"
#include "render/sprites.h"
#include "sim/sight/knowledge.h"

namespace motte {

// From 0, south, clockwise.
int facing_towards(PlanePoint heading, int facings);

// `seconds` is how long the thing has had its role. `heading` is the way it faces on the plane, at any length.
Sprite sprite_for(const Picture& picture, const Sighting& thing, const UnitRules& rules, float seconds,
                  PlanePoint heading);

// The role to draw: between one attack's motion and the next, a fighter stands.
PictureRole role_shown(const Sighting& thing, const UnitRules& rules, float seconds);

// From a share of its hit points: 0 above three quarters, and one more for each further quarter lost.
constexpr int damage_level(float health) { return std::clamp(static_cast<int>((1 - health) * 4), 0, 3); }

}  // namespace motte
