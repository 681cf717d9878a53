// What a player may research, train and build, and what a technology does to the player's rules.
#pragma once

#include "sim/world.h"

namespace motte {

bool has_researched(const World& world, PlayerId player, TechId tech);
// Its prerequisites are met, and it is neither disabled, queued nor done.
bool is_available(const World& world, PlayerId player, TechId tech);
bool is_available(const World& world, PlayerId player, UnitId type);

// In whole units. The id must be one that the player's rules hold.
Goods price_of(const World& world, PlayerId player, TechId tech);
Goods price_of(const World& world, PlayerId player, UnitId type);

// Whether the entity is of the type that rules name as a maker or drop site: that slot, or an upgrade of it.
bool serves_as(const World& world, Entity entity, UnitId type);

// What the entity offers its owner now, by rising id: the units that a building trains or the buildings that a
// villager raises; and a building's technologies.
std::vector<UnitId> units_offered_by(const World& world, Entity maker);
std::vector<TechId> techs_offered_by(const World& world, Entity building);

// From 0 to 1: how far a building is with the first job in its queue.
Fixed job_progress(const World& world, Entity building);

// Applies the technology, then every one that completes by itself as a result.
void complete_tech(World& world, PlayerId player, TechId tech);

// Gives each player its civilisation's rules, tree and team bonuses, and the technologies that need nothing.
void begin_technologies(World& world);
// After a load.
void rebuild_player_rules(World& world);

}  // namespace motte
