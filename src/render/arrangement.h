// The sprites that show a part of the plane, from back to front. Drawing and picking both start from this.
#pragma once

#include "render/sprites.h"
#include "render/world_view.h"

namespace motte {

// Each is drawn over the last.
enum class Tier : std::uint8_t { Field, Lying, Standing, Flying };

struct Placed {
    Sprite sprite;
    Point at;    // Its hotspot, on the plane.
    Point foot;  // The ground under that.
    Tier tier = Tier::Standing;
    std::uint32_t thing = 0;  // Into the sightings.
    std::uint32_t layer = 0;  // Among that thing's pictures.
};

struct Arrangement {
    std::vector<Sighting> things;
    std::vector<Placed> sprites;
};

void arrange(Arrangement& out, const Media& media, const World& world, const Viewpoint& viewpoint, Rect plane);

// Where its solid pixels are on the plane.
inline Rect body_on_plane(Canvas& canvas, const Placed& placed) {
    return moved(body_of(shape_of(canvas, placed.sprite), placed.sprite), placed.at);
}

// A living unit that can move.
bool is_afoot(const Sighting& thing, const UnitRules& rules);

Point plane_pixel(Vec place);

}  // namespace motte
