// What is drawn in the world for the player's sake: rings, bars, flags, outlines and the building about to be placed.
#pragma once

#include "render/arrangement.h"

namespace motte {

// One frame's drawing of the world.
struct Drawing {
    Canvas& canvas;
    const World& world;
    PlayerId viewer;
    const Arrangement& arrangement;
    Point shift;  // From the plane to what is being drawn on.
};

// Under whatever stands.
void draw_rings(const Drawing& drawing, const Marks& marks);
inline Rgba outline_colour(PlayerId owner) { return mixed(player_colour(owner), white, 56); }
// Of players' units, where buildings and trees hide them.
void draw_hidden_outlines(const Drawing& drawing);
// Over everything, even the fog.
void draw_signs(const Drawing& drawing, const Marks& marks);

}  // namespace motte
