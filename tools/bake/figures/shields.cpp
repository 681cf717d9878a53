// Shields. Each is drawn about its middle with its face towards +x, and shows the player's colour on both sides.
#include "bake/figures/held.h"
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

template <class Draw>
Part on_left_arm(Draw draw) {
    return [=](Mesh& mesh, const Skeleton& body) {
        const Vec3 facing = normalize(body.pose.guard);
        const Vec3 spine = body.chest[2];
        const Transform frame = pointing(body.arms[0].end + facing * 2.4f, facing, cross(spine, facing));
        with(mesh, frame * turned(-pi / 2, y_axis), [&] { draw(mesh); });
    };
}

float bowed(float y) { return -y * y * .045f; }

// A board whose outline is a list of (half width, height), with a rim showing round its painted faces.
void draw_board(Mesh& mesh, const Material& rim, const std::vector<Vec2>& outline) {
    for (const int layer : {-1, 0, 1}) {
        sheet(mesh, layer == 0 ? rim : player_paint, 4, static_cast<int>(outline.size()) - 1, [&](int column, int row) {
            const Vec2 point = outline[row] * Vec2{column / 2.f - 1, 1} * (layer == 0 ? Vec2(1) : Vec2{.82f, .88f});
            return Vec3{layer * .45f + bowed(point.x), point};
        });
    }
}

// A painted stripe between two points (y, z) on a board.
void draw_stripe(Mesh& mesh, const Material& paint, Vec2 from, Vec2 to, float width) {
    const Vec2 aside = normalize(Vec2{from.y - to.y, to.x - from.x}) * width;
    sheet(mesh, paint, 2, 1, [&](int column, int row) {
        const Vec2 point = mix(from, to, column / 2.f) + aside * (row - .5f);
        return Vec3{.9f + bowed(point.x), point};
    });
}

// Turns a lathe's axis to face +x.
Transform face_on() { return turned(pi / 2, y_axis); }

}  // namespace

Part round_shield(float radius) {
    return on_left_arm([=](Mesh& mesh) {
        with(mesh, face_on(), [&] {
            lathe(mesh, forged, origin, {{radius - 1, -.6f}, {radius, 0}, {radius - 1.2f, .6f}}, 12);
            lathe(mesh, player_paint, origin, {{radius - 1.1f, .5f}, {0, 1.3f}}, 12);
            lathe(mesh, player_trim, origin, {{radius - .9f, -.6f}, {0, -.4f}}, 12);
            ball(mesh, steel, up(1), Vec3(1.8f));
        });
    });
}

Part kite_shield() {
    return on_left_arm([](Mesh& mesh) {
        draw_board(mesh, forged, {{2.2f, 8.6f}, {5, 6.8f}, {6, 3.4f}, {4.4f, -4}, {.4f, -13}});
        draw_stripe(mesh, white_linen, {-4, 5}, {3.4f, -3}, 2.2f);
    });
}

Part heater_shield() {
    return on_left_arm([](Mesh& mesh) {
        draw_board(mesh, steel, {{6.4f, 7}, {6.3f, 1}, {4.6f, -5}, {.4f, -10}});
        for (const float side : {-1.f, 1.f}) draw_stripe(mesh, brass, {0, 3}, {side * 4.2f, -1.6f}, 2.2f);
    });
}

Part wicker_shield() {
    return on_left_arm([](Mesh& mesh) {
        with(mesh, scaled(Vec3{1, 1, 1.6f}) * face_on(), [&] {
            lathe(mesh, dark_leather, origin, {{5.4f, -.5f}, {6.2f, 0}, {5.2f, .5f}}, 12);
            lathe(mesh, wicker, origin, {{5.4f, .3f}, {3.6f, .9f}}, 12);
            lathe(mesh, player_paint, origin, {{3.7f, .9f}, {0, 1.5f}}, 12);
        });
    });
}

Part oval_shield() {
    return on_left_arm([](Mesh& mesh) {
        draw_board(mesh, brass, {{2, 11}, {5.6f, 7}, {6.6f, 0}, {5.6f, -7}, {2, -11}});
        draw_stripe(mesh, white_linen, {0, 9}, {0, -9}, 1.8f);
        ball(mesh, brass, x_axis, Vec3(1.9f));
    });
}

Part bristling_shield(const Material& rim) {
    return on_left_arm([=](Mesh& mesh) {
        draw_board(mesh, rim, {{4.4f, 13}, {8.4f, 6}, {8.4f, -8}, {4.4f, -16}});
        for (const float side : {-1.f, 1.f}) draw_stripe(mesh, rim, {side * 6, 6}, {-side * 6, -8}, 1.7f);
        ball(mesh, steel, {1, 0, -1}, Vec3(2.2f));
        for (const Vec3 tail : {Vec3{11, 6, 13}, Vec3{12, -5, 7}})
            with(mesh, pointing(tail, Vec3{-1, -.2f, -.45f}), [&] { draw_arrow(mesh, 15); });
    });
}

Part spare_axe() {
    return [](Mesh& mesh, const Skeleton& body) {
        const Vec3 along = body.pose.lean < -1 ? Vec3{.5f, 1, 0} : Vec3{.8f, .5f, .6f};
        with(mesh, pointing(body.arms[0].end, along), [&] { draw_francisca(mesh); });
    };
}

}  // namespace motte::bake::figures
