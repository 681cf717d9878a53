// The free set's kinds of ground. Every terrain is drawn as a mixture of them, and the baker paints one SLP for each.
#pragma once

#include <cstddef>
#include <cstdint>

namespace motte {

// Each lies over those before it.
enum class Ground : std::uint8_t {
    Grass,
    LushGrass,
    DryGrass,
    Desert,
    Dirt,
    Soil,
    Leaves,
    Needles,
    Cobbles,
    Beach,
    Snow,
    Shallows,
    Water,
    DeepWater,
    Ice,
};
inline constexpr std::size_t ground_count = 15;

// In terrain.drs: a square of n by n tiles that repeats without a seam. Tile (x, y) is frame x + n * y.
constexpr int slp_of(Ground ground) { return 15100 + static_cast<int>(ground); }

}  // namespace motte
