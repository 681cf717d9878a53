// The outlines of players' units, where buildings and trees hide them.
#pragma once

#include "render/drawing.h"

namespace motte {

inline Rgba outline_colour(PlayerId owner, const Livery& livery = {}) {
    return mixed(player_colour(owner, livery), white, 56);
}

// Kept only for their memory.
struct Blinds {
    Mask solid;  // Of all that stands in front.
    Mask units;  // A bit for each cell that a unit touches,
    Mask cells;  // and that one of the blinds does.
};

void draw_hidden_outlines(const Drawing& drawing, Blinds& blinds);

}  // namespace motte
