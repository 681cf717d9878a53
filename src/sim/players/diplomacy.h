// Who is on whose side.
#pragma once

#include "sim/world.h"

namespace motte {

// In the lobby. Team bonuses follow this, whatever is agreed later.
bool began_as_team(const World& world, PlayerId player, PlayerId other);
// Each calls the other an ally.
bool are_allied(const World& world, PlayerId player, PlayerId other);
// The player, and those still playing who would share its victory.
PlayerMask side_of(const World& world, PlayerId player);

// Sets one player's stance, and brings fights, gates and shared sight into line with it.
void change_stance(World& world, PlayerId player, PlayerId other, Diplomacy stance);

}  // namespace motte
