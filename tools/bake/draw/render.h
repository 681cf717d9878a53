// Turns a mesh into a sprite: hard edges, the owner's colour kept apart, a shadow on the ground and an outline.
#pragma once

#include "bake/draw/depth_map.h"
#include "bake/draw/look.h"
#include "bake/draw/sprite.h"

namespace motte::bake {

// As the game sees it, trimmed to what is drawn, with the hotspot on the model's origin.
Sprite render(const Mesh& mesh, const Look& look);

// Just this window of another camera's view.
Sprite render(const Mesh& mesh, const Look& look, const View& camera, const Window& window);

}  // namespace motte::bake
