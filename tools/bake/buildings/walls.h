// Walls, and the doors and windows in them.
#pragma once

#include <string_view>

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

// One bay of a wall, which is the plane y = 0 and faces -y, named by a letter:
//   .  blank            / \ x  braces        w  shuttered window   a  arched window   s  arrow slit
//   g  glazed lancet    p  plank door        d  arched door        D  barn doors      G  gate with a portcullis
//   A  open arch        h  stall door        b  banner             o  shield on crossed spears
void bay(Mesh& mesh, char letter, float width, float height);

// A box of wall, with a string of bays on each of the two faces that the camera sees.
void storey(Mesh& mesh, const Wall& wall, Vec3 low, Vec3 high, std::string_view left, std::string_view right);

// A bay on a round wall, `turn` from the side that faces -y.
void round_bay(Mesh& mesh, char letter, Vec3 centre, float radius, float turn, float height);

// A parapet on corbels, whose outside is on the right of from -> to.
void parapet(Mesh& mesh, const Material& material, Vec3 from, Vec3 to);
// A deck with a parapet all round, at the height of `low`.
void battlements(Mesh& mesh, const Material& material, Vec3 low, Vec2 high);
// A round tower. One that starts above the ground is corbelled out. Without a cap it has battlements.
void turret(Mesh& mesh, Vec3 base, float radius, float height, const Material* cap);
// Sharpened logs, side by side.
void stockade(Mesh& mesh, Vec3 from, Vec3 to, float height);
// Steps that come down towards -y from `top`.
void steps(Mesh& mesh, const Material& material, Vec3 top, float half_width);
void round_shield(Mesh& mesh, Vec3 centre, float radius);

}  // namespace motte::bake::buildings
