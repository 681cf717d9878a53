// One frame's drawing of the world: what each of its passes is given.
#pragma once

#include "render/arrangement.h"

namespace motte {

struct Drawing {
    Canvas& canvas;
    const World& world;
    const Landform& landform;
    PlayerId viewer;
    const Arrangement& arrangement;
    Rect plane;
    Point shift;    // From the plane to what is being drawn on.
    float seconds;  // Of game time, within the hour, so that a float can tell one frame from the next.
};

inline const Actor& actor_of(const Drawing& drawing, const Placed& placed) {
    return drawing.arrangement.actors[placed.actor];
}

// Where a place on the ground is, on what is being drawn on.
inline Point pixel_for(const Drawing& drawing, Vec place) {
    return nearest_pixel(raised(drawing.landform, place)) + drawing.shift;
}

// Once for each that has a sprite on show, from back to front.
template <class Visit>
void for_each_actor(const Drawing& drawing, const Visit& visit) {
    const std::vector<Placed>& sprites = drawing.arrangement.sprites;
    for (std::size_t index = 0; index < sprites.size(); ++index)
        if (const Actor& actor = actor_of(drawing, sprites[index]); actor.last == index) visit(actor);
}

}  // namespace motte
