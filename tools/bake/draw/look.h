// How a model is lit and finished.
#pragma once

#include "bake/model/space.h"

namespace motte::bake {

struct Look {
    Vec3 sun;                // Towards the key light; of any length.
    Vec3 shadow_sun;         // Towards the light that throws the shadow on the ground.
    int samples = 3;         // Along each side of a pixel.
    int skies = 12;          // Directions from which ambient light is tested.
    float sky_detail = .6f;  // Texels to a model unit in each of those tests.
    float key = 1.7f;
    float fill = .78f;
    float sharpen = .55f;
    float rim = .7f;      // What the left and lower edges are multiplied by.
    bool shadow = true;   // On the ground.
    bool outline = true;  // The ring that shows when the unit is hidden.
};

namespace looks {

inline constexpr Look scenery{.sun = {.68f, .1f, .73f}, .shadow_sun = {.68f, .1f, .73f}, .outline = false};

// The shadow falls from almost overhead, so that it survives mirroring.
inline constexpr Look figure{.sun = {.62f, -.34f, .7f},
                             .shadow_sun = {.26f, -.14f, .95f},
                             .skies = 6,
                             .sky_detail = .8f,
                             .fill = .68f,
                             .sharpen = .6f,
                             .rim = .52f};

}  // namespace looks
}  // namespace motte::bake
