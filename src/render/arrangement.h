// The sprites that show a part of the plane, from back to front. Drawing and picking both start from this.
#pragma once

#include "render/landform.h"
#include "render/sprites.h"
#include "render/world_view.h"

namespace motte {

// Each is drawn over the last.
enum class Tier : std::uint8_t { Field, Lying, Standing, Flying };

// A thing that is on show.
struct Actor {
    const Sighting* seen = nullptr;
    const UnitRules* rules = nullptr;
    Point foot;  // The ground under it, on the plane.
    Point at;    // Above that, if it flies.
    PlanePoint heading;
    float seconds = 0;       // That it has had its role.
    Sprite main;             // Its tallest still picture, or else its first.
    std::uint32_t last = 0;  // Into the sprites: the one of its own that is drawn last.

    // What its own pictures show, the renderer need not add.
    bool has_flat_picture = false;
    bool shows_damage = false;
    bool shows_garrison = false;
};

inline constexpr Rect all_of_sprite{-4 * max_slp_side, -4 * max_slp_side, 8 * max_slp_side, 8 * max_slp_side};

struct Placed {
    Sprite sprite;
    Point at;                   // Its hotspot, on the plane.
    Rect frame;                 // Likewise.
    Rect part = all_of_sprite;  // From the hotspot. A long building is cut into strips, each with its own depth.
    int depth = 0;
    Rgba tint = white;
    Tier tier = Tier::Standing;
    std::uint32_t actor = 0;
};

struct Arrangement {
    std::vector<Sighting> sightings;
    std::vector<Actor> actors;
    std::vector<Placed> sprites;

    // Kept only for their memory.
    std::vector<Placed> unsorted;
    std::vector<std::uint64_t> order;
    std::vector<Tile> walls;
    std::vector<Tile> cliffs;
};

void arrange(Arrangement& out, const Media& media, const World& world, const Landform& landform,
             const Viewpoint& viewpoint, Rect plane);

// In its owner's architecture.
const PictureStack& pictures_for(const Media& media, const World& world, PlayerId owner, UnitId record,
                                 PictureRole role);

// A living unit that walks, rolls or sails.
bool is_afoot(const Actor& actor);
// From 0 to 1. It is 1 for what cannot be hurt or is out of sight.
float health_of(const World& world, const Actor& actor);

}  // namespace motte
