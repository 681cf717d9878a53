// The terrain: one repeating sheet for each kind of ground.
#pragma once

#include "bake/catalogue.h"

namespace motte::bake {

void add_ground(Catalogue& catalogue);

}  // namespace motte::bake
