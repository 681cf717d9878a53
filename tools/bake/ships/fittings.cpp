// What stands on a ship's deck or hangs from its sides.
#include "bake/figures/flames.h"
#include "bake/ships/ship.h"

namespace motte::bake::figures {
namespace {

// For a fitting that does not move.
template <class Draw>
Fitting fixed_fitting(Draw draw) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage&) { draw(mesh, hull); };
}

void draw_dragons_head(Mesh& mesh, const Material& stuff, Vec3 poll, float size) {
    with(mesh, moved(poll) * scaled(size), [&] {
        tube(mesh, stuff, {{{-3, 0, 0}, 1}, {origin, 3.4f, 2.8f}, {{5, 0, .6f}, 2, 2.2f}, {{10, 0, 1.6f}, 1.3f}}, 6);
        rod(mesh, stuff, {0, 0, -1.5f}, {8, 0, -4.4f}, 2, .9f);
        both_sides([&](float side) {
            rod(mesh, ivory, {-.5f, side * 1.6f, 2}, {-6, side * 2.4f, 6.4f}, 1.2f, .4f, 4);
            ball(mesh, eye, {2, side * 2.4f, 1.4f}, Vec3(.9f), 4);
        });
    });
}

}  // namespace

Fitting castle(float from, float to, float height) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        const Vec3 inner = gunwale_at(hull, std::abs(from) < std::abs(to) ? from : to, 1);
        const Vec3 low{from * hull.length / 2, -inner.y * .86f, inner.z - 3};
        const Vec3 high{to * hull.length / 2, inner.y * .86f, inner.z + height};
        draw_planks(mesh, hull.planks, low + Vec3{1.5f, 2, 0}, high - Vec3{1.5f, 2, 2}, 4);
        draw_planks(mesh, pale_wood, {low.x, low.y, high.z - 2.5f}, high - up(1), 5);
        const auto parapet = [&](Vec3 a, Vec3 b) {
            const int merlons = static_cast<int>(distance(a, b) / 8) * 2 + 1;
            for (int part = 0; part < merlons; ++part) {
                const Vec3 start = mix(a, b, static_cast<float>(part) / merlons);
                const Vec3 end = mix(a, b, (part + 1.f) / merlons);
                box(mesh, part % 2 == 0 ? player_paint : hull.rail, start - Vec3{.6f, .6f, 3},
                    end + Vec3{.6f, .6f, part % 2 == 0 ? 4.4f : 1.4f});
            }
        };
        for (const float y : {low.y, high.y}) parapet({low.x, y, high.z}, {high.x, y, high.z});
        for (const float x : {low.x, high.x}) parapet({x, low.y, high.z}, {x, high.y, high.z});
    });
}

Fitting awning(float from, float to, float height) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        const int stripes = static_cast<int>((to - from) * hull.length / 22) * 2 + 1;
        for (int stripe = 0; stripe < stripes; ++stripe)
            sheet(mesh, stripe % 2 == 0 ? player_cloth : white_linen, 6, 1, [&](int column, int row) {
                const Vec3 arch = polar(pi * column / 6, 1);
                return gunwale_at(hull, mix(from, to, static_cast<float>(stripe + row) / stripes), arch.x * .9f) +
                       up(1 + std::sqrt(std::abs(arch.y)) * height);
            });
    });
}

Fitting shield_row(int count, float from, float to) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        for (int shield = 0; shield < count; ++shield)
            both_sides([&](float side) {
                const Vec3 place =
                    gunwale_at(hull, mix(from, to, shield / (count - 1.f)), side) + Vec3{0, side * 1.4f, .5f};
                draw_target(mesh, shield % 2 == 0 ? white_linen : player_paint, place, {0, side, .3f}, 4);
            });
    });
}

Fitting spur(const Material& metal) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        rod(mesh, metal, {hull.length * .4f, 0, 4}, {hull.length * .5f + 13, 0, 5.5f}, 3.8f, .6f, 6);
    });
}

Fitting dragon_ends(const Material& carving) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        const Vec3 stem = gunwale_at(hull, 1, 0);
        tube(mesh, carving,
             {{stem - Vec3{2, 0, 4}, 3},
              {stem + Vec3{3, 0, 5}, 2.7f},
              {stem + Vec3{2, 0, 12}, 2.4f},
              {stem + Vec3{3, 0, 18}, 2.3f}});
        draw_dragons_head(mesh, carving, stem + Vec3{3.5f, 0, 19}, 1.15f);
        const Vec3 post = gunwale_at(hull, -1, 0);
        std::vector<Ring> tail{{post - Vec3{-2, 0, 4}, 2.8f}};
        for (int step = 0; step < 8; ++step) {
            const Vec3 curl = polar(-2.6f - step * .85f, 7.5f - step * .7f);
            tail.push_back({post + Vec3{3 + curl.x, 0, 11 + curl.y}, 2.4f - step * .17f});
        }
        tube(mesh, carving, tail, 5);
    });
}

Fitting deck_bow(float along, float height) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const float slack = voyage.stroke < 0 ? 0 : 1 - voyage.stroke;
        with(mesh, moved(deck_at(hull, along) + up(height)), [&] {
            rod(mesh, timber, up(-9), origin, 2, 2);
            beam(mesh, wood, {-9, 0, 0}, {11, 0, 2}, 2.6f);
            both_sides([&](float side) {
                const Vec3 tip{1 + 4 * slack, side * 13, 2};
                tube(mesh, forged, {{{8, 0, 2}, 1.5f}, {{7, side * 7, 2}, 1.3f}, {tip, .9f}}, 4);
                draw_rope(mesh, tip, {-7 + 11 * slack, 0, 2});
            });
            if (voyage.stroke < 0) rod(mesh, blade, {-6, 0, 2}, {17, 0, 4}, .8f, .6f, 4);
        });
    };
}

Fitting deck_gun(float along, float length, const Material& metal) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const float recoil = voyage.stroke < 0 ? 0 : 6 * ramp(1, .1f, voyage.stroke);
        with(mesh, moved(deck_at(hull, along) + Vec3{-recoil, 0, 12}), [&] {
            box(mesh, player_paint, {-11, -7, -12}, {7, 7, -2});
            with(mesh, turned(-.3f, y_axis),
                 [&] { draw_barrel_of_gun(mesh, metal, length, length * .135f, voyage.stroke); });
        });
    };
}

Fitting gun_ports(int count) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        for (int port = 0; port < count; ++port)
            both_sides([&](float side) {
                const Vec3 place = gunwale_at(hull, -.42f + .8f * port / (count - 1), side * .96f) - up(7.5f);
                box(mesh, hull.rail, place - Vec3{3, 1, 2.6f}, place + Vec3{3, 1, 2.6f});
                rod(mesh, lacquer, place, place + y_axis * (side * 5.5f), 1.9f, 1.7f);
            });
    });
}

Fitting siphon(const Material& metal) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const Vec3 foot = deck_at(hull, .55f);
        const Vec3 poll = gunwale_at(hull, 1, 0) + Vec3{-5, 0, 12};
        tube(mesh, metal,
             {{deck_at(hull, .2f), 3}, {foot + up(5), 4.4f}, {mix(foot, poll, .6f) + up(6), 4.2f}, {poll, 3.8f}}, 8);
        draw_dragons_head(mesh, metal, poll, 1.5f);
        const bool blazing = voyage.stroke >= 0;
        draw_flame(mesh, poll + Vec3{10, 0, -2}, blazing ? Vec3{36, 0, -3} : Vec3{7, 0, 5}, blazing ? 6 : 2.2f,
                   voyage.phase);
    };
}

Fitting fire_pot(float along, float radius) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const Vec3 foot = deck_at(hull, along);
        with(mesh, moved(foot) * scaled(radius), [&] {
            lathe(mesh, iron, origin, {{.8f, 0}, {.55f, .5f}, {1, 1.2f}, {.9f, 1.8f}});
            lathe(mesh, bronze, origin, {{.9f, 1.7f}, {1.12f, 2}, {0, 1.8f}});
        });
        draw_flame(mesh, foot + up(radius * 1.9f), Vec3{voyage.under_way ? -1 : -.2f, 0, 2.6f} * radius, radius * .75f,
                   voyage.phase + along);
    };
}

Fitting kegs(float from, float to, int tiers) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        constexpr Material powder_red{Pattern::Grain, 0x985030};
        constexpr float radius = 4.8f;
        const int count = static_cast<int>((to - from) * hull.length / (4 * radius)) + 1;
        for (int tier = 0; tier < tiers; ++tier) {
            for (int keg = 0; keg < count - tier; ++keg) {
                const Vec3 foot = deck_at(hull, 0) +
                                  Vec3{from * hull.length / 2 + (2 * keg + tier) * radius, 0, tier * radius * 2.2f};
                const Material& staves = (keg + tier) % 2 == 0 ? powder_red : player_paint;
                if (tier == tiers - 1 && tiers > 1)
                    draw_keg(mesh, foot, radius, staves);
                else
                    both_sides([&](float side) { draw_keg(mesh, foot + y_axis * (side * radius), radius, staves); });
            }
        }
    });
}

Fitting fuse(float along, float height) {
    return [=](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const Vec3 bomb = deck_at(hull, along) + Vec3{16, 0, height};
        rod(mesh, timber, deck_at(hull, along), bomb, 1.6f, 1.3f);
        ball(mesh, lacquer, bomb, Vec3(height * .42f), 8);
        draw_flame(mesh, bomb + up(height * .45f), {-2, 0, 8}, 2.2f, voyage.phase);
    };
}

Fitting spikes() {
    return fixed_fitting([](Mesh& mesh, const Hull& hull) {
        for (const float along : {-.4f, -.05f, .3f, .6f, .85f})
            both_sides([&](float side) {
                const Vec3 root = gunwale_at(hull, along, side) - up(2);
                rod(mesh, steel, root, root + Vec3{2 + 7 * along, side * 8, 2}, 2.1f, .3f, 4);
            });
    });
}

Fitting cargo(float along) {
    return fixed_fitting([=](Mesh& mesh, const Hull& hull) {
        with(mesh, moved(deck_at(hull, along)) * scaled(hull.breadth / 38), [&] {
            draw_planks(mesh, wood, {-5, 2, 0}, {5, 12, 10}, 3);
            draw_keg(mesh, {0, -8, 0}, 4.6f);
            ball(mesh, sacking, {7, -2, 4}, {4, 6, 4.6f});
            ball(mesh, white_linen, {0, 6, 12}, {4.6f, 4, 3});
        });
    });
}

Fitting gangplank() {
    return fixed_fitting([](Mesh& mesh, const Hull& hull) {
        const Transform plank = moved(deck_at(hull, .86f)) * turned(-.85f, y_axis);
        with(mesh, plank, [&] { draw_planks(mesh, wood, {0, -11, 0}, {27, 11, 2}, 6); });
        both_sides([&](float side) {
            const Vec3 post = gunwale_at(hull, .6f, side * .85f);
            beam(mesh, timber, post - up(3), post + up(19), 2.8f);
            draw_rope(mesh, post + up(18), transformed(plank, {26, side * 10, 2}));
        });
    });
}

Fitting dip_net() {
    return [](Mesh& mesh, const Hull& hull, const Voyage& voyage) {
        const float dipped = voyage.stroke < 0 ? 0 : ramp(0, .25f, voyage.stroke) * ramp(.9f, .6f, voyage.stroke);
        const Vec3 foot = deck_at(hull, -.45f);
        const Vec3 tip = foot + Vec3{-20, 15, 32 - 19 * dipped};
        rod(mesh, shaft, foot, tip, 1.2f, .8f, 4);
        const Vec3 hoop = tip - up(13);
        for (int line = 0; line < 3; ++line) draw_rope(mesh, tip, hoop + polar(line * tau / 3, 8));
        lathe(mesh, {Pattern::Rings, 0xa8a488}, hoop, {{8.6f, 0}, {6, -6}, {0, -9}}, 8);
        if (voyage.stroke > .6f) ball(mesh, {Pattern::Rings, 0xd0e0e8, .5f}, hoop, {6.4f, 6.4f, 2.4f});
        if (voyage.stroke > 0) draw_ripple(mesh, {hoop.x, hoop.y, 0}, Vec2(18), (voyage.stroke - .15f) / .8f);
    };
}

}  // namespace motte::bake::figures
