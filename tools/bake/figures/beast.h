// Everything on four legs shares one skeleton and one set of gaits. A pose is measured in the beast's own heights, so
// the same one fits a sheep and a horse.
#pragma once

#include "bake/figures/pose.h"
#include "bake/figures/stuffs.h"
#include "bake/model/mesh.h"

namespace motte::bake::figures {

struct Anatomy {
    float height;  // Of the middle of the barrel, which is the origin of the body's frame.
    float flank;   // Half the barrel's width.
    float fore;    // Where the legs join, along the body.
    float hind;
    Vec3 withers;  // Where the neck starts.
    float neck_length;
    float neck_rise;  // Radians above the level.
    float head_drop;  // Radians below it.
};

struct Step {
    float ahead = 0;
    float lift = 0;
    float fold = 0;  // How far the lower leg is tucked up, from 0 to 1.
};

struct BeastPose {
    Vec3 shift{0, 0, 0};
    float pitch = 0;  // Radians: nose down.
    float roll = 0;   // From 0, upright, to 1, lying on its side.
    float stoop = 0;  // Radians: the neck lowered.
    float nod = 0;    // Radians: the nose lowered.
    float look = 0;   // Radians: the neck to the left.
    float wind = 0;   // How far the tail streams out, from 0 to 1.
    float swish = 0;  // How far it swings to the left, from -1 to 1.
    Step steps[4];    // Left fore, right fore, left hind, right hind.
};

struct BeastLeg {
    Limb upper;  // Shoulder, elbow and knee; or hip, stifle and hock.
    Vec3 foot;
    bool fore;
};

struct BeastSkeleton {
    BeastPose pose;
    Transform body;
    Transform neck;  // At the withers, with +x along the neck.
    Transform head;  // At the poll, with +x towards the nose.
    BeastLeg legs[4];
};

[[nodiscard]] BeastSkeleton solve(const Anatomy& anatomy, const BeastPose& pose);

struct Gait {
    float footfalls[4];  // The phase at which each foot lands.
    float stance;        // The share of the cycle that a foot is down.
    float stride;        // How far ahead it lands.
    float lift;
    float bounce;
    float rock;
    float fold = 1;  // How far a lifted leg is tucked up.
};

inline constexpr Gait trot{{0, .5f, .5f, 0}, .45f, .42f, .18f, .025f, 0};
inline constexpr Gait pace{{0, .5f, .93f, .43f}, .42f, .42f, .15f, .025f, 0, .7f};
inline constexpr Gait amble{{.25f, .75f, 0, .5f}, .6f, .27f, .09f, .01f, 0, .25f};
inline constexpr Gait canter{{.5f, .33f, .15f, 0}, .34f, .44f, .24f, .04f, .07f};

// The time in which one cycle covers the ground at `speed` tiles a second, so that the feet do not slide.
[[nodiscard]] float cycle_seconds(const Anatomy& anatomy, const Gait& gait, float speed);

[[nodiscard]] BeastPose running(const Gait& gait, float phase);
[[nodiscard]] BeastPose resting(float phase);
[[nodiscard]] BeastPose grazing(float stoop, float phase);
[[nodiscard]] BeastPose prancing(float phase);  // Stamps at 0.5.
[[nodiscard]] BeastPose lunging(float phase);   // Strikes at 0.5.
[[nodiscard]] BeastPose goring(float phase);    // Tosses its head at 0.5.
[[nodiscard]] BeastPose collapsing(float progress);

struct Shanks {
    Material upper;
    Material lower;
    Material foot;
    float thigh;  // Radii.
    float cannon;
};

void draw_legs(Mesh& mesh, const BeastSkeleton& beast, const Shanks& shanks);

// Lightens or darkens the triangles added since the mesh had `first` of them.
inline void tint_since(Mesh& mesh, std::size_t first, float tint) {
    for (std::size_t index = first; index < mesh.triangles.size(); ++index) mesh.triangles[index].tint *= tint;
}

// Draws a part and its mirror image: `draw` is given 1 for the left and -1 for the right.
template <class Draw>
void both_sides(const Draw& draw) {
    draw(1.f);
    draw(-1.f);
}

}  // namespace motte::bake::figures
