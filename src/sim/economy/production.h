// Buildings' queues: training units and researching technologies.
#pragma once

#include "sim/world.h"

namespace motte {

inline constexpr std::size_t longest_queue = 15;

// Pays for the job and puts it last.
void queue_job(World& world, Entity building, const Job& job);
// With a full refund.
void cancel_job(World& world, Entity building, std::size_t place);
void cancel_all_jobs(World& world, Entity building);

// Where those who leave the building are heading: its rally point, or else its front.
Vec exit_goal(const World& world, Entity building);
// Does nothing if the building has no rally point outside itself.
void send_to_rally(World& world, Entity unit, Entity building);

void update_production(World& world);

}  // namespace motte
