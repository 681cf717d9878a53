// Hair, hats and helmets, drawn round a skull 3.5 deep, 3.2 wide and 4 high from its middle.
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

template <class Draw>
Part on_head(Draw draw) {
    return [=](Mesh& mesh, const Skeleton& body) { with(mesh, body.head, [&] { draw(mesh); }); };
}

// The camera looks down, so hats are pushed back to leave the face in view.
template <class Draw>
Part on_crown(Draw draw) {
    return on_head([=](Mesh& mesh) { with(mesh, turned(-.3f, y_axis) * moved(up(1.3f)), [&] { draw(mesh); }); });
}

void draw_scalp(Mesh& mesh, const Material& hair) {
    ball(mesh, hair, {-.7f, 0, 1.7f}, {3.7f, 3.55f, 3}, 8);
    ball(mesh, hair, {-1.6f, 0, -.3f}, {2.7f, 3.5f, 3.2f}, 8);
}

// Covers the head and neck, and leaves the face.
void draw_cowl(Mesh& mesh, const Material& stuff) {
    ball(mesh, stuff, {-1.2f, 0, .5f}, {3.8f, 4.1f, 4.6f}, 10);
    lathe(mesh, stuff, {-.7f, 0, 0}, {{4.6f, -5.6f}, {3.2f, -3.4f}, {3, -2}}, 8);
}

}  // namespace

Part short_hair(const Material& hair) {
    return on_head([=](Mesh& mesh) { draw_scalp(mesh, hair); });
}

Part braided_hair(const Material& hair) {
    return [=](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.head, [&] { draw_scalp(mesh, hair); });
        const Vec3 nape = transformed(body.head, {-3, 0, -.5f});
        const Vec3 blades = transformed(body.chest, {-4.8f, body.pose.sway * .6f, 11.5f});
        const Vec3 tip = transformed(body.chest, {-4.6f - 3 * body.pose.wind, body.pose.sway * 2, 4});
        tube(mesh, hair, {{nape, 2.4f, 3}, {blades, 1.5f, 2}, {mix(blades, tip, .7f), 1.3f}, {tip, .5f}});
    };
}

Part beard(const Material& hair) {
    return on_head([=](Mesh& mesh) { ball(mesh, hair, {1.2f, 0, -3}, {2.6f, 2.8f, 2}, 8); });
}

Part tonsure(const Material& hair) {
    return on_crown([=](Mesh& mesh) { lathe(mesh, hair, origin, {{3.3f, -1.2f}, {3.9f, .2f}, {2.6f, 1.6f}}); });
}

Part headband(const Material& cloth) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, cloth, {-.4f, 0, 0}, {{4.1f, -.4f}, {3.9f, 1.3f}});
        rod(mesh, cloth, {-4, 0, .5f}, {-7, 1, -2}, 1, .7f, 4);
    });
}

Part cap(const Material& cloth) {
    return on_crown([=](Mesh& mesh) {
        tube(mesh, cloth, {{origin, 4.3f, 4}, {up(1.6f), 4.2f, 3.9f}, {{-.4f, 0, 3.4f}, 2.8f}, {{-1, 0, 4.3f}, .2f}},
             8);
        lathe(mesh, fur, origin, {{4.2f, -.3f}, {4.9f, .5f}, {4.1f, 1.5f}});
    });
}

Part hood(const Material& cloth) {
    return on_head([=](Mesh& mesh) {
        draw_cowl(mesh, cloth);
        tube(mesh, cloth, {{{-1, 0, 2}, 3.2f}, {{-4.6f, 0, 4}, 2}, {{-7.6f, 0, 2.6f}, 1.1f}, {{-8.6f, 0, -2}, .5f}});
    });
}

Part brimmed_hat(const Material& stuff, float brim) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, stuff, origin, {{brim, 0}, {3.7f, 1.2f}}, 12);
        lathe(mesh, dark_leather, origin, {{3.8f, 1}, {3.6f, 2}});
        lathe(mesh, stuff, origin, {{3.6f, 1.9f}, {2.7f, 3.7f}, {0, 4.7f}});
    });
}

Part feather(const Material& colour) {
    return on_crown([=](Mesh& mesh) {
        tube(mesh, colour, {{{0, 3.4f, 1.5f}, .5f}, {{-2, 3.6f, 6}, 1.3f, .8f}, {{-5.6f, 3.4f, 9.5f}, .4f}}, 4);
    });
}

Part mail_coif() {
    return on_head([](Mesh& mesh) { draw_cowl(mesh, mail); });
}

Part nasal_helm() {
    return on_crown([](Mesh& mesh) {
        lathe(mesh, iron, {-.3f, 0, 0}, {{4.35f, -.3f}, {4.3f, .9f}});
        lathe(mesh, steel, {-.3f, 0, 0}, {{4.2f, .8f}, {3.3f, 3.3f}, {1.6f, 5.4f}, {0, 7}});
        rod(mesh, steel, {4, 0, .6f}, {3.9f, 0, -3.2f}, .6f, .5f, 4);
    });
}

Part morion() {
    return on_crown([](Mesh& mesh) {
        const auto brim = [](int column, int row) {
            const Vec3 out = polar(tau * column / 12, 1);
            return row == 0 ? out * 3.8f + up(.8f) : out * Vec3{7.4f, 5, 0} + up(3 * out.x * out.x - .8f);
        };
        sheet(mesh, steel, 12, 1, brim, true);
        lathe(mesh, steel, origin, {{3.9f, .5f}, {3.2f, 3}, {0, 4.6f}});
        ball(mesh, player_paint, up(4), {3.8f, .9f, 3.2f}, 8);
    });
}

Part sallet() {
    return on_crown([](Mesh& mesh) {
        lathe(mesh, steel, {-.3f, 0, 0}, {{4.4f, -.2f}, {4.1f, 1.8f}, {2.7f, 3.7f}, {0, 4.5f}});
        tube(mesh, steel, {{{-1.2f, 0, .6f}, 3, 4.3f}, {{-3.6f, 0, -1.6f}, 2, 4}, {{-8, 0, -2}, .3f, 1}}, 8);
    });
}

Part great_helm() {
    return on_head([](Mesh& mesh) {
        lathe(mesh, steel, {.2f, 0, 0}, {{4, -4.4f}, {4.4f, -.2f}});
        lathe(mesh, steel, {.2f, 0, 0}, {{4.4f, 1}, {4.1f, 3.4f}, {2.6f, 4.7f}, {0, 5.1f}});
        lathe(mesh, dark, {.2f, 0, 0}, {{4.3f, -.3f}, {4.3f, 1.1f}});
        ball(mesh, steel, {-1.2f, 0, .4f}, {3.4f, 4.4f, 2.6f}, 8);
        rod(mesh, brass, {4.3f, 0, -4.2f}, {4.5f, 0, 3}, .6f, .6f, 4);
    });
}

Part plume() {
    return [](Mesh& mesh, const Skeleton& body) {
        const Vec3 tip{-8 - 2 * body.pose.wind, body.pose.sway, 3 + 3 * body.pose.wind};
        with(mesh, body.head, [&] {
            tube(mesh, player_cloth, {{up(4.5f), .8f}, {{-.6f, 0, 8}, 2}, {{-4.6f, 0, 8.4f}, 2.1f}, {tip, .5f}});
        });
    };
}

Part spiked_hair(const Material& hair) {
    return on_head([=](Mesh& mesh) {
        draw_scalp(mesh, hair);
        for (int spike = 0; spike < 9; ++spike) {
            const Vec3 out = polar(spike * 2.4f, 1 + spike * .55f, 9.5f - spike * .45f) - x_axis * 2.f;
            rod(mesh, hair, out * .3f, out, 1.8f, .3f, 4);
        }
    });
}

Part topknot(const Material& hair) {
    return [=](Mesh& mesh, const Skeleton& body) {
        const Vec3 tip{-7 - 3 * body.pose.wind, body.pose.sway, -1 + 5 * body.pose.wind};
        with(mesh, body.head, [&] {
            tube(mesh, hair, {{{-.5f, 0, 3.5f}, 1.2f}, {{-1, 0, 7.5f}, 1.7f}, {{-5, 0, 7.4f}, 1.8f}, {tip, .5f}}, 5);
        });
    };
}

Part peaked_cap(const Material& cloth) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, cloth, origin, {{4.1f, 0}, {3.2f, 2.6f}, {0, 5.4f}}, 8);
        tube(mesh, cloth, {{{-5.4f, 0, 2.6f}, .8f, 2}, {up(.8f), 1.6f, 4.6f}, {{8.5f, 0, -.4f}, .3f, .4f}});
    });
}

Part conical_hat(const Material& stuff) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, stuff, origin, {{8.6f, -.4f}, {3.4f, 2.6f}}, 12);
        lathe(mesh, player_paint, origin, {{3.6f, 2.4f}, {1.4f, 5}, {0, 8}}, 8);
    });
}

Part fur_hat() {
    return on_crown([](Mesh& mesh) {
        lathe(mesh, fur, origin, {{3.8f, -.4f}, {5.8f, 1}, {5.4f, 2.8f}, {3, 2.6f}});
        lathe(mesh, player_paint, origin, {{3.9f, 2}, {2, 5.4f}, {0, 9}}, 8);
        ball(mesh, fur, {-2.4f, 0, -2.6f}, {2.6f, 4.4f, 3.6f});
    });
}

Part turban(const Material& cloth) {
    return on_crown([=](Mesh& mesh) {
        for (const float lean : {-.25f, .25f})
            with(mesh, turned(lean, x_axis), [&] { ball(mesh, cloth, up(1.8f), {5.4f, 5.2f, 2.7f}, 8); });
        lathe(mesh, player_paint, origin, {{3, 3.6f}, {2, 5.8f}, {0, 6.8f}}, 8);
        rod(mesh, cloth, {-4, 0, 1}, {-6, 1, -7}, 1.6f, 1.2f, 4);
    });
}

// The tall felt cap of the Sultan's household, whose sleeve hangs down the back.
Part sleeve_cap(float height) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, brass, origin, {{4.2f, -.3f}, {4.1f, 2}}, 8);
        tube(mesh, white_linen,
             {{up(1.8f), 3.9f},
              {{-.6f, 0, height - 2}, 3, 3.6f},
              {{-4, 0, height}, 1.6f, 3.6f},
              {{-7.5f, 0, height - 4}, .9f, 3.6f},
              {{-9.5f, 0, -6}, .6f, 3.8f}},
             8);
        rod(mesh, brass, {4, 0, 1}, {3, 0, height - 1}, .9f, .7f, 4);
    });
}

Part pelt_hood(const Material& pelt) {
    return on_head([=](Mesh& mesh) {
        draw_cowl(mesh, pelt);
        ball(mesh, pelt, {.2f, 0, 3.8f}, {4.8f, 4.4f, 3}, 8);
        rod(mesh, pelt, {2.5f, 0, 4.2f}, {7.6f, 0, 3.8f}, 2.4f, 1.6f);
        ball(mesh, eye, {7.6f, 0, 4}, Vec3(1.4f), 4);
        for (const float side : {-1.f, 1.f}) ball(mesh, pelt, {-1, side * 3.4f, 7}, {1.1f, 1.7f, 1.9f}, 4);
    });
}

Part crown() {
    return on_crown([](Mesh& mesh) {
        lathe(mesh, brass, origin, {{4, -.2f}, {4.4f, 2.4f}});
        for (int point = 0; point < 6; ++point)
            rod(mesh, gilding, polar(point * tau / 6, 4, 2), polar(point * tau / 6, 5.2f, 6.6f), 1.3f, .4f, 4);
        ball(mesh, player_paint, up(2), {3.6f, 3.6f, 2.4f});
    });
}

Part spangenhelm(const Material& metal) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, brass, {-.3f, 0, 0}, {{4.5f, -.4f}, {4.4f, 1}});
        lathe(mesh, metal, {-.3f, 0, 0}, {{4.3f, .9f}, {3.3f, 3.6f}, {0, 5.4f}});
        for (const float side : {-1.f, 1.f}) ball(mesh, metal, {-.6f, side * 3.5f, -2.4f}, {2.2f, .9f, 2.8f});
    });
}

Part spired_helm(const Material& metal) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, metal, {-.3f, 0, 0}, {{4.3f, -.3f}, {4.6f, 1.6f}, {3.1f, 4}, {1, 6.4f}, {.6f, 10}});
        rod(mesh, player_paint, up(10), {-5.5f, 0, 9.4f}, 1.5f, .7f, 4);
    });
}

Part kabuto(float crest) {
    return on_crown([=](Mesh& mesh) {
        lathe(mesh, lacquer, origin, {{4.3f, 0}, {3.6f, 2.8f}, {0, 4.4f}});
        sheet(mesh, player_paint, 8, 1, [](int column, int row) {
            return polar(1 + column * (tau - 2) / 8, row == 0 ? 4.2f : 7.4f, row == 0 ? .8f : -2.8f);
        });
        for (const float side : {-1.f, 1.f})
            tube(mesh, gilding,
                 {{{4.2f, 0, 1.4f}, .9f},
                  {{4.6f, side * crest * .45f, 3.4f}, .9f},
                  {{4, side * crest * .55f, 2 + crest}, .4f}},
                 4);
    });
}

Part bascinet() {
    return on_head([](Mesh& mesh) {
        lathe(mesh, mail, {-.4f, 0, 0}, {{5.6f, -6}, {4, -2.6f}}, 8);
        lathe(mesh, forged, origin, {{4, -3}, {4.4f, 1}, {3.4f, 3.8f}, {0, 5.4f}});
        lathe(mesh, player_paint, origin, {{4.3f, 2}, {4.7f, 2.9f}, {3.2f, 4.2f}});
        rod(mesh, steel, {2, 0, -1.8f}, {8.4f, 0, -2.4f}, 2.8f, .3f, 6);
        ball(mesh, dark, {2, 0, .8f}, {3.2f, 3.9f, 1});
    });
}

Part armet() {
    return on_head([](Mesh& mesh) {
        ball(mesh, steel, {.3f, 0, .5f}, {4.9f, 4.3f, 5}, 10);
        lathe(mesh, brass, origin, {{4.8f, -5.4f}, {3.2f, -3.4f}}, 8);
        ball(mesh, dark, {2.2f, 0, .8f}, {3.2f, 3.8f, .8f});
        ball(mesh, brass, up(2.4f), {4.8f, .8f, 4}, 8);
    });
}

Part crest(const Material& hair) {
    return on_crown([=](Mesh& mesh) {
        tube(mesh, hair,
             {{{3.6f, 0, 4.4f}, .6f},
              {{2, 0, 6.8f}, 2.2f, 1.2f},
              {{-2.6f, 0, 7}, 2.4f, 1.2f},
              {{-6, 0, 3}, 1.8f, 1},
              {{-7, 0, -2}, .4f}},
             4);
    });
}

Part tall_plumes(const Material& feathers) {
    return [=](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.head, [&] {
            for (const float side : {-1.f, 0.f, 1.f}) {
                const Vec3 top{-2.5f - 2 * body.pose.wind, side * 3.6f + body.pose.sway * .5f, 13 - 2 * side * side};
                tube(mesh, side == 0 ? feathers : player_cloth,
                     {{{-1, 0, 4}, .7f}, {top * .75f, 1.9f}, {top, 1.8f}, {top + Vec3{-4, side, -1.5f}, .4f}}, 5);
            }
        });
    };
}

Part horns(const Material& stuff) {
    return on_head([=](Mesh& mesh) {
        for (const float side : {-1.f, 1.f})
            tube(mesh, stuff,
                 {{{0, side * 3.4f, 2.6f}, 1.7f},
                  {{0, side * 7, 5}, 1.4f},
                  {{0, side * 7.4f, 9}, 1.1f},
                  {{0, side * 5, 12.5f}, .5f}},
                 5);
    });
}

Part helm_wings(const Material& stuff) {
    return on_head([=](Mesh& mesh) {
        for (const float side : {-1.f, 1.f})
            for (const Vec3 tip : {Vec3{1, 8, 14}, Vec3{-3.5f, 8.5f, 12.5f}, Vec3{-7, 8, 8.5f}})
                rod(mesh, stuff, {0, side * 3.6f, 2.4f}, tip * Vec3{1, side, 1}, 1.9f, .8f, 4);
    });
}

}  // namespace motte::bake::figures
