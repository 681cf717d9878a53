// A castle for each architecture.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

// A square keep within a curtain wall, with a drum tower at each corner.
void western_castle(Plot& plot) {
    const Stonework& work = plot.style.fort;
    battered(plot, granite, {-108, -108, 0}, {108, 108, 20}, 8);
    storey(plot, ashlar_wall, {-100, -100, 0}, {100, 100, 74}, ".s...s.", ".sbsbs.");
    battlements(plot, work, {-100, -100, 74}, {100, 100});
    storey(plot, ashlar_wall, {-58, -36, 74}, {42, 62, 122}, "sds", "s.s");
    storey(plot, ashlar_wall, {-58, -36, 122}, {42, 62, 176}, ".aba.", ".aba.");
    battlements(plot, work, {-58, -36, 176}, {42, 62});
    storey(plot, half_timber, {-44, -12, 176}, {26, 42, 200}, "xwwx", "xwx");
    roof(plot, {clay_tile, {-44, -12, 200}, {26, 42}});
    flagpole(plot, {-9, 15, 228});
    turret(plot, work, {-58, -36, 118}, 14, 86, &slate);
    turret(plot, work, {42, 62, 118}, 14, 102, &slate);
    turret(plot, work, {42, -36, 136}, 11, 56, &slate);
    lean_to(plot, {clay_tile, {42, 14, 74}, quarter, 30, 24, 22});
    for (const float hand : {-100.f, 100.f}) {
        turret(plot, work, {hand, hand, 0}, 29, 116, &slate);
        turret(plot, work, {hand, -hand, 0}, 29, 100, nullptr);
    }
    flagpole(plot, {100, -100, 100}, 44);
    // A timber hoarding, and the gatehouse.
    storey(plot, plank_wall, {98, -20, 70}, {110, 20, 90}, ".", "sss");
    roof(plot,
         {.cover = shingle, .low = {96, -20, 90}, .high = {110, 20}, .ridge = Ridge::AlongY, .gable = plank_wall});
    storey(plot, ashlar_wall, {-26, -124, 0}, {26, -88, 54}, "G", ".");
    storey(plot, ashlar_wall, {-26, -124, 54}, {26, -88, 96}, "b", "s");
    battlements(plot, work, {-26, -124, 96}, {26, -88});
    for (const float x : {-30.f, 30.f}) turret(plot, work, {x, -120, 0}, 11, 108, &clay_tile);
    props(plot, {108, -60, 0}, {0, 110, 0}, "ii");
    props(plot, {-62, -108, 0}, {116, -6, 0}, "ib");
    props(plot, {114, -10, 0}, {0, 13, 0}, "cb");
}

// A convent of brick: four wings under steep roofs, with a great tower, inside a lower ward.
void central_castle(Plot& plot) {
    const Stonework& ward = plot.style.fort;
    const Stonework brickwork{brick_wall, Crest::Swallowtails};
    battered(plot, grey_rubble, {-122, -122, 0}, {122, 122, 50}, 6);
    battlements(plot, ward, {-116, -116, 50}, {116, 116});
    for (const auto& [low, high] : {std::pair{Vec2(-92, 22), Vec2(84, 92)}, {Vec2(-92, -84), Vec2(-26, 22)}}) {
        const bool along_x = high.x > 0;
        storey(plot, brick_wall, {low, 50}, {high, 92}, along_x ? "..s.ds" : "ss", along_x ? "ss" : "sss");
        storey(plot, brick_wall, {low, 92}, {high, 136}, along_x ? "..gngb" : "gbg", along_x ? "gbg" : "gng");
        roof(plot, {red_tile,
                    {low, 136},
                    high + Vec2(0, along_x ? 0 : 30),
                    along_x ? Ridge::AlongX : Ridge::AlongY,
                    brick_wall,
                    0,
                    1.35f,
                    !along_x,
                    Verge::Steps});
    }
    drum(plot, brick_wall, {10, -10, 50}, 32, 90, 8, 's');
    drum(plot, brick_wall, {10, -10, 140}, 32, 56, 8, 'n');
    round_bay(plot, 'b', {10, -10, 140}, 32, pi / 4, 48);
    round_parapet(plot, brickwork, {10, -10, 198}, 35);
    spire(plot, verdigris, {10, -10, 200}, 26, 76);
    flagpole(plot, {10, -10, 276});
    for (const Vec3 corner : {Vec3(-106, -106, 0), Vec3(106, 106, 0)}) turret(plot, ward, corner, 24, 92, &red_tile);
    turret(plot, ward, {102, -102, 0}, 27, 70, nullptr);
    flagpole(plot, {102, -102, 70}, 44);
    storey(plot, ward.wall, {96, -26, 0}, {130, 34, 56}, ".", "G");
    storey(plot, red_framing, {94, -28, 56}, {132, 36, 82}, "xx", "xwx");
    roof(plot, {.cover = red_tile,
                .low = {94, -28, 82},
                .high = {132, 36},
                .ridge = Ridge::AlongY,
                .gable = red_framing,
                .pitch = 1.3f,
                .verge = Verge::HalfHip});
    for (const float x : {-44.f, 30.f}) at(plot, {x, -120, 0}, 0, [&] { bay(plot, 'b', 20, 46); });
    props(plot, {-10, -124, 0}, {136, 186, 0}, "ii");
}

// A white keep of many roofs, on sloping walls of fitted stone.
void eastern_castle(Plot& plot) {
    constexpr Wall white = eastern_wall(white_plaster, timber);
    const Stonework& work = plot.style.fort;
    battered(plot, grey_rubble, {-132, -132, 0}, {132, 132, 24}, 11);
    battered(plot, grey_rubble, {-121, -121, 24}, {121, 121, 56}, 7);
    battlements(plot, work, {-113, -113, 56}, {113, 113});
    battered(plot, grey_rubble, {-92, -50, 56}, {66, 94, 92}, 9);
    for (const float x : {-50.f, 24.f}) at(plot, {x, -48, 56}, 0, [&] { bay(plot, 'b', 20, 42); });
    const Vec3 top = pagoda(plot, {white, grey_tile, {-13, 22, 92}, {68, 60}, 4, 12, 28});
    flagpole(plot, top, 34);
    // Gables break the line of the eaves.
    for (const auto& [out, z, half] : {std::tuple{62.f, 131.f, 26.f}, {38.f, 210.f, 15.f}}) {
        for (const float turn : {0.f, quarter})
            at(plot, {-13, 22, 0}, turn, [&] {
                roof(plot,
                     {grey_tile, {-half, -out - turn * 5, z}, {half, 26 - out}, Ridge::AlongY, white, 0, .85f, true});
            });
    }
    for (const Vec3 corner : {Vec3(-90, -92, 56), Vec3(92, 90, 56), Vec3(90, -90, 56)})
        flagpole(plot, pagoda(plot, {white, grey_tile, corner, {24, 22}, corner.x + corner.y == 0 ? 1 : 2, 6, 25}), 22);
    battered(plot, granite, {-34, -134, 0}, {34, -104, 52}, 2);
    at(plot, {0, -133.5f, 0}, 0, [&] { bay(plot, 'G', 44, 50); });
    pagoda(plot, {white, grey_tile, {0, -116, 52}, {36, 15}, 1, 0, 22});
    for (const float y : {-40.f, 36.f}) at(plot, {121, y, 10}, quarter, [&] { bay(plot, 'b', 20, 50); });
}

// A citadel: round towers on a glacis, a portal, and a domed keep.
void southern_castle(Plot& plot) {
    const Stonework& work = plot.style.fort;
    const Stonework striped{southern_wall(banded_stone), Crest::Stepped};
    battered(plot, sandstone, {-122, -122, 0}, {122, 122, 30}, 18);
    storey(plot, work.wall, {-102, -102, 0}, {102, 102, 80}, ".s...s.", ".b...b.");
    battlements(plot, work, {-102, -102, 80}, {102, 102});
    storey(plot, work.wall, {-70, -34, 80}, {36, 70, 122}, "sAs", "sAs");
    storey(plot, striped.wall, {-70, -34, 122}, {36, 70, 166}, "gbg", "gbg");
    battlements(plot, striped, {-70, -34, 166}, {36, 70});
    flagpole(plot, cupola(plot, southern_wall(whitewash), turquoise, {-17, 18, 166}, 36, Dome::Pointed));
    minaret(plot, work.wall, turquoise, {-84, 84, 80}, 14, 150);
    for (const float hand : {-100.f, 100.f}) {
        turret(plot, striped, {hand, hand, 0}, 29, 116, nullptr);
        cupola(plot, work.wall, whitewash, {hand, hand, 116}, 17, Dome::Onion);
    }
    turret(plot, striped, {100, -100, 0}, 30, 100, nullptr);
    flagpole(plot, {100, -100, 100}, 44);
    turret(plot, work, {104, 0, 0}, 20, 92, nullptr);
    box(plot, work.wall.skin, {-32, -122, 0}, {32, -100, 94});
    iwan(plot, striped.wall, {0, -124, 0}, 0, 32, 98);
    lean_to(plot, {player_cloth, {36, 18, 80}, quarter, 30, 28, 24});
}

void castle(Plot& plot) {
    constexpr std::array plans{western_castle, central_castle, western_castle, eastern_castle, southern_castle};
    plans[static_cast<int>(plot.style.architecture)](plot);
}

}  // namespace

void add_castles(Buildings& all) {
    add_in_every_style(all,
                       {.name = "stronghold", .tiles = 4, .plan = castle, .flagged = true, .works = Works::Masonry},
                       {{{}, {}, {82}, {}}});
}

}  // namespace motte::bake::buildings
