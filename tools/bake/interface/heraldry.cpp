// A shield for each civilisation.
#include <array>

#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

constexpr Material sable{Pattern::Plain, 0x24221e};

// Runs `build` and then its mirror image.
template <class Build>
void both_hands(Mesh& mesh, const Build& build) {
    for (const float hand : {-1.f, 1.f}) with(mesh, scaled({hand, 1, 1}), build);
}

void strung_bow(Mesh& mesh) {
    placed(mesh, {0, -11, 0}, 0, 1, [&] { arc(mesh, gilding, 19, .62f, pi - .62f, 2); });
    stroke(mesh, ivory, {{-15, 0}, {0, -10}, {15, 0}}, .8f);
    placed(mesh, up(2), 0, .85f, [&] { arrow(mesh); });
}

void lily(Mesh& mesh) {
    facetted(mesh, gilding, {{0, 19}, {-5.5f, 8}, {0, -8}, {5.5f, 8}}, {0, 8, 2});
    facetted(mesh, gilding, {{0, -4}, {-3.5f, -12}, {0, -19}, {3.5f, -12}}, {0, -12, 2});
    both_hands(mesh, [&] { stroke(mesh, gilding, {{7, -12}, {3, -6}, {6, 3}, {11, 6}, {15, 3}, {13, -2}}, 2.2f); });
    stroke(mesh, gilding, {{-7, -5}, {7, -5}}, 1.9f, 2);
}

void raven(Mesh& mesh) {
    ball(mesh, sable, origin, {4.5f, 11, 2}, 8);
    ball(mesh, sable, {-1, 13, 0}, {4, 4, 2}, 8);
    polygon(mesh, red_paint, {{-4, 15, 1}, {-11, 12, 1}, {-4, 11, 1}});
    polygon(mesh, sable, {{0, -6, 0}, {-6, -19, 0}, {6, -19, 0}});
    both_hands(mesh, [&] {
        stroke(mesh, sable, {{2, 4}, {9, 8}, {15, 15}}, 2.2f);
        for (const float x : {7.f, 11.f, 15.f}) stroke(mesh, sable, {{x, x - 1}, {x + 1, x * .6f - 11}}, 1.5f);
    });
}

void broad_cross(Mesh& mesh) {
    box(mesh, sable, {-3.6f, -26, 0}, {3.6f, 19, 1});
    box(mesh, sable, {-20, 0, 0}, {20, 7.2f, 1});
}

void blossom(Mesh& mesh) {
    for (int petal = 0; petal < 5; ++petal) ball(mesh, ivory, polar(pi / 2 + petal * tau / 5, 10), {6.2f, 6.2f, 1}, 10);
    ball(mesh, red_paint, up(1), {5, 5, 1}, 10);
}

void pierced_coin(Mesh& mesh) {
    ball(mesh, gilding, origin, {15, 15, 1.5f}, 16);
    arc(mesh, gilding, 15, 0, tau, 1.6f);
    box(mesh, red_paint, {-4.5f, -4.5f, 1}, {4.5f, 4.5f, 2});
    for (int mark = 0; mark < 4; ++mark) ball(mesh, timber, polar(mark * pi / 2, 9.5f, 1), {2, 2, .8f});
}

void cross_and_bezants(Mesh& mesh) {
    for (const Vec2 arm : {Vec2(17, 0), Vec2(0, 18)}) stroke(mesh, gilding, {-arm, arm}, 2.2f);
    for (int bezant = 0; bezant < 4; ++bezant)
        ball(mesh, ivory, polar((bezant + .5f) * pi / 2, 12.5f), {3.8f, 3.8f, 1.5f}, 8);
}

void sun_in_splendour(Mesh& mesh) {
    star(mesh, gilding, origin, 10, 8.5f, 18);
    ball(mesh, ivory, up(2), {6.5f, 6.5f, 1.5f}, 12);
}

void scimitars(Mesh& mesh) {
    both_hands(mesh, [&] {
        tube(mesh, sable, {{{-9, -10, 0}, 1.4f}, {{3, -3, 0}, 1.9f}, {{11, 7, 0}, 3}, {{13, 19, 0}, .2f}});
        stroke(mesh, red_paint, {{-9, -10}, {-14, -13}}, 1.6f);
        stroke(mesh, red_paint, {{-11, -6}, {-6, -14}}, 1.2f);
    });
}

void crescent(Mesh& mesh) {
    std::vector<Ring> rings;
    for (int step = -8; step <= 8; ++step)
        rings.push_back({polar(step * .31f - pi / 2, 12), 4.4f * std::cos(step * pi / 16.5f)});
    tube(mesh, ivory, rings, 8);
    star(mesh, gilding, {0, 4, 0}, 8, 3.4f, 6.5f);
}

void longship(Mesh& mesh) {
    both_hands(mesh, [&] { stroke(mesh, gilding, {{0, -12}, {10, -11}, {15, -5}, {15, 2}}, 2.3f); });
    for (int stripe = 0; stripe < 5; ++stripe)
        box(mesh, stripe % 2 == 0 ? ivory : red_paint, {stripe * 4 - 10.f, -4, 0}, {stripe * 4 - 6.f, 15, 1});
    stroke(mesh, gilding, {{0, -11}, {0, 19}}, 1);
}

void felt_tent(Mesh& mesh) {
    domed(mesh, ivory, {{-15, -12}, {15, -12}, {15, -1}, {5, 7}, {-5, 7}, {-15, -1}}, up(2));
    stroke(mesh, red_paint, {{-15, -1}, {15, -1}}, 1.1f, 2);
    box(mesh, red_paint, {-3.5f, -12, 2}, {3.5f, -3, 3});
    star(mesh, gilding, {0, 14, 0}, 8, 3.4f, 6);
}

void triple_spiral(Mesh& mesh) {
    for (int arm = 0; arm < 3; ++arm) {
        std::vector<Vec2> coil;
        for (int step = 0; step <= 14; ++step)
            coil.emplace_back(Vec3(0, 10, 0) + polar(step * .6f - pi / 2, 9 - step * .52f));
        placed(mesh, origin, arm * tau / 3 + pi, 1, [&] { stroke(mesh, gilding, coil, 1.4f); });
    }
}

void die(Mesh& mesh) {
    placed(mesh, origin, .25f, 1, [&] {
        box(mesh, ivory, {-12, -12, -1}, {12, 12, 0});
        for (const Vec2 pip : {Vec2(0, 0), Vec2(-7, -7), Vec2(7, 7), Vec2(-7, 7), Vec2(7, -7)})
            ball(mesh, sable, {pip, 0}, {2.6f, 2.6f, .6f}, 8);
    });
}

struct Arms {
    const char* civ;
    std::uint32_t field;
    void (*charge)(Mesh&);
};

constexpr std::array roll_of_arms{
    Arms{"britons", 0xa02018, strung_bow},
    Arms{"franks", 0x244898, lily},
    Arms{"goths", 0xd0a838, raven},
    Arms{"teutons", 0xdcd8cc, broad_cross},
    Arms{"japanese", 0x2c2c34, blossom},
    Arms{"chinese", 0xb82c18, pierced_coin},
    Arms{"byzantines", 0x6c1818, cross_and_bezants},
    Arms{"persians", 0x207880, sun_in_splendour},
    Arms{"saracens", 0xd8b860, scimitars},
    Arms{"turks", 0x286c34, crescent},
    Arms{"vikings", 0x203450, longship},
    Arms{"mongols", 0x4080c0, felt_tent},
    Arms{"celts", 0x305828, triple_spiral},
    Arms{"random", 0x605848, die},
};

}  // namespace

void add_heraldry(Catalogue& catalogue) {
    for (const Arms& arms : roll_of_arms) {
        catalogue.icons.push_back(icon_of(std::string("civ_") + arms.civ, Backdrop::None, [arms](Mesh& mesh) {
            with(mesh, scaled({1.08f, .98f, .5f}), [&] { shield(mesh, {.colour = arms.field}); });
            with(mesh, moved({0, 2, 2.6f}) * scaled({.74f, .74f, .4f}), [&] { arms.charge(mesh); });
        }));
    }
}

}  // namespace motte::bake::emblems
