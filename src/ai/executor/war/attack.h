// Attack groups, by land and by sea: they gather, march, cross water, fight, and fall back.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Leads each group, and keeps up sn-number-attack-groups and sn-number-boat-attack-groups.
void run_attacks(Turn& turn);

// Sends sn-percent-attack-soldiers of the soldiers at home, and sn-percent-attack-boats of the warships.
void attack_now(Turn& turn);

// Soldiers who have no way to the enemy but by water stay at home until there is a transport.
void attack_with(Turn& turn, const std::vector<Soldier*>& soldiers);

// They go to the place, fight whoever is there, and come home.
void send_relief(Turn& turn, const std::vector<Soldier*>& soldiers, Vec place);

// Calls back the groups that are nearer to home than to their objective.
void recall_groups(Turn& turn);

// Those in no group and on no errand.
std::vector<Soldier*> soldiers_at_home(Turn& turn, bool at_sea);

}  // namespace motte
