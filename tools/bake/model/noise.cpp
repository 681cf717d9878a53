#include "bake/model/noise.h"

namespace motte::bake {

float noise(float x, float y, int seed) {
    const int i = cell_of(x);
    const int j = cell_of(y);
    const auto ease = [](float t) { return t * t * (3 - 2 * t); };
    const float u = ease(x - static_cast<float>(i));
    const float v = ease(y - static_cast<float>(j));
    return mix(mix(hash(i, j, seed), hash(i + 1, j, seed), u), mix(hash(i, j + 1, seed), hash(i + 1, j + 1, seed), u),
               v);
}

float fbm(Vec2 place, int seed) {
    // The middle octave is turned, which hides the lattice.
    return .5f * noise(place.x, place.y, seed) +
           .3f * noise(place.x * 1.7f + place.y * 1.2f, place.y * 1.7f - place.x * 1.2f, seed + 1) +
           .2f * noise(place.x * 4.3f, place.y * 4.3f, seed + 2);
}

Vec3 Dice::direction() {
    const float height = spread(1);
    return polar(between(0, tau), std::sqrt(1 - height * height), height);
}

Vec3 Dice::within(Vec3 reach) { return {spread(reach.x), spread(reach.y), spread(reach.z)}; }

}  // namespace motte::bake
