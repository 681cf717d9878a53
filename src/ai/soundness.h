// Whether a mind that was read from a file is one that the compiler and the executor could have made.
#pragma once

#include "ai/mind.h"

namespace motte {

// Throws a DataError that begins with `name`.
void require_sound(const Mind& mind, const World& world, std::string_view name);

}  // namespace motte
