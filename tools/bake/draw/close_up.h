// Icons: a model seen close, against a painted backdrop.
#pragma once

#include "bake/catalogue.h"

namespace motte::bake {

inline constexpr int icon_side = 48;

// `mesh` is the icon's model, already turned.
Sprite draw_close_up(const Mesh& mesh, const Icon& icon);

}  // namespace motte::bake
