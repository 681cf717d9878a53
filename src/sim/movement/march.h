// A group on its way: one route for all, a lane and a rank in it for each, and a pace that keeps them together.
#pragma once

#include <span>

#include "sim/movement/state.h"

namespace motte {

struct Walker;
struct World;

// Orders them all to the point, as a Move, AttackMove or Patrol. Each must have a Body.
void send_together(World& world, std::span<const Entity> units, ActivityKind kind, Vec to, bool queue);
// After a change of formation: the idle form up where they stand, and those on the march as they go.
void form_up_again(World& world, std::span<const Entity> units);

// Plans the marches that are new, as far as the search budget goes, and moves the others on.
void update_marches(World& world);

// ---- For a member. Each has the plain answer for a walker that is in no march. ----

bool is_mustering(const World& world, const Rank& rank);
const Station* station_of(const World& world, const Rank& rank);
bool has_reached_station(const Walker& walker, const Rank& rank);
// Moves the rank on past those that it has reached, and gives its point in the next. None after the last.
std::optional<Vec> next_station(const Walker& walker, Rank& rank);
// Tiles in a tick: more if it has fallen behind its rank, and less if it is ahead.
Fixed marching_step(const Walker& walker, const Walking& walking);

}  // namespace motte
