// What a person can do: idling and walking by formula, and everything else by keys.
#pragma once

#include "bake/figures/pose.h"

namespace motte::bake::figures {

// Which way a flat thing is broad: towards its edge, as an axe or a bow is, or across it, as a crossbow is.
enum class Breadth : std::uint8_t { None, Edgewise, Crosswise };

// How something is carried: the pose at rest, and how freely each arm swings on the march, from 0 to 1.
struct Carriage {
    Pose rest;
    float left_swing = 1;
    float right_swing = .5f;
    Breadth breadth = Breadth::None;
};

// The same, with what is held turned so that it is not seen end on or edge on in this facing, of 8.
[[nodiscard]] Carriage broadside(Carriage carriage, int facing);

// Phases run from 0 to 1.
[[nodiscard]] Pose idling(const Carriage& carriage, float phase);
[[nodiscard]] Pose walking(const Carriage& carriage, float phase);

// The ground that one cycle of the walk covers.
inline constexpr float walk_cycle_length = 38;

namespace motions {

// Blows.
extern const Motion slash, stab, thrust, shoot_bow, shoot_crossbow, hurl, preach;
extern const Motion hew, fling, joust, pump_crossbow, fire_gun, bless;
// Labours.
extern const Motion chop, dig, hammer, hoe, pick_fruit, butcher, cast_net;
// Ends on the ground, where the corpse then lies.
extern const Motion fall;

}  // namespace motions
}  // namespace motte::bake::figures
