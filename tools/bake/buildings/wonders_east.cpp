// The Wonders of the East Asian and Middle Eastern peoples.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

constexpr Wall lacquered = eastern_wall(white_plaster, vermilion);

void long_pool(Mesh& mesh, Vec2 low, Vec2 high) {
    box(mesh, dressed, {low, 0}, {high, 4});
    box(mesh, {Pattern::Plain, 0x387c94, .2f}, {low + 4.f, 0}, {high - 4.f, 4.3f});
}

// A pagoda of five roofs in a cloister, with a gate standing in a pool.
void japanese_wonder(Plot& plot) {
    constexpr Material bark_roof{Pattern::Slab, 0x585054};
    plot.style.roof = plot.style.lesser_roof = bark_roof;
    battered(plot, granite, {-106, -66, 0}, {66, 106, 22}, 5);
    balustrade(plot, vermilion, {-99, -59, 22}, {59, 99});
    steps(plot, dressed, {-20, -62, 22}, 18);
    const Vec3 top = pagoda(plot, {lacquered, bark_roof, {-20, 20, 22}, Vec2(62), 6, 7.5f, 38});
    finial(plot, top, 76);
    for (const Vec2 corner : {Vec2(-160, -156), Vec2(92, 92)})
        flagpole(plot, hall(plot, {corner, corner + Vec2(66, 62), "wdw", "g", 1, 38}));
    long_pool(plot, {50, -156}, {156, -50});
    at(plot, {104, -104, 0}, pi / 4, [&] {
        for (const float x : {-24.f, 24.f}) rod(plot, vermilion, {x, 0, 0}, {x * .88f, 0, 64}, 4.2f, 3.4f, 8);
        beam(plot, vermilion, {-32, 0, 50}, {32, 0, 50}, 4.4f);
        tube(plot, vermilion, {{{-39, 0, 69}, 2.4f}, {{-20, 0, 64}, 3.4f}, {{20, 0, 64}, 3.4f}, {{39, 0, 69}, 2.4f}});
        box(plot, player_paint, {-5, -3, 50}, {5, 3, 63});
    });
    for (const Vec2 place : {Vec2(132, 10), Vec2(-50, -138), Vec2(10, -134)}) garden_tree(plot, place);
    props(plot, {-50, -100, 0}, {60, 0, 0}, "NN");
}

// A round hall with three roofs, on three rings of marble.
void chinese_wonder(Plot& plot) {
    constexpr Material azure_tile{Pattern::Slab, 0x405c8c};
    constexpr Wall painted = eastern_wall(mosaic, vermilion);
    for (int ring = 0; ring < 3; ++ring) {
        const float radius = 160 - ring * 24.f;
        const float floor = 18 + ring * 18.f;
        lathe(plot, limestone, origin, {{radius, 0}, {radius, floor}}, 32);
        lathe(plot, {Pattern::Cobbles, 0xa8a8a0}, origin, {{radius, floor}, {0, floor + .1f}}, 32);
        for (int post = 0; post < 56; ++post) {
            const Vec3 foot = polar(post * tau / 56, radius - 2, floor);
            beam(plot, marble, foot, foot + up(11), 2.6f);
            beam(plot, marble, foot + up(7), polar((post + 1) * tau / 56, radius - 2, floor + 7), 2);
        }
    }
    at(plot, origin, pi / 4, [&] { steps(plot, marble, {0, -112, 56}, 18); });
    float height = 54;
    for (int tier = 0; tier < 3; ++tier) {
        const float radius = 86 - tier * 19.f;
        const float wall = tier == 0 ? 66 : 42;
        drum(plot, tier == 0 ? eastern_wall(vermilion, vermilion) : painted, up(height), radius, wall, 12,
             tier == 0 ? 'g' : '.');
        height += wall;
        const Vec3 top = swept_roof(plot, {.cover = azure_tile,
                                           .low = {-radius - 6, -radius - 6, height},
                                           .high = Vec2(radius + 6),
                                           .inset = tier < 2 ? 25.f : 0.f,
                                           .pitch = tier < 2 ? .85f : 1.15f,
                                           .sides = 12});
        if (tier == 2) lathe(plot, gold_leaf, top - up(6), {{9, 0}, {5, 8}, {10, 16}, {8, 24}, {0, 29}}, 12);
        height += 22;
    }
    for (const Vec3 foot : {Vec3(-146, -146, 0), Vec3(146, 146, 0)}) {
        lathe(plot, marble, foot, {{14, 0}, {12, 12}, {6, 14}, {5, 96}, {10, 100}, {0, 104}}, 8);
        flagpole(plot, foot + up(100), 40);
    }
}

// The great khan's golden tent on a stepped platform, among his guards' tents and horsetail standards.
void mongols_wonder(Plot& plot) {
    battered(plot, grey_brick, {-150, -112, 0}, {112, 150, 20}, 4);
    battered(plot, limestone, {-134, -96, 20}, {96, 134, 40}, 4);
    balustrade(plot, vermilion, {-128, -90, 40}, {90, 128});
    steps(plot, dressed, {-19, -94, 40}, 22);
    const Vec3 middle{-19, 19, 40};
    felt_tent(plot, middle, 98, 72, gold_leaf);
    for (int side = -1; side < 4; ++side) round_bay(plot, side == 0 ? 'D' : 'b', middle, 99, side * .52f, 64);
    felt_tent(plot, middle + up(100), 52, 46, gold_leaf);
    drum(plot, lacquered, middle + up(160), 20, 34, 8, 'w');
    finial(plot,
           swept_roof(plot, {.cover = green_tile,
                             .low = middle + Vec3(-20, -20, 194),
                             .high = Vec2(middle) + 20.f,
                             .pitch = 1.2f,
                             .sides = 8}),
           50);
    for (const Vec3 place :
         {Vec3(136, -128, 0), Vec3(140, 40, 0), Vec3(-100, -140, 0), Vec3(60, -140, 0), Vec3(140, -44, 0)})
        felt_tent(plot, place, 24, 22, linen);
    for (const Vec3 foot : {Vec3(-126, -88, 40), Vec3(88, 126, 40), Vec3(88, -88, 40)}) {
        flagpole(plot, foot, 126);
        lathe(plot, {Pattern::Folds, 0xe0d8c8}, foot, {{10, 70}, {8, 92}}, 10);
        lathe(plot, brass, foot, {{9.5f, 92}, {0, 96}}, 10);
    }
}

// A square block with a great arch of windows in each face, under a dome. Gives the top.
Vec3 domed_cube(Plot& plot, const Wall& wall, const Material& cap, float half, float height) {
    box(plot, wall.skin, {-half, -half, 0}, {half, half, height});
    box(plot, lead, {-half - 2, -half - 2, height}, {half + 2, half + 2, height + 2}, .9f);
    for (const float turn : {0.f, quarter}) {
        with(plot, turned(turn) * moved({0, -half, 0}), [&] {
            arch(plot, dressed, {half * .74f, 0, height - 2}, 1);
            arch(plot, wall.skin, {half * .68f, 0, height - 7}, 1.4f);
            for (int window = -2; window <= 2; ++window)
                at(plot, {window * half * .22f, 0, height}, 0,
                   [&] { arch(plot, dark, {4, -66, -22 - window * window * 3.f}, 1.8f); });
        });
    }
    return cupola(plot, wall, cap, up(height), half * .92f, Dome::Shallow);
}

// A vast shallow dome, shouldered by half domes and piers.
void byzantines_wonder(Plot& plot) {
    constexpr Wall rose{Walling::Corniced, {Pattern::Stucco, 0xc88c6c}, Architecture::Western, dressed};
    constexpr Wall courses{Walling::Corniced, banded_stone, Architecture::Western, dressed};
    storey(plot, courses, {-156, -124, 0}, {150, 124, 62}, "gbgAAAgbg", "gAAAAAg");
    box(plot, lead, {-158, -126, 62}, {152, 126, 64}, .85f);
    standing_cross(plot, brass, domed_cube(plot, rose, gold_leaf, 80, 176), 46);
    for (const float hand : {-1.f, 1.f}) {
        cupola(plot, rose, lead, {hand * 84, 0, 84}, 60, Dome::Shallow);
        drum(plot, rose, {hand * 84, 0, 62}, 62, 22, 16, '.');
        for (const float x : {-66.f, 66.f}) {
            storey(plot, rose, {x - 15, hand * 100 - 22, 62}, {x + 15, hand * 100 + 22, 146}, "b", "a");
            barrel_vault(plot, lead, {x - 15, hand * 100 - 22, 146}, {x + 15, hand * 100 + 22});
        }
        for (const float x : {-126.f, 120.f}) cupola(plot, courses, verdigris, {x, hand * 94, 64}, 24, Dome::Round);
    }
    for (const float x : {-130.f, -70.f, 70.f, 130.f}) garden_tree(plot, {x, -150});
    centrepiece(plot, {0, -146});
    for (const float y : {-120.f, 120.f}) flagpole(plot, {146, y, 64}, 60);
}

// A huge portal between minarets, before a turquoise dome and a long pool.
void persians_wonder(Plot& plot) {
    const Wall buff = southern_wall({Pattern::Brick, 0xc8ac80}, mosaic);
    storey(plot, buff, {-156, -40, 0}, {156, 20, 50}, "AAA...AAA", "AA");
    storey(plot, buff, {-156, -40, 50}, {156, 20, 96}, "ggg...ggg", "gg");
    terrace(plot, buff, {-156, -40, 96}, {156, 20});
    storey(plot, buff, {-76, 20, 0}, {76, 158, 130}, "nnn", "nbnbn");
    terrace(plot, buff, {-76, 20, 130}, {76, 158});
    drum(plot, southern_wall(mosaic, marble), {0, 88, 130}, 58, 56, 16, 'a');
    dome(plot, turquoise, {0, 88, 186}, 58, Dome::Onion);
    with(plot, moved({0, -46, 0}) * scaled(1.8f), [&] { iwan(plot, buff, origin, 0, 31, 92); });
    for (const float x : {-66.f, 66.f}) flagpole(plot, minaret(plot, buff, gold_leaf, {x, -48, 0}, 14, 262));
    for (const float x : {-124.f, 124.f}) cupola(plot, buff, turquoise, {x, -10, 96}, 22, Dome::Onion);
    long_pool(plot, {-26, -162}, {26, -72});
    for (const float x : {-140.f, -80.f, 80.f, 140.f}) garden_tree(plot, {x, -132});
}

// A ramp winds up a round tower, in an arcaded court.
void saracens_wonder(Plot& plot) {
    constexpr Material baked{Pattern::Brick, 0xc8a470};
    const Wall arcade = southern_wall(banded_stone);
    for (const auto& [low, high] : {std::pair{Vec2(-160, 112), Vec2(160, 160)}, {Vec2(-160, -160), Vec2(-112, 112)}}) {
        storey(plot, arcade, {low, 0}, {high, 54}, high.x > 0 ? "AAAAAAAAAA" : "b", high.x > 0 ? "b" : "AAAAAAAA");
        terrace(plot, arcade, {low, 54}, high);
    }
    for (const Vec3 corner : {Vec3(-136, -136, 54), Vec3(136, 136, 54)})
        flagpole(plot, cupola(plot, arcade, gold_leaf, corner, 20, Dome::Onion));
    storey(plot, southern_wall(baked, mosaic), {-88, -88, 0}, {88, 88, 40}, "nnndnnn", "nnnnnnn");
    terrace(plot, arcade, {-88, -88, 40}, {88, 88});
    constexpr int pieces = 120;
    const auto edge = [](int piece, float in = 0) {
        return polar(piece * tau / 24, 80 - piece * .48f - in, 44 + piece * 2.1f);
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const Vec3 from = edge(piece);
        const Vec3 to = edge(piece + 1);
        const float foot = std::max(from.z - 54, 40.f);
        polygon(plot, baked, {{from.x, from.y, foot}, {to.x, to.y, foot}, to + up(5), from + up(5)});
        polygon(plot, dressed, {from, to, edge(piece + 1, 20), edge(piece, 20)}, .75f);
        beam(plot, player_paint, from + up(5), to + up(5), 2.6f);
        if (piece % 2 == 0 && piece > 10)
            between(plot, from, to, [&](float length) {
                at(plot, {length / 2, 0, -30}, 0, [&] { arch(plot, dark, {2.6f, 4, 20, true}, .5f); });
            });
    }
    drum(plot, southern_wall(baked, mosaic), up(240), 19, 60, 8, '.');
    flagpole(plot, cupola(plot, southern_wall(whitewash), gold_leaf, up(300), 21, Dome::Onion) + up(6));
    drum(plot, southern_wall(whitewash), up(286), 20, 26, 8, 'a');
    for (const Vec2 place : {Vec2(146, 60), Vec2(146, -20), Vec2(-60, -146), Vec2(20, -146)}) garden_tree(plot, place);
    centrepiece(plot, {128, -128});
}

// Domes of lead cascade from one great one, between four slender minarets.
void turks_wonder(Plot& plot) {
    const Wall pale = southern_wall(limestone, marble);
    storey(plot, pale, {-118, -118, 0}, {118, 118, 74}, "gggggggg", "gbggggbg");
    box(plot, lead, {-120, -120, 74}, {120, 120, 76}, .85f);
    storey(plot, pale, {-66, -66, 74}, {66, 66, 168}, ".", ".");
    box(plot, lead, {-68, -68, 168}, {68, 68, 170}, .85f);
    finial(plot, cupola(plot, pale, lead, up(168), 62, Dome::Round), 40);
    each_side(plot, [&](int) {
        cupola(plot, pale, lead, {0, -68, 92}, 45, Dome::Round);
        drum(plot, pale, {0, -68, 74}, 47, 18, 16, '.');
        cupola(plot, pale, lead, {92, -92, 76}, 22, Dome::Round);
        drum(plot, pale, {66, -66, 74}, 13, 110, 8, '.');
        dome(plot, gold_leaf, {66, -66, 184}, 13, Dome::Pointed);
    });
    for (const Vec3 foot : {Vec3(-146, -146, 0), Vec3(146, 146, 0), Vec3(146, -60, 0), Vec3(-146, 60, 0)})
        flagpole(plot, minaret(plot, pale, lead, foot, 12, 260), 22);
    storey(plot, southern_wall(banded_stone), {-105, -158, 0}, {105, -118, 48}, "AAAAAAA", "A");
    for (int bay_index = -2; bay_index <= 2; ++bay_index)
        dome(plot, lead, {bay_index * 42.f, -138, 49}, 18, Dome::Round);
}

}  // namespace

void add_eastern_wonders(Buildings& all) {
    using enum Architecture;
    all.push_back(wonder_of("japanese", 5, Eastern, japanese_wonder));
    all.push_back(wonder_of("chinese", 6, Eastern, chinese_wonder));
    all.push_back(wonder_of("byzantines", 7, Southern, byzantines_wonder));
    all.push_back(wonder_of("persians", 8, Southern, persians_wonder));
    all.push_back(wonder_of("saracens", 9, Southern, saracens_wonder));
    all.push_back(wonder_of("turks", 10, Southern, turks_wonder));
    all.push_back(wonder_of("mongols", 12, Eastern, mongols_wonder));
}

}  // namespace motte::bake::buildings
