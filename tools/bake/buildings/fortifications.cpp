// Walls, towers and the castle.
#include <array>
#include <numbers>

#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"

namespace motte::bake::buildings {
namespace {

constexpr float half_tile = tile_side / 2;

// A wall's frames: along the map's x, along its y, a post for ends and bends, across the screen and up it.
constexpr std::array wall_turns{quarter, 0.f, 0.f, pi / 4, 3 * pi / 4};
constexpr int wall_post = 2;

// Runs `build(half_length)` with the wall along x.
template <class Build>
void wall_piece(Mesh& mesh, int frame, const Build& build) {
    const float half_length = frame > wall_post ? half_tile * std::numbers::sqrt2_v<float> : half_tile;
    at(mesh, origin, wall_turns[frame], [&] { build(half_length); });
}

void palisade(Mesh& mesh, int frame) {
    if (frame == wall_post) {
        constexpr float half = half_tile - 6;
        for (int side = 0; side < 4; ++side) {
            at(mesh, origin, side * quarter, [&] {
                stockade(mesh, {-half, -half, 0}, {half, -half, 0}, 44);
                rod(mesh, round_timber, {half + 2, -half - 2, 0}, {half + 2, -half - 2, 50}, 3.6f, 3.2f, 6);
                rod(mesh, player_paint, {half + 2, -half - 2, 48}, {half + 2, -half - 2, 58}, 3.6f, .4f, 6);
            });
        }
        box(mesh, planks, {-half, -half, 0}, {half, half, 30});
        return;
    }
    wall_piece(mesh, frame, [&](float half) {
        stockade(mesh, {-half, 0, 0}, {half, 0, 0}, 40);
        for (const float x : {-half / 2, half / 2}) {
            rod(mesh, round_timber, {x, -16, 0}, {x, -3, 25}, 2, 1.8f);
            rod(mesh, player_cloth, {x, 0, 29}, {x, 0, 34}, 4.6f, 4.6f, 8);
        }
    });
}

void stone_wall(Mesh& mesh, int frame) {
    if (frame == wall_post) {
        constexpr float half = half_tile - 3;
        box(mesh, ashlar, {-half_tile, -half_tile, 0}, {half_tile, half_tile, 9});
        storey(mesh, ashlar_wall, {-half, -half, 0}, {half, half, 62}, "s", "s");
        box(mesh, player_cloth, {-half - 1, -half - 1, 49}, {half + 1, half + 1, 53});
        battlements(mesh, ashlar, {-half, -half, 62}, {half, half});
        return;
    }
    wall_piece(mesh, frame, [&](float half) {
        box(mesh, ashlar, {-half, -15, 0}, {half, 15, 46});
        box(mesh, ashlar, {-half, -18, 0}, {half, 18, 9});
        box(mesh, deck, {-half, -14, 46}, {half, 14, 46.5f});
        box(mesh, ashlar, {-5, -23, 0}, {5, -15, 22});
        polygon(mesh, dressed, {{-5, -23, 22}, {5, -23, 22}, {5, -15, 28}, {-5, -15, 28}});
        round_shield(mesh, {0, -16, 33}, 4.6f);
        for (const float hand : {-1.f, 1.f}) {
            parapet(mesh, ashlar, {hand * half, hand * 15, 46}, {-hand * half, hand * 15, 46});
            box(mesh, player_cloth, {-half, hand * 12, 46}, {half, hand * 13.2f, 51.4f});
        }
    });
}

void outpost(Mesh& mesh, int) {
    for (int side = 0; side < 4; ++side) {
        at(mesh, origin, side * quarter, [&] {
            const auto leg = [](float hand, float z) { return Vec3(hand, -1, 0) * (25 - z * .13f) + up(z); };
            rod(mesh, round_timber, leg(1, 0), leg(1, 72), 3, 2.5f, 6);
            boulder(mesh, rock, leg(1, 0) + up(2), Vec3(5.5f));
            for (const float z : {6.f, 38.f})
                for (const float hand : {-1.f, 1.f}) beam(mesh, wood, leg(hand, z), leg(-hand, z + 30), 2);
            beam(mesh, timber, leg(-1, 37), leg(1, 37), 2.4f);
        });
    }
    storey(mesh, plank_wall, {-21, -21, 70}, {21, 21, 84}, "..", "..");
    for (const float turn : {0.f, quarter}) at(mesh, origin, turn, [&] { round_shield(mesh, {0, -23.5f, 77}, 6.5f); });
    storey(mesh, open_wall, {-18, -18, 70}, {18, 18, 106}, ".", ".");
    roof(mesh, {.cover = thatch, .low = {-18, -18, 106}, .high = {18, 18}, .hip = 1, .pitch = 1.2f});
    ladder(mesh, {33, -6, 0}, {22, -6, 70});
}

void tower_shaft(Mesh& mesh, float height) {
    box(mesh, ashlar, {-29, -29, 0}, {29, 29, 12});
    storey(mesh, ashlar_wall, {-25, -25, 0}, {25, 25, 52}, ".", "s");
    at(mesh, {0, -29, 0}, 0, [&] {
        box(mesh, ashlar, {-13, 0, 0}, {13, 4, 35});
        bay(mesh, 'd', 0, 0);
    });
    storey(mesh, ashlar_wall, {-25, -25, 52}, {25, 25, height}, "b", "b");
}

void watch_tower(Mesh& mesh, int) {
    tower_shaft(mesh, 104);
    storey(mesh, plank_wall, {-30, -30, 104}, {30, 30, 132}, "/s\\", "/s\\");
    roof(mesh, {.cover = slate, .low = {-30, -30, 132}, .high = {30, 30}, .hip = 1});
    props(mesh, {28, 22, 0}, {}, "i");
}

void guard_tower(Mesh& mesh, int) {
    tower_shaft(mesh, 108);
    storey(mesh, ashlar_wall, {-28, -28, 108}, {28, 28, 138}, "ss", "ss");
    battlements(mesh, ashlar, {-28, -28, 138}, {28, 28});
}

void keep(Mesh& mesh, int) {
    turret(mesh, origin, 27, 146, &slate);
    round_bay(mesh, 'd', origin, 31.5f, .3f, 0);
    round_bay(mesh, 'b', up(60), 27, .8f, 40);
    for (int side = 0; side < 12; ++side)
        parapet(mesh, ashlar, polar(tau * side / 12, 29, 108), polar(tau * (side + 1) / 12, 29, 108));
}

void castle(Mesh& mesh, int) {
    storey(mesh, ashlar_wall, {-100, -100, 0}, {100, 100, 74}, ".s...s.", ".sbsbs.");
    battlements(mesh, ashlar, {-100, -100, 74}, {100, 100});
    storey(mesh, ashlar_wall, {-58, -36, 74}, {42, 62, 118}, "sds", "s.s");
    storey(mesh, ashlar_wall, {-58, -36, 118}, {42, 62, 168}, ".aba.", ".aba.");
    battlements(mesh, ashlar, {-58, -36, 168}, {42, 62});
    storey(mesh, half_timber, {-44, -12, 168}, {26, 42, 192}, "xwwx", "xwx");
    roof(mesh, {clay_tile, {-44, -12, 192}, {26, 42}});
    turret(mesh, {-58, -36, 112}, 14, 84, &slate);
    turret(mesh, {42, 62, 112}, 14, 98, &slate);
    lean_to(mesh, {clay_tile, {42, 10, 74}, quarter, 30, 24, 22});
    for (const float hand : {-100.f, 100.f}) {
        turret(mesh, {hand, hand, 0}, 29, 112, &slate);
        turret(mesh, {hand, -hand, 0}, 29, 100, nullptr);
    }
    storey(mesh, ashlar_wall, {-30, -126, 0}, {30, -88, 52}, "G", ".");
    storey(mesh, ashlar_wall, {-30, -126, 52}, {30, -88, 94}, "sbs", "s");
    battlements(mesh, ashlar, {-30, -126, 94}, {30, -88});
    props(mesh, {104, -60, 0}, {0, 110, 0}, "ii");
    props(mesh, {-62, -104, 0}, {104, -4, 0}, "ib");
    props(mesh, {110, -10, 0}, {0, 13, 0}, "cb");
}

}  // namespace

std::vector<Building> fortifications() {
    return {
        {.name = "palisade", .units = {72}, .model = palisade, .variants = wall_turns.size(), .yard = Yard::None},
        {.name = "stone_wall",
         .units = {117, 155},
         .model = stone_wall,
         .variants = wall_turns.size(),
         .yard = Yard::None},
        {.name = "outpost", .units = {598}, .model = outpost, .flags = {{up(126), 24}}, .feature = {{0, 0, 84}, 100}},
        {.name = "watch_tower",
         .units = {79},
         .model = watch_tower,
         .flags = {{up(162), 26}},
         .feature = {{0, 0, 118}, 116}},
        {.name = "guard_tower",
         .units = {234},
         .model = guard_tower,
         .flags = {{up(138), 48}},
         .feature = {{0, 0, 112}, 110}},
        {.name = "keep", .units = {235}, .model = keep, .flags = {{up(208), 24}}, .feature = {{0, 0, 140}, 150}},
        {.name = "castle",
         .units = {82},
         .tiles = 4,
         .model = castle,
         .flags = {{{-9, 15, 220}}, {{100, -100, 100}, 44}}},
    };
}

}  // namespace motte::bake::buildings
