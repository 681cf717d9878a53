// How a person stands. A pose places the hips, feet and hands; knees and elbows follow from them.
// A figure faces +x with its left hand towards +y, and a grown man is 46 units tall.
#pragma once

#include <vector>

#include "bake/model/space.h"

namespace motte::bake::figures {

struct Pose {
    Vec3 hip{0, 0, 23.4f};
    float lean = 0;            // Radians: forwards.
    float twist = 0;           // Radians: the right shoulder forwards.
    float tilt = 0;            // Radians: to the right.
    float nod = 0;             // Radians: the chin down.
    Vec3 left_foot{-2, 4, 2};  // Ankles.
    Vec3 right_foot{2.5f, -4, 2};
    Vec3 left_hand{1.5f, 8.8f, 21.6f};
    Vec3 right_hand{3, -8.8f, 21.8f};
    Vec3 aim{0, 0, 1};             // Along whatever the right hand holds.
    Vec3 pivot{0, 1, 0};           // The axis it swings about, which decides where its edge faces.
    Vec3 guard{.72f, .68f, .15f};  // Where the shield faces.
    float grip = 0;                // Unless 0, the left hand is on the shaft too, this far along it from the right.
    float slide = 0;               // How far the shaft has slipped down through the fist.
    // A missile weapon is empty below 0, loaded at 0 and has its string in the left hand above. A gun flashes at -1,
    // and its smoke thins out from there to -4.
    float draw = 0;
    float wind = 0;  // How far cloaks and hair stream out behind, from 0 to 1.
    float sway = 0;  // How far they swing to the left, from -1 to 1.
};

struct Key {
    int frame;
    Pose pose;
};

// A keyed animation. After its last key it eases back to its first.
struct Motion {
    int frames;
    float seconds;
    int blow = 0;  // The frame on which it strikes or lets fly.
    std::vector<Key> keys;
};

[[nodiscard]] Pose pose_at(const Motion& motion, int frame);

// Two bones and the joint between them.
struct Limb {
    Vec3 root;
    Vec3 joint;
    Vec3 end;
};

// Reaches from root towards target, as far as the bones allow, with the joint on the side of bend.
[[nodiscard]] Limb reach(Vec3 root, Vec3 target, float upper, float lower, Vec3 bend);

// A pose worked out to every joint. Pairs are left, then right.
struct Skeleton {
    Pose pose;
    Transform chest;  // At the hips, with +z up the spine.
    Transform head;   // At the middle of the skull.
    Transform held;   // In the right fist, with +z along the shaft and +x towards the edge.
    Limb legs[2];
    Limb arms[2];
};

[[nodiscard]] Skeleton solve(const Pose& pose, float half_shoulders);

}  // namespace motte::bake::figures
