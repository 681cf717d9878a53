// The shapes that a group takes, and who stands where in them.
#pragma once

#include "grid/passability.h"
#include "sim/world.h"

namespace motte {

inline Bearing bearing_of(const World& world, Entity unit) {
    const Bearing* bearing = find<Bearing>(world, unit);
    return bearing != nullptr ? *bearing : Bearing{};
}

// Civilians and animals never do, and ships only under LaterRule::ShipFormations.
bool forms_up(const World& world, Entity unit);

// From front to back, or in a box from the outside in.
enum class Arm : std::uint8_t { Cavalry, Infantry, Ranged, Support, Civilian };
Arm arm_of(const World& world, Entity unit);

struct Recruit {
    Vec at;  // In the frame of the march: x runs ahead and y across.
    Fixed radius;
    Arm arm = Arm::Infantry;
};

// A place for each, in the same frame and order, round the origin. No two will meet on their way to them.
std::vector<Vec> draw_up(std::span<const Recruit> recruits, Formation formation);
// The same in narrow files, for a long march.
std::vector<Vec> draw_up_in_column(std::span<const Recruit> recruits);

// Moves each place that is closed, or cut off from the centre, to free ground near the centre, which must be open.
void fit_to_ground(const Layer& layer, Vec centre, std::span<const Recruit> recruits, std::span<Vec> places);

}  // namespace motte
