#include "bake/engines/carpentry.h"

#include "bake/figures/flames.h"

namespace motte::bake::figures {

void draw_wheels(Mesh& mesh, Wheel kind, float along, float track, float radius, float angle) {
    rod(mesh, timber, {along, -track, radius}, {along, track, radius}, 1.4f, 1.4f);
    both_sides([&](float side) {
        with(mesh, moved({along, side * track, radius}) * turned(angle, y_axis) * turned(pi / 2, x_axis), [&] {
            const float inner = kind == Wheel::Solid ? 0 : radius - 2.6f;
            for (const float face : {-1.3f, 1.3f})
                lathe(mesh, kind == Wheel::Solid ? old_wood : wood, up(face), {{inner, 0}, {radius - .8f, 0}}, 12);
            lathe(mesh, iron, origin, {{radius - .9f, -1.4f}, {radius, -1.3f}, {radius, 1.3f}, {radius - .9f, 1.4f}},
                  12);
            ball(mesh, iron, origin, {2, 2, 3}, 4);
            for (int spoke = 0; spoke < 3; ++spoke) {
                const Vec3 tip = polar(spoke * pi / 3, radius - 1);
                if (kind == Wheel::Spoked)
                    rod(mesh, {.colour = 0xa07848, .thin = true}, -tip, tip, .8f, .8f, 4);
                else
                    tube(mesh, timber, {{-tip, .6f, 1.7f}, {tip, .6f, 1.7f}}, 4);
            }
        });
    });
}

void draw_pennant(Mesh& mesh, Vec3 foot, float height, float length, float phase) {
    rod(mesh, shaft, foot, foot + up(height + 1), .65f, .55f, 4);
    sheet(mesh, player_paint, 5, 1, [&](int column, int row) {
        const float out = column / 5.f;
        const float wave = std::sin(out * 6 - phase * tau) * out * length * .13f;
        const float width = (row - .5f) * length * .5f * (1 - .75f * out);
        return foot + Vec3{-out * length * .9f, wave - out * length * .4f, height - length * .25f + width + wave * .5f};
    });
}

void draw_keg(Mesh& mesh, Vec3 foot, float radius, const Material& staves) {
    with(mesh, moved(foot) * scaled(radius), [&] {
        lathe(mesh, staves, origin, {{.8f, 0}, {1, 1.15f}, {.8f, 2.3f}}, 8);
        lathe(mesh, pale_wood, origin, {{.8f, 2.2f}, {0, 2.2f}}, 8);
        for (const float hoop : {.45f, 1.55f}) lathe(mesh, iron, up(hoop), {{.99f, 0}, {.99f, .3f}}, 8);
    });
}

void draw_rope(Mesh& mesh, Vec3 from, Vec3 to) { rod(mesh, hemp, from, to, .55f, .55f, 3); }

void draw_target(Mesh& mesh, const Material& paint, Vec3 centre, Vec3 facing, float radius) {
    with(mesh, pointing(centre, facing, x_axis), [&] {
        lathe(mesh, paint, origin, {{radius, 0}, {0, 1}}, 8);
        ball(mesh, steel, up(1), Vec3(radius * .3f), 4);
    });
}

void draw_planks(Mesh& mesh, const Material& stuff, Vec3 low, Vec3 high, int count) {
    const float width = (high.x - low.x) / count;
    for (int plank = 0; plank < count; ++plank) {
        const float from = low.x + plank * width;
        box(mesh, stuff, {from + .2f, low.y, low.z}, {from + width - .2f, high.y, high.z},
            .76f + .4f * hash(plank, count));
    }
}

void draw_barrel_of_gun(Mesh& mesh, const Material& metal, float length, float bore, float since) {
    const float muzzle = length * .62f;
    with(mesh, turned(pi / 2, y_axis), [&] {
        lathe(mesh, metal, origin,
              {{0, muzzle - length - 3},
               {bore * .5f, muzzle - length - 1.5f},
               {bore * 1.1f, muzzle - length + 1},
               {bore * 1.05f, 0},
               {bore * .88f, muzzle - 4},
               {bore * 1.2f, muzzle - 1.5f},
               {bore * 1.2f, muzzle},
               {bore * .7f, muzzle}});
        lathe(mesh, dark, up(muzzle - .2f), {{bore * .75f, 0}, {0, 0}}, 8);
        for (const float hoop : {-.25f, 0.f, .25f})
            lathe(mesh, metal == iron ? brass : iron, up(hoop * length),
                  {{bore, -1}, {bore * 1.2f, 0}, {bore * .9f, 1}});
    });
    if (since >= 0 && since < .2f) draw_flame(mesh, x_axis * muzzle, x_axis * (bore * 5.5f), bore * 1.5f, since * 4);
    draw_smoke(mesh, {muzzle + bore * (2.5f + 3 * since), 0, bore * 2.5f * since}, bore * 2.2f, since);
}

}  // namespace motte::bake::figures
