// What is worn over the clothes or slung on them. In the chest's frame the belt is at height 3 and the shoulders at 12.
#include "bake/figures/flames.h"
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

Part cloak(float length, const Material& cloth, float flare) {
    return [=](Mesh& mesh, const Skeleton& body) {
        const Pose& pose = body.pose;
        // It hangs by its weight unless the back is in the way, and lies flat under the fallen.
        const float hang =
            std::max(.16f + .6f * pose.wind - std::max(pose.lean, 0.f) * .5f, .14f) * ramp(-1.3f, -.6f, pose.lean);
        with(mesh, body.chest, [&] {
            sheet(mesh, cloth, 8, 4, [&](int column, int row) {
                const float across = column / 4.f - 1;
                const float down = length * row / 4;
                const float fold = column % 2 * row * .3f + std::sin(row * 1.7f + pose.sway * 2) * pose.wind;
                return Vec3{
                    (row == 0 ? -2.8f : -5.4f) + (1.2f + 10 * flare) * across * across - down * std::sin(hang) - fold,
                    across * (row == 0 ? 4.5f : 6 + down * flare) + pose.sway * down * .07f,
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

Part chest_cross(const Material& cloth) {
    return on_chest([=](Mesh& mesh) {
        box(mesh, cloth, {3, -.8f, 5}, {5.7f, .8f, 12.4f});
        box(mesh, cloth, {3, -3, 8.8f}, {5.7f, 3, 10.4f});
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

Part lamellar(const Material& plates) {
    return on_chest([=](Mesh& mesh) {
        for (const Vec3 band : {Vec3{4.9f, 5.7f, 4.2f}, Vec3{5.5f, 6.4f, 7.2f}, Vec3{5.6f, 6.8f, 10.2f}})
            tube(mesh, plates,
                 {{{.3f, 0, band.z}, band.x, band.y}, {{.3f, 0, band.z + 2.1f}, band.x - .3f, band.y - .3f}}, 10);
    });
}

Part tassets(const Material& plates) {
    return [=](Mesh& mesh, const Skeleton& body) {
        for (const float down : {0.f, 3.f})
            sheet(
                mesh, plates, 10, 1,
                [&](int column, int row) {
                    return round_legs(body, down + row * 2.2f - 1, tau * column / 10, 4.4f + down * .2f + row * .7f);
                },
                true);
    };
}

Part shoulder_boards(const Material& lacing) {
    return [=](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.chest, [&] {
            for (const float side : {-1.f, 1.f})
                with(mesh, moved({0, side * 7.4f, 15}) * turned(side * .55f, x_axis), [&] {
                    for (int lame = 0; lame < 4; ++lame)
                        box(mesh, lame % 2 == 0 ? player_paint : lacing, {-3.8f, -.6f, -2.1f * (lame + 1)},
                            {3.8f, .6f, -2.1f * lame});
                });
        });
    };
}

Part back_banner(float height) {
    return [=](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.chest * moved({-5.4f, 0, 0}) * turned(body.pose.lean < -1 ? 1.57f : .45f), [&] {
            const auto cloth = [&](float back, float down) {
                return Vec3{-back, .14f * back * std::sin(back * .5f + 3 * body.pose.sway), height - down};
            };
            rod(mesh, shaft, up(4), up(height + 1), .55f, .55f, 4);
            sheet(mesh, player_paint, 3, 1, [&](int column, int row) { return cloth(column * 2.8f, row * 16.f); });
            ball(mesh, white_linen, cloth(4.2f, 5.5f), {2.3f, 1.1f, 2.3f});
        });
    };
}

Part horsetail_standard() {
    return [](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.chest, [&] {
            const Vec3 top{-10, -2, 37};
            rod(mesh, shaft, {-5, -2, 0}, top, .55f, .55f, 4);
            rod(mesh, gilding, top, top + Vec3{-.6f, 0, 5}, 1.1f, .2f, 4);
            tube(mesh, player_cloth,
                 {{top, 1.4f}, {top - up(2), 3}, {top + Vec3{-1 - 5 * body.pose.wind, body.pose.sway, -10}, 1.6f}});
        });
    };
}

Part war_paint() {
    return [](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.chest,
             [&] { tube(mesh, player_paint, {{{.4f, 0, 8.2f}, 4.9f, 6}, {{.4f, 0, 10}, 5, 6.1f}}, 10); });
        for (const Limb& arm : body.arms)
            rod(mesh, player_paint, mix(arm.root, arm.joint, .35f), mix(arm.root, arm.joint, .65f), 2.8f, 2.7f, 6);
        with(mesh, body.head, [&] { ball(mesh, player_paint, {.5f, 0, -.5f}, {3.3f, 3.3f, .9f}); });
    };
}

Part bandolier() {
    return on_chest([](Mesh& mesh) {
        for (int flask = 0; flask < 4; ++flask) {
            const Vec3 hook{5.6f, -3.6f + flask * 2.6f, 11.5f - flask * 2.2f};
            rod(mesh, bone, hook, hook - up(3), .8f, .9f, 4);
        }
        tube(mesh, bone, {{{2, 6.6f, 2}, 1.9f}, {{-2, 7, 0}, 1.4f}, {{-5.5f, 6.4f, 2}, .4f}}, 5);
    });
}

Part hip_quiver() {
    return on_chest([](Mesh& mesh) {
        rod(mesh, leather, {1, 7, -4}, {-7, 7.4f, 4}, 1.8f, 2.4f, 6);
        tube(mesh, white_linen, {{{-7, 7.4f, 4}, 1.3f}, {{-11, 7.6f, 8}, 2.4f}, {{-11.6f, 7.6f, 8.6f}, .2f}});
    });
}

Part powder_keg() {
    return [](Mesh& mesh, const Skeleton& body) {
        with(mesh, body.chest * moved({-9.5f, 0, 11}), [&] {
            lathe(mesh, wood, origin, {{0, -8}, {4.8f, -8}, {6.2f, 0}, {4.8f, 8}, {0, 8}});
            for (const float hoop : {-5.f, 3.6f}) lathe(mesh, iron, up(hoop), {{5.8f, 0}, {5.8f, 1.4f}});
            rod(mesh, cord, up(8), {-2, 0, 13}, .6f, .6f, 4);
            draw_flame(mesh, {-2, 0, 12.5f}, up(5), 1.6f, body.pose.sway);
        });
    };
}

}  // namespace motte::bake::figures
