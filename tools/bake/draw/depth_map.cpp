#include "bake/draw/depth_map.h"

#include <utility>

namespace motte::bake {
namespace {

constexpr float far_away = -1e9f;

// The first texel whose centre lies past `edge`, kept inside the window.
int first_texel(float edge, int size) {
    const float rounded_up = edge + .5f;
    return std::clamp(static_cast<int>(rounded_up), 0, size);
}

template <Keep keep>
void fill_triangle(DepthMap& map, Vec3 a, Vec3 b, Vec3 c, int id) {
    const int width = map.window.width;
    const int top = first_texel(std::min({a.y, b.y, c.y}), map.window.height);
    const int bottom = first_texel(std::max({a.y, b.y, c.y}), map.window.height);
    if (top == bottom) return;
    if (first_texel(std::min({a.x, b.x, c.x}), width) == first_texel(std::max({a.x, b.x, c.x}), width)) return;

    if (a.y > b.y) std::swap(a, b);
    if (b.y > c.y) std::swap(b, c);
    if (a.y > b.y) std::swap(a, b);
    const Vec3 normal = cross(b - a, c - a);
    if (std::abs(normal.z) < 1e-5f) return;
    const Vec2 depth_slope = -Vec2(normal) / normal.z;
    const auto slope = [](Vec3 from, Vec3 to) { return (to.x - from.x) / std::max(to.y - from.y, 1e-6f); };
    const float long_slope = slope(a, c);
    const float upper_slope = slope(a, b);
    const float lower_slope = slope(b, c);

    for (int y = top; y < bottom; ++y) {
        const float centre = static_cast<float>(y) + .5f;
        const float long_edge = a.x + (centre - a.y) * long_slope;
        const float short_edge = b.x + (centre - b.y) * (centre < b.y ? upper_slope : lower_slope);
        const float row_depth = a.z + (centre - a.y) * depth_slope.y + (.5f - a.x) * depth_slope.x;
        const int end = first_texel(std::max(long_edge, short_edge), width);
        for (int x = first_texel(std::min(long_edge, short_edge), width); x < end; ++x) {
            const float depth = row_depth + static_cast<float>(x) * depth_slope.x;
            float& nearest = map.depths[y * width + x];
            if (keep == Keep::DepthsAndTriangles && depth > nearest) map.triangles[y * width + x] = id;
            nearest = std::max(nearest, depth);
        }
    }
}

}  // namespace

View view_from(Vec3 eye, float scale) {
    eye = normalize(eye);
    const Vec3 right = normalize(cross(z_axis, eye));
    return {right, cross(right, eye), eye, scale};
}

Window window_around(const View& view, std::span<const Vec3> places, int margin) {
    if (places.empty()) return {-margin, -margin, 2 * margin + 1, 2 * margin + 1};
    Vec2 low{project(view, places.front())};
    Vec2 high = low;
    for (const Vec3& place : places) {
        const Vec2 seen{project(view, place)};
        low = glm::min(low, seen);
        high = glm::max(high, seen);
    }
    const int left = cell_of(low.x) - margin;
    const int top = cell_of(low.y) - margin;
    return {left, top, cell_of(high.x) + margin + 1 - left, cell_of(high.y) + margin + 1 - top};
}

DepthMap rasterise(std::span<const Vertex> vertices, std::span<const Triangle> triangles, const View& view,
                   const Window& window, Keep keep) {
    DepthMap map{view, window};
    const std::size_t texels = static_cast<std::size_t>(window.width) * window.height;
    map.depths.assign(texels, far_away);
    if (keep == Keep::DepthsAndTriangles) map.triangles.assign(texels, -1);
    const Vec3 corner{window.left, window.top, 0};
    map.projected.reserve(vertices.size());
    for (const Vertex& vertex : vertices) map.projected.push_back(project(view, vertex.place) - corner);

    const auto fill = keep == Keep::Depths ? fill_triangle<Keep::Depths> : fill_triangle<Keep::DepthsAndTriangles>;
    int id = 0;
    for (const Triangle& triangle : triangles)
        fill(map, map.projected[triangle.a], map.projected[triangle.b], map.projected[triangle.c], id++);
    return map;
}

}  // namespace motte::bake
