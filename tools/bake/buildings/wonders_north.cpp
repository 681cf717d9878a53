// The Wonders of the Western and Central European peoples.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

// A nave along x with a clerestory, aisles and flying buttresses.
void gothic_nave(Mesh& mesh, const Wall& wall, const Material& covering, float from, float to, int bays) {
    const std::string lancets(bays, 'g');
    storey(mesh, wall, {from, -66, 0}, {to, 66, 56}, lancets, "ada");
    storey(mesh, wall, {from, -36, 70}, {to, 36, 132}, lancets, "r");
    box(mesh, wall.skin, {from, -36, 56}, {to, 36, 70});
    roof(mesh, {covering, {from, -36, 132}, {to, 36}, Ridge::AlongX, wall, 0, 1.4f, false, Verge::Pinnacles});
    for (const float hand : {-1.f, 1.f})
        cover(mesh, covering, [&](float along, float rise) {
            return Vec3(mix(from, to, along), hand * (69 - 33 * rise), 56 + 18 * rise);
        });
    for (int pier = 0; pier <= bays; ++pier) {
        const float x = mix(from + 3, to - 3, static_cast<float>(pier) / bays);
        box(mesh, wall.skin, {x - 3.5f, -80, 0}, {x + 3.5f, -66, 80});
        pinnacle(mesh, {x, -74, 80}, 30);
        beam(mesh, dressed, {x, -70, 76}, {x, -36, 114}, 4);
    }
}

// Stages of tall windows between corner buttresses. Gives the middle of its deck.
Vec3 gothic_tower(Mesh& mesh, const Wall& wall, Vec3 foot, float half, std::initializer_list<std::string_view> stages) {
    float height = 0;
    at(mesh, foot, 0, [&] {
        for (const std::string_view bays : stages) {
            storey(mesh, wall, {-half, -half, height}, {half, half, height + 58}, bays, bays);
            height += 58;
            box(mesh, dressed, {-half - 2, -half - 2, height - 3}, {half + 2, half + 2, height});
        }
        battlements(mesh, {wall}, {-half, -half, height}, Vec2(half));
        each_side(mesh, [&](int) {
            box(mesh, wall.skin, {half - 5, -half - 4, 0}, {half + 4, 5 - half, height});
            pinnacle(mesh, {half - .5f, .5f - half, height}, 46);
        });
    });
    return foot + up(height);
}

// A cross of naves under one great spire, with a chapter house.
void britons_wonder(Plot& plot) {
    gothic_nave(plot, limestone_wall, blue_slate, -156, 150, 9);
    storey(plot, limestone_wall, {-50, -140, 0}, {22, 140, 56}, "bdb", "ggggggg");
    storey(plot, limestone_wall, {-50, -140, 56}, {22, 140, 132}, "ggg", "ggggggg");
    roof(plot,
         {blue_slate, {-50, -140, 132}, {22, 140}, Ridge::AlongY, limestone_wall, 0, 1.4f, false, Verge::Pinnacles});
    const Vec3 deck_top = gothic_tower(plot, limestone_wall, {-14, 0, 132}, 36, {".", "gbg"});
    spire(plot, limestone, deck_top, 31, 168);
    flagpole(plot, deck_top + up(168));
    for (const float y : {-40.f, 40.f}) turret(plot, {limestone_wall}, {150, y, 0}, 10, 156, &blue_slate);
    drum(plot, limestone_wall, {100, -122, 0}, 32, 56, 8, 'g');
    spire(plot, blue_slate, {100, -122, 56}, 37, 52);
    for (const Vec2 place : {Vec2(-140, -130), Vec2(-96, -140), Vec2(146, 130)}) garden_tree(plot, place);
}

// Twin towers and a rose window over three portals.
void franks_wonder(Plot& plot) {
    gothic_nave(plot, sandstone_wall, verdigris, -124, 80, 6);
    drum(plot, sandstone_wall, {-122, 0, 0}, 38, 128, 8, 'g');
    cone_roof(plot, verdigris, {-122, 0, 128}, 43, 52);
    spire(plot, lead, {-40, 0, 172}, 12, 130);
    storey(plot, sandstone_wall, {80, -40, 0}, {138, 40, 74}, ".", "A");
    storey(plot, sandstone_wall, {80, -40, 74}, {138, 40, 146}, ".", "r");
    storey(plot, sandstone_wall, {80, -40, 146}, {138, 40, 178}, ".", "aaaaa");
    parapet(plot, {sandstone_wall}, {138, -40, 178}, {138, 40, 178});
    standing_cross(plot, brass, {134, 0, 186}, 34);
    for (const float y : {-72.f, 72.f})
        flagpole(plot, gothic_tower(plot, sandstone_wall, {108, y, 0}, 33, {"A", "bgb", "nnn", "gg", "gg"}), 60);
    at(plot, origin, quarter, [&] { steps(plot, dressed, {0, -140, 9}, 100); });
    for (const float x : {-140.f, -84.f, -28.f, 28.f}) garden_tree(plot, {x, -144});
    centrepiece(plot, {110, -144});
}

void ringed_cross(Mesh& mesh, Vec3 foot, float height) {
    battered(mesh, granite, foot - Vec3(9, 9, 0), foot + Vec3(9, 9, 10), 3);
    standing_cross(mesh, dressed, foot, height);
    with(mesh, pointing(foot + up(height * .68f), {1, -1, 0}), [&] {
        lathe(mesh, dressed, origin, {{height * .19f, -2}, {height * .19f, 2}, {height * .14f, 2}, {height * .14f, -2}},
              14);
    });
}

// A crag ringed with walls, which bears a round tower, a stone-roofed chapel and a high cross.
void celts_wonder(Plot& plot) {
    constexpr Material sward{Pattern::Earth, 0x587434};
    const Stonework drystone{{Walling::Stone, grey_rubble}};
    for (int stone = 0; stone < 30; ++stone)
        boulder(plot, rock, polar(stone * tau / 30, 146, 8), Vec3(plot.dice.between(14, 21)));
    lathe(plot, grey_rubble, origin, {{150, 0}, {140, 46}}, 32);
    round_parapet(plot, drystone, up(46), 139);
    lathe(plot, sward, origin, {{137, 47}, {0, 47.2f}}, 24);
    at(plot, {132, -132, 0}, pi / 4, [&] {
        storey(plot, drystone.wall, {-26, 22, 0}, {26, 60, 70}, "G", ".");
        battlements(plot, drystone, {-26, 22, 70}, {26, 60});
    });
    at(plot, up(47), 0, [&] {
        const Vec3 foot{-62, -40, 0};
        lathe(plot, granite, foot, {{29, 0}, {25, 120}, {20, 262}}, 20);
        lathe(plot, player_cloth, foot, {{21.6f, 226}, {21.4f, 234}}, 20);
        cone_roof(plot, slate, foot + up(260), 25, 52);
        for (int floor = 0; floor < 5; ++floor)
            round_bay(plot, 'a', foot + up(36 + floor * 50), 28 - floor * 1.7f, .3f + (floor % 2) * .9f, 20);
        flagpole(plot, foot + up(312));
        storey(plot, sandstone_wall, {-50, 20, 0}, {84, 90, 48}, "aada", "bab");
        storey(plot, sandstone_wall, {-50, 20, 48}, {84, 90, 88}, "nnnnnn", "ggg");
        roof(plot, {slate, {-50, 20, 88}, {84, 90}, Ridge::AlongX, sandstone_wall, 0, 1.6f, false, Verge::Pinnacles});
        storey(plot, sandstone_wall, {10, -10, 0}, {48, 22, 90}, "d", "s");
        storey(plot, sandstone_wall, {10, -10, 90}, {48, 22, 146}, "b", "a");
        roof(plot, {.cover = slate, .low = {10, -10, 146}, .high = {48, 22}, .hip = 1, .pitch = 2.2f});
        ringed_cross(plot, {16, -86, 0}, 84);
        ringed_cross(plot, {100, -28, 0}, 56);
    });
}

// A king's tomb: arcades in three rings under one dome, among columns of victory.
void goths_wonder(Plot& plot) {
    constexpr Wall white{Walling::Corniced, limestone, Architecture::Western, marble};
    constexpr Wall rosy{Walling::Corniced, red_sandstone, Architecture::Western, marble};
    for (int step = 0; step < 4; ++step) drum(plot, white, up(step * 4.f), 144 - step * 6.f, 4, 12, '.');
    drum(plot, rosy, up(16), 112, 76, 12, 'A');
    drum(plot, white, up(92), 116, 6, 12, '.');
    drum(plot, rosy, up(98), 80, 74, 12, 'b');
    for (int column = 0; column < 24; ++column)
        lathe(plot, marble, polar((column + .5f) * tau / 24, 103, 98), {{6, 0}, {4.2f, 5}, {3.6f, 58}, {6.4f, 64}}, 8);
    lathe(plot, dressed, up(162), {{104, 0}, {110, 0}, {110, 10}}, 24);
    cover(plot, clay_tile,
          [](float along, float rise) { return polar(along * tau, 114 - 42 * rise, 171 + 22 * rise); });
    drum(plot, white, up(186), 72, 44, 12, 'a');
    flagpole(plot, dome(plot, gold_leaf, up(230), 68, Dome::Shallow), 50);
    for (const Vec3 foot : {Vec3(-142, -142, 0), Vec3(142, 142, 0)}) {
        box(plot, limestone, foot - Vec3(14, 14, 0), foot + Vec3(14, 14, 26));
        lathe(plot, marble, foot, {{11, 26}, {8, 32}, {6.5f, 150}, {12, 158}, {12, 162}, {0, 162.1f}}, 12);
        lathe(plot, brass, foot, {{4, 162}, {13, 172}}, 10);
        fire(plot, foot + up(171), 10);
    }
}

// An imperial abbey of red stone: a choir at each end, and six towers.
void teutons_wonder(Plot& plot) {
    constexpr Wall red{Walling::Stone, red_sandstone};
    storey(plot, red, {-70, -110, 0}, {70, 110, 54}, "a.a", "aadaaa");
    storey(plot, red, {-38, -124, 0}, {38, 124, 70}, ".", ".");
    storey(plot, red, {-38, -124, 70}, {38, 124, 122}, "bgb", "aaaaaaaa");
    roof(plot, {red_tile, {-38, -124, 122}, {38, 124}, Ridge::AlongY, red});
    for (const float hand : {-1.f, 1.f}) {
        cover(plot, red_tile, [&](float along, float rise) {
            return Vec3(hand * (74 - 36 * rise), along * 224 - 112, 53 + 24 * rise);
        });
        const float y = hand * 84;
        storey(plot, red, {-104, y - 30, 0}, {104, y + 30, 66}, "a.....a", "d");
        storey(plot, red, {-104, y - 30, 66}, {104, y + 30, 122}, "gg...gg", "r");
        roof(plot, {red_tile, {-104, y - 30, 122}, {104, y + 30}, Ridge::AlongX, red});
        drum(plot, red, {0, y, 122}, 38, 56, 8, '.');
        drum(plot, red, {0, y, 178}, 38, 44, 8, 'g');
        spire(plot, verdigris, {0, y, 222}, 43, hand > 0 ? 96 : 70);
        flagpole(plot, {0, y, hand > 0 ? 318 : 292});
        for (const float x : {-122.f, 122.f}) {
            const Vec3 foot{x, hand * 122, 0};
            turret(plot, {red}, foot, 21, hand * x > 0 ? 214 : 170, &verdigris);
            for (const float z : {60.f, 110.f}) lathe(plot, dressed, foot, {{22.4f, z}, {22.4f, z + 3}}, 16);
        }
    }
    drum(plot, red, {0, -126, 0}, 32, 72, 8, 'g');
    cone_roof(plot, verdigris, {0, -126, 72}, 38, 30);
    centrepiece(plot, {136, 0});
}

// Roof upon roof of shingles and dragons, with a ship drawn up before it.
void vikings_wonder(Plot& plot) {
    constexpr Material oiled_shingle{Pattern::Slab, 0x7c5434};
    box(plot, grey_rubble, {-156, -92, 0}, {136, 150, 12});
    Vec3 low{-146, -82, 12};
    Vec2 high{126, 140};
    for (const char* bays : {"hohDhoh", "ooooo", "xbx"}) {
        storey(plot, stave_wall, low, {high, low.z + 42}, bays, bays);
        low.z += 42;
        skirt_roof(plot, oiled_shingle, low, high, 27, 36);
        const Vec2 middle = (Vec2(low) + high) / 2.f;
        roof(plot, {oiled_shingle,
                    {middle.x - 24, low.y - 2, low.z + 4},
                    {middle.x + 24, low.y + 40},
                    Ridge::AlongY,
                    stave_wall,
                    0,
                    1.5f,
                    true,
                    Verge::Dragons});
        roof(plot, {oiled_shingle,
                    {high.x - 40, middle.y - 24, low.z + 4},
                    {high.x + 2, middle.y + 24},
                    Ridge::AlongX,
                    stave_wall,
                    0,
                    1.5f,
                    true,
                    Verge::Dragons});
        low += Vec3(27, 27, 30);
        high -= 27;
    }
    storey(plot, stave_wall, low, {high, low.z + 26}, "/w\\", "x");
    roof(plot, {oiled_shingle, low + up(26), high, Ridge::AlongX, stave_wall, 0, 1.6f, false, Verge::Dragons});
    storey(plot, stave_wall, {-24, 15, 280}, {4, 43, 326}, "x", "x");
    spire(plot, gold_leaf, {-10, 29, 326}, 20, 62);
    flagpole(plot, {-10, 29, 388});
    const auto strake = [](int i, int j) {
        const float along = (i - 8) / 8.f;
        const float round = (j - 3) * pi / 6;
        return Vec3(along * 96 + 20, std::sin(round) * 20 * std::sqrt(1.001f - along * along) - 132,
                    18 + 14 * std::pow(along, 4.f) - std::cos(round) * 17);
    };
    sheet(plot, {Pattern::Clapboard, 0x94704a}, 16, 6, strake);
    for (const int end : {0, 16}) dragon_head(plot, strake(end, 0) - up(4), x_axis * (end - 8.f) / 8.f, 1.6f);
    for (int shield = 3; shield < 14; ++shield) round_shield(plot, strake(shield, 0) - Vec3(0, 1, 2), 5.4f);
}

}  // namespace

void add_northern_wonders(Buildings& all) {
    using enum Architecture;
    all.push_back(wonder_of("britons", 0, Western, britons_wonder));  // It also serves a people that has none.
    all.push_back(wonder_of("franks", 2, Western, franks_wonder));
    all.push_back(wonder_of("goths", 3, Central, goths_wonder));
    all.push_back(wonder_of("teutons", 4, Central, teutons_wonder));
    all.push_back(wonder_of("vikings", 11, Central, vikings_wonder));
    all.push_back(wonder_of("celts", 13, Western, celts_wonder));
}

}  // namespace motte::bake::buildings
