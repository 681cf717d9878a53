#include "render/camera.h"

#include <array>
#include <cmath>

#include "core/decimal.h"

namespace motte {
namespace {

constexpr std::array zoom_levels{0.5F, 0.625F, 0.8F, 1.F, 1.25F, 1.6F, 2.F};

Fixed nearest_fixed(float value) { return {std::llround(static_cast<double>(value) * Fixed::one)}; }
int whole_pixels(float value) { return static_cast<int>(std::floor(value)); }

// The plane's pixels are magnified from the viewport's corner, so that at true scale nothing is ever between pixels.
PlanePoint under_pixel(const Camera& camera, Point pixel) {
    const Rect plane = plane_in_view(camera);
    const Point offset = pixel - corner_of(camera.viewport);
    return {static_cast<float>(plane.x) + static_cast<float>(offset.x) / camera.zoom,
            static_cast<float>(plane.y) + static_cast<float>(offset.y) / camera.zoom};
}

void centre_on(Camera& camera, PlanePoint point) {
    const Vec place = from_plane(point);
    const Vec kept = on_map(camera, place);
    camera.centre = kept == place ? point : to_plane(kept);
}

}  // namespace

PlanePoint to_plane(Vec place) {
    return {to_float((place.x + place.y) * half_tile_width), to_float((place.y - place.x) * half_tile_height)};
}

Vec from_plane(PlanePoint point) {
    const Fixed sum = nearest_fixed(point.x) / half_tile_width;
    const Fixed difference = nearest_fixed(point.y) / half_tile_height;
    return {(sum - difference) / 2, (sum + difference) / 2};
}

Rect plane_in_view(const Camera& camera) {
    const float width = static_cast<float>(camera.viewport.width) / camera.zoom;
    const float height = static_cast<float>(camera.viewport.height) / camera.zoom;
    return {whole_pixels(camera.centre.x - width / 2 + 0.5F), whole_pixels(camera.centre.y - height / 2 + 0.5F),
            static_cast<int>(std::ceil(width)), static_cast<int>(std::ceil(height))};
}

Point screen_to_plane(const Camera& camera, Point pixel) {
    const PlanePoint point = under_pixel(camera, pixel);
    return {whole_pixels(point.x), whole_pixels(point.y)};
}

Point to_screen(const Camera& camera, Vec place) {
    const PlanePoint point = to_plane(place);
    const Rect plane = plane_in_view(camera);
    return corner_of(camera.viewport) +
           Point{whole_pixels((point.x - static_cast<float>(plane.x)) * camera.zoom + 0.5F),
                 whole_pixels((point.y - static_cast<float>(plane.y)) * camera.zoom + 0.5F)};
}

Vec to_world(const Camera& camera, Point pixel) { return from_plane(under_pixel(camera, pixel)); }

Vec on_map(const Camera& camera, Vec place) {
    const Fixed most = std::max(Fixed{}, fixed(camera.map_size) - 0.01_fx);
    return {std::clamp(place.x, Fixed{}, most), std::clamp(place.y, Fixed{}, most)};
}

void look_at(Camera& camera, Vec place) { camera.centre = to_plane(on_map(camera, place)); }

void scroll_by(Camera& camera, float right, float down) {
    centre_on(camera, {camera.centre.x + right / camera.zoom, camera.centre.y + down / camera.zoom});
}

void zoom_by(Camera& camera, int steps, Point about) {
    const PlanePoint before = under_pixel(camera, about);
    const auto level = std::ranges::lower_bound(zoom_levels, camera.zoom) - zoom_levels.begin();
    camera.zoom = zoom_levels[std::clamp<std::ptrdiff_t>(level + steps, 0, zoom_levels.size() - 1)];
    const PlanePoint after = under_pixel(camera, about);
    centre_on(camera, {camera.centre.x + before.x - after.x, camera.centre.y + before.y - after.y});
}

TileRect tiles_around(Rect plane) {
    const auto tile_at = [](int x, int y) {
        return tile_of(from_plane({static_cast<float>(x), static_cast<float>(y)}));
    };
    return {{tile_at(plane.x, bottom_of(plane)).x, tile_at(plane.x, plane.y).y},
            {tile_at(right_of(plane), plane.y).x + 1, tile_at(right_of(plane), bottom_of(plane)).y + 1}};
}

}  // namespace motte
