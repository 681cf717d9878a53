// Conversion, faith and healing; and those who heal by themselves.
#pragma once

#include "sim/world.h"

namespace motte {

inline constexpr Fixed full_faith = 100_fx;

bool may_convert(const World& world, Entity monk, Entity target);
bool may_heal(const World& world, Entity monk, Entity target);
Fixed converting_reach(const World& world, Entity monk, Entity target);
Fixed healing_reach(const World& world, Entity monk);

// The nearest friend whom the monk would heal unasked, or None.
Entity find_wounded(const World& world, Entity monk);

// Converting or healing, as its order says.
void begin_praying(World& world, Entity monk);
void update_monks(World& world);

bool regenerates(const World& world, const UnitRules& rules);
void update_regeneration(World& world);

}  // namespace motte
