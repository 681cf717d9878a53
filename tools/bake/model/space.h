// The space that models live in. One unit is one screen pixel across and 0.866 of one up. +x runs down-right on screen
// and +y up-right (the map's axes, swapped), +z is up, and the origin is the unit's centre on the ground.
// The camera sees the walls that face -y (on the left, shaded) and +x (on the right, sunlit). Figures face +x.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

namespace motte::bake {

using Vec2 = glm::vec2;
using Vec3 = glm::vec3;
using Colour = glm::vec3;  // Red, green and blue from 0 to 1, as displayed.
using Transform = glm::mat4;
using glm::mix;

inline constexpr float pi = 3.14159265f;
inline constexpr float tau = 2 * pi;
inline constexpr float tile_side = 67.882f;

inline constexpr Vec3 origin{0, 0, 0};
inline constexpr Vec3 x_axis{1, 0, 0};
inline constexpr Vec3 y_axis{0, 1, 0};
inline constexpr Vec3 z_axis{0, 0, 1};
inline constexpr Vec3 screen_right{.70711f, .70711f, 0};
inline constexpr Vec3 screen_down{.35355f, -.35355f, -.86603f};
inline constexpr Vec3 to_camera{.61237f, -.61237f, .5f};

constexpr Vec3 up(float height) { return {0, 0, height}; }
inline float saturate(float x) { return std::clamp(x, 0.f, 1.f); }

// Eases from 0 at `from` to 1 at `to`, which may be the lesser.
inline float ramp(float from, float to, float x) {
    const float t = saturate((x - from) / (to - from));
    return t * t * (3 - 2 * t);
}

constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<float>(hex >> 16) / 255, static_cast<float>(hex >> 8 & 255) / 255,
            static_cast<float>(hex & 255) / 255};
}
inline float luma(Colour colour) { return .3f * colour.x + .59f * colour.y + .11f * colour.z; }

// Angles are radians, anticlockwise seen from above, from +x.
Vec3 polar(float angle, float radius, float height = 0);

Transform moved(Vec3 offset);
Transform turned(float angle, Vec3 axis = z_axis);
Transform scaled(Vec3 factors);
Transform scaled(float factor);
// A frame at `place` whose +z is `direction` and whose +y is as near to `side` as can be.
Transform pointing(Vec3 place, Vec3 direction, Vec3 side = y_axis);
Vec3 transformed(const Transform& transform, Vec3 point);

}  // namespace motte::bake
