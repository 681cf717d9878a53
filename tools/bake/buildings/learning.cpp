// Places of prayer and study.
#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

void standing_cross(Mesh& mesh, const Material& material, Vec3 foot, float height) {
    const Vec3 arm = screen_right * height * .26f;
    beam(mesh, material, foot, foot + up(height), height * .12f);
    beam(mesh, material, foot + up(height * .68f) - arm, foot + up(height * .68f) + arm, height * .12f);
}

// Against a wall that faces +x.
void buttress(Mesh& mesh, Vec3 foot, float height) {
    at(mesh, foot, 0, [&] {
        box(mesh, sandstone, {0, -3.5f, 0}, {10, 3.5f, height - 12});
        polygon(mesh, dressed,
                {{10, -3.5f, height - 12}, {10, 3.5f, height - 12}, {0, 3.5f, height}, {0, -3.5f, height}});
        polygon(mesh, sandstone, {{0, -3.5f, height - 12}, {10, -3.5f, height - 12}, {0, -3.5f, height}});
    });
}

void cypress(Mesh& mesh, Vec3 foot) {
    for (int tier = 0; tier < 9; ++tier) {
        const float girth = 8.5f * std::sin((tier + 2) * .29f);
        nature::foliage(mesh, {Pattern::Foliage, 0x3e5c38},
                        {foot + up(7 + tier * 5.5f), {girth, girth, 6}, 150, foot + up(tier * 5.f), 2});
    }
}

void monastery(Mesh& mesh, int) {
    storey(mesh, sandstone_wall, {-46, -78, 0}, {22, 90, 66}, "gdg", "ggggg");
    roof(mesh, {clay_tile, {-46, -78, 66}, {22, 90}, Ridge::AlongY, sandstone_wall, 0, 1.25f});
    for (int pier = 0; pier < 3; ++pier) buttress(mesh, {22, -74 + pier * 31.5f, 0}, 54);

    standing_cross(mesh, dressed, {-12, -82, 110}, 22);
    storey(mesh, sandstone_wall, {22, 26, 0}, {84, 80, 54}, "gd", "bgb");
    roof(mesh, {.cover = clay_tile,
                .low = {0, 26, 54},
                .high = {84, 80},
                .gable = sandstone_wall,
                .pitch = 1.25f,
                .joined = true});
    storey(mesh, sandstone_wall, {-92, -70, 0}, {-46, -24, 60}, "s", ".");
    storey(mesh, sandstone_wall, {-92, -70, 60}, {-46, -24, 108}, "b", ".");
    box(mesh, dressed, {-94, -72, 106}, {-44, -22, 110});
    storey(mesh, sandstone_wall, {-90, -68, 110}, {-48, -26, 146}, "aa", "aa");
    roof(mesh, {.cover = slate, .low = {-89, -67, 146}, .high = {-49, -27}, .hip = 1, .pitch = 2.9f});
    standing_cross(mesh, brass, {-69, -47, 204}, 22);
    low_wall(mesh, sandstone, {30, -92, 0}, {92, -92, 0}, 9);
    low_wall(mesh, sandstone, {92, -92, 0}, {92, -10, 0}, 9);
    vegetable_bed(mesh, {44, -82, 0}, {82, -46});
    cypress(mesh, {76, -22, 0});
    props(mesh, {-86, -78, 0}, {30, -6, 0}, "if");
}

// Rings of brass about a globe.
void armillary(Mesh& mesh, Vec3 foot) {
    lathe(mesh, dressed, foot, {{14, 0}, {14, 4}, {6, 4.1f}, {4, 16}, {7, 19}, {0, 19}}, 8);
    ball(mesh, player_paint, foot + up(33), Vec3(6), 10);
    for (const Vec3 axis : {Vec3(0, .4f, 1), Vec3(1, 0, .2f), Vec3(0, 1, -.3f)}) {
        with(mesh, pointing(foot + up(33), axis, {1, 1, 0}),
             [&] { lathe(mesh, brass, origin, {{14, -1}, {14, 1}, {12.5f, 1}}, 16); });
    }
}

void university(Mesh& mesh, int) {
    constexpr Material verdigris{Pattern::Grain, 0x5c8878, .3f};
    storey(mesh, sandstone_wall, {-120, 44, 0}, {116, 120, 40}, "AAAAAAA", "aa");
    storey(mesh, sandstone_wall, {-120, 44, 40}, {116, 120, 86}, "ggggbgg", "gbg");
    roof(mesh, {slate, {-120, 44, 86}, {116, 120}, Ridge::AlongX, sandstone_wall});
    storey(mesh, sandstone_wall, {-120, -116, 0}, {-46, 44, 40}, "ada", "AAAAA");
    storey(mesh, sandstone_wall, {-120, -116, 40}, {-46, 44, 86}, "gbg", "ggbgg");
    roof(mesh, {.cover = slate,
                .low = {-120, -116, 86},
                .high = {-46, 44},
                .ridge = Ridge::AlongY,
                .gable = sandstone_wall,
                .joined = true});
    for (const float along : {30.f, 80.f}) {
        dormer(mesh, {sandstone_wall, half_timber, slate}, {along, 52, 96}, 0);
        dormer(mesh, {sandstone_wall, half_timber, slate}, {-54, -along, 96}, quarter);
    }
    // The observatory, in the angle between the halls.
    const Vec3 tower{-52, 50, 0};
    lathe(mesh, sandstone, tower, {{38, 0}, {38, 150}}, 24);
    for (const float z : {40.f, 100.f, 146.f})
        lathe(mesh, dressed, tower, {{40.5f, z}, {40.5f, z + 4}, {36, z + 4.1f}}, 24);
    round_bay(mesh, 'd', tower, 38.5f, pi / 4, 0);
    round_bay(mesh, 'b', tower + up(50), 38, pi / 4, 50);
    for (int window = -1; window < 4; ++window) round_bay(mesh, 'g', tower + up(100), 38, window * pi / 4, 46);
    ball(mesh, verdigris, tower + up(150), {36, 36, 42}, 20);
    lathe(mesh, brass, tower + up(190), {{6, 0}, {4, 6}, {0, 9}}, 8);
    armillary(mesh, {42, -42, 0});
    for (const Vec3 foot : {Vec3(116, 4, 0), Vec3(-6, -118, 0)}) cypress(mesh, foot);
    low_wall(mesh, sandstone, {10, -124, 0}, {84, -124, 0}, 9);
    low_wall(mesh, sandstone, {124, -84, 0}, {124, -10, 0}, 9);
}

}  // namespace

std::vector<Building> places_of_learning() {
    return {
        {.name = "monastery", .units = {104, 30, 31, 32}, .tiles = 3, .model = monastery},
        {.name = "university",
         .units = {209, 210},
         .tiles = 4,
         .model = university,
         .flags = {{{-52, 50, 196}}},
         .yard = Yard::Cobbles},
    };
}

}  // namespace motte::bake::buildings
