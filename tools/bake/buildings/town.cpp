// Where people live and trade: the Town Center, houses and the market.
#include <array>

#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"

namespace motte::bake::buildings {
namespace {

// An open loft for a bell, from the floor at `low` to the eaves.
void belfry(Mesh& mesh, const Material& roofing, Vec3 low, Vec3 high) {
    box(mesh, timber, low - Vec3(1, 1, 2), {high.x + 1, high.y + 1, low.z + 1});
    box(mesh, planks, low, {high.x, high.y, low.z + 11});
    box(mesh, player_cloth, low + Vec3(-.6f, -.6f, 8), {high.x + .6f, high.y + .6f, low.z + 11.5f});
    box(mesh, deck, low + Vec3(3, 3, 0), {high.x - 3, high.y - 3, low.z + 12}, .6f);
    storey(mesh, open_wall, low + Vec3(2, 2, 0), high - Vec3(2, 2, 0), "..", "..");
    bell(mesh, {mix(low.x, high.x, .74f), low.y + 4, low.z + 15}, 7.5f);
    roof(mesh, {.cover = roofing, .low = {low.x, low.y, high.z}, .high = high, .hip = 1, .pitch = 1.3f});
}

// A log hall under a bell tower, with a wing on each hand round the yard.
void dark_town_center(Mesh& mesh, int) {
    constexpr Material tarred_shingle{Pattern::Slab, 0x685444};
    box(mesh, fieldstone, {-124, -24, 0}, {24, 124, 8});
    storey(mesh, log_wall, {-120, -20, 8}, {20, 120, 60}, "...D", "b...");
    skirt_roof(mesh, tarred_shingle, {-120, -20, 60}, {20, 120}, 38, 38);
    storey(mesh, half_timber, {-82, 18, 92}, {-18, 82, 128}, "/w\\", "/w\\");
    belfry(mesh, tarred_shingle, {-85, 15, 128}, {-15, 85, 168});
    steps(mesh, fieldstone, {2, -24, 8}, 16);

    box(mesh, fieldstone, {-120, -122, 0}, {-46, -20, 7});
    storey(mesh, daub_wall, {-118, -120, 0}, {-48, -20, 38}, "/w\\", "wpxw");
    roof(mesh, {.cover = thatch,
                .low = {-118, -120, 38},
                .high = {-48, -8},
                .ridge = Ridge::AlongY,
                .gable = plank_wall,
                .joined = true});
    storey(mesh, open_wall, {20, 44, 0}, {120, 116, 38}, "...", "..");
    box(mesh, planks, {20, 113, 0}, {120, 116, 38});
    roof(mesh, {.cover = thatch, .low = {8, 44, 38}, .high = {120, 116}, .gable = plank_wall, .joined = true});
    props(mesh, {34, 48, 0}, {13, 0, 0}, "sssbb.c");
    props(mesh, {116, 66, 0}, {0, 17, 0}, "sl");
    props(mesh, {126, 108, 0}, {}, "b");

    well(mesh, {84, -30, 0}, shingle);
    cart(mesh, {14, -100, 0}, .3f, "ss");
    props(mesh, {-38, -114, 0}, {1, 12, 0}, "bc");
    props(mesh, {-116, -126, 0}, {22, 0, 0}, "i.l");
    props(mesh, {30, 20, 0}, {1, 12, 0}, "bj");
    wattle_fence(mesh, {126, 36, 0}, {126, -14, 0});
    props(mesh, {112, 16, 0}, {}, "h");
}

// A guildhall with a wing, and a stone bell tower.
void feudal_town_center(Mesh& mesh, int) {
    storey(mesh, ashlar_wall, {-120, 30, 0}, {60, 116, 44}, "a.a.d.a", "..");
    storey(mesh, half_timber, {-123, 26, 44}, {62, 119, 80}, "xwxwxwxw", "xwx");
    roof(mesh, {clay_tile, {-123, 26, 80}, {62, 119}});
    dormer(mesh, feudal_age, {8, 36, 94}, 0);
    chimney(mesh, ashlar, {-92, 62, 100}, 42);
    storey(mesh, ashlar_wall, {-116, -112, 0}, {-44, 30, 44}, "ada", "abdba");
    storey(mesh, half_timber, {-119, -116, 44}, {-40, 30, 78}, "wxw", "xwxwxw");
    roof(mesh,
         {.cover = clay_tile, .low = {-119, -116, 78}, .high = {-40, 66}, .ridge = Ridge::AlongY, .joined = true});
    dormer(mesh, feudal_age, {-48, -64, 90}, quarter);

    storey(mesh, ashlar_wall, {50, 10, 0}, {112, 76, 58}, "G", "a");
    box(mesh, dressed, {48, 8, 56}, {114, 78, 60});
    storey(mesh, ashlar_wall, {52, 12, 58}, {110, 74, 120}, "b", "b");
    belfry(mesh, clay_tile, {47, 8, 120}, {115, 78, 162});
    lean_to(mesh, {clay_tile, {112, 46, 0}, quarter, 24, 18, 22});
    lean_to(mesh, {player_cloth, {4, 28, 0}, 0, 34, 30, 27});
    lean_to(mesh, {clay_tile, {60, 98, 0}, quarter, 18, 40, 22});

    well(mesh, {62, -78, 0}, clay_tile);
    cart(mesh, {-8, -106, 0}, .2f, "bs");
    props(mesh, {-18, 2, 0}, {13, 0, 0}, "cbsc");
    props(mesh, {123, 32, 0}, {0, 13, 0}, "bbs");
    props(mesh, {-112, -120, 0}, {60, 0, 0}, "ib");
    props(mesh, {114, 8, 0}, {}, "i");
    props(mesh, {98, 102, 0}, {}, "l");
    props(mesh, {-37, -14, 0}, {0, -60, 0}, "ff");
}

void daub_cottage(Mesh& mesh) {
    box(mesh, fieldstone, {-53, -29, 0}, {43, 43, 7});
    storey(mesh, {Walling::Framed, plaster}, {-52, -28, 0}, {42, 42, 40}, "wp/w", "/w\\");
    roof(mesh, {thatch, {-52, -28, 40}, {42, 42}});
    chimney(mesh, fieldstone, {-28, -2, 56}, 34);
    props(mesh, {53, -12, 0}, {0, 21, 0}, "lbi");
    props(mesh, {14, -37, 0}, {11, 0, 0}, "bs");
    rail_fence(mesh, {-60, -58, 0}, {-24, -58, 0});
    props(mesh, {-50, -42, 0}, {14, 0, 0}, "ff");
}

void log_cabin(Mesh& mesh) {
    storey(mesh, log_wall, {-46, -44, 0}, {22, 52, 38}, ".p.", "w.w");
    roof(mesh, {old_thatch, {-46, -44, 38}, {22, 52}, Ridge::AlongY, plank_wall, 0, 1.2f});
    chimney(mesh, fieldstone, {24, 4, 0}, 68, 6);
    vegetable_bed(mesh, {34, -52, 0}, {58, -8});
    wattle_fence(mesh, {61, -56, 0}, {61, -2, 0});
    wattle_fence(mesh, {30, -56, 0}, {61, -56, 0});
    props(mesh, {40, 34, 0}, {10, -16, 0}, "lk");
    props(mesh, {-40, -54, 0}, {11, 0, 0}, "bj");
}

void longhouse(Mesh& mesh) {
    storey(mesh, rubble_wall, {-54, -8, 0}, {50, 52, 32}, "w...", "w.w");
    roof(mesh, {.cover = thatch, .low = {-54, -8, 32}, .high = {50, 52}, .hip = .7f, .pitch = 1.35f});
    storey(mesh, daub_wall, {-12, -40, 0}, {32, -8, 32}, "p", "w");
    roof(mesh, {.cover = thatch,
                .low = {-12, -40, 32},
                .high = {32, 14},
                .ridge = Ridge::AlongY,
                .gable = daub_wall,
                .joined = true});
    props(mesh, {-42, -38, 0}, {}, "h");
    rail_fence(mesh, {-60, -58, 0}, {-22, -58, 0});
    props(mesh, {44, -22, 0}, {12, 4, 0}, "bs");
    props(mesh, {54, 48, 0}, {}, "i");
}

void roundhouse(Mesh& mesh) {
    const Vec3 centre{-10, 10, 0};
    lathe(mesh, daub, centre, {{42, 0}, {42, 34}}, 20);
    for (int post = 0; post < 14; ++post)
        beam(mesh, timber, centre + polar(tau * post / 14, 42), centre + polar(tau * post / 14, 42, 34), 3);
    cone_roof(mesh, thatch, centre + up(31), 50, 50);
    round_bay(mesh, 'w', centre, 42, pi / 2.8f, 28);
    round_bay(mesh, 'w', centre, 42, pi / 1.55f, 28);
    storey(mesh, wattle_wall, {-26, -50, 0}, {6, -24, 30}, "p", ".");
    roof(mesh, {.cover = thatch,
                .low = {-26, -50, 30},
                .high = {6, -14},
                .ridge = Ridge::AlongY,
                .gable = daub_wall,
                .joined = true});
    wattle_fence(mesh, {22, -58, 0}, {60, -58, 0});
    wattle_fence(mesh, {60, -58, 0}, {60, -14, 0});
    props(mesh, {42, -38, 0}, {}, "h");
    props(mesh, {46, 40, 0}, {-88, -84, 0}, "lj");
}

void wattle_cottage(Mesh& mesh) {
    box(mesh, fieldstone, {-51, -47, 0}, {13, 51, 8});
    storey(mesh, {Walling::Framed, plaster}, {-50, -46, 0}, {12, 50, 42}, "\\w/", "wp..");
    roof(mesh, {old_thatch, {-50, -46, 42}, {12, 50}, Ridge::AlongY, half_timber, 0, 1.3f});
    chimney(mesh, fieldstone, {-10, -20, 64}, 28);
    lean_to(mesh, {shingle, {12, 27, 0}, quarter, 21, 38, 19});
    props(mesh, {42, 18, 0}, {2, 20, 0}, "Hl");
    cart(mesh, {44, -28, 0}, -1.3f, "s");
    props(mesh, {-48, -52, 0}, {30, -2, 0}, "if");
}

void dark_house(Mesh& mesh, int variant) {
    std::array{daub_cottage, log_cabin, longhouse, roundhouse, wattle_cottage}[variant](mesh);
}

void jettied_house(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-44, -42, 0}, {24, 48, 35}, ".d.", "a.a");
    storey(mesh, half_timber, {-47, -46, 35}, {28, 51, 64}, "/w\\", "wxxw");
    roof(mesh, {clay_tile, {-47, -46, 64}, {28, 51}, Ridge::AlongY});
    chimney(mesh, ashlar, {4, 26, 74}, 34);
    lean_to(mesh, {clay_tile, {24, 14, 0}, quarter, 26, 28, 19});
    props(mesh, {44, 2, 0}, {2, 20, 0}, "lb");
    props(mesh, {-40, -50, 0}, {54, 0, 0}, "ib");
    props(mesh, {36, -30, 0}, {}, "f");
}

void cross_gabled_house(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-54, -10, 0}, {48, 50, 42}, "w.d.", "w.w");
    roof(mesh, {clay_tile, {-54, -10, 42}, {48, 50}, Ridge::AlongX, half_timber, 0, 1.25f});
    storey(mesh, ashlar_wall, {-50, -44, 0}, {-4, -10, 28}, "w", "a");
    storey(mesh, half_timber, {-52, -47, 28}, {-2, -10, 54}, "xwx", "w");
    roof(mesh, {.cover = clay_tile, .low = {-52, -47, 54}, .high = {-2, 16}, .ridge = Ridge::AlongY, .joined = true});
    chimney(mesh, ashlar, {28, 20, 66}, 26);
    vegetable_bed(mesh, {26, -52, 0}, {56, -22});
    rail_fence(mesh, {60, -56, 0}, {60, -16, 0}, 12);
    rail_fence(mesh, {22, -56, 0}, {60, -56, 0}, 12);
    props(mesh, {55, 18, 0}, {-2, 30, 0}, "bi");
}

void shingled_house(Mesh& mesh) {
    storey(mesh, rubble_wall, {-50, -22, 0}, {42, 46, 33}, "wdw", "a.a");
    storey(mesh, half_timber, {-53, -26, 33}, {46, 49, 58}, "/wxw\\", "wxw");
    roof(mesh, {.cover = shingle, .low = {-53, -26, 58}, .high = {46, 49}});
    dormer(mesh, {ashlar_wall, half_timber, shingle}, {0, -20, 66}, 0);
    chimney(mesh, fieldstone, {-36, 14, 80}, 26);
    lean_to(mesh, {player_cloth, {-4, -22, 0}, 0, 15, 20, 25});
    props(mesh, {52, -10, 0}, {0, 22, 0}, "b.l");
    props(mesh, {-42, -32, 0}, {70, 0, 0}, "ff");
    low_wall(mesh, fieldstone, {-60, -54, 0}, {-22, -54, 0}, 8);
}

void hipped_house(Mesh& mesh) {
    storey(mesh, sandstone_wall, {-50, -30, 0}, {24, 48, 32}, "wdw", "w..");
    storey(mesh, half_timber, {-52, -33, 32}, {27, 50, 58}, "w/\\w", "wxxw");
    roof(mesh,
         {.cover = old_tile, .low = {-52, -33, 58}, .high = {27, 50}, .ridge = Ridge::AlongY, .hip = .72f, .pitch = 1});
    chimney(mesh, sandstone, {27, 12, 0}, 96, 6);
    low_wall(mesh, sandstone, {58, -54, 0}, {58, 10, 0}, 8);
    low_wall(mesh, sandstone, {8, -54, 0}, {58, -54, 0}, 8);
    props(mesh, {42, -38, 0}, {1, 16, 0}, "ffb");
    props(mesh, {30, 46, 0}, {-80, -80, 0}, "ii");
    props(mesh, {-36, -44, 0}, {}, "j");
}

void thatched_farmhouse(Mesh& mesh) {
    storey(mesh, ashlar_wall, {-54, -24, 0}, {40, 44, 30}, "w.dw", "w.w");
    storey(mesh, half_timber, {-55, -26, 30}, {43, 46, 46}, "/\\/\\/\\", "xxxx");
    roof(mesh, {thatch, {-55, -26, 46}, {43, 46}, Ridge::AlongX, half_timber, 0, 1.2f});
    dormer(mesh, {ashlar_wall, half_timber, thatch}, {4, -21, 55}, 0);
    chimney(mesh, ashlar, {-34, 4, 76}, 26);
    rail_fence(mesh, {-60, -58, 0}, {-14, -58, 0}, 12);
    vegetable_bed(mesh, {-56, -53, 0}, {-18, -32});
    props(mesh, {52, -14, 0}, {0, 24, 0}, "bl");
    props(mesh, {42, -28, 0}, {}, "i");
}

void feudal_house(Mesh& mesh, int variant) {
    std::array{jettied_house, cross_gabled_house, shingled_house, hipped_house, thatched_farmhouse}[variant](mesh);
}

// A counter of wares under a striped awning, facing -y before it is turned.
void market_stall(Mesh& mesh, const Material& cloth, Vec3 back, float turn, std::string_view wares) {
    lean_to(mesh, {cloth, back, turn, 23, 26, 30});
    at(mesh, back, turn, [&] {
        for (const float x : {-23.f, 23.f}) beam(mesh, timber, {x, 0, 0}, {x, 0, 42}, 2.4f);
        box(mesh, planks, {-22, -36, 0}, {22, -24, 8});
        with(mesh, moved({0, -31, 8}) * scaled(.9f), [&] { props(mesh, {-18, 0, 0}, {12, 0, 0}, wares); });
    });
}

void market(Mesh& mesh, int) {
    constexpr Material saffron{Pattern::Folds, 0xc89c38};
    constexpr Material madder{Pattern::Folds, 0x984c38};
    storey(mesh, sandstone_wall, {-112, 34, 0}, {50, 118, 42}, "AAAA", "AA");
    storey(mesh, half_timber, {-115, 30, 42}, {54, 121, 74}, "wxwxwxw", "xwwx");
    roof(mesh, {.cover = clay_tile, .low = {-115, 30, 74}, .high = {54, 121}, .hip = .7f, .pitch = .9f});
    for (const float x : {-62.f, 2.f}) dormer(mesh, feudal_age, {x, 36, 80}, 0);
    storey(mesh, open_wall, {-41, 65, 108}, {-21, 85, 134}, ".", ".");
    roof(mesh, {.cover = slate, .low = {-41, 65, 134}, .high = {-21, 85}, .hip = 1, .pitch = 1.7f});

    market_stall(mesh, player_cloth, {-122, -14, 0}, quarter, "agag");
    market_stall(mesh, saffron, {-122, -88, 0}, quarter, "jjsj");
    market_stall(mesh, player_cloth, {100, 104, 0}, 0, "gasa");
    market_stall(mesh, madder, {98, 10, 0}, 0, "sjag");
    market_stall(mesh, player_cloth, {-14, -84, 0}, 0, "agja");
    // The market cross.
    lathe(mesh, dressed, {22, -22, 0},
          {{17, 0}, {17, 4}, {12, 4.1f}, {12, 8}, {5, 8.1f}, {3.4f, 14}, {2.6f, 46}, {5, 48}, {0, 52}}, 8);
    ball(mesh, brass, {22, -22, 54}, Vec3(4));
    cart(mesh, {84, -92, 0}, 1.1f, "sb");
    props(mesh, {-66, 22, 0}, {13, 0, 0}, "cbb.ssc");
    props(mesh, {60, 44, 0}, {0, 12, 0}, "bc");
    props(mesh, {120, -58, 0}, {-3, -12, 0}, "cs");
    props(mesh, {20, -108, 0}, {10, -8, 0}, "bj");
}

}  // namespace

std::vector<Building> town_buildings() {
    return {
        {.name = "town_center_dark",
         .units = {109, 621},
         .tiles = 4,
         .model = dark_town_center,
         .flags = {{{-50, 50, 210}}},
         .feature = {{-50, 50, 112}, 225}},
        {.name = "town_center_feudal",
         .units = {71, 617, 141, 142, 484, 597},
         .tiles = 4,
         .model = feudal_town_center,
         .flags = {{{81, 43, 204}}},
         .yard = Yard::Cobbles,
         .feature = {{50, 22, 112}, 230}},
        {.name = "house_dark", .units = {70}, .tiles = 2, .model = dark_house, .variants = 5},
        {.name = "house_feudal", .units = {463, 464, 465}, .tiles = 2, .model = feudal_house, .variants = 5},
        {.name = "market",
         .units = {84, 116, 137},
         .tiles = 4,
         .model = market,
         .flags = {{{-31, 75, 150}}},
         .yard = Yard::Cobbles,
         .feature = {{-14, -104, 24}, 66}},
    };
}

}  // namespace motte::bake::buildings
