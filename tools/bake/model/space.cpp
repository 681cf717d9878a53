#include "bake/model/space.h"

#include <glm/ext/matrix_transform.hpp>

namespace motte::bake {

Vec3 polar(float angle, float radius, float height) {
    return {radius * std::cos(angle), radius * std::sin(angle), height};
}

Transform moved(Vec3 offset) { return glm::translate(Transform(1), offset); }
Transform turned(float angle, Vec3 axis) { return glm::rotate(Transform(1), angle, axis); }
Transform scaled(Vec3 factors) { return glm::scale(Transform(1), factors); }
Transform scaled(float factor) { return scaled(Vec3(factor)); }

Transform pointing(Vec3 place, Vec3 direction, Vec3 side) {
    constexpr Vec3 nudge{.002f, .001f, .003f};  // Keeps the frame defined when the direction is the side, or nothing.
    const Vec3 z = normalize(direction + up(1e-6f));
    const Vec3 x = normalize(cross(side + nudge, z));
    return {{x, 0}, {cross(z, x), 0}, {z, 0}, {place, 1}};
}

Vec3 transformed(const Transform& transform, Vec3 point) { return transform * glm::vec4(point, 1); }

}  // namespace motte::bake
