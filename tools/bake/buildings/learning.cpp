// Places of prayer and study, which each architecture lays out in its own way.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

// Rings of brass about a globe.
void armillary(Mesh& mesh, Vec3 foot) {
    lathe(mesh, dressed, foot, {{14, 0}, {14, 4}, {6, 4.1f}, {4, 16}, {7, 19}, {0, 19}}, 8);
    ball(mesh, player_paint, foot + up(33), Vec3(6), 10);
    for (const Vec3 axis : {Vec3(0, .4f, 1), Vec3(1, 0, .2f), Vec3(0, 1, -.3f)}) {
        with(mesh, pointing(foot + up(33), axis, {1, 1, 0}),
             [&] { lathe(mesh, brass, origin, {{14, -1}, {14, 1}, {12.5f, 1}}, 16); });
    }
}

void herb_garden(Plot& plot) {
    yard_wall(plot, {36, -93}, {93, -93});
    yard_wall(plot, {93, -93}, {93, -14});
    vegetable_bed(plot, {46, -82, 0}, {82, -46});
    garden_tree(plot, {76, -22});
}

// A nave with a transept, and a steeple at its side.
void abbey(Plot& plot) {
    const Style& style = plot.style;
    const Wall& wall = style.age == Age::Imperial ? limestone_wall : sandstone_wall;
    storey(plot, wall, {-46, -78, 0}, {22, 90, 66}, "gdg", "ggggg");
    roof(plot, {style.roof, {-46, -78, 66}, {22, 90}, Ridge::AlongY, wall, 0, 1.4f, false, style.verge});
    for (int pier = 0; pier < 3; ++pier) buttress(plot, wall.skin, {22, -74 + pier * 31.5f, 0}, quarter, 54);
    standing_cross(plot, brass, {-12, -80, 118}, 24);
    storey(plot, wall, {22, 26, 0}, {84, 80, 54}, "gd", "bgb");
    roof(plot, {style.roof, {0, 26, 54}, {84, 80}, Ridge::AlongX, wall, 0, 1.4f, true, style.verge});
    storey(plot, wall, {-92, -70, 0}, {-46, -24, 60}, "s", ".");
    storey(plot, wall, {-92, -70, 60}, {-46, -24, 108}, "b", ".");
    box(plot, dressed, {-94, -72, 106}, {-44, -22, 110});
    storey(plot, wall, {-90, -68, 110}, {-48, -26, 146}, "aa", "aa");
    at(plot, {-69, -47, 0}, 0, [&] { each_side(plot, [&](int) { pinnacle(plot, {19, -19, 146}, 22); }); });
    spire(plot, style.crown, {-69, -47, 146}, 21, 76);
    standing_cross(plot, brass, {-69, -47, 222}, 20);
    herb_garden(plot);
    props(plot, {-86, -78, 0}, {30, -6, 0}, "if");
}

// Twin towers at the west end, and a round apse at the east.
void minster(Plot& plot) {
    const Style& style = plot.style;
    const Wall wall = style.age == Age::Imperial ? brick_wall : Wall{Walling::Stone, white_plaster};
    storey(plot, wall, {-56, 0, 0}, {56, 68, 68}, "gggg", "b.b");
    roof(plot, {style.roof,
                {-56, 0, 68},
                {56, 68},
                Ridge::AlongX,
                wall,
                0,
                1.3f,
                true,
                style.verge == Verge::Steps ? style.verge : Verge::Boards});
    drum(plot, wall, {62, 34, 0}, 27, 46, 8, 'g');
    cone_roof(plot, style.roof, {62, 34, 46}, 33, 30);
    standing_cross(plot, brass, {56, 34, 118}, 24);
    storey(plot, wall, {-50, -28, 0}, {52, 0, 34}, "abda", "a");
    cover(plot, style.roof,
          [](float along, float rise) { return Vec3(along * 110 - 54, rise * 32 - 32, 33 + rise * 18); });
    for (const float y : {-6.f, 72.f}) {
        const Vec3 foot{-72, y, 0};
        storey(plot, wall, foot - Vec3(20, 20, 0), foot + Vec3(20, 20, 100), "b", ".");
        storey(plot, wall, foot + Vec3(-20, -20, 100), foot + Vec3(20, 20, 134), "aa", "aa");
        if (style.age == Age::Imperial)
            spire(plot, style.crown, foot + up(134), 23, 76);
        else
            roof(plot, {.cover = style.crown,
                        .low = foot + Vec3(-19, -19, 134),
                        .high = Vec2(foot) + 19.f,
                        .hip = 1,
                        .pitch = 2.6f});
        standing_cross(plot, brass, foot + up(style.age == Age::Imperial ? 208 : 184), 18);
    }
    herb_garden(plot);
    for (const Vec3 grave : {Vec3(-70, -70, 0), Vec3(-44, -80, 0), Vec3(-20, -68, 0)})
        standing_cross(plot, dressed, grave, 18);
}

void temple(Plot& plot) {
    const Style& style = plot.style;
    battered(plot, granite, {-96, -58, 0}, {-18, 20, 10}, 2);
    finial(plot, pagoda(plot, {style.upper, style.crown, {-57, -19, 10}, Vec2(29), 4, 3.6f, 24}), 36);
    hall(plot, {{-24, 28}, {92, 94}, "rAdAr", "g", 1, 42});
    yard_gate(plot, {0, -90}, 0);
    yard_wall(plot, {-92, -91}, {-22, -91});
    props(plot, {4, -4, 0}, {44, 0, 0}, "NN");
    herb_garden(plot);
}

void prayer_hall(Plot& plot) {
    const Style& style = plot.style;
    storey(plot, style.upper, {-84, -24, 0}, {40, 90, 58}, "gg..", "gbg");
    terrace(plot, style.lower, {-84, -24, 58}, {40, 90});
    cupola(plot, style.lower, style.age == Age::Imperial ? style.roof : style.crown, {-22, 34, 58}, 44, Dome::Onion);
    iwan(plot, style.lower, {8, -28, 0}, 0, 24, 74);
    for (const Vec3 foot : {Vec3(-80, -50, 0), Vec3(70, 78, 0)}) minaret(plot, style.lower, style.crown, foot, 13, 172);
    props(plot, {-30, -66, 0}, {34, 0, 0}, "rr");
    herb_garden(plot);
}

void monastery(Plot& plot) {
    constexpr std::array plans{abbey, minster, abbey, temple, prayer_hall};
    plans[static_cast<int>(plot.style.architecture)](plot);
}

// The tower in the angle between a university's halls.
Vec3 observatory(Plot& plot) {
    const Style& style = plot.style;
    if (style.architecture == Architecture::Eastern) {
        battered(plot, grey_brick, {-50, -50, 0}, {50, 50, 78}, 8);
        for (const float turn : {0.f, quarter})
            with(plot, turned(turn) * moved({0, -49, 0}), [&] { bay(plot, 'b', 30, 76); });
        balustrade(plot, marble, {-41, -41, 78}, {41, 41});
        drum(plot, style.upper, up(78), 30, 38, 8, 'r');
        swept_roof(plot, {.cover = style.crown, .low = {-30, -30, 116}, .high = {30, 30}, .inset = 8, .sides = 8});
        drum(plot, style.upper, up(122), 22, 30, 8, 'w');
        return swept_roof(plot,
                          {.cover = style.crown, .low = {-22, -22, 152}, .high = {22, 22}, .pitch = 1.1f, .sides = 8});
    }
    Wall wall = style.lower;
    wall.kind = Walling::Corniced;
    wall.frame = dressed;
    drum(plot, wall, origin, 38, 50, 8, 'a');
    drum(plot, wall, up(50), 37, 50, 8, 'n');
    round_bay(plot, 'b', up(50), 37, pi / 4, 50);
    drum(plot, wall, up(100), 36, 46, 8, 'g');
    if (style.architecture == Architecture::Central) {
        const Vec3 top = dome(plot, verdigris, up(146), 35, Dome::Shallow);
        drum(plot, red_framing, top - up(6), 13, 26, 8, '.');
        return dome(plot, verdigris, top + up(20), 14, Dome::Onion);
    }
    return dome(plot, style.architecture == Architecture::Southern ? mosaic : verdigris, up(146), 35, Dome::Pointed);
}

void university(Plot& plot) {
    const bool eastern = plot.style.architecture == Architecture::Eastern;
    const int storeys = eastern ? 1 : 2;
    hall(plot, {{eastern ? -14 : -120, 50}, {120, 122}, eastern ? "gAdAg" : "AAAAAdAA", "gg", storeys, 44});
    hall(plot, {{-122, -120}, {-50, eastern ? 14 : 50}, "ada", "AAAAA", storeys, 44});
    const Vec3 place = eastern ? Vec3(-72, 72, 0) : Vec3(-50, 50, 0);
    at(plot, place, 0, [&] { flagpole(plot, observatory(plot)); });
    with(plot, moved({46, -46, 0}) * scaled(1.4f), [&] { armillary(plot, origin); });
    for (const Vec2 foot : {Vec2(114, 10), Vec2(-10, -114)}) garden_tree(plot, foot);
    yard_wall(plot, {10, -126}, {84, -126});
    yard_wall(plot, {126, -84}, {126, -10});
}

}  // namespace

void add_learning(Buildings& all) {
    add_in_every_style(all, {.name = "monastery", .tiles = 3, .plan = monastery}, {{{}, {}, {104, 30, 31}, {32}}});
    add_in_every_style(all,
                       {.name = "university",
                        .tiles = 4,
                        .plan = university,
                        .flagged = true,
                        .yard = Yard::Cobbles,
                        .feature = {{46, -46, 44}, 72}},
                       {{{}, {}, {209}, {210}}});
}

}  // namespace motte::bake::buildings
