#include "render/ground/mixtures.h"

namespace motte {
namespace {

using enum Ground;

struct GroundShare {
    Ground ground = Grass;
    float share = 1;
};

constexpr Mixture made_of(std::initializer_list<GroundShare> shares) {
    Mixture mixture{1};
    for (const auto& [ground, share] : shares) mixture[index_of(ground)] = share;
    return mixture;
}

// A ground is listed under whatever it should rim: dry grass round dirt, sand round water.
constexpr Mixture open_water = made_of({{DryGrass}, {Beach}, {Shallows}, {Water}});
constexpr Mixture ploughed = made_of({{DryGrass}, {Dirt}, {Soil, 0.7F}});
constexpr Mixture woodland = made_of({{LushGrass}, {Leaves}});
constexpr Mixture frozen = made_of({{Snow}, {Ice}});

constexpr std::array terrain_mixtures{
    made_of({}),                                                             // 0 grass
    open_water,                                                              // 1 water
    made_of({{DryGrass}, {Beach}}),                                          // 2 beach
    made_of({{DryGrass, 0.8F}, {Dirt, 0.45F}}),                              // 3 grassy dirt
    made_of({{DryGrass}, {Beach}, {Shallows, 0.8F}}),                        // 4 shallows
    made_of({{LushGrass}, {Leaves, 0.7F}}),                                  // 5 leaves
    made_of({{DryGrass}, {Dirt}}),                                           // 6 dirt
    ploughed,                                                                // 7 farm
    ploughed,                                                                // 8 spent farm
    made_of({{DryGrass, 0.75F}}),                                            // 9 dry grass
    woodland,                                                                // 10 forest
    made_of({{DryGrass}, {Dirt, 0.66F}}),                                    // 11 dirt with some grass
    made_of({{LushGrass, 0.9F}}),                                            // 12 lush grass
    made_of({{DryGrass}, {Desert}, {Dirt, 0.5F}}),                           // 13 palm desert
    made_of({{DryGrass}, {Desert}}),                                         // 14 desert
    open_water,                                                              // 15 water without a beach
    made_of({}),                                                             // 16 grass under cliffs
    made_of({{LushGrass}, {Leaves, 0.6F}}),                                  // 17 jungle
    made_of({{LushGrass}, {Leaves, 0.7F}}),                                  // 18 bamboo
    made_of({{LushGrass}, {Needles}}),                                       // 19 pine forest
    woodland,                                                                // 20 oak forest
    made_of({{Needles}, {Snow, 0.6F}}),                                      // 21 snowy forest
    made_of({{DryGrass}, {Beach}, {Shallows}, {Water}, {DeepWater}}),        // 22 deep water
    made_of({{DryGrass}, {Beach}, {Shallows}, {Water}, {DeepWater, 0.5F}}),  // 23 middling water
    made_of({{DryGrass}, {Dirt}, {Cobbles}}),                                // 24 road
    made_of({{DryGrass}, {Dirt}, {Cobbles, 0.56F}}),                         // 25 broken road
    frozen,                                                                  // 26 ice
    made_of({{DryGrass}, {Dirt}}),                                           // 27 foundation
    open_water,                                                              // 28 water under a bridge
    ploughed,                                                                // 29 a farm being sown
    ploughed,                                                                // 30 half sown
    ploughed,                                                                // 31 nearly sown
    made_of({{Snow}}),                                                       // 32 snow
    made_of({{DryGrass}, {Dirt}, {Snow, 0.56F}}),                            // 33 snowy dirt
    made_of({{Snow, 0.56F}}),                                                // 34 snowy grass
    frozen,                                                                  // 35 ice
    made_of({{Dirt}, {Snow, 0.4F}}),                                         // 36 snowy foundation
    made_of({{Beach}, {Snow, 0.6F}, {Ice, 0.6F}}),                           // 37 icy beach
    made_of({{Dirt}, {Cobbles}, {Snow, 0.48F}}),                             // 38 snowy road
    made_of({{LushGrass}, {Cobbles, 0.56F}}),                                // 39 overgrown road
    made_of({{Dirt}, {Cobbles}}),                                            // 40 king of the hill
};

constexpr GroundStyle turf{0.25F, 0.75F, 0.5F, 0.9F, true, rgb(0x75788a), rgb(0x8a8590)};
constexpr GroundStyle earth{0.39F, 0.61F, 0.78F, 0.9F, false, rgb(0x7a7978), rgb(0x898b8e)};
constexpr GroundStyle litter{0.33F, 0.66F, 0.66F, 0.9F, false, rgb(0x7c8080), rgb(0x989288)};

constexpr std::array<GroundStyle, ground_count> ground_styles{
    turf,
    turf,
    turf,
    GroundStyle{0.25F, 0.75F, 0.5F, 0.8F, true, rgb(0x7b7976), rgb(0x848688)},  // Desert
    earth,
    earth,
    litter,
    litter,
    GroundStyle{0.42F, 0.6F, 0.6F},                                               // Cobbles
    GroundStyle{0.2F, 0.46F, 0.4F, 0.6F, false, rgb(0x7b7a78), rgb(0x848486)},    // Beach
    GroundStyle{0.38F, 0.6F, 0.55F, 0.9F, false, rgb(0x7b7d80), rgb(0x828282)},   // Snow
    GroundStyle{0.14F, 0.92F, 0.08F, 0.3F},                                       // Shallows
    GroundStyle{0.5F, 0.98F, 0.04F, 0.3F, true, rgb(0x707478), rgb(0x8c9490)},    // Water
    GroundStyle{0.02F, 0.98F, 0.04F, 0.5F, true, rgb(0x747478), rgb(0x889090)},   // DeepWater
    GroundStyle{0.42F, 0.56F, 0.25F, 0.5F, false, rgb(0x6c8090), rgb(0x7c8c94)},  // Ice
};

constexpr std::array<Rgba, ground_count> minimap_colours{rgb(0x6c9438), rgb(0x5c8834), rgb(0x8c9c48), rgb(0xd8bc80),
                                                         rgb(0xb89860), rgb(0x987048), rgb(0x587830), rgb(0x507030),
                                                         rgb(0xb0a080), rgb(0xdcc890), rgb(0xe0e8ec), rgb(0x54a0ac),
                                                         rgb(0x3068a8), rgb(0x1c4480), rgb(0xb0ccd8)};

}  // namespace

const Mixture& mixture_of(TerrainId terrain) {
    return terrain_mixtures[terrain < terrain_mixtures.size() ? terrain : 0];
}

Rgba minimap_colour_of(TerrainId terrain) {
    Rgba colour = black;
    for (std::size_t ground = 0; ground < ground_count; ++ground)
        colour = mixed(colour, minimap_colours[ground], static_cast<int>(mixture_of(terrain)[ground] * 256));
    return colour;
}

const GroundStyle& style_of(Ground ground) { return ground_styles[index_of(ground)]; }

}  // namespace motte
