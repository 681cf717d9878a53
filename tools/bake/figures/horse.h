// A horse and its harness.
#pragma once

#include "bake/figures/beast.h"

namespace motte::bake::figures {

enum class Trapping : std::uint8_t { Blanket, Saddlecloth, Caparison };

struct Horse {
    Material coat;
    Material mane;
    Material stockings;
    Trapping trapping;
};

inline constexpr Anatomy horse_anatomy{26, 6.6f, 10.5f, -12.5f, {10, 0, 2}, 18, 1.02f, .8f};
inline constexpr Vec3 saddle_seat{0, 0, 10.4f};  // The rider's hips, in the frame of the horse's body.

void draw_horse(Mesh& mesh, const Horse& horse, const BeastSkeleton& beast);

}  // namespace motte::bake::figures
