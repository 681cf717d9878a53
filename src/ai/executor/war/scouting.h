// Explorers: first round the town, for its sheep and resources; then to the enemy; then over the whole map.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

void run_scouting(Turn& turn);

// Of the map.
int percent_known(const Turn& turn);

// Where a search is wanted, and how much that counts: a tile from the point costs `pull` tiles of walking.
struct SearchFocus {
    Vec point;
    Fixed pull;
};

// Keeps the unit going to patches that nobody has seen, or else to those unseen for longest.
// `armed` units fight what they meet; the others keep clear of the enemy.
void search(Turn& turn, Explorer& explorer, SearchFocus focus, bool armed);

// Some patch of the region has not been seen since then.
bool has_unseen_patch(const Turn& turn, const Layer& layer, Region region, Tick since = 0);

// An explored place on other land, beside ground that was never seen; or, if `or_stale`, that was long not seen.
std::optional<Vec> prospect_overseas(const Turn& turn, Region from, bool or_stale);

// What is round the point is not worth a search for now.
void write_off(const Turn& turn, Vec point, int tiles);

}  // namespace motte
