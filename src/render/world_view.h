// The world as one player knows it: drawn, and picked from with the pointer.
#pragma once

#include "render/camera.h"
#include "render/canvas.h"
#include "sim/sight/knowledge.h"

namespace motte {

// How explored ground is dimmed. The original's checkerboard would shimmer if scaled, so a zoomed view is always soft.
enum class FogStyle : std::uint8_t { Checkerboard, Soft };

// Who looks, where and when.
struct Viewpoint {
    PlayerId viewer = gaia;  // Gaia sees everything.
    Camera camera;
    float fraction = 1;  // From 0 to 1: how far things are from where they were a tick ago to where they are.
    FogStyle fog = FogStyle::Checkerboard;
};

// A building about to be placed.
struct Ghost {
    UnitId type = UnitId::None;  // A slot of the viewer's.
    TileRect site;
    bool allowed = true;
};

// Where an order was just given.
struct OrderMark {
    Vec at;
    Entity target = Entity::None;  // If there is one, it flashes instead.
    bool hostile = false;
    float age = 0;  // Real seconds. Nothing shows after order_mark_seconds.
};
inline constexpr float order_mark_seconds = 0.7F;

// A place that calls for the player's eye. Both kinds show on the minimap, and a flare in the world too.
struct Beacon {
    enum class Kind : std::uint8_t { Flare, Alert };

    Kind kind = Kind::Flare;
    Vec at;
    PlayerId player = gaia;  // Whose flare it is.
    float age = 0;           // Real seconds. Nothing shows after beacon_seconds.
};
inline constexpr float beacon_seconds = 6;

// On the ground, while an order is being aimed: a line, and a circle round its far end. Either may have no size.
struct AimGuide {
    Vec from;
    Vec to;
    Fixed radius;
};

// What the interface adds to the world.
struct Marks {
    std::span<const Entity> selected;  // Ringed, with health bars; the viewer's buildings show their rally flags.
    Entity hovered = Entity::None;
    bool all_health_bars = false;
    bool ranges = false;  // Of the buildings that are selected or being placed.
    std::optional<OrderMark> order;
    std::span<const Ghost> ghosts;
    std::span<const Beacon> beacons;
    std::span<const std::vector<Entity>> groups;  // From group 1. The selected show their numbers.
    std::span<const AimGuide> aim_guides;
};

inline bool is_selected(const Marks& marks, Entity entity) {
    return std::ranges::binary_search(marks.selected, entity);
}

struct ViewCaches;  // render/view_caches.h

// What drawing keeps between frames. It follows a change of world by itself. The canvas must outlive it.
struct WorldView {
    explicit WorldView(Canvas& target);
    WorldView(const WorldView&) = delete;
    WorldView& operator=(const WorldView&) = delete;
    ~WorldView();

    Canvas& canvas;
    std::unique_ptr<ViewCaches> caches;
};

// Fills the camera's viewport.
void draw_world(WorldView& view, const World& world, const Viewpoint& viewpoint, const Marks& marks = {});

// Picking needs no earlier draw_world.

// The selectable thing whose picture is under the pixel, with a few pixels' grace. A unit wins over whatever hides it.
// A remembered thing may no longer exist. With `wanted`, the pointer passes through whatever that turns down.
std::optional<Sighting> pick(WorldView& view, const World& world, const Viewpoint& viewpoint, Point pixel,
                             const std::function<bool(const Sighting&)>& wanted = {});
// The viewer's own living units whose bodies touch a box on the screen, by rising id.
std::vector<Entity> own_units_in(WorldView& view, const World& world, const Viewpoint& viewpoint, Rect box);
// A pixel at which a click picks the entity, if there is one.
std::optional<Point> pixel_of(WorldView& view, const World& world, const Viewpoint& viewpoint, Entity entity);

}  // namespace motte
