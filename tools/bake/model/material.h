// What a surface is made of. A material is a plain value: each family of models names its own beside these.
#pragma once

#include "bake/model/space.h"

namespace motte::bake {

enum class Pattern : std::uint8_t {
    Plain,
    Masonry,  // Courses of blocks, weathered.
    Rubble,   // Field stones in mortar, weathered.
    Daub,     // Plaster or dressed stone, weathered.
    Wattle,   // Woven withies.
    Boards,   // Upright planks, weathered.
    Grain,    // Soft streaks: timber, hide, hair.
    Slab,     // One roof tile or straw, from its lip (first two corners) to where it is tucked under.
    Crag,     // Mottled, with a bumpy normal: rock, bark, ore, fleece.
    Rings,    // Mail.
    Folds,    // Cloth.
    Foliage,  // Lit softly, by the normal that it was given.
    Earth,    // Trodden ground.
    Cobbles,
    Brick,      // Small courses, weathered.
    Banded,     // Pale stone with every other course red.
    Stucco,     // Sun-baked render that has flaked here and there.
    Clapboard,  // Level planks, weathered.
    Mosaic,     // Glazed tiles with a white trellis.
    Seams,      // Sheet metal with upright ribs.
    Lattice,    // Paper or air behind a grid of laths.
};

struct Material {
    Pattern pattern = Pattern::Plain;
    std::uint32_t colour = 0;  // 0xRRGGBB. The warm sun adds colour, so keep these a little grey.
    float metal = 0;           // From 0, matt, to 1.
    bool player = false;       // Drawn in the owner's colour, as light or dark as this surface is.
    bool thin = false;         // Blades and shafts: keeps its pixels at low coverage and gets no dark rim.
    bool glows = false;        // Fire: takes no shade.

    bool operator==(const Material&) const = default;
};

// The unlit colour at a place on the model, whose surface coordinates are `uv`.
Colour albedo(const Material& material, Vec3 place, Vec2 uv);

namespace materials {

inline constexpr Material player_cloth{.pattern = Pattern::Folds, .colour = 0xaaaaaa, .player = true};
inline constexpr Material player_paint{.pattern = Pattern::Plain, .colour = 0xa0a0a0, .player = true};
inline constexpr Material dark{Pattern::Plain, 0x1c1610};
inline constexpr Material wood{Pattern::Grain, 0xa07848};
inline constexpr Material timber{Pattern::Grain, 0x5c4028};
inline constexpr Material bark{Pattern::Crag, 0x5c4c38};
inline constexpr Material rock{Pattern::Crag, 0x9c9a94};
inline constexpr Material gold{Pattern::Crag, 0xffcc40, .9f};
inline constexpr Material steel{Pattern::Plain, 0xd0d6de, 1};
inline constexpr Material iron{Pattern::Plain, 0x585a60, .5f};
inline constexpr Material mail{Pattern::Rings, 0x9ca0a8, .6f};
inline constexpr Material blade{.pattern = Pattern::Plain, .colour = 0xf0f4f8, .metal = .35f, .thin = true};
inline constexpr Material shaft{.pattern = Pattern::Plain, .colour = 0x70441c, .thin = true};
inline constexpr Material leather{Pattern::Plain, 0x7c5230};
inline constexpr Material linen{Pattern::Folds, 0xdcd0b4};
inline constexpr Material sacking{Pattern::Folds, 0xbca880};
inline constexpr Material straw{Pattern::Plain, 0xdcc070};

}  // namespace materials
}  // namespace motte::bake
