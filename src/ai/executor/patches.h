// The map cut into small squares, for exploring it and for searching it again.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

std::size_t patch_count(const Map& map);

void note_patches_in_sight(const Turn& turn);

// Where a search is wanted, and how much that counts: a tile from the point costs `pull` tiles of walking.
struct SearchFocus {
    Vec point;
    Fixed pull;
};

// Keeps the unit walking to patches that nobody has seen, or else to those unseen for longest.
// `armed` units fight what they meet; the others keep clear of the enemy.
void search(Turn& turn, Explorer& explorer, SearchFocus focus, bool armed);

// Some patch within the distance of the point was never seen.
bool has_unseen_patch(const Turn& turn, Vec point, int tiles);

}  // namespace motte
