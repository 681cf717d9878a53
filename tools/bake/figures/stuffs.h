// The materials that people and animals are made of, beside the common ones.
#pragma once

#include "bake/model/material.h"

namespace motte::bake::figures {

using namespace materials;

inline constexpr Material skin{Pattern::Plain, 0xd09c74};
inline constexpr Material eye{Pattern::Plain, 0x140c08};
inline constexpr Material brown_hair{Pattern::Grain, 0x583418};
inline constexpr Material black_hair{Pattern::Grain, 0x2c2018};
inline constexpr Material fair_hair{Pattern::Grain, 0xa88838};
inline constexpr Material red_hair{Pattern::Grain, 0x84501c};
inline constexpr Material grey_hair{Pattern::Grain, 0xc4c0b8};

inline constexpr Material white_linen{Pattern::Plain, 0xd8d0bc};
inline constexpr Material dark_wool{Pattern::Folds, 0x504840};
inline constexpr Material brown_wool{Pattern::Folds, 0x685038};
inline constexpr Material green_wool{Pattern::Folds, 0x485038};
inline constexpr Material player_trim{.pattern = Pattern::Plain, .colour = 0x686868, .player = true};
inline constexpr Material dark_leather{Pattern::Plain, 0x402a1a};
inline constexpr Material buff{Pattern::Grain, 0x8c7040};
inline constexpr Material quilting{Pattern::Rings, 0xb8b094};
inline constexpr Material fur{Pattern::Crag, 0x645444};
inline constexpr Material wicker{Pattern::Rings, 0xa88c50};
inline constexpr Material brass{Pattern::Plain, 0xe8b840, .7f};
inline constexpr Material forged{Pattern::Plain, 0xa8aeb6, .7f};
inline constexpr Material gilding{.colour = 0xf0c850, .metal = .4f, .thin = true};
inline constexpr Material bronze{Pattern::Plain, 0xb88440, .7f};
inline constexpr Material bronze_scales{Pattern::Rings, 0xc8a050, .6f};
inline constexpr Material lacquer{Pattern::Plain, 0x302828, .3f};
inline constexpr Material bearskin{Pattern::Crag, 0x503824};
inline constexpr Material white_fur{Pattern::Crag, 0xd8d4c8};
inline constexpr Material ivory{.colour = 0xf0e8d0, .thin = true};
inline constexpr Material foam{.colour = 0xd0e0e4, .glows = true};
inline constexpr Material ash_pole{.pattern = Pattern::Plain, .colour = 0x806030, .thin = true};
inline constexpr Material cord{Pattern::Plain, 0xd8ccac};

inline constexpr Material bone{Pattern::Plain, 0xe4dcc4};
inline constexpr Material flesh{Pattern::Grain, 0x943830};
inline constexpr Material blood{Pattern::Plain, 0x5c1410};

}  // namespace motte::bake::figures
