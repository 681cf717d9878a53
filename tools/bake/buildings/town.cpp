// The Town Center, which each architecture lays out in its own way, and the market.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

// A log hall under a bell tower, with a wing on each hand round the yard.
void moot_hall(Plot& plot) {
    box(plot, fieldstone, {-124, -24, 0}, {24, 124, 8});
    storey(plot, log_wall, {-120, -20, 8}, {20, 120, 60}, "...D", "b...");
    skirt_roof(plot, dark_shingle, {-120, -20, 60}, {20, 120}, 38, 38);
    at(plot, up(92), 0, [&] { flagpole(plot, tower(plot, {-50, 50}, 32, 38, Top::Belfry)); });
    steps(plot, fieldstone, {2, -24, 8}, 16);
    hall(plot, {{-118, -120}, {-48, -24}, "/w\\", "wpxw", 1, 38, true});
    shed(plot, {20, 44}, {120, 116});
    props(plot, {34, 48, 0}, {13, 0, 0}, "sssbb.c");
    props(plot, {116, 66, 0}, {0, 17, 0}, "sl");
    centrepiece(plot, {84, -30});
    cart(plot, {14, -100, 0}, .3f, "ss");
    props(plot, {-38, -114, 0}, {1, 12, 0}, "bc");
    props(plot, {-116, -126, 0}, {22, 0, 0}, "i.l");
    yard_wall(plot, {126, 36}, {126, -14});
    props(plot, {112, 16, 0}, {}, "h");
}

// A guildhall with a wing, and a bell tower at its end.
void guildhall(Plot& plot) {
    hall(plot, {{-120, 30}, {60, 116}, "a.a.d.a", "..", 2, 46});
    hall(plot, {{-116, -112}, {-44, 30}, "ada", "abdba", 2, 42, true});
    flagpole(plot, tower(plot, {82, 44}, 30, plot.style.age == Age::Feudal ? 100 : 120, Top::Belfry));
    lean_to(plot, {player_cloth, {4, 28, 0}, 0, 34, 30, 27});
    lean_to(plot, {plot.style.lesser_roof, {60, 98, 0}, quarter, 18, 40, 22});
    centrepiece(plot, {66, -72});
    cart(plot, {-8, -106, 0}, .2f, "bs");
    props(plot, {-18, 2, 0}, {13, 0, 0}, "cbsc");
    props(plot, {123, 32, 0}, {0, 13, 0}, "bbs");
    props(plot, {-112, -120, 0}, {60, 0, 0}, "ib");
    props(plot, {114, 8, 0}, {-16, 94, 0}, "il");
    props(plot, {-37, -14, 0}, {0, -60, 0}, "ff");
}

// One great roof, with a tower in the middle of its front and a gabled wing at each end.
void council_hall(Plot& plot) {
    const bool early = plot.style.age < Age::Castle;
    const Vec3 ridge = hall(plot, {{-122, -118}, {-30, 122}, "ada", early ? "wo.w.ow" : "AAAAAAA", 2, 46});
    hall(plot, {{-30, 56}, {112, 118}, ".wdw", "b", 1, 44, true});
    if (!early) hall(plot, {{-30, -116}, {40, -62}, "w.", "d", 1, 36, true});
    flagpole(plot, tower(plot, {-8, -6}, 29, early ? 92 : 128, Top::Belfry));
    flagpole(plot, ridge - y_axis * 76.f);
    centrepiece(plot, {84, -50});
    cart(plot, {early ? 10 : 84, -106, 0}, .3f, "bs");
    props(plot, {52, 44, 0}, {13, 0, 0}, "cb.ss");
    props(plot, {122, 70, 0}, {0, 14, 0}, "bbl");
    props(plot, {-112, -126, 0}, {66, 0, 0}, "if");
}

// A hall on a terrace, behind a walled court with a gate and a drum tower.
void magistracy(Plot& plot) {
    const Style& style = plot.style;
    const Material& terrace_stone = style.age < Age::Castle ? grey_rubble : limestone;
    battered(plot, terrace_stone, {-128, -6, 0}, {76, 128, 16}, 2);
    balustrade(plot, style.age < Age::Castle ? round_timber : marble, {-124, -3, 16}, {73, 124});
    steps(plot, dressed, {-26, -5, 16}, 18);
    at(plot, up(16), 0, [&] {
        const Style plain = style;
        if (style.age == Age::Imperial) plot.style.roof = style.crown;
        flagpole(plot, hall(plot, {{-114, 14}, {62, 118}, "wgAdAgw", "wgw", 2, 46}));
        plot.style = plain;
    });
    flagpole(plot, tower(plot, {-94, -92}, 30, 84, Top::Lookout));
    hall(plot, {{82, 20}, {128, 124}, "d", "w.w", 1, 32, true});
    yard_wall(plot, {-58, -124}, {-6, -124});
    yard_gate(plot, {16, -124}, 0);
    yard_wall(plot, {38, -124}, {74, -124});
    yard_wall(plot, {126, -70}, {126, 14});
    centrepiece(plot, {52, -62});
    garden_tree(plot, {-100, -34});
    props(plot, {-52, -22, 0}, {52, 0, 0}, "NN");
    props(plot, {112, -20, 0}, {0, -13, 0}, "sjb");
}

// A domed palace, with an arcade down each side of its court.
void divan(Plot& plot) {
    const Style& style = plot.style;
    const Vec3 top{-122, -4, 66};
    storey(plot, style.lower, {-122, -4, 0}, {24, 122, 66}, "..b.b", "bg..");
    terrace(plot, style.lower, top, {24, 122});
    storey(plot, style.upper, {-98, 14, 66}, {-2, 106, 94}, "awwa", "awwa");
    terrace(plot, style.upper, {-98, 14, 94}, {-2, 106});
    const Dome shape = std::array{Dome::Pointed, Dome::Round, Dome::Pointed, Dome::Onion}[static_cast<int>(style.age)];
    flagpole(plot, cupola(plot, style.upper, style.crown, {-50, 60, 94}, 38, shape));
    if (style.age >= Age::Castle)
        iwan(plot, style.lower, {-19, -8, 0}, 0, 27, 86);
    else
        at(plot, {-19, -4, 0}, 0, [&] { bay(plot, 'A', 40, 50, style.lower); });
    hall(plot, {{-122, -120}, {-62, -4}, "w", "AAAA", 1, 36});
    hall(plot, {{24, 62}, {80, 122}, "AA", ".", 1, 36, true});
    flagpole(plot, tower(plot, {102, 96}, 24, 100, Top::Belfry));
    lean_to(plot, {player_cloth, {52, 62, 0}, 0, 26, 28, 25});
    centrepiece(plot, {50, -56});
    for (const Vec2 place : {Vec2(114, 20), Vec2(-34, -112)}) garden_tree(plot, place);
    props(plot, {40, 26, 0}, {12, 0, 0}, "jsj");
    props(plot, {-16, -44, 0}, {-36, -26, 0}, "rp");
    yard_wall(plot, {126, -60}, {126, -6});
    yard_wall(plot, {-10, -126}, {50, -126});
}

void town_center(Plot& plot) {
    switch (plot.style.architecture) {
        case Architecture::Central: council_hall(plot); break;
        case Architecture::Eastern: magistracy(plot); break;
        case Architecture::Southern: divan(plot); break;
        default: (plot.style.age == Age::Dark ? moot_hall : guildhall)(plot);
    }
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

void market(Plot& plot) {
    constexpr Material saffron{Pattern::Folds, 0xc89c38};
    constexpr Material madder{Pattern::Folds, 0x984c38};
    const bool timber_hall = plot.style.lower.skin == tarred_planks;
    flagpole(plot,
             hall(plot, {{-116, 40}, {50, 120}, timber_hall ? "DDD" : "AAAAA", timber_hall ? "ww" : "AA", 2, 42}));
    market_stall(plot, player_cloth, {-122, -14, 0}, quarter, "agag");
    market_stall(plot, saffron, {-122, -88, 0}, quarter, "jjsj");
    market_stall(plot, player_cloth, {100, 104, 0}, 0, "gasa");
    market_stall(plot, madder, {98, 10, 0}, 0, "sjag");
    market_stall(plot, player_cloth, {-14, -84, 0}, 0, "agja");
    // The public scales.
    at(plot, {22, -22, 0}, pi / 4, [&] {
        lathe(plot, dressed, origin, {{15, 0}, {15, 4}, {5, 4.1f}, {2.6f, 12}, {2, 48}, {0, 50}}, 8);
        beam(plot, brass, {-16, 0, 45}, {16, 0, 49}, 2);
        for (const Vec3 hook : {Vec3(-16, 0, 45), Vec3(16, 0, 49)}) {
            for (const float x : {-5.f, 5.f}) rod(plot, rope, hook, hook + Vec3(x, 0, -19), .5f, .5f, 4);
            lathe(plot, brass, hook - up(23), {{0, 0}, {5, 1}, {7.5f, 4}}, 10);
        }
    });
    cart(plot, {84, -92, 0}, 1.1f, "sb");
    props(plot, {-66, 24, 0}, {13, 0, 0}, "cbb.ssc");
    props(plot, {62, 44, 0}, {0, 12, 0}, "bc");
    props(plot, {120, -58, 0}, {-3, -12, 0}, "cs");
    props(plot, {20, -108, 0}, {10, -8, 0}, "bj");
    props(plot, {-58, -36, 0}, {}, "r");
}

}  // namespace

void add_town(Buildings& all) {
    add_in_every_style(all,
                       {.name = "town_center", .tiles = 4, .plan = town_center, .flagged = true, .yard = Yard::Cobbles},
                       {{{109, 621}, {71, 617}, {141, 484}, {142, 597}}});
    add_in_every_style(all,
                       {.name = "market",
                        .tiles = 4,
                        .plan = market,
                        .flagged = true,
                        .yard = Yard::Cobbles,
                        .feature = {{-4, -90, 26}, 84},
                        .mirrored = true},
                       {{{}, {84}, {116}, {137}}});
}

}  // namespace motte::bake::buildings
