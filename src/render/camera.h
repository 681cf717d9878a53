// What part of the map is on show. The plane is the whole map drawn at true scale, in pixels, with the map's left
// corner at its origin.
#pragma once

#include <memory>

#include "core/geometry.h"
#include "platform/pixels.h"
#include "render/noise.h"

namespace motte {

struct Map;
struct Landform;  // render/landform.h

inline constexpr int half_tile_width = 48;
inline constexpr int half_tile_height = 24;

struct PlanePoint {
    float x = 0;
    float y = 0;
};

constexpr PlanePoint plane_point(Point pixel) { return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)}; }
constexpr Point nearest_pixel(PlanePoint point) { return {rounded_down(point.x + 0.5F), rounded_down(point.y + 0.5F)}; }

// As if the land were flat.
PlanePoint to_plane(Vec place);
Vec from_plane(PlanePoint point);

struct Camera {
    Rect viewport;      // The part of the window that shows the world.
    int map_size = 0;   // Tiles on a side.
    PlanePoint centre;  // What is in the middle of the viewport.
    float zoom = 1;
    float zoom_goal = 0;                       // What the zoom is gliding towards, if anything,
    Point zoom_about;                          // and the pixel that stays still meanwhile.
    std::shared_ptr<const Landform> landform;  // Without it the land counts as flat.
};

// Tells the camera the map's size and hills. It costs next to nothing unless they have changed, so call it each frame.
void follow_ground(Camera& camera, const Map& map);

Point to_screen(const Camera& camera, Vec place);
// It may be off the map.
Vec to_world(const Camera& camera, Point pixel);
// The nearest place that is on it.
Vec on_map(const Camera& camera, Vec place);
// Always on the map.
Vec middle_of_view(const Camera& camera);

// These keep the middle of the view on the map.
void look_at(Camera& camera, Vec place);
void scroll_by(Camera& camera, float right, float down);  // In the screen's pixels.
// Positive steps go closer. What is under the pixel stays there.
void zoom_by(Camera& camera, int steps, Point about);
// The same over a moment, as glide_zoom is given the real seconds that pass.
void zoom_smoothly(Camera& camera, int steps, Point about);
void glide_zoom(Camera& camera, float seconds);

// The part of the plane that is on show.
Rect plane_in_view(const Camera& camera);
Point screen_to_plane(const Camera& camera, Point pixel);
// The least block of tiles that covers a part of the flat plane. It may reach past the map.
TileRect tiles_around(Rect plane);
// The cells of a grid on the plane that a part of it touches.
TileRect cells_covering(Rect plane, Point cell);

}  // namespace motte
