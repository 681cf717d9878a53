// Where soldiers are trained.
#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"
#include "bake/figures/horse.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

// A straw man on a post, with a shield and a pot helm.
void quintain(Mesh& mesh, Vec3 place) {
    at(mesh, place, pi / 4, [&] {
        beam(mesh, timber, origin, up(30), 2.4f);
        beam(mesh, wood, {-13, 0, 27}, {13, 0, 27}, 2);
        ball(mesh, sacking, up(22), {5, 4, 9}, 8);
        ball(mesh, straw, up(34), Vec3(3.4f));
        lathe(mesh, steel, up(34.5f), {{3.9f, 0}, {3, 2.6f}, {0, 5}}, 8);
        round_shield(mesh, {10, -2, 23}, 6);
        for (const float turn : {0.f, quarter}) beam(mesh, timber, polar(turn, -6, 1), polar(turn, 6, 1), 2.2f);
    });
}

void drill_yard(Mesh& mesh) {
    quintain(mesh, {16, -46, 0});
    quintain(mesh, {56, -24, 0});
    weapon_rack(mesh, {66, 22, 0}, 0, spear);
}

void dark_barracks(Mesh& mesh, int) {
    box(mesh, fieldstone, {-92, 14, 0}, {72, 94, 7});
    storey(mesh, log_wall, {-90, 16, 0}, {70, 92, 48}, "..oDo", "o.o");
    roof(mesh, {old_thatch, {-90, 16, 48}, {70, 92}, Ridge::AlongX, plank_wall, 0, 1.15f});
    storey(mesh, log_wall, {-92, -84, 0}, {-42, -34, 62}, "o", "p");
    storey(mesh, plank_wall, {-96, -88, 62}, {-38, -30, 88}, "/s\\", "/s\\");
    roof(mesh, {.cover = old_thatch, .low = {-96, -88, 88}, .high = {-38, -30}, .hip = 1, .pitch = 1.15f});
    stockade(mesh, {-88, -34, 0}, {-88, 16, 0}, 36);
    stockade(mesh, {-42, -90, 0}, {30, -90, 0}, 25);
    stockade(mesh, {92, -40, 0}, {92, 60, 0}, 25);
    for (const float x : {-24.f, -4.f, 16.f}) round_shield(mesh, {x, -95.5f, 12}, 6);
    at(mesh, origin, quarter, [&] {
        for (const float x : {-24.f, 6.f, 36.f}) round_shield(mesh, {x, -97.5f, 12}, 6);
    });
    at(mesh, {0, -14, 0}, 0, [&] { drill_yard(mesh); });
    props(mesh, {-30, 4, 0}, {0, -12, 0}, "bc");
}

void feudal_barracks(Mesh& mesh, int) {
    storey(mesh, ashlar_wall, {-90, 18, 0}, {72, 92, 52}, "...dob", "oso");
    storey(mesh, half_timber, {-92, 15, 52}, {75, 94, 76}, "xwxwxwx", "xwx");
    roof(mesh, {slate, {-92, 15, 76}, {75, 94}});
    chimney(mesh, ashlar, {30, 60, 100}, 28);
    storey(mesh, ashlar_wall, {-88, -34, 0}, {-44, 18, 40}, ".", "oo");
    battlements(mesh, ashlar, {-88, -34, 40}, {-44, 18});
    storey(mesh, ashlar_wall, {-92, -90, 0}, {-34, -32, 44}, "o", "d");
    storey(mesh, ashlar_wall, {-92, -90, 44}, {-34, -32, 92}, "b", "b");
    battlements(mesh, ashlar, {-92, -90, 92}, {-34, -32});
    low_wall(mesh, ashlar, {-34, -88, 0}, {34, -88, 0}, 16);
    low_wall(mesh, ashlar, {92, -36, 0}, {92, 70, 0}, 16);
    for (const Vec3 pier : {Vec3(38, -88, 0), Vec3(92, -40, 0)}) {
        box(mesh, ashlar, pier - Vec3(5, 5, 0), pier + Vec3(5, 5, 24));
        ball(mesh, dressed, pier + up(27), Vec3(4.2f), 8);
    }
    for (const float x : {-18.f, 0.f, 18.f}) round_shield(mesh, {x, -92, 9}, 6);
    at(mesh, {0, -14, 0}, 0, [&] { drill_yard(mesh); });
    props(mesh, {82, 84, 0}, {}, "b");
}

// A straw butt on an easel, turned towards the camera, with arrows in it.
void archery_target(Mesh& mesh, Vec3 place) {
    with(mesh, moved(place) * turned(1.05f) * turned(-.22f, x_axis), [&] {
        for (const float x : {-11.f, 11.f}) beam(mesh, wood, {x, 3, 0}, {x * .3f, 3, 38}, 2);
        beam(mesh, wood, {0, 18, 4}, {0, 3, 32}, 2);
        const Vec3 bull = up(21);
        ball(mesh, {Pattern::Rings, 0xc4a458}, bull, {15, 3, 15}, 16);
        float radius = 12.5f;
        for (const Material& ring : {linen, player_paint, linen, Material{.colour = 0xc83020}}) {
            ball(mesh, ring, bull - y_axis * (5.4f - radius * .2f), {radius, .3f, radius}, 14);
            radius -= 3.1f;
        }
        for (int arrow = 0; arrow < 2; ++arrow) {
            const Vec3 hit = bull + mesh.dice.within({7, 0, 7});
            rod(mesh, shaft, hit, hit + Vec3(-6, -16, 1), .5f, .5f, 4);
        }
    });
}

void archery_range(Mesh& mesh, int) {
    storey(mesh, rubble_wall, {-92, 30, 0}, {-30, 92, 50}, ".", "d");
    storey(mesh, half_timber, {-93, 29, 50}, {-29, 93, 92}, "xbx", "xbx");
    storey(mesh, plank_wall, {-98, 24, 92}, {-24, 98, 105}, "xxxx", "xxxx");
    storey(mesh, open_wall, {-95, 27, 92}, {-27, 95, 128}, "..", "..");
    roof(mesh, {.cover = clay_tile, .low = {-96, 26, 128}, .high = {-26, 96}, .hip = 1, .pitch = 1});
    // The covered shooting line.
    storey(mesh, open_wall, {-90, -88, 0}, {-42, 30, 38}, ".", "...");
    storey(mesh, half_timber, {-92, -88, 0}, {-89, 30, 38}, ".", "/\\/\\");
    storey(mesh, plank_wall, {-90, -89, 0}, {-42, -87, 13}, "xx", ".");
    roof(mesh, {.cover = clay_tile, .low = {-90, -88, 38}, .high = {-42, 30}, .ridge = Ridge::AlongY, .joined = true});
    for (const float y : {-66.f, -10.f}) {
        props(mesh, {-34, y, 0}, {}, "b");
        for (int arrow = 0; arrow < 6; ++arrow) {
            const Vec3 tail = Vec3(-34, y, 25) + mesh.dice.within({4, 4, 1});
            rod(mesh, shaft, {-34, y, 8}, tail, .5f, .5f, 4);
            ball(mesh, blade, tail, {.9f, .9f, 2}, 4);
        }
    }
    stockade(mesh, {-30, 90, 0}, {94, 90, 0}, 36);
    for (const Vec3 place : {Vec3(2, 54, 0), Vec3(42, 50, 0), Vec3(80, 46, 0), Vec3(40, -30, 0)})
        archery_target(mesh, place);
    props(mesh, {88, 76, 0}, {-40, 0, 0}, "HH");
    rail_fence(mesh, {94, -40, 0}, {94, 30, 0});
    rail_fence(mesh, {-30, -92, 0}, {50, -92, 0});
    props(mesh, {80, -76, 0}, {-10, 4, 0}, "HH");
}

void stabled_horse(Mesh& mesh, Vec3 place, float turn, std::uint32_t coat) {
    const figures::Horse horse{
        {Pattern::Grain, coat, .2f}, {Pattern::Plain, 0x302018}, linen, figures::Trapping::Blanket};
    at(mesh, place, turn,
       [&] { figures::draw_horse(mesh, horse, figures::solve(figures::horse_anatomy, figures::resting(0))); });
}

void horseshoe(Mesh& mesh, Vec3 centre, float radius) {
    std::vector<Ring> rings;
    for (int step = -5; step <= 5; ++step)
        rings.push_back(
            {centre + Vec3(0, std::sin(step * .48f) * .85f, -std::cos(step * .48f)) * radius, radius * .22f});
    tube(mesh, brass, rings);
}

void stable(Mesh& mesh, int) {
    storey(mesh, rubble_wall, {-92, 24, 0}, {64, 94, 42}, "...hhh", "D");
    storey(mesh, plank_wall, {-93, 22, 42}, {66, 95, 60}, "x..x..x", "/.\\");
    roof(mesh, {shingle, {-93, 22, 60}, {66, 95}, Ridge::AlongX, half_timber, 0, 1.1f});
    dormer(mesh, {rubble_wall, half_timber, shingle}, {10, 26, 68}, 0);
    horseshoe(mesh, {69, 58.5f, 74}, 8);
    storey(mesh, half_timber, {-90, -86, 0}, {-38, 24, 38}, "/w\\", "hhhh");
    roof(mesh, {.cover = shingle, .low = {-90, -86, 38}, .high = {-38, 24}, .ridge = Ridge::AlongY, .joined = true});
    stabled_horse(mesh, {-50, -45, -2}, 0, 0x503828);
    stabled_horse(mesh, {44, -10, 0}, -2.5f, 0xbcb8b0);
    stabled_horse(mesh, {30, -60, 0}, .5f, 0x80502c);
    rail_fence(mesh, {-34, -94, 0}, {94, -94, 0}, 17);
    rail_fence(mesh, {94, -94, 0}, {94, 16, 0}, 17);
    props(mesh, {82, -50, 0}, {}, "t");
    props(mesh, {84, 86, 0}, {0, -54, 0}, "hH");
    props(mesh, {-20, -80, 0}, {}, "H");
}

// A mangonel on the stocks.
void half_built_engine(Mesh& mesh) {
    constexpr Material fresh{Pattern::Grain, 0xb48c54};
    for (const float y : {-14.f, 14.f}) {
        beam(mesh, fresh, {-30, y, 11}, {30, y, 11}, 5);
        beam(mesh, fresh, {8, y, 11}, {8, y, 40}, 4.4f);
        beam(mesh, fresh, {28, y, 12}, {8, y, 36}, 3.2f);
        for (const float x : {-20.f, 21.f}) wheel(mesh, {x, y * 1.35f, 10}, 10);
    }
    for (const float x : {-28.f, 28.f}) beam(mesh, fresh, {x, -14, 11}, {x, 14, 11}, 4);
    rod(mesh, player_cloth, {8, -16, 39}, {8, 16, 39}, 3.6f, 3.6f, 8);
    beam(mesh, timber, {2, 0, 11}, {-28, 0, 44}, 3.6f);
    lathe(mesh, iron, {-30, 0, 43}, {{0, 0}, {5, 1.5f}, {7, 6}}, 8);
}

void siege_workshop(Mesh& mesh, int) {
    storey(mesh, rubble_wall, {-120, 20, 0}, {50, 120, 58}, "..D", "D");
    storey(mesh, plank_wall, {-122, 17, 58}, {53, 122, 76}, "xxxxxxx", "xxxx");
    roof(mesh, {shingle, {-122, 17, 76}, {53, 122}, Ridge::AlongX, plank_wall, 0, .9f});
    chimney(mesh, fieldstone, {-70, 60, 100}, 40, 7);
    storey(mesh, open_wall, {-120, -112, 0}, {-52, 20, 42}, ".", "...");
    roof(mesh, {.cover = shingle,
                .low = {-120, -112, 42},
                .high = {-52, 20},
                .ridge = Ridge::AlongY,
                .gable = plank_wall,
                .pitch = .9f,
                .joined = true});
    at(mesh, {-82, -84, 0}, quarter, [&] { log_pile(mesh, origin, 36, 4.6f, 5); });
    // A treadwheel crane.
    const Vec3 mast{100, 64, 0};
    const Vec3 jib{62, -34, 112};
    beam(mesh, round_timber, mast, mast + up(112), 6);
    for (int leg = 0; leg < 3; ++leg) beam(mesh, round_timber, mast + polar(leg * tau / 3, 24), mast + up(50), 3.6f);
    beam(mesh, round_timber, mast + up(64), jib, 4.4f);
    for (const Vec3 end : {mast + up(110), jib - up(44)}) rod(mesh, rope, jib, end, .6f, .6f, 4);
    nature::sawn_log(mesh, jib + Vec3(-20, -6, -46), jib + Vec3(20, 6, -48), 3.6f);
    at(mesh, {106, 98, 0}, quarter, [&] {
        for (const float y : {-14.f, -2.f}) wheel(mesh, {0, y, 25}, 24);
    });
    with(mesh, moved({36, -70, 0}) * turned(.25f) * scaled(1.15f), [&] { half_built_engine(mesh); });
    props(mesh, {-36, -30, 0}, {4, -70, 0}, "wk");
    for (int shot = 0; shot < 7; ++shot)
        ball(mesh, rock, Vec3(108, -24, shot == 0 ? 11 : 4) + polar(shot * tau / 6, shot == 0 ? 0 : 8), Vec3(4.8f), 8);
}

}  // namespace

std::vector<Building> army_buildings() {
    return {
        {.name = "barracks_dark",
         .units = {12},
         .tiles = 3,
         .model = dark_barracks,
         .flags = {{{-67, -59, 120}}},
         .feature = {{-67, -86, 33}, 33}},
        {.name = "barracks_feudal",
         .units = {498, 132, 20},
         .tiles = 3,
         .model = feudal_barracks,
         .flags = {{{-63, -61, 92}, 52}},
         .feature = {{-63, -92, 23}, 33}},
        {.name = "archery_range",
         .units = {87, 10, 14},
         .tiles = 3,
         .model = archery_range,
         .flags = {{{-61, 61, 162}}},
         .feature = {{42, 46, 24}, 56}},
        {.name = "stable",
         .units = {101, 86, 153},
         .tiles = 3,
         .model = stable,
         .flags = {{{-50, 58, 100}}},
         .feature = {{36, -58, 30}, 66}},
        {.name = "siege_workshop",
         .units = {49, 150},
         .tiles = 4,
         .model = siege_workshop,
         .flags = {{{20, 70, 122}}},
         .feature = {{36, -70, 30}, 104}},
    };
}

}  // namespace motte::bake::buildings
