// What is worn over the clothes or slung on them. In the chest's frame the belt is at height 3 and the shoulders at 12.
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

template <class Draw>
Part on_chest(Draw draw) {
    return [=](Mesh& mesh, const Skeleton& body) { with(mesh, body.chest, [&] { draw(mesh); }); };
}

}  // namespace

Part apron(const Material& cloth, float length) {
    return [=](Mesh& mesh, const Skeleton& body) {
        sheet(mesh, cloth, 4, 4, [&](int column, int row) {
            const float angle = (column - 2) * .36f;
            if (row == 0) return transformed(body.chest, polar(angle, 3.8f, 3));
            const float down = length * (row - .8f) / 3.2f;
            return round_legs(body, down, angle, 4.4f + down * .1f);
        });
    };
}

Part collar(const Material& stuff) {
    return on_chest([=](Mesh& mesh) {
        lathe(mesh, stuff, origin, {{3.6f, 14}, {2.3f, 15.6f}}, 8);
        polygon(mesh, stuff, {{3.6f, -2, 14}, {3.6f, 2, 14}, {5.5f, 0, 9.4f}});
    });
}

Part mantle(const Material& stuff) {
    return on_chest([=](Mesh& mesh) {
        const auto point = [](int column, int row) {
            constexpr Vec3 profile[] = {{2.2f, 2.6f, 16}, {4.5f, 7.6f, 14.6f}, {5.9f, 9.6f, 11.4f}};
            const float dag = row == 2 && column % 2 == 0 ? 1.6f : 0;
            return polar(tau * column / 16, 1, 1) * profile[row] - up(dag);
        };
        sheet(mesh, stuff, 16, 2, point, true);
    });
}

Part cloak(float length) {
    return [=](Mesh& mesh, const Skeleton& body) {
        const Pose& pose = body.pose;
        // It hangs by its weight unless the back is in the way, and lies flat under the fallen.
        const float hang =
            std::max(.16f + .6f * pose.wind - std::max(pose.lean, 0.f) * .5f, .14f) * ramp(-1.3f, -.6f, pose.lean);
        with(mesh, body.chest, [&] {
            sheet(mesh, player_cloth, 8, 4, [&](int column, int row) {
                const float across = column / 4.f - 1;
                const float down = length * row / 4;
                const float fold = column % 2 * row * .3f + std::sin(row * 1.7f + pose.sway * 2) * pose.wind;
                return Vec3{(row == 0 ? -2.8f : -5.4f) + 2.2f * across * across - down * std::sin(hang) - fold,
                            across * (row == 0 ? 4.5f : 6 + down * .1f) + pose.sway * down * .07f,
                            15 - down * std::cos(hang)};
            });
        });
    };
}

Part baldric(const Material& stuff) {
    return on_chest([=](Mesh& mesh) {
        with(mesh, moved({.2f, 0, 9}) * turned(-.85f, x_axis),
             [&] { tube(mesh, stuff, {{up(-.9f), 5.4f, 7.4f}, {up(.9f), 5.4f, 7.4f}}, 10); });
    });
}

Part studs() {
    return on_chest([](Mesh& mesh) {
        for (int stud = 0; stud < 20; ++stud) {
            const bool upper = stud % 2 == 0;
            const Vec3 girth = upper ? Vec3{4.9f, 5.8f, 10} : Vec3{4.4f, 5.3f, 6.6f};
            ball(mesh, steel, polar(tau * stud / 20, 1, 1) * girth + x_axis * .3f, Vec3(.8f), 4);
        }
    });
}

Part stole() {
    return [](Mesh& mesh, const Skeleton& body) {
        for (const float facing : {0.f, pi}) {
            sheet(mesh, player_cloth, 2, 5, [&](int column, int row) {
                const float angle = facing + (column - 1) * .4f;
                if (row < 2) return transformed(body.chest, polar(angle, 5.3f, 12 - 8.f * row));
                return round_legs(body, (row - 1) * 4.4f, angle, 4.6f + row * .35f);
            });
        }
    };
}

Part cuirass() {
    return on_chest([](Mesh& mesh) {
        tube(mesh, steel, {{up(4), 4.7f, 5.5f}, {{.7f, 0, 9}, 5.7f, 6.8f}, {up(13), 4.4f, 6.4f}, {up(15.2f), 2, 2.4f}},
             10);
    });
}

Part pauldrons(const Material& stuff) {
    return [=](Mesh& mesh, const Skeleton& body) {
        for (const Limb& arm : body.arms) {
            with(mesh, pointing(arm.root, arm.root - arm.joint), [&] {
                lathe(mesh, stuff, origin, {{3.9f, -1.4f}, {3.5f, 1.2f}, {2, 3}, {0, 3.5f}}, 8);
                lathe(mesh, iron, origin, {{3.4f, -2.4f}, {3.3f, -1.2f}}, 8);
                lathe(mesh, stuff, origin, {{3.4f, -4.2f}, {3.3f, -2.3f}}, 8);
            });
        }
    };
}

Part chest_cross() {
    return on_chest([](Mesh& mesh) {
        box(mesh, white_linen, {3, -.8f, 5}, {5.7f, .8f, 12.4f});
        box(mesh, white_linen, {3, -3, 8.8f}, {5.7f, 3, 10.4f});
    });
}

Part pouch() {
    return on_chest([](Mesh& mesh) { ball(mesh, buff, {1.5f, 6, 0}, {2.1f, 1.5f, 2.4f}); });
}

Part scabbard() {
    return on_chest([](Mesh& mesh) {
        rod(mesh, dark_leather, {1, 6.4f, 2.5f}, {-9, 7.4f, -10}, 1.1f, .9f, 4);
        ball(mesh, brass, {-9, 7.4f, -10}, Vec3(1.1f), 4);
    });
}

Part quiver() {
    return on_chest([](Mesh& mesh) {
        rod(mesh, leather, {-5.6f, -3.5f, 1}, {-5.8f, 3, 14}, 1.8f, 2.3f, 6);
        rod(mesh, dark_leather, {-5.8f, 2.4f, 12.8f}, {-5.8f, 3.2f, 14.4f}, 2.5f, 2.5f, 6);
        tube(mesh, white_linen, {{{-5.8f, 3, 14}, 1.2f}, {{-5.9f, 5.2f, 18.4f}, 2.2f}, {{-5.9f, 5.6f, 19.2f}, .2f}});
    });
}

Part javelin_case() {
    return on_chest([](Mesh& mesh) {
        rod(mesh, leather, {-5.6f, -2.5f, -3}, {-5.8f, 1, 12}, 1.7f, 2.1f, 6);
        for (const Vec3 tip : {Vec3{-9, 1, 28}, Vec3{-5.5f, 4, 30}, Vec3{-8, 7.5f, 27}}) {
            const Vec3 mouth{-5.8f, 1, 12};
            rod(mesh, ash_pole, mouth, mix(mouth, tip, .75f), .5f, .5f, 4);
            rod(mesh, blade, mix(mouth, tip, .75f), tip, .9f, .2f, 4);
        }
    });
}

Part slung_pavise() {
    return on_chest([](Mesh& mesh) {
        const auto board = [](float from, float to, float proud) {
            return [=](int column, int row) {
                const float y = mix(from, to, column / 4.f);
                return Vec3{-7 - proud + y * y * .05f, y, row == 0 ? -7 : 16.5f - y * y * .05f};
            };
        };
        sheet(mesh, wood, 4, 1, board(-7, 7, -.4f));
        sheet(mesh, player_paint, 4, 1, board(-6.4f, 6.4f, 0));
        sheet(mesh, white_linen, 4, 1, board(-1.3f, 1.3f, .4f));
    });
}

}  // namespace motte::bake::figures
