// Corpses and bones. Decay runs from 0, fresh, to 1, all but gone.
#pragma once

#include "bake/figures/beast.h"
#include "bake/figures/kit.h"

namespace motte::bake::figures {

// Someone lying as motions::fall left them.
void draw_remains(Mesh& mesh, const Kit& kit, float decay);

// A beast lying as collapsing() left it, whose body `draw_body` draws while there is one.
void draw_remains(Mesh& mesh, const Anatomy& anatomy, float decay, const std::function<void()>& draw_body);

// The same once the flesh has gone.
void draw_beast_bones(Mesh& mesh, const Anatomy& anatomy, float decay);

}  // namespace motte::bake::figures
