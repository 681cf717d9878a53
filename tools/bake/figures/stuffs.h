// The materials that people and animals are made of, beside the common ones.
#pragma once

#include "bake/model/material.h"

namespace motte::bake::figures {

using namespace materials;

inline constexpr Material skin{Pattern::Plain, 0xdca47c};
inline constexpr Material eye{Pattern::Plain, 0x140c08};
inline constexpr Material brown_hair{Pattern::Grain, 0x583418};
inline constexpr Material black_hair{Pattern::Grain, 0x2c2018};
inline constexpr Material fair_hair{Pattern::Grain, 0xd0a048};
inline constexpr Material red_hair{Pattern::Grain, 0x9c4c1c};
inline constexpr Material grey_hair{Pattern::Grain, 0xc4c0b8};

inline constexpr Material white_linen{Pattern::Plain, 0xe8e0cc};
inline constexpr Material dark_wool{Pattern::Folds, 0x504840};
inline constexpr Material brown_wool{Pattern::Folds, 0x70502f};
inline constexpr Material green_wool{Pattern::Folds, 0x3c5030};
inline constexpr Material player_trim{.pattern = Pattern::Plain, .colour = 0x686868, .player = true};
inline constexpr Material dark_leather{Pattern::Plain, 0x402a1a};
inline constexpr Material buff{Pattern::Grain, 0xb88c54};
inline constexpr Material fur{Pattern::Crag, 0x806448};
inline constexpr Material wicker{Pattern::Rings, 0xc09c58};
inline constexpr Material brass{Pattern::Plain, 0xe8b840, .7f};
inline constexpr Material forged{Pattern::Plain, 0xa8aeb6, .7f};
inline constexpr Material ash_pole{.pattern = Pattern::Plain, .colour = 0x946834, .thin = true};
inline constexpr Material cord{Pattern::Plain, 0xd8ccac};

inline constexpr Material bone{Pattern::Plain, 0xe4dcc4};
inline constexpr Material flesh{Pattern::Grain, 0xb03c34};
inline constexpr Material blood{Pattern::Plain, 0x5c1410};

}  // namespace motte::bake::figures
