// Standing spots: where round a target a unit should go.
#pragma once

#include "grid/passability.h"
#include "sim/world.h"

namespace motte {

// The gap, in tiles, across which a worker works and a sword strikes.
inline constexpr Fixed touching_reach = 0.12_fx;

// Whether a body there would overlap someone who stands, or who is only giving way.
bool is_taken(const World& world, Vec spot, Fixed radius, Entity except);

// The nearest to `point` that such a body can walk to. It takes no search.
Vec reachable_point(const Layer& layer, Vec from, Vec point, Fixed radius);
// For a unit whose ground has closed: the nearest spot, in or about this tile, where it is on top of nobody.
Vec refuge_near(const World& world, Entity unit, Tile open);
// Where the unit could stand beside those who crowd a point.
std::optional<Vec> free_spot_near(const World& world, Entity unit, Vec point, Fixed nearer_than);

// The gap across which the unit works on the target: wider across a shore, which neither can cross.
Fixed working_reach(const World& world, Entity unit, Entity target);
// Within that, with a little to spare.
bool is_at_work_distance(const World& world, Entity unit, Entity target);

// The nearest free spot that the unit can walk to and from which the target is within reach, or a taken one if all are.
std::optional<Vec> spot_to_reach(const World& world, Entity unit, Entity target, Fixed reach);

// The nearest tree, mine or bush like this one that has a free spot within a short walk.
Entity like_source_with_room(const World& world, Entity unit, Entity source);

// Open ground beside a building or a ship for a unit of this type, on the side nearest a point.
std::optional<Vec> exit_from(const World& world, Entity building, const UnitRules& unit, Vec towards);

}  // namespace motte
