// What buildings are made of, and how each architecture and age puts those materials together.
#pragma once

#include <string_view>

#include "bake/catalogue.h"

namespace motte::bake::buildings {

using namespace materials;  // NOLINT(google-build-using-namespace): every line of a building names one.

inline constexpr Material ashlar{Pattern::Masonry, 0xaea798};
inline constexpr Material limestone{Pattern::Masonry, 0xd0c8b0};
inline constexpr Material sandstone{Pattern::Masonry, 0xc8b48c};
inline constexpr Material red_sandstone{Pattern::Masonry, 0xb08068};
inline constexpr Material granite{Pattern::Masonry, 0x94948c};
inline constexpr Material banded_stone{Pattern::Banded, 0xd4c4a0};
inline constexpr Material fieldstone{Pattern::Rubble, 0xa49c8c};
inline constexpr Material grey_rubble{Pattern::Rubble, 0x8c908c};
inline constexpr Material red_brick{Pattern::Brick, 0xa05c44};
inline constexpr Material grey_brick{Pattern::Brick, 0x8c8c88};
inline constexpr Material mud_brick{Pattern::Stucco, 0xb08c60};
inline constexpr Material ochre_wash{Pattern::Stucco, 0xd8b880};
inline constexpr Material whitewash{Pattern::Stucco, 0xe4dcc8};
inline constexpr Material dressed{Pattern::Daub, 0xc4bca8};
inline constexpr Material marble{Pattern::Plain, 0xccc8bc};
inline constexpr Material plaster{Pattern::Daub, 0xeadcb8};
inline constexpr Material white_plaster{Pattern::Daub, 0xf4f0e4};
inline constexpr Material daub{Pattern::Daub, 0xd4bc90};
inline constexpr Material wattle{Pattern::Wattle, 0xa08458};
inline constexpr Material planks{Pattern::Boards, 0x94704a};
inline constexpr Material tarred_planks{Pattern::Boards, 0x785438};
inline constexpr Material clapboard{Pattern::Clapboard, 0x705840};
inline constexpr Material deck{Pattern::Boards, 0x6c5c48};
inline constexpr Material round_timber{Pattern::Grain, 0x86643e};
inline constexpr Material oxblood{Pattern::Grain, 0x743424};
inline constexpr Material vermilion{Pattern::Grain, 0xa44028};
inline constexpr Material paper{Pattern::Lattice, 0xe8dcb8};

inline constexpr Material clay_tile{Pattern::Slab, 0x9c5c40};
inline constexpr Material old_tile{Pattern::Slab, 0x7c4c3c};
inline constexpr Material red_tile{Pattern::Slab, 0x984430};
inline constexpr Material slate{Pattern::Slab, 0x525c6c};
inline constexpr Material blue_slate{Pattern::Slab, 0x505e78};
inline constexpr Material grey_tile{Pattern::Slab, 0x5c646c};
inline constexpr Material green_tile{Pattern::Slab, 0x487868};
inline constexpr Material yellow_tile{Pattern::Slab, 0xb88838};
inline constexpr Material shingle{Pattern::Slab, 0x7c6850};
inline constexpr Material dark_shingle{Pattern::Slab, 0x685444};
inline constexpr Material thatch{Pattern::Slab, 0xa08c54};
inline constexpr Material old_thatch{Pattern::Slab, 0x766848};
inline constexpr Material turf{Pattern::Slab, 0x646c38};
inline constexpr Material hay{Pattern::Slab, 0xc4a458};
inline constexpr Material verdigris{Pattern::Seams, 0x609480, .15f};
inline constexpr Material lead{Pattern::Seams, 0x7c848c, .2f};
inline constexpr Material turquoise{Pattern::Seams, 0x40a4a8, .25f};
inline constexpr Material gold_leaf{Pattern::Seams, 0xe8b848, .55f};
inline constexpr Material mosaic{Pattern::Mosaic, 0x308898};

inline constexpr Material soil{Pattern::Crag, 0x745636};
inline constexpr Material water{Pattern::Plain, 0x30607c, .3f};
inline constexpr Material brass{Pattern::Plain, 0xe0b040, .7f};
inline constexpr Material rope{.colour = 0xa89060, .thin = true};

enum class Walling : std::uint8_t {
    Open,    // Posts and braces alone.
    Framed,  // Timbers over the skin.
    Logs,
    Stone,     // With quoins.
    Corniced,  // Smooth, between a plinth and a cornice.
    Pillared,  // Round columns under a bracketed lintel.
    Beamed,    // The ends of the roof's poles stick out.
};

struct Wall {
    Walling kind = Walling::Stone;
    Material skin;
    Architecture idiom = Architecture::Western;  // Of its doors and windows.
    Material frame = timber;
};

inline constexpr Wall open_wall{Walling::Open, planks};
inline constexpr Wall log_wall{Walling::Logs, planks};
inline constexpr Wall plank_wall{Walling::Framed, planks};
inline constexpr Wall daub_wall{Walling::Framed, daub};
inline constexpr Wall wattle_wall{Walling::Framed, wattle};
inline constexpr Wall half_timber{Walling::Framed, plaster};
inline constexpr Wall rubble_wall{Walling::Stone, fieldstone};
inline constexpr Wall ashlar_wall{Walling::Stone, ashlar};
inline constexpr Wall limestone_wall{Walling::Stone, limestone};
inline constexpr Wall sandstone_wall{Walling::Stone, sandstone};
inline constexpr Wall stave_wall{Walling::Framed, tarred_planks};
inline constexpr Wall red_framing{Walling::Framed, white_plaster, Architecture::Central, oxblood};
inline constexpr Wall brick_wall{Walling::Corniced, red_brick, Architecture::Central, dressed};

constexpr Wall eastern_wall(const Material& skin, const Material& columns) {
    return {Walling::Pillared, skin, Architecture::Eastern, columns};
}
constexpr Wall southern_wall(const Material& skin, const Material& cornice = dressed) {
    return {Walling::Corniced, skin, Architecture::Southern, cornice};
}

// How a gable is finished.
enum class Verge : std::uint8_t { Boards, Dragons, HalfHip, Steps, Pinnacles };
// How a rampart is topped.
enum class Crest : std::uint8_t { Merlons, Swallowtails, Tiled, Stepped };

struct Stonework {
    Wall wall;
    Crest crest = Crest::Merlons;
};

enum class Age : std::uint8_t { Dark, Feudal, Castle, Imperial };

struct Style {
    Architecture architecture = Architecture::Western;
    Age age = Age::Dark;
    Wall lower;
    Wall upper;
    Material roof;
    Material lesser_roof;  // Of sheds and wings.
    Material crown;        // Of towers: spires and domes.
    Verge verge = Verge::Boards;
    float pitch = 1.08f;
    Stonework fort;
};

Style style_of(Architecture architecture, Age age);

// A mesh that is being built in a style, and that notes where flags are to fly.
struct Plot : Mesh {
    Style style;
    int variant = 0;
    std::vector<Vec3> flags;
};

// The turn that makes something built against a wall that faces -y stand against one that faces +x.
inline constexpr float quarter = pi / 2;

// Runs `build(side)` turned to each side of a square, the two that the camera sees first.
template <class Build>
void each_side(Mesh& mesh, const Build& build) {
    for (int side = 0; side < 4; ++side) at(mesh, origin, side * quarter, [&] { build(side); });
}

// Runs `build(length)` in a frame whose +x runs from one place to the other.
template <class Build>
void between(Mesh& mesh, Vec3 from, Vec3 to, const Build& build) {
    at(mesh, from, std::atan2(to.y - from.y, to.x - from.x), [&] { build(distance(from, to)); });
}

}  // namespace motte::bake::buildings
