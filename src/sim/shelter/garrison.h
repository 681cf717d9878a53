// Units inside buildings, ships and rams. One who goes inside loses its Body and Sight, and with them its place in
// drawing, sight and targeting.
#pragma once

#include "sim/world.h"

namespace motte {

std::span<const Entity> occupants_of(const World& world, Entity host);
int room_in(const World& world, Entity host);

// Whether it is a friend's, of a kind that takes the unit, and fit to; however full it is.
bool would_shelter(const World& world, Entity host, Entity unit);

// The host must have room.
void go_inside(World& world, Entity unit, Entity host);
// Says whether there was ground to put it on, on the side nearest the point.
bool come_out(World& world, Entity unit, Vec towards);
// Each goes on to the host's rally point. Any that find no ground stay inside.
void turn_out(World& world, Entity host, std::span<const Entity> units);
// For one that dies inside.
void strike_from_garrison(World& world, Entity unit);

// The infantry inside a ram, who add to its speed and to its blows.
int crew_of(const World& world, Entity ram);
// In tiles a second, with any such help.
Fixed speed_of(const World& world, Entity unit);

// The missiles that the occupants add to a building's volley.
int garrison_missiles(const World& world, Entity building);

// Heals those inside, and turns them out of a building that is about to fall.
void update_garrisons(World& world);

// Villagers near the building make for shelter; or, if any have answered the bell, all go back to work.
void ring_town_bell(World& world, Entity building);
bool town_bell_is_ringing(const World& world, PlayerId player);

}  // namespace motte
