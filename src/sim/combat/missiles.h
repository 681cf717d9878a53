// Missiles. One flies to a point and costs nothing on the way: where it is follows from when it left and lands.
#pragma once

#include "sim/world.h"

namespace motte {

void launch_volley(World& world, Entity shooter, Entity target);
void update_missiles(World& world);

}  // namespace motte
