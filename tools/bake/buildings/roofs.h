// Roofs, laid tile by tile or straw by straw.
#pragma once

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

bool is_straw(const Material& material);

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
    Verge verge = Verge::Boards;
};
void roof(Mesh& mesh, const Roof& plan);

// A ring of roof round a tower that stands `inset` inside the walls, rising by `rise`.
void skirt_roof(Mesh& mesh, const Material& material, Vec3 low, Vec2 high, float inset, float rise);
void cone_roof(Mesh& mesh, const Material& material, Vec3 base, float radius, float height);
// A window in a roof, looking towards -y before it is turned.
void dormer(Mesh& mesh, const Wall& wall, const Material& roofing, Vec3 sill, float turn);

struct LeanTo {
    Material cover;  // Cloth makes a striped awning.
    Vec3 wall;       // The middle of its back, on the ground. It reaches towards -y before it is turned.
    float turn = 0;
    float half_length = 0;
    float depth = 0;
    float eave = 0;
};
void lean_to(Mesh& mesh, const LeanTo& plan);

// A concave roof whose corners sweep upwards, with its ridge along its longer side.
struct SweptRoof {
    Material cover;
    Vec3 low;
    Vec2 high;
    bool gabled = false;  // Small gables stand on its hips.
    float inset = 0;      // Above 0, it is only a skirt round a storey that stands so far inside the walls.
    float pitch = .82f;
    int sides = 4;  // With more, it is a regular polygon.
};
// Gives the middle of its top.
Vec3 swept_roof(Mesh& mesh, const SweptRoof& plan);
// A narrow roof along the top of a wall.
void coping(Mesh& mesh, const Material& material, Vec3 from, Vec3 to);

enum class Dome : std::uint8_t { Shallow, Round, Pointed, Onion };
// Gives its top, where it has a finial.
Vec3 dome(Mesh& mesh, const Material& material, Vec3 base, float radius, Dome shape);
void barrel_vault(Mesh& mesh, const Material& material, Vec3 low, Vec2 high);
// An eight-sided spire over a square tower.
void spire(Mesh& mesh, const Material& material, Vec3 base, float half, float height);
void pinnacle(Mesh& mesh, Vec3 foot, float height);
// A stack of gilded rings.
void finial(Mesh& mesh, Vec3 foot, float height);
// A carved neck and head that rears from a gable towards `outward`.
void dragon_head(Mesh& mesh, Vec3 root, Vec3 outward, float size = 1);

void chimney(Mesh& mesh, const Material& material, Vec3 base, float height, float half = 5);

}  // namespace motte::bake::buildings
