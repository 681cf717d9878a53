// The farm queue of The Conquerors: farms paid for at a Mill, and sown where others are spent.
#pragma once

#include "sim/commands.h"
#include "sim/world.h"

namespace motte {

[[nodiscard]] Refusal check_farm_queue(const World& world, Entity mill);
void queue_farm(World& world, Entity mill);
// With a full refund.
void unqueue_farm(World& world, Entity mill);

// Lays a queued farm where the farmer's own has just been spent, and returns the foundation; or None.
Entity reseed_farm(World& world, Entity farmer);

}  // namespace motte
