// The pieces of a plan. Each architecture gives them a shape of its own, and each age its own finish.
#pragma once

#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"

namespace motte::bake::buildings {

// A roofed block, whose ridge runs along its longer side.
struct Hall {
    Vec2 low;
    Vec2 high;
    std::string_view left;  // The bays of its ground floor.
    std::string_view right;
    int storeys = 1;
    float height = 40;  // Of the ground floor.
    bool wing = false;  // It is plainer, and its far end runs into another hall.
};
// These give the middle of the top, where a flag may stand.
Vec3 hall(Plot& plot, const Hall& plan);

enum class Top : std::uint8_t { Belfry, Lookout, Fighting };
// `height` is that of the shaft.
Vec3 tower(Plot& plot, Vec2 centre, float half, float height, Top top);

// A roof on posts.
void shed(Plot& plot, Vec2 low, Vec2 high, float height = 38);
void yard_wall(Plot& plot, Vec2 from, Vec2 to);
// It faces -y before it is turned.
void yard_gate(Plot& plot, Vec2 place, float turn);
void garden_tree(Plot& plot, Vec2 place);
// A well, a fountain or a lantern.
void centrepiece(Plot& plot, Vec2 place);
void flagpole(Plot& plot, Vec3 foot, float height = 28);

// The landmarks of single architectures.

// Storeys that shrink by `step`, each under its own eaves.
struct Pagoda {
    Wall wall;
    Material cover;
    Vec3 base;
    Vec2 half;
    int tiers = 3;
    float step = 5;
    float height = 30;  // Of a storey.
};
Vec3 pagoda(Mesh& mesh, const Pagoda& plan);
// A flat roof with the parapet of its age.
void terrace(Plot& plot, const Wall& wall, Vec3 low, Vec2 high);
// A tall portal that frames a pointed niche, facing -y before it is turned.
void iwan(Mesh& mesh, const Wall& wall, Vec3 foot, float turn, float half, float height);
Vec3 minaret(Mesh& mesh, const Wall& wall, const Material& cap, Vec3 foot, float radius, float height);
// A round tent with a door towards the camera.
void felt_tent(Mesh& mesh, Vec3 base, float radius, float height, const Material& roofing);
// A dome on a drum of windows.
Vec3 cupola(Mesh& mesh, const Wall& wall, const Material& cap, Vec3 base, float radius, Dome shape);

}  // namespace motte::bake::buildings
