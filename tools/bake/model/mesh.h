// A model is a function that adds shapes to a Mesh. Every shape becomes two-sided triangles under the mesh's current
// transform. Whatever lies below z = 0 is under the ground and is not drawn.
#pragma once

#include <functional>
#include <initializer_list>
#include <vector>

#include "bake/model/material.h"
#include "bake/model/noise.h"

namespace motte::bake {

struct Vertex {
    Vec3 place;
    Vec3 normal;
    Vec2 uv;  // In model units, across and up the surface.
};

struct Triangle {
    std::uint32_t a, b, c;
    std::uint32_t material;
    float tint;
};

struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<Material> materials;
    Transform transform{1};
    Dice dice;
    // So many of the first triangles belong to an earlier layer: they hide and shade the rest but are not drawn.
    std::size_t backdrop = 0;
};

// Runs `build` in a frame of its own.
template <class Build>
void with(Mesh& mesh, const Transform& frame, const Build& build) {
    const Transform outer = mesh.transform;
    mesh.transform = outer * frame;
    build();
    mesh.transform = outer;
}

template <class Build>
void at(Mesh& mesh, Vec3 place, float turn, const Build& build) {
    with(mesh, moved(place) * turned(turn), build);
}

// A flat convex face.
void polygon(Mesh& mesh, const Material& material, std::initializer_list<Vec3> corners, float tint = 1);
// The same, lit as though it faced along `normal`, which is not transformed: a leaf, a blade of grass.
void leaf(Mesh& mesh, const Material& material, std::initializer_list<Vec3> corners, float tint, Vec3 normal);
void box(Mesh& mesh, const Material& material, Vec3 low, Vec3 high, float tint = 1);
// A square bar, tinted by a roll of the dice.
void beam(Mesh& mesh, const Material& material, Vec3 from, Vec3 to, float width);

// A smooth surface through point(0..columns, 0..rows). A closed one joins its last column to its first.
using GridPoint = std::function<Vec3(int column, int row)>;
void sheet(Mesh& mesh, const Material& material, int columns, int rows, const GridPoint& point, bool closed = false);

struct Ring {
    Vec3 centre;
    float radius = 0;
    float side = 0;  // The radius along y, where that differs.
};
// A smooth skin over cross-sections, open at both ends.
void tube(Mesh& mesh, const Material& material, const std::vector<Ring>& rings, int sides = 6);
void rod(Mesh& mesh, const Material& material, Vec3 from, Vec3 to, float from_radius, float to_radius, int sides = 5);
// An upright turned shape, whose profile is a list of (radius, height).
void lathe(Mesh& mesh, const Material& material, Vec3 base, const std::vector<Vec2>& profile, int sides = 10);
void ball(Mesh& mesh, const Material& material, Vec3 centre, Vec3 radii, int sides = 6);
// A faceted lump, shaped by the dice.
void boulder(Mesh& mesh, const Material& material, Vec3 centre, Vec3 radii);

}  // namespace motte::bake
