// Where goods are brought and made: the mill, the camps, the blacksmith and the dock.
#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

using nature::sawn_log;

// A quarter turn brings the sails back to where they were.
void sails(Mesh& mesh, Vec3 hub, float phase) {
    with(mesh, pointing(hub, {1, -.22f, .16f}), [&] {
        rod(mesh, timber, up(-24), up(5), 3.5f, 3.5f);
        ball(mesh, iron, up(5), Vec3(4));
        for (int sail = 0; sail < 4; ++sail) {
            mesh.dice = {};  // Or the four would differ, and the cycle would jump.
            at(mesh, origin, (sail + phase) * quarter + .55f, [&] {
                beam(mesh, timber, up(1), {72, 0, 1}, 3);
                beam(mesh, wood, {16, 19, 0}, {71, 19, 0}, 1.6f);
                for (int bar = 0; bar < 7; ++bar)
                    beam(mesh, wood, {16 + bar * 9.2f, -3, 1}, {16 + bar * 9.2f, 20, 0}, 1.3f);
                box(mesh, {Pattern::Plain, 0xdcd0b4}, {17, 1, -.8f}, {62, 18, -.4f});
                box(mesh, player_paint, {62, 1, -.8f}, {71, 18, -.4f});
            });
        }
    });
}

// A post mill: the whole wooden body stands on a trestle.
void dark_mill(Mesh& mesh, int) {
    lathe(mesh, fieldstone, origin, {{33, 0}, {31, 24}}, 18);
    cone_roof(mesh, thatch, up(22), 38, 26);
    round_bay(mesh, 'p', origin, 33.5f, .5f, 0);
    at(mesh, origin, -.22f, [&] {
        storey(mesh, plank_wall, {-30, -22, 46}, {24, 22, 72}, "/.\\", "x");
        storey(mesh, plank_wall, {-30, -22, 72}, {24, 22, 96}, ".w.", "..");
        roof(mesh, {thatch, {-30, -22, 96}, {24, 22}, Ridge::AlongX, {Walling::Framed, daub}, 0, 1.3f});
        box(mesh, deck, {-30, -36, 45}, {-6, -22, 47});
        ladder(mesh, {-22, -58, 0}, {-20, -36, 52});
    });
    props(mesh, {34, -36, 0}, {8, 7, 0}, "sss");
    props(mesh, {44, -44, 0}, {}, "s");
    props(mesh, {42, 46, 0}, {}, "h");
    props(mesh, {46, 4, 0}, {0, 13, 0}, "bH");
    wattle_fence(mesh, {-60, -40, 0}, {-60, 30, 0});
}

void feudal_mill(Mesh& mesh, int) {
    lathe(mesh, ashlar, origin, {{36, 0}, {34, 22}, {32, 46}}, 20);
    lathe(mesh, timber, origin, {{32, 44}, {35, 45}, {35, 48}, {30, 49}}, 20);
    lathe(mesh, plaster, origin, {{30, 46}, {26.5f, 74}, {23, 104}}, 20);
    for (int post = 0; post < 10; ++post)
        beam(mesh, timber, polar(tau * post / 10, 30, 48), polar(tau * post / 10, 23, 104), 2.6f);
    lathe(mesh, timber, origin, {{27.5f, 76}, {27.2f, 79}}, 20);
    cone_roof(mesh, clay_tile, up(102), 31, 40);
    round_bay(mesh, 'd', origin, 36, .75f, 0);
    round_bay(mesh, 'w', up(48), 29.5f, 0, 24);
    round_bay(mesh, 'a', up(14), 35, 1.75f, 24);
    storey(mesh, half_timber, {-48, -58, 0}, {-8, -20, 30}, "/w\\", "x");
    roof(mesh, {.cover = clay_tile, .low = {-48, -58, 30}, .high = {-8, -8}, .ridge = Ridge::AlongY, .joined = true});
    props(mesh, {2, -52, 0}, {9, 1, 0}, "sss");
    props(mesh, {42, 46, 0}, {}, "h");
    cart(mesh, {52, 0, 0}, -1.4f, "ss");
}

void sawhorse(Mesh& mesh, Vec3 place) {
    at(mesh, place, 0, [&] {
        for (const float y : {-10.f, 10.f})
            for (const float hand : {-1.f, 1.f}) beam(mesh, wood, {hand * 7, y, 0}, {hand * -5, y, 18}, 2);
        sawn_log(mesh, {0, -22, 16}, {0, 20, 16}, 4.4f);
        polygon(mesh, blade, {{-11, -3, 25}, {-11, -3, 20}, {13, -3, 14}, {13, -3, 19}});
        beam(mesh, timber, {13, -3, 13}, {15, -3, 23}, 1.6f);
        lathe(mesh, {Pattern::Crag, 0xd0b078}, origin, {{10, 0}, {0, 3}});
    });
}

void plank_stack(Mesh& mesh, Vec3 place) {
    for (int layer = 0; layer < 4; ++layer) {
        for (int plank = 0; plank < 3; ++plank) {
            const Vec3 corner = place + Vec3(mesh.dice.spread(2.5f) - 17, plank * 5 - 7.5f, 1 + layer * 2.6f);
            box(mesh, nature::cut_wood, corner, corner + Vec3(34, 4.3f, 1.7f), mesh.dice.between(.7f, .95f));
        }
    }
}

void lumber_camp(Mesh& mesh, const Style& style) {
    storey(mesh, style.lower, {-56, -4, 0}, {-14, 56, 38}, "p", "..");
    storey(mesh, open_wall, {-14, -4, 0}, {34, 56, 38}, ".", ".");
    roof(mesh, {style.roof, {-56, -4, 38}, {34, 56}, Ridge::AlongX, plank_wall, 0, .95f});
    log_pile(mesh, {22, 26, 0}, 30, 4.6f, 5);
    at(mesh, {-34, -38, 0}, quarter, [&] { log_pile(mesh, origin, 20, 4.6f, 5); });
    sawhorse(mesh, {44, -32, 0});
    plank_stack(mesh, {12, -52, 0});
    props(mesh, {12, -22, 0}, {}, "k");
}

// A jib on a post, with a bucket of ore hanging over the shaft.
void hoist(Mesh& mesh, Vec3 shaft_mouth) {
    at(mesh, shaft_mouth, 0, [&] {
        storey(mesh, log_wall, {-15, -15, 0}, {15, 15, 9}, ".", ".");
        box(mesh, dark, {-11, -11, 0}, {11, 11, 9.3f});
        for (const float y : {-16.f, 16.f}) {
            for (const float x : {-15.f, 15.f}) beam(mesh, round_timber, {x, y, 0}, {0, y * .6f, 60}, 3.4f);
            beam(mesh, player_paint, {-8, y * .8f, 32}, {8, y * .8f, 32}, 3);
        }
        beam(mesh, timber, {0, -13, 58}, {0, 13, 58}, 3.2f);
        wheel(mesh, up(60), 12);
        rod(mesh, rope, {10, 0, 58}, {10, 0, 28}, .6f, .6f, 4);
        lathe(mesh, planks, {10, 0, 19}, {{4, 0}, {5.5f, 8}}, 8);
        boulder(mesh, gold, {10, 0, 28}, Vec3(4.4f));
    });
}

void mining_camp(Mesh& mesh, const Style& style) {
    storey(mesh, rubble_wall, {-58, -34, 0}, {-4, 54, 34}, "p", "w..");
    roof(mesh, {style.roof, {-58, -34, 34}, {-4, 54}, Ridge::AlongY, style.upper, 0, 1.1f});
    hoist(mesh, {36, 32, 0});
    for (const float x : {8.f, 22.f}) beam(mesh, iron, {x, -62, .6f}, {x, 12, .6f}, 1.5f);
    for (int sleeper = 0; sleeper < 8; ++sleeper)
        box(mesh, timber, {4, sleeper * 9 - 60.f, 0}, {26, sleeper * 9 - 57.f, .8f});
    at(mesh, {15, -28, 0}, 0, [&] {
        storey(mesh, {Walling::Framed, wood}, {-7, -12, 5}, {7, 12, 17}, ".", "..");
        for (const float y : {-7.f, 7.f}) at(mesh, {8.5f, y, 5}, quarter, [&] { wheel(mesh, origin, 4.6f); });
        props(mesh, {0, -4, 14}, {0, 8, 0}, "GG");
    });
    props(mesh, {48, -14, 0}, {0, -34, 0}, "SG");
    props(mesh, {-46, -52, 0}, {}, "S");
    pickaxe(mesh, {-14, -48, 0}, {-12, -37, 22});
}

// A hearth under a hood, open to the yard.
void forge(Mesh& mesh) {
    constexpr Material brick{Pattern::Masonry, 0x9c7058};
    constexpr Material embers{.pattern = Pattern::Crag, .colour = 0xd85018, .glows = true};
    box(mesh, brick, {-22, -20, 0}, {22, 20, 14});
    box(mesh, embers, {-15, -16, 14}, {18, 14, 15});
    box(mesh, {.colour = 0x702810, .glows = true}, {-21, -10, 14}, {-13, 19, 40});
    box(mesh, {.colour = 0x984018, .glows = true}, {-21, 11, 14}, {14, 19, 40});
    for (const Vec2 pier : {Vec2(-22, -20), Vec2(14, 12)}) box(mesh, brick, {pier, 14}, {pier + 8.f, 42});
    box(mesh, dressed, {-23, -21, 42}, {23, 21, 47}, .8f);
    for (int side = 0; side < 4; ++side)
        at(mesh, origin, side * quarter,
           [&] { polygon(mesh, brick, {{-21, -21, 47}, {21, -21, 47}, {11, -11, 76}, {-11, -11, 76}}); });
    chimney(mesh, {Pattern::Masonry, 0x846050}, up(76), 52, 11);
}

constexpr Vec3 forge_place{46, 16, 0};

void forge_fire(Mesh& mesh, float phase) {
    mesh.dice = {static_cast<int>(phase * 64)};
    fire(mesh, forge_place + Vec3(5, -5, 14), 10);
}

void blacksmith(Mesh& mesh, int) {
    storey(mesh, rubble_wall, {-88, 4, 0}, {26, 88, 40}, "..wd", "...");
    storey(mesh, half_timber, {-90, 1, 40}, {29, 90, 58}, "x/\\x/\\", "xxxx");
    roof(mesh, {slate, {-90, 1, 58}, {29, 90}, Ridge::AlongX, half_timber, 0, .95f});
    storey(mesh, open_wall, {-86, -76, 0}, {-26, 4, 36}, ".", "..");
    box(mesh, planks, {-88, -76, 0}, {-85, 4, 36});
    roof(mesh, {.cover = slate,
                .low = {-86, -76, 36},
                .high = {-26, 4},
                .ridge = Ridge::AlongY,
                .gable = plank_wall,
                .pitch = .9f,
                .joined = true});
    at(mesh, forge_place, 0, [&] { forge(mesh); });
    lean_to(mesh, {shingle, {26, 64, 0}, quarter, 24, 50, 20});
    for (int lump = 0; lump < 14; ++lump)
        boulder(mesh, {Pattern::Crag, 0x303034}, Vec3(78, 62, 6 - lump * .4f) + polar(lump * 2.4f, lump), Vec3(4));

    sawn_log(mesh, {34, -48, 0}, {34, -48, 10}, 9);
    with(mesh, moved({34, -48, 10}) * scaled(1.6f), [&] { anvil(mesh, origin); });
    props(mesh, {82, -26, 0}, {2, 24, 0}, "tb");
    weapon_rack(mesh, {-14, -84, 0}, 0, sword);
    props(mesh, {-66, -80, 0}, {16, -4, 0}, "wc");
    props(mesh, {-20, -46, 0}, {0, 14, 0}, "bc");
    // The grindstone.
    for (const float y : {-5.f, 5.f}) beam(mesh, timber, {76, y - 72, 0}, {76, y - 72, 14}, 2.4f);
    rod(mesh, dressed, {76, -74.5f, 13}, {76, -69.5f, 13}, 9, 9, 12);
    ball(mesh, dressed, {76, -74.5f, 13}, {9, .5f, 9}, 12);
}

void jetty(Mesh& mesh, Vec2 low, Vec2 high) {
    box(mesh, {Pattern::Boards, 0xa08070}, {low, 9}, {high, 12}, 1.05f);
    const glm::ivec2 spans{(high - low) / 34.f + 1.f};
    for (int i = 0; i <= spans.x; ++i) {
        for (int j = 0; j <= spans.y; ++j) {
            if (i % spans.x != 0 && j % spans.y != 0) continue;
            const Vec3 foot{low + (high - low) * Vec2(i, j) / Vec2(spans), 0};
            sawn_log(mesh, foot, foot + up(mesh.dice.between(16, 20)), 2.8f);
        }
    }
}

void rowing_boat(Mesh& mesh, Vec3 place) {
    const auto hull = [&](int i, int j) {
        const float along = (i - 5) / 5.f;
        const float round = (j - 3) * pi / 6;
        return place + Vec3(along * 28, std::sin(round) * 10 * std::sqrt(1.001f - along * along),
                            8 + 3 * along * along - std::cos(round) * 7);
    };
    sheet(mesh, planks, 10, 6, hull);
    for (int i = 0; i < 10; ++i)
        for (const int side : {0, 6}) beam(mesh, player_paint, hull(i, side), hull(i + 1, side), 1.8f);
    for (const int thwart : {3, 5, 7}) beam(mesh, wood, hull(thwart, 0) - up(2), hull(thwart, 6) - up(2), 3);
}

void dock(Mesh& mesh, const Style& style) {
    jetty(mesh, {-96, -14}, {96, 96});
    jetty(mesh, {-96, -96}, {-30, -14});
    at(mesh, up(12), 0, [&] {
        storey(mesh, plank_wall, {-86, 14, 0}, {20, 86, 40}, ".D", "wp");
        storey(mesh, style.upper, {-88, 12, 40}, {23, 88, 58}, "x/\\/\\x", "xxx");
        roof(mesh, {style.roof, {-88, 12, 58}, {23, 88}, Ridge::AlongX, style.upper});
        const Vec3 mast{70, 12, 0};
        const Vec3 jib{70, -46, 68};
        beam(mesh, round_timber, mast, mast + up(78), 5);
        beam(mesh, round_timber, mast + up(30), jib, 3.6f);
        for (const Vec3 end : {mast + up(76), jib - up(34)}) rod(mesh, rope, jib, end, .6f, .6f, 4);
        props(mesh, jib - up(44), {}, "c");
        props(mesh, {40, 78, 0}, {13, 0, 0}, "bbcc");
        props(mesh, {82, 52, 0}, {-12, 6, 0}, "sb");
        props(mesh, {-84, -80, 0}, {0, 14, 0}, "cbbs");
    });
    rowing_boat(mesh, {16, -58, 0});
}

}  // namespace

std::vector<Building> work_buildings() {
    const auto in = [](void (*plan)(Mesh&, const Style&), const Style& style) {
        return [=](Mesh& mesh, int) { plan(mesh, style); };
    };
    constexpr Style shingled{rubble_wall, half_timber, shingle};
    return {
        {.name = "mill_dark",
         .units = {68},
         .tiles = 2,
         .model = dark_mill,
         .machinery = [](Mesh& mesh, float phase) { sails(mesh, {42, -9, 98}, phase); },
         .machinery_frames = 20,
         .seconds = 1.6f,
         .feature = {{20, 0, 94}, 150}},
        {.name = "mill_feudal",
         .units = {129, 130, 131},
         .tiles = 2,
         .model = feudal_mill,
         .machinery = [](Mesh& mesh, float phase) { sails(mesh, {39, -9, 106}, phase); },
         .machinery_frames = 20,
         .seconds = 1.6f,
         .feature = {{20, 0, 94}, 150}},
        {.name = "lumber_camp_dark",
         .units = {562},
         .tiles = 2,
         .model = in(lumber_camp, dark_age),
         .feature = {{40, 8, 26}, 84}},
        {.name = "lumber_camp_feudal",
         .units = {563, 564, 565},
         .tiles = 2,
         .model = in(lumber_camp, shingled),
         .feature = {{40, 8, 26}, 84}},
        {.name = "mining_camp_dark",
         .units = {584},
         .tiles = 2,
         .model = in(mining_camp, {rubble_wall, wattle_wall, old_thatch}),
         .feature = {{26, -4, 32}, 92}},
        {.name = "mining_camp_feudal",
         .units = {585, 586, 587},
         .tiles = 2,
         .model = in(mining_camp, {rubble_wall, half_timber, slate}),
         .feature = {{26, -4, 32}, 92}},
        {.name = "blacksmith",
         .units = {103, 105, 18, 19},
         .tiles = 3,
         .model = blacksmith,
         .machinery = forge_fire,
         .machinery_frames = 6,
         .seconds = .6f,
         .feature = {{42, -16, 28}, 92}},
        {.name = "dock_dark",
         .units = {45},
         .tiles = 3,
         .model = in(dock, dark_age),
         .flags = {{{-32, 50, 110}}},
         .yard = Yard::None,
         .feature = {{16, -20, 44}, 150}},
        {.name = "dock_feudal",
         .units = {133, 47, 51},
         .tiles = 3,
         .model = in(dock, feudal_age),
         .flags = {{{-32, 50, 110}}},
         .yard = Yard::None,
         .feature = {{16, -20, 44}, 150}},
    };
}

}  // namespace motte::bake::buildings
