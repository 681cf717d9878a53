// What buildings are made of, and how an age puts those materials together.
#pragma once

#include "bake/model/mesh.h"

namespace motte::bake::buildings {

using namespace materials;  // NOLINT(google-build-using-namespace): every line of a building names one.

inline constexpr Material ashlar{Pattern::Masonry, 0xaea798};
inline constexpr Material sandstone{Pattern::Masonry, 0xc8b48c};
inline constexpr Material fieldstone{Pattern::Rubble, 0xa49c8c};
inline constexpr Material dressed{Pattern::Daub, 0xc4bca8};
inline constexpr Material plaster{Pattern::Daub, 0xeadcb8};
inline constexpr Material daub{Pattern::Daub, 0xd4bc90};
inline constexpr Material wattle{Pattern::Wattle, 0xa08458};
inline constexpr Material planks{Pattern::Boards, 0x94704a};
inline constexpr Material deck{Pattern::Boards, 0x6c5c48};
inline constexpr Material round_timber{Pattern::Grain, 0x86643e};
inline constexpr Material clay_tile{Pattern::Slab, 0x9c5c40};
inline constexpr Material old_tile{Pattern::Slab, 0x7c4c3c};
inline constexpr Material slate{Pattern::Slab, 0x525c6c};
inline constexpr Material shingle{Pattern::Slab, 0x7c6850};
inline constexpr Material thatch{Pattern::Slab, 0xa08c54};
inline constexpr Material old_thatch{Pattern::Slab, 0x766848};
inline constexpr Material hay{Pattern::Slab, 0xc4a458};
inline constexpr Material soil{Pattern::Crag, 0x745636};
inline constexpr Material water{Pattern::Plain, 0x30607c, .3f};
inline constexpr Material brass{Pattern::Plain, 0xe0b040, .7f};
inline constexpr Material rope{.colour = 0xa89060, .thin = true};

enum class Walling : std::uint8_t {
    Open,    // Posts and braces alone.
    Framed,  // Timbers over the skin.
    Logs,
    Stone,  // With quoins.
};

struct Wall {
    Walling kind;
    Material skin;
};

inline constexpr Wall open_wall{Walling::Open, planks};
inline constexpr Wall log_wall{Walling::Logs, planks};
inline constexpr Wall plank_wall{Walling::Framed, planks};
inline constexpr Wall daub_wall{Walling::Framed, daub};
inline constexpr Wall wattle_wall{Walling::Framed, wattle};
inline constexpr Wall half_timber{Walling::Framed, plaster};
inline constexpr Wall rubble_wall{Walling::Stone, fieldstone};
inline constexpr Wall ashlar_wall{Walling::Stone, ashlar};
inline constexpr Wall sandstone_wall{Walling::Stone, sandstone};

// Buildings whose plan stays the same from age to age are given one of these.
struct Style {
    Wall lower;
    Wall upper;
    Material roof;
};

inline constexpr Style dark_age{log_wall, daub_wall, thatch};
inline constexpr Style feudal_age{ashlar_wall, half_timber, clay_tile};

// The turn that makes something built against a wall that faces -y stand against one that faces +x.
inline constexpr float quarter = pi / 2;

}  // namespace motte::bake::buildings
