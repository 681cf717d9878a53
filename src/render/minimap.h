// The whole map as a diamond that touches the four sides of a rectangle, best twice as wide as it is high.
#pragma once

#include "render/world_view.h"

namespace motte {

// Combat shows soldiers and buildings on dull ground. Economy shows resources and civilians, the idle ones in white.
enum class MinimapMode : std::uint8_t { Normal, Combat, Economy };

// Ground, fog, things, beacons and the camera's frame. The selected show white. The rectangle's corners are left as
// they were.
void draw_minimap(WorldView& view, const World& world, const Viewpoint& viewpoint, Rect area,
                  std::span<const Entity> selected = {}, MinimapMode mode = MinimapMode::Normal,
                  std::span<const Beacon> beacons = {});

Point to_minimap(Rect area, int map_size, Vec place);
// The nearest place on the map.
Vec from_minimap(Rect area, int map_size, Point pixel);
bool on_minimap(Rect area, Point pixel);

}  // namespace motte
