// An orthographic z-buffer. The camera, the sun and each patch of sky all see the mesh through one of these.
#pragma once

#include <span>
#include <vector>

#include "bake/model/mesh.h"

namespace motte::bake {

struct View {
    Vec3 right;
    Vec3 down;
    Vec3 eye;  // Towards the viewer: a greater depth is nearer.
    float scale = 1;
};

View view_from(Vec3 eye, float scale);

inline Vec3 project(const View& view, Vec3 place) {
    return {dot(place, view.right) * view.scale, dot(place, view.down) * view.scale, dot(place, view.eye)};
}

// A rectangle of texels.
struct Window {
    int left = 0;
    int top = 0;
    int width = 0;
    int height = 0;
};

// The least window that holds these places with `margin` texels to spare.
Window window_around(const View& view, std::span<const Vec3> places, int margin);

struct DepthMap {
    View view;
    Window window;
    std::vector<Vec3> projected;  // Each vertex, from the window's corner.
    std::vector<float> depths;
    std::vector<int> triangles;  // What each texel shows, or -1. Empty unless asked for.
};

enum class Keep : std::uint8_t { Depths, DepthsAndTriangles };

DepthMap rasterise(std::span<const Vertex> vertices, std::span<const Triangle> triangles, const View& view,
                   const Window& window, Keep keep);

// Whether nothing lies more than `bias` in front of this place.
inline bool sees(const DepthMap& map, Vec3 place, float bias) {
    const Vec3 seen = project(map.view, place);
    const int x = cell_of(seen.x) - map.window.left;
    const int y = cell_of(seen.y) - map.window.top;
    if (x < 0 || y < 0 || x >= map.window.width || y >= map.window.height) return true;
    return map.depths[y * map.window.width + x] < seen.z + bias;
}

}  // namespace motte::bake
