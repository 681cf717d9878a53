#include "render/camera.h"

#include <array>
#include <cmath>

#include "core/decimal.h"
#include "render/landform.h"
#include "render/noise.h"

namespace motte {
namespace {

constexpr std::array zoom_levels{0.5F, 0.625F, 0.8F, 1.F, 1.25F, 1.6F, 2.F};

Fixed nearest_fixed(float value) { return {std::llround(static_cast<double>(value) * Fixed::one)}; }

// The plane's pixels are magnified from the viewport's corner, so that at true scale nothing is ever between pixels.
PlanePoint under_pixel(const Camera& camera, Point pixel) {
    const Rect plane = plane_in_view(camera);
    const Point offset = pixel - corner_of(camera.viewport);
    return {static_cast<float>(plane.x) + static_cast<float>(offset.x) / camera.zoom,
            static_cast<float>(plane.y) + static_cast<float>(offset.y) / camera.zoom};
}

PlanePoint drawn_at(const Camera& camera, Vec place) {
    return camera.landform ? raised(*camera.landform, place) : to_plane(place);
}

Vec shown_at(const Camera& camera, PlanePoint point) {
    return from_plane(camera.landform ? flattened(*camera.landform, point) : point);
}

void centre_on(Camera& camera, PlanePoint point) {
    const Vec place = shown_at(camera, point);
    const Vec kept = on_map(camera, place);
    camera.centre = kept == place ? point : drawn_at(camera, kept);
}

float zoom_after(float zoom, int steps) {
    const auto level = std::ranges::lower_bound(zoom_levels, zoom) - zoom_levels.begin();
    return zoom_levels[std::clamp<std::ptrdiff_t>(level + steps, 0, zoom_levels.size() - 1)];
}

void set_zoom(Camera& camera, float zoom, Point about) {
    const PlanePoint offset = plane_point(about - centre_of(camera.viewport));
    const float change = 1 / camera.zoom - 1 / zoom;
    camera.zoom = zoom;
    centre_on(camera, {camera.centre.x + offset.x * change, camera.centre.y + offset.y * change});
}

}  // namespace

void follow_ground(Camera& camera, const Map& map) {
    camera.map_size = map.size;
    if (!camera.landform || camera.landform->elevation != map.elevation)
        camera.landform = std::make_shared<const Landform>(landform_of(map));
}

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
    return {rounded_down(camera.centre.x - width / 2 + 0.5F), rounded_down(camera.centre.y - height / 2 + 0.5F),
            static_cast<int>(std::ceil(width)), static_cast<int>(std::ceil(height))};
}

Point screen_to_plane(const Camera& camera, Point pixel) {
    const PlanePoint point = under_pixel(camera, pixel);
    return {rounded_down(point.x), rounded_down(point.y)};
}

Point to_screen(const Camera& camera, Vec place) {
    const PlanePoint point = drawn_at(camera, place);
    const Rect plane = plane_in_view(camera);
    return corner_of(camera.viewport) +
           Point{rounded_down((point.x - static_cast<float>(plane.x)) * camera.zoom + 0.5F),
                 rounded_down((point.y - static_cast<float>(plane.y)) * camera.zoom + 0.5F)};
}

Vec to_world(const Camera& camera, Point pixel) { return shown_at(camera, under_pixel(camera, pixel)); }

Vec on_map(const Camera& camera, Vec place) {
    const Fixed most = std::max(Fixed{}, fixed(camera.map_size) - 0.01_fx);
    return {std::clamp(place.x, Fixed{}, most), std::clamp(place.y, Fixed{}, most)};
}

Vec middle_of_view(const Camera& camera) { return on_map(camera, to_world(camera, centre_of(camera.viewport))); }

void look_at(Camera& camera, Vec place) { camera.centre = drawn_at(camera, on_map(camera, place)); }

void scroll_by(Camera& camera, float right, float down) {
    centre_on(camera, {camera.centre.x + right / camera.zoom, camera.centre.y + down / camera.zoom});
}

void zoom_by(Camera& camera, int steps, Point about) {
    camera.zoom_goal = 0;
    set_zoom(camera, zoom_after(camera.zoom, steps), about);
}

void zoom_smoothly(Camera& camera, int steps, Point about) {
    camera.zoom_goal = zoom_after(camera.zoom_goal > 0 ? camera.zoom_goal : camera.zoom, steps);
    camera.zoom_about = about;
}

void glide_zoom(Camera& camera, float seconds) {
    if (camera.zoom_goal == 0) return;
    constexpr float half_life = 0.03F;
    const float left = std::pow(camera.zoom / camera.zoom_goal, std::exp2(-seconds / half_life));
    const bool arrived = std::abs(left - 1) < 0.004F;
    set_zoom(camera, arrived ? camera.zoom_goal : camera.zoom_goal * left, camera.zoom_about);
    if (arrived) camera.zoom_goal = 0;
}

TileRect cells_covering(Rect plane, Point cell) {
    return {{divided_down(plane.x, cell.x), divided_down(plane.y, cell.y)},
            {divided_down(right_of(plane) - 1, cell.x) + 1, divided_down(bottom_of(plane) - 1, cell.y) + 1}};
}

TileRect tiles_around(Rect plane) {
    const auto tile_at = [](int x, int y) {
        return tile_of(from_plane({static_cast<float>(x), static_cast<float>(y)}));
    };
    return {{tile_at(plane.x, bottom_of(plane)).x, tile_at(plane.x, plane.y).y},
            {tile_at(right_of(plane), plane.y).x + 1, tile_at(right_of(plane), bottom_of(plane)).y + 1}};
}

}  // namespace motte
