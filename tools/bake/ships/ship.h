// A ship is a hull and a list of fittings. It sails towards +x, with the water at z = 0.
#pragma once

#include <functional>
#include <string_view>

#include "bake/engines/carpentry.h"

namespace motte::bake::figures {

struct Hull {
    float length;
    float breadth;
    float freeboard;  // Amidships.
    float bow_rise;
    float stern_rise;
    float fullness = 2.2f;  // 2 is a pointed leaf, and 5 nearly a box.
    Material planks = old_wood;
    Material rail = pale_wood;
};

struct Voyage {
    float phase = 0;
    bool under_way = false;
    float stroke = -1;    // In an attack or at work: from 0, when the shot leaves, to 1. Otherwise -1.
    float seen_from = 0;  // Radians from the bow round the port side to the camera. Sails are trimmed to show.
};

// Places along a hull run from -1 at the stern to 1 at the bow.
[[nodiscard]] Vec3 gunwale_at(const Hull& hull, float along, float side);
[[nodiscard]] Vec3 deck_at(const Hull& hull, float along);

void draw_hull(Mesh& mesh, const Hull& hull);
void draw_wake(Mesh& mesh, const Hull& hull, const Voyage& voyage);

using Fitting = std::function<void(Mesh& mesh, const Hull& hull, const Voyage& voyage)>;

// A sail's device is its rows from the top, parted by spaces: '#' is the owner's colour and '.' bare canvas.
using Device = std::string_view;

// rigging.cpp
Fitting square_sail(float along, float height, float width, Device device);
Fitting topsail(float along, float from, float height, float width, Device device);
Fitting lateen_sail(float along, float height, Device device);
Fitting oars(int pairs, float from, float to);
Fitting ensign(float along, float height);
Fitting bowsprit(float length);

// fittings.cpp
Fitting castle(float from, float to, float height);
Fitting awning(float from, float to, float height);
Fitting shield_row(int count, float from, float to);
Fitting spur(const Material& metal);
Fitting dragon_ends(const Material& carving);
Fitting deck_bow(float along, float height);
Fitting deck_gun(float along, float length, const Material& metal);
Fitting gun_ports(int count);
Fitting siphon(const Material& metal);
Fitting fire_pot(float along, float radius);
Fitting kegs(float from, float to, int tiers);
Fitting fuse(float along, float height);
Fitting spikes();
Fitting cargo(float along);
Fitting gangplank();
Fitting dip_net();

}  // namespace motte::bake::figures
