// The things that stand about a building and tell what it is for.
#pragma once

#include <string_view>

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

// Small things in a row, `step` apart, each named by a letter:
//   b  barrel    c  crate   s  sack      l  firewood   h  haystack   H  bale    i  ivy     k  chopping block
//   j  jar       w  wheel   f  flowers   a  apples     g  greens     t  trough  S  cut stone   G  gold ore
//   r  rug       p  potted shrub         N  stone lantern                                   .  nothing
void props(Mesh& mesh, Vec3 first, Vec3 step, std::string_view letters);

void rail_fence(Mesh& mesh, Vec3 from, Vec3 to, float height = 14);
void wattle_fence(Mesh& mesh, Vec3 from, Vec3 to);
void low_wall(Mesh& mesh, const Material& material, Vec3 from, Vec3 to, float height);
void ladder(Mesh& mesh, Vec3 foot, Vec3 top);
// Its axle lies along y.
void wheel(Mesh& mesh, Vec3 hub, float radius);
// A handcart whose shafts point along +x; `load` is a string of props.
void cart(Mesh& mesh, Vec3 place, float turn, std::string_view load);
// Logs that lie along x, `bottom` of them in the lowest course.
void log_pile(Mesh& mesh, Vec3 place, float half_length, float radius, int bottom);
void well(Mesh& mesh, Vec3 place, const Material& roofing);
void bell(Mesh& mesh, Vec3 lip, float radius);
void fire(Mesh& mesh, Vec3 place, float radius);
void vegetable_bed(Mesh& mesh, Vec3 low, Vec2 high);
void standing_cross(Mesh& mesh, const Material& material, Vec3 foot, float height);
void jetty(Mesh& mesh, Vec2 low, Vec2 high);
void hanging_net(Mesh& mesh, Vec3 from, Vec3 to, float height);
// Four braced legs that lean together.
void trestle(Mesh& mesh, float half, float height);
// Its rope hangs 44 below the end of the jib.
void treadwheel_crane(Mesh& mesh, Vec3 mast, Vec3 jib);
void paper_lantern(Mesh& mesh, Vec3 centre);

// A tool or weapon, from the end of its handle to its head.
void axe(Mesh& mesh, Vec3 butt, Vec3 head);
void pickaxe(Mesh& mesh, Vec3 butt, Vec3 head);
void spear(Mesh& mesh, Vec3 butt, Vec3 head);
void sword(Mesh& mesh, Vec3 pommel, Vec3 point);
// Holds a row of `weapon`, and faces -y before it is turned.
void weapon_rack(Mesh& mesh, Vec3 place, float turn, void (*weapon)(Mesh&, Vec3, Vec3));
void anvil(Mesh& mesh, Vec3 base);

// A pennant that flies to the right from the top of a pole, at a phase of its wave.
void pennant(Mesh& mesh, Vec3 top, float phase);

}  // namespace motte::bake::buildings
