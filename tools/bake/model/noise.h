// Repeatable chance: noise, which depends only on a place, and dice, which are rolled in order.
#pragma once

#include "bake/model/space.h"

namespace motte::bake {

// From 0 to 1, unrelated from one cell to the next.
inline float hash(int x, int y, int seed = 0) {
    std::uint32_t h = static_cast<std::uint32_t>(x) * 0x8da6b343U + static_cast<std::uint32_t>(y) * 0xd8163841U +
                      static_cast<std::uint32_t>(seed) * 0xcb1ab31fU;
    h = (h ^ h >> 15) * 0x2c1b3c6dU;
    h = (h ^ h >> 12) * 0x297a2d39U;
    return static_cast<float>(h >> 8) / (1 << 24);
}

// The cell that holds x. Far quicker than std::floor on the baseline x86-64.
inline int cell_of(float x) {
    const int whole = static_cast<int>(x);
    return x < static_cast<float>(whole) ? whole - 1 : whole;
}

// From 0 to 1, smooth, with features about 1 apart.
float noise(float x, float y, int seed = 0);
// Three octaves of noise.
float fbm(Vec2 place, int seed = 0);

// C++ leaves the order of a call's arguments and of an operator's operands to the compiler, so roll at most once in
// an expression. Several rolls inside one pair of braces are safe: those run left to right.
struct Dice {
    int seed = 0;
    int rolls = 0;

    float between(float low, float high) { return mix(low, high, hash(rolls++, seed, 77)); }
    float spread(float reach) { return between(-reach, reach); }
    bool chance(float odds) { return between(0, 1) < odds; }
    int below(int count) { return static_cast<int>(between(0, static_cast<float>(count))); }
    Vec3 direction();         // Of length 1.
    Vec3 within(Vec3 reach);  // In the box from -reach to reach.
};

}  // namespace motte::bake
