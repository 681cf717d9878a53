// The terrain: one repeating sheet for each kind of ground, and the small life on it.
#pragma once

#include "bake/catalogue.h"

namespace motte::bake {

void add_ground(Catalogue& catalogue);
void add_ornaments(Catalogue& catalogue);

}  // namespace motte::bake
