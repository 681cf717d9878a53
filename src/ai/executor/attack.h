// Attack groups: they meet short of the enemy's town, go in together, fall back if outmatched, and when nothing is
// left in sight spread out to hunt down the rest.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_attacks(Turn& turn);

// Sends sn-percent-attack-soldiers of the soldiers at home.
void attack_now(Turn& turn);

// Disbands the groups that are still nearer to home than to the enemy.
void recall_groups(Turn& turn);

bool is_in_attack_group(const Turn& turn, Entity unit);
// Neither attacking nor exploring.
std::vector<Entity> soldiers_at_home(const Turn& turn);

// Null if none is known. Farms and walls, which keep nobody in the game, come last.
const KnownBuilding* nearest_enemy_building(const Turn& turn, Vec point);

// On the way from home to the enemy, this many tiles before the first building.
Vec short_of_enemy(const Turn& turn, int tiles);

// Sends the soldier against the building, unless it is busy with one already.
void assail(Turn& turn, Entity soldier, const KnownBuilding& building);

}  // namespace motte
