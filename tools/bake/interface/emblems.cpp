#include "bake/interface/emblems.h"

namespace motte::bake::emblems {

Icon icon_of(const std::string& name, Backdrop backdrop, Emblem emblem) {
    constexpr Vec3 middle = up(60);  // Clear of the ground.
    const Transform card = moved(middle) * turned(pi / 2) * turned(pi / 2, x_axis);
    return {.name = "icon_" + name,
            .turn = -pi / 4,
            .pitch = .02f,
            .centre = middle,
            .span = backdrop == Backdrop::None ? 42.f : 48.f,
            .backdrop = backdrop,
            .model = [card, draw = std::move(emblem)](Mesh& mesh) { with(mesh, card, [&] { draw(mesh); }); }};
}

void facetted(Mesh& mesh, const Material& material, const std::vector<Vec2>& outline, Vec3 peak, float z) {
    for (std::size_t corner = 0; corner < outline.size(); ++corner)
        polygon(mesh, material, {Vec3(outline[corner], z), Vec3(outline[(corner + 1) % outline.size()], z), peak});
}

void domed(Mesh& mesh, const Material& material, const std::vector<Vec2>& outline, Vec3 peak, float z) {
    constexpr int rings = 4;
    const auto point = [&](int column, int row) {
        const float outward = std::max(.02f, 1 - static_cast<float>(row) / rings);
        return Vec3(mix(Vec2(peak), outline[column % outline.size()], outward), mix(peak.z, z, outward * outward));
    };
    sheet(mesh, material, static_cast<int>(outline.size()), rings, point, true);
}

void arc(Mesh& mesh, const Material& material, float radius, float from, float to, float girth) {
    constexpr int pieces = 16;
    const auto point = [&](int piece) { return polar(mix(from, to, static_cast<float>(piece) / pieces), radius); };
    for (int piece = 0; piece < pieces; ++piece) {
        rod(mesh, material, point(piece), point(piece + 1), girth, girth, 8);
        ball(mesh, material, point(piece + 1), Vec3(girth));
    }
}

void sword(Mesh& mesh) {
    for (const float side : {-2.8f, 2.8f})
        polygon(mesh, bright_steel, {{0, -10, 1.4f}, {side, -10, 0}, {side * .85f, 17, 0}, {0, 23, 0}, {0, 16, 1.4f}});
    rod(mesh, gilding, {-7.5f, -10, .5f}, {7.5f, -10, .5f}, 1.5f, 1.5f, 8);
    rod(mesh, leather, {0, -10, 0}, {0, -19, 0}, 1.6f, 1.4f, 8);
    ball(mesh, gilding, {0, -20, 0}, Vec3(2.6f), 8);
}

void hammer(Mesh& mesh) {
    rod(mesh, wood, {0, -21, 0}, {0, 18, 0}, 2.1f, 1.8f, 8);
    with(mesh, moved({0, 12, 0}) * turned(-.35f, y_axis) * turned(.3f, x_axis),
         [&] { box(mesh, bright_steel, {-9, -4, -3.5f}, {9, 4, 3.5f}, .8f); });
}

void arrow(Mesh& mesh) {
    rod(mesh, wood, {0, -22, 0}, {0, 13, 0}, 1.2f, 1.2f, 8);
    facetted(mesh, bright_steel, {{0, 23}, {-5, 10}, {0, 12}, {5, 10}}, {0, 14, 2});
    for (const float side : {-4.5f, 4.5f})
        polygon(mesh, ivory, {{0, -9, 0}, {0, -19, 0}, {side, -23, 0}, {side, -14, 0}});
}

void shield(Mesh& mesh, const Material& field) {
    const std::vector<Vec2> outline{{0, 19},     {-8, 17.5f}, {-16, 17}, {-16, 4}, {-14, -5}, {-9, -13},
                                    {0, -20.5f}, {9, -13},    {14, -5},  {16, 4},  {16, 17},  {8, 17.5f}};
    domed(mesh, field, outline, {0, 2, 4});
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        const Vec3 from(outline[corner], 0);
        rod(mesh, gilding, from, Vec3(outline[(corner + 1) % outline.size()], 0), 1.4f, 1.4f, 8);
        ball(mesh, gilding, from, Vec3(1.4f));
    }
}

}  // namespace motte::bake::emblems
