// One tick's step, bent so that it goes through nobody and nothing.
#pragma once

#include "sim/movement/walker.h"

namespace motte {

// A bit for each of those near that the step could bring it against. Most steps touch none, and need no more thought.
inline unsigned touched_by(const UnitIndex& index, const Neighbour& self, const Stride& stride) {
    unsigned touched = 0;
    for (std::size_t i = 0; i < stride.near_count; ++i) {
        const Neighbour& other = index.rows[stride.near[i]];
        const std::int64_t apart = self.size + other.size + stride.speed;
        touched |= (coarse_squared(other.x - self.x, other.y - self.y) < apart * apart ? 1U : 0U) << i;
    }
    return touched;
}

// Where the step ends.
Vec step_among_others(const Walker& walker, unsigned touched);

// Whether it is standing too far into someone else's place to stop there.
bool is_on_top_of_someone(const Walker& walker);

}  // namespace motte
