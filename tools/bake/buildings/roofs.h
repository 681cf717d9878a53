// Roofs, laid tile by tile or straw by straw.
#pragma once

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

// Covers the surface at (along the eave, up the slope), each from 0 to 1.
void cover(Mesh& mesh, const Material& material, const std::function<Vec3(float along, float rise)>& surface);

enum class Ridge : std::uint8_t { AlongX, AlongY };

struct Roof {
    Material cover;
    Vec3 low;   // The corner of the walls' top that has the least x and y.
    Vec2 high;  // The opposite one.
    Ridge ridge = Ridge::AlongX;
    Wall gable = half_timber;
    float hip = 0;  // How far the ridge's ends are drawn in: 0 leaves gables, 1 slopes the ends like the sides.
    float pitch = 1.08f;
    bool joined = false;  // Its far end runs into another roof or a wall.
};
void roof(Mesh& mesh, const Roof& plan);

// A ring of roof round a tower that stands `inset` inside the walls, rising by `rise`.
void skirt_roof(Mesh& mesh, const Material& material, Vec3 low, Vec2 high, float inset, float rise);
void cone_roof(Mesh& mesh, const Material& material, Vec3 base, float radius, float height);
// A window in a roof, looking towards -y before it is turned.
void dormer(Mesh& mesh, const Style& style, Vec3 sill, float turn);

struct LeanTo {
    Material cover;  // Cloth makes a striped awning.
    Vec3 wall;       // The middle of its back, on the ground. It reaches towards -y before it is turned.
    float turn = 0;
    float half_length = 0;
    float depth = 0;
    float eave = 0;
};
void lean_to(Mesh& mesh, const LeanTo& plan);

void chimney(Mesh& mesh, const Material& material, Vec3 base, float height, float half = 5);

}  // namespace motte::bake::buildings
