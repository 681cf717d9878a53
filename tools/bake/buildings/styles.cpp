#include <array>

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {
namespace {

using enum Architecture;
using enum Verge;

constexpr Wall adobe{Walling::Beamed, mud_brick, Southern};
constexpr Wall limed_adobe{Walling::Beamed, whitewash, Southern};
constexpr Wall ochre_adobe{Walling::Beamed, ochre_wash, Southern};
constexpr Wall desert_stone = southern_wall({Pattern::Masonry, 0xd4b884});
constexpr Wall striped_stone = southern_wall(banded_stone);
constexpr Wall tiled_plaster = southern_wall(whitewash, mosaic);
constexpr Wall reed_screens = eastern_wall(wattle, round_timber);
constexpr Wall dark_boards = eastern_wall(clapboard, timber);
constexpr Wall dark_pillars = eastern_wall(white_plaster, timber);
constexpr Wall red_pillars = eastern_wall(white_plaster, oxblood);
constexpr Wall lacquered_pillars = eastern_wall(plaster, vermilion);

constexpr Stonework western_fort{ashlar_wall};
constexpr Stonework central_fort{{Walling::Stone, grey_rubble}, Crest::Swallowtails};
constexpr Stonework eastern_fort{{Walling::Corniced, grey_rubble, Eastern, granite}, Crest::Tiled};
constexpr Stonework southern_fort{desert_stone, Crest::Stepped};

// Lower and upper wall; roof, lesser roof and crown; verge, pitch and fort.
constexpr std::array styles{
    Style{Central, Age::Dark, log_wall, stave_wall, turf, old_thatch, dark_shingle, Dragons, .95f, central_fort},
    Style{Central, Age::Feudal, stave_wall, stave_wall, dark_shingle, turf, dark_shingle, Dragons, 1.4f, central_fort},
    Style{Central, Age::Castle, central_fort.wall, red_framing, old_tile, dark_shingle, slate, HalfHip, 1.45f,
          central_fort},
    Style{Central,
          Age::Imperial,
          brick_wall,
          brick_wall,
          red_tile,
          slate,
          verdigris,
          Steps,
          1.4f,
          {brick_wall, Crest::Swallowtails}},
    Style{Western, Age::Dark, daub_wall, wattle_wall, thatch, old_thatch, thatch, Boards, 1.1f, western_fort},
    Style{Western, Age::Feudal, rubble_wall, half_timber, shingle, thatch, shingle, Boards, 1.08f, western_fort},
    Style{Western, Age::Castle, ashlar_wall, half_timber, clay_tile, shingle, slate, Boards, 1.08f, western_fort},
    Style{Western,
          Age::Imperial,
          limestone_wall,
          limestone_wall,
          blue_slate,
          clay_tile,
          blue_slate,
          Pinnacles,
          1.25f,
          {limestone_wall}},
    Style{Eastern, Age::Dark, reed_screens, reed_screens, thatch, old_thatch, thatch, Boards, 1.15f, eastern_fort},
    Style{Eastern, Age::Feudal, dark_boards, dark_pillars, shingle, thatch, shingle, Boards, .85f, eastern_fort},
    Style{Eastern, Age::Castle, red_pillars, red_pillars, grey_tile, shingle, grey_tile, Boards, .82f, eastern_fort},
    Style{Eastern,
          Age::Imperial,
          lacquered_pillars,
          lacquered_pillars,
          green_tile,
          grey_tile,
          yellow_tile,
          Boards,
          .85f,
          {{Walling::Corniced, grey_brick, Eastern, marble}, Crest::Tiled}},
    Style{Southern, Age::Dark, adobe, adobe, mud_brick, old_thatch, mud_brick, Boards, .5f, southern_fort},
    Style{Southern, Age::Feudal, ochre_adobe, limed_adobe, ochre_wash, thatch, whitewash, Boards, .5f, southern_fort},
    Style{Southern, Age::Castle, desert_stone, limed_adobe, whitewash, clay_tile, lead, Boards, .5f, southern_fort},
    Style{Southern,
          Age::Imperial,
          striped_stone,
          tiled_plaster,
          turquoise,
          clay_tile,
          gold_leaf,
          Boards,
          .5f,
          {striped_stone, Crest::Stepped}},
};

}  // namespace

Style style_of(Architecture architecture, Age age) {
    return *std::ranges::find_if(
        styles, [=](const Style& style) { return style.architecture == architecture && style.age == age; });
}

}  // namespace motte::bake::buildings
