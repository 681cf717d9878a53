// Every person, animal, engine, ship and missile of the free set.
#pragma once

#include "bake/catalogue.h"

namespace motte::bake {

void add_figures(Catalogue& catalogue);

}  // namespace motte::bake
