// Walls, and the doors and windows in them.
#pragma once

#include "bake/buildings/fabric.h"

namespace motte::bake::buildings {

// One bay of a wall, which is the plane y = 0 and faces -y, named by a letter. Each idiom has its own form of each.
//   .  blank           / \ x  braces       w  shuttered window   a  arched window   m  mullioned window
//   g  glazed lancet   r  round window     n  blind niche        s  arrow slit      b  banner
//   p  plank door      d  main door        D  barn doors         G  gate            A  open arch
//   h  stall door      o  shield on crossed spears
void bay(Mesh& mesh, char letter, float width, float height, const Wall& wall = ashlar_wall);
// A bay on a round wall, `turn` from the side that faces -y.
void round_bay(Mesh& mesh, char letter, Vec3 centre, float radius, float turn, float height,
               const Wall& wall = ashlar_wall);

struct Arch {
    float half = 0;
    float foot = 0;
    float head = 0;
    bool pointed = false;
};
// An arched panel that stands `proud` of the wall.
void arch(Mesh& mesh, const Material& material, const Arch& shape, float proud);
// A dark opening with dressed stones round it, or red and white ones.
void archway(Mesh& mesh, const Arch& shape, bool striped = false);

// A box of wall, with a string of bays on each of the two faces that the camera sees.
void storey(Mesh& mesh, const Wall& wall, Vec3 low, Vec3 high, std::string_view left, std::string_view right);
// A box whose sides lean in by `lean`.
void battered(Mesh& mesh, const Material& material, Vec3 low, Vec3 high, float lean);
// A wall of so many flat sides about `base`, each with the same bay.
void drum(Mesh& mesh, const Wall& wall, Vec3 base, float apothem, float height, int sides, char letter);

// A parapet whose outside is on the right of from -> to.
void parapet(Mesh& mesh, const Stonework& work, Vec3 from, Vec3 to);
void round_parapet(Mesh& mesh, const Stonework& work, Vec3 centre, float radius);
// A deck with a parapet all round, at the height of `low`.
void battlements(Mesh& mesh, const Stonework& work, Vec3 low, Vec2 high);
// A round tower. One that starts above the ground is corbelled out. Without a cap it has battlements.
void turret(Mesh& mesh, const Stonework& work, Vec3 base, float radius, float height, const Material* cap);
// Against a wall that faces -y before it is turned.
void buttress(Mesh& mesh, const Material& material, Vec3 foot, float turn, float height);
// Sharpened logs, side by side.
void stockade(Mesh& mesh, Vec3 from, Vec3 to, float height);
// Steps that come down towards -y from `top`.
void steps(Mesh& mesh, const Material& material, Vec3 top, float half_width);
// Posts and two rails, along the two sides of a rectangle that the camera sees.
void balustrade(Mesh& mesh, const Material& material, Vec3 low, Vec2 high);
void round_shield(Mesh& mesh, Vec3 centre, float radius);

}  // namespace motte::bake::buildings
