// What each terrain is made of, and how each kind of ground meets those under it.
#pragma once

#include <array>

#include "content/grounds.h"
#include "core/ids.h"
#include "platform/pixels.h"

namespace motte {

// By Ground, from 0 to 1: how much of it lies over what is under it. A half is patches, not a wash.
using Mixture = std::array<float, ground_count>;

// A terrain that neither game has is grass.
const Mixture& mixture_of(TerrainId terrain);
Rgba minimap_colour_of(TerrainId terrain);
// Whether it is what a building or a farm leaves under it.
constexpr bool is_built_on(TerrainId terrain) {
    return terrain == 7 || terrain == 8 || terrain == 27 || (terrain >= 29 && terrain <= 31) || terrain == 36;
}

struct GroundStyle {
    float from = 0.3F;          // The share at which it starts to show,
    float to = 0.7F;            // and that at which it hides everything.
    float fray = 0.5F;          // How far specks and blades move that edge. At most twice `from`, and twice 1 - `to`.
    float blotch = 0.8F;        // How far bays and islands do.
    bool spread = false;        // It fades over three tiles, not one.
    Rgba dull = rgb(0x787878);  // Broad patches multiply its colours by something between these. 0x80 changes nothing.
    Rgba bright = rgb(0x888888);
};

const GroundStyle& style_of(Ground ground);

}  // namespace motte
