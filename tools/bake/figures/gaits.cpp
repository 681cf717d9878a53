// Idling, walking and falling, which are the same for everyone.
#include <cmath>

#include "bake/figures/motions.h"

namespace motte::bake::figures {
namespace {

// The heel strikes at phase 0. The foot then passes under the body at the speed of the ground, and swings forward.
Vec3 ankle_at(float phase, float side) {
    constexpr float stride = walk_cycle_length / 4;
    phase = glm::fract(phase);
    if (phase < .5f) {
        const float heel_rise = 2 * ramp(.37f, .5f, phase);
        return {stride * (1 - 4 * phase) - .5f, side * 3, 2 + heel_rise};
    }
    const float swing = phase * 2 - 1;
    return {-stride * std::cos(swing * pi) - .5f, side * 3, 4 - 2 * swing + 3 * std::sin(std::sqrt(swing) * pi)};
}

}  // namespace

Carriage broadside(Carriage carriage, int facing) {
    constexpr float turns[] = {-.5f, 0, .2f, .85f, -.3f};
    Pose& rest = carriage.rest;
    if (rest.grip == 0 && rest.aim.x >= .5f)
        for (Vec3* axis : {&rest.aim, &rest.pivot}) *axis = transformed(turned(turns[facing]), *axis);
    const float towards_camera = facing % 4 * pi / 4;
    if (carriage.breadth == Breadth::Edgewise) rest.pivot = polar(towards_camera, 1);
    if (carriage.breadth == Breadth::Crosswise) rest.pivot = polar(towards_camera + pi / 2, 1);
    return carriage;
}

Pose idling(const Carriage& carriage, float phase) {
    const float breath = std::sin(phase * tau);
    const float shift = std::cos(phase * tau);
    Pose pose = carriage.rest;
    pose.hip.y += .45f * shift;
    pose.tilt += .025f * shift;
    pose.lean -= .02f * breath;
    pose.twist += .07f * breath;
    pose.left_hand.z += .4f * breath;
    pose.right_hand.z += .4f * breath;
    pose.sway = .3f * breath;
    return pose;
}

Pose walking(const Carriage& carriage, float phase) {
    const float lead = std::cos(phase * tau);  // 1 with the left foot ahead.
    const float bob = -1.5f * lead * lead;     // Just enough to keep the standing leg straight.
    Pose pose = carriage.rest;
    pose.hip = {0, .4f * std::sin(phase * tau), 23.6f + bob};
    pose.lean += .05f;
    pose.twist += .1f * lead * (carriage.left_swing + carriage.right_swing);
    pose.left_foot = ankle_at(phase, 1);
    pose.right_foot = ankle_at(phase + .5f, -1);
    const auto swung = [&](float ahead) { return Vec3{7 * ahead, 0, bob + 2.5f * ahead * ahead + ahead}; };
    pose.left_hand += swung(-lead * carriage.left_swing);
    pose.right_hand += swung(lead * carriage.right_swing);
    pose.aim.x -= .2f * lead * carriage.right_swing;
    pose.wind = .45f + .15f * std::sin(2 * phase * tau);
    pose.sway = lead;
    return pose;
}

// clang-format off
const Motion motions::fall{.frames = 10, .seconds = 1, .keys = {
    {0, {.hip = {0, 0, 23}, .lean = -.15f, .nod = -.3f, .left_foot = {4, 4, 2}, .right_foot = {-2, -4, 2},
         .left_hand = {7, 9, 28}, .right_hand = {6, -10, 29}, .aim = {.4f, -.3f, 1}}},
    {2, {.hip = {0, 0, 22}, .lean = -.42f, .twist = .3f, .nod = -.5f, .left_foot = {7, 4, 3},
         .right_foot = {-2, -4, 2}, .left_hand = {2, 14, 36}, .right_hand = {3, -13, 39}, .aim = {.1f, -.6f, 1}}},
    {4, {.hip = {-1, 0, 15}, .lean = -.3f, .twist = .2f, .tilt = .15f, .nod = .4f, .left_foot = {10, 4, 2},
         .right_foot = {3, -4, 2}, .left_hand = {4, 12, 24}, .right_hand = {3, -15, 26}, .aim = {.5f, -.8f, .7f}}},
    {6, {.hip = {-1, 0, 5}, .lean = -.85f, .nod = .4f, .left_foot = {16, 5, 4}, .right_foot = {11, -4, 2},
         .left_hand = {-2, 14, 17}, .right_hand = {-3, -15, 18}, .aim = {.7f, -.6f, .4f},
         .guard = {.3f, .5f, .8f}}},
    {7, {.hip = {0, 0, 4}, .lean = -1.5f, .nod = .1f, .left_foot = {19, 6, 8}, .right_foot = {15, -4, 6},
         .left_hand = {-8, 16, 9}, .right_hand = {-10, -16, 10}, .aim = {.9f, -.4f, .2f}, .guard = {0, .3f, 1}}},
    {9, {.hip = {0, 0, 3.6f}, .lean = -1.55f, .twist = .12f, .nod = -.05f, .left_foot = {20.5f, 7, 2},
         .right_foot = {17, -4, 2}, .left_hand = {-4, 15, 2}, .right_hand = {-14, -16, 2}, .aim = {1, -.2f, 0},
         .pivot = {0, 0, 1}, .guard = {.05f, .1f, 1}}},
}};
// clang-format on

}  // namespace motte::bake::figures
