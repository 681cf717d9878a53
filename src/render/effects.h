// What moves without being a thing: fire, dust, spray and flags. Most of it is translucent, which no SLP can be.
#pragma once

#include "render/drawing.h"

namespace motte {

// Where a missile has come down, or is about to.
struct Impact {
    Entity missile = Entity::None;
    Vec at;
    Tick when = 0;
    float size = 0;  // Pixels across.
    bool wet = false;
    UnitId type = UnitId::None;  // Its dying picture, if it has one, is its burst.
};

// Under the ships that leave them.
void draw_wakes(const Drawing& drawing);
// On an actor, once its pictures are drawn: fires, a garrison's flag, a monk's glory.
void draw_effects_on(const Drawing& drawing, const Actor& actor);
// Of falling buildings, and of missiles that have landed. It notes those that are about to.
void draw_dust(const Drawing& drawing, std::vector<Impact>& impacts);

// On a pole that stands at the pixel.
void draw_flag(const Drawing& drawing, Point foot, PlayerId owner);
// A soft ball, of about this width.
void draw_puff(Canvas& canvas, Point centre, float width, Rgba colour);

}  // namespace motte
