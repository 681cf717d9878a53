// The terrain: one repeating sheet for each kind of ground, and the life of its waters.
#pragma once

#include "bake/catalogue.h"

namespace motte::bake {

void add_ground(Catalogue& catalogue);
void add_waterside(Catalogue& catalogue);

}  // namespace motte::bake
