// Mills. Each architecture catches the wind in its own way.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"

namespace motte::bake::buildings {
namespace {

// A quarter turn brings the sails back to where they were.
void lattice_sails(Mesh& mesh, Vec3 hub, float phase) {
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
void post_mill(Mesh& mesh) {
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

constexpr Vec3 mill_hub{40, -9, 102};
constexpr float carousel_radius = 46;

void grain_store(Plot& plot) {
    hall(plot, {{-54, -60}, {-12, -14}, "w", "p", 1, 28, true});
    props(plot, {4, -54, 0}, {9, 1, 0}, "sss");
    props(plot, {44, 48, 0}, {}, "h");
    cart(plot, {52, 0, 0}, -1.4f, "ss");
}

void tower_mill(Plot& plot) {
    const Style& style = plot.style;
    lathe(plot, style.lower.skin, origin, {{36, 0}, {34, 22}, {32, 46}}, 20);
    lathe(plot, timber, origin, {{32, 44}, {35, 45}, {35, 48}, {30, 49}}, 20);
    lathe(plot, style.upper.skin, origin, {{30, 46}, {26.5f, 74}, {23, 102}}, 20);
    for (int post = 0; post < 10 && style.upper.kind == Walling::Framed; ++post)
        beam(plot, timber, polar(tau * post / 10, 30, 48), polar(tau * post / 10, 23, 102), 2.6f);
    lathe(plot, player_paint, origin, {{24.8f, 91}, {24.2f, 97}}, 20);
    cone_roof(plot, style.roof, up(100), 30, 40);
    round_bay(plot, 'd', origin, 36, .75f, 0);
    round_bay(plot, 'w', up(50), 29.5f, 0, 24);
    grain_store(plot);
}

// Eight shingled sides above a gallery, under a cap like an upturned boat.
void smock_mill(Plot& plot) {
    const Style& style = plot.style;
    drum(plot, style.lower, origin, 33, 40, 8, '.');
    round_bay(plot, 'd', origin, 33.5f, pi / 4, 40, style.lower);
    lathe(plot, deck, origin, {{33, 34}, {46, 40}, {46, 42}, {20, 42.1f}}, 8);
    for (int side = 0; side < 8; ++side) {
        beam(plot, player_paint, polar(side * tau / 8, 45, 50), polar((side + 1) * tau / 8, 45, 50), 1.8f);
        for (const float step : {0.f, .5f})
            beam(plot, timber, polar((side + step) * tau / 8, 45 - step * 7, 42),
                 polar((side + step) * tau / 8, 45 - step * 7, 50), 1.6f);
        at(plot, up(42), side * tau / 8, [&] {
            cover(plot, style.age == Age::Dark ? old_thatch : dark_shingle, [](float along, float rise) {
                const float apothem = 31 - 20 * rise + 7 * rise * rise;
                return Vec3((along * 2 - 1) * apothem * .414f, -apothem, 54 * rise);
            });
        });
    }
    storey(plot, stave_wall, {-21, -17, 92}, {21, 17, 100}, "..", ".");
    roof(plot, {.cover = style.roof,
                .low = {-21, -17, 100},
                .high = {21, 17},
                .gable = stave_wall,
                .pitch = 1.3f,
                .verge = Verge::HalfHip});
    grain_store(plot);
}

// A drum with a thatched or tiled hat.
void island_mill(Plot& plot) {
    const Style& style = plot.style;
    lathe(plot, style.upper.skin, origin, {{35, 0}, {32, 50}, {30, 98}}, 20);
    lathe(plot, style.lower.skin, origin, {{37, 0}, {35, 26}, {33, 27}}, 20);
    lathe(plot, style.age == Age::Imperial ? mosaic : player_paint, origin, {{31.4f, 82}, {31, 91}}, 20);
    cone_roof(plot, style.lesser_roof, up(97), 35, 28);
    round_bay(plot, 'p', origin, 37.5f, .8f, 36, style.upper);
    round_bay(plot, 'w', up(46), 32, .1f, 28, style.upper);
    grain_store(plot);
}

void jib_sails(Mesh& mesh, float phase) {
    with(mesh, pointing(mill_hub + Vec3(4, 0, -10), {1, -.22f, .1f}), [&] {
        rod(mesh, timber, up(-24), up(20), 3, 1.4f);
        for (int spar = 0; spar < 8; ++spar) {
            at(mesh, origin, (spar + 2 * phase) * tau / 8, [&] {
                rod(mesh, shaft, origin, {62, 0, 0}, 1.3f, .9f, 4);
                rod(mesh, rope, {61, 0, 0}, polar(tau / 8, 61), .45f, .45f, 4);
                polygon(mesh, spar % 2 == 0 ? Material{Pattern::Plain, 0xdcd0b4} : player_paint,
                        {{14, 0, 0}, {60, 0, 0}, polar(.56f, 54, -5)});
            });
        }
    });
}

// The millstones are in a low house, and the sails walk round above it.
void carousel_mill(Plot& plot) {
    hall(plot, {{-38, -38}, {38, 38}, "wdw", "w.w", 1, 32, true});
    rod(plot, timber, up(50), up(152), 3.4f, 2.2f, 6);
    ball(plot, brass, up(154), Vec3(3.4f));
    props(plot, {-34, -52, 0}, {9, 0, 0}, "sss");
    props(plot, {52, 46, 0}, {}, "h");
    props(plot, {52, -14, 0}, {0, 12, 0}, "sj");
    for (int stone = 0; stone < 2; ++stone)
        lathe(plot, dressed, {44, -48, stone * 6.f},
              {{12 - stone, 0}, {12 - stone, 5.4f}, {11 - stone, 5.5f}, {2, 5.6f}}, 12);
}

void battened_sails(Mesh& mesh, float phase) {
    constexpr Material matting{Pattern::Plain, 0xd4c090};
    for (int sail = 0; sail < 6; ++sail) {
        at(mesh, origin, (sail + 2 * phase) * tau / 6, [&] {
            for (const float z : {82.f, 138.f}) {
                rod(mesh, shaft, up(z), {carousel_radius, 0, z}, 1.1f, 1, 4);
                rod(mesh, shaft, {carousel_radius, 0, z}, polar(tau / 6, carousel_radius, z), .7f, .7f, 4);
            }
            at(mesh, {carousel_radius, 0, 0}, .6f, [&] {
                rod(mesh, shaft, up(80), up(142), 1, 1, 4);
                polygon(mesh, sail % 2 == 0 ? matting : player_paint,
                        {{-15, 0, 86}, {9, 0, 86}, {9, 0, 128}, {-15, 0, 136}});
                for (int batten = 0; batten < 5; ++batten)
                    rod(mesh, shaft, {-15, 0, 86 + batten * 12.5f}, {9, 0, 86 + batten * 10.5f}, .7f, .7f, 4);
            });
        });
    }
}

void mill(Plot& plot) {
    switch (plot.style.architecture) {
        case Architecture::Central: smock_mill(plot); break;
        case Architecture::Eastern: carousel_mill(plot); break;
        case Architecture::Southern: island_mill(plot); break;
        default:
            if (plot.style.age == Age::Dark)
                post_mill(plot);
            else
                tower_mill(plot);
    }
}

void mill_sails(Plot& plot, float phase) {
    switch (plot.style.architecture) {
        case Architecture::Eastern: battened_sails(plot, phase); break;
        case Architecture::Southern: jib_sails(plot, phase); break;
        default: lattice_sails(plot, mill_hub, phase);
    }
}

}  // namespace

void add_mills(Buildings& all) {
    add_in_every_style(
        all,
        {.name = "mill", .tiles = 2, .plan = mill, .machinery = {mill_sails, 16, 1.6f}, .feature = {{16, 0, 92}, 156}},
        {{{68}, {129}, {130}, {131}}});
}

}  // namespace motte::bake::buildings
