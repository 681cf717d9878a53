#include "bake/figures/pose.h"

#include <algorithm>
#include <cmath>

namespace motte::bake::figures {
namespace {

constexpr float leg_bone = 10.8f;
constexpr float arm_bone = 7.5f;
constexpr float head_scale = 1.1f;  // Larger than life, to make room for a face.

Pose blend(Pose from, const Pose& to, float amount) {
    for (const auto place : {&Pose::hip, &Pose::left_foot, &Pose::right_foot, &Pose::left_hand, &Pose::right_hand,
                             &Pose::aim, &Pose::pivot, &Pose::guard})
        from.*place = mix(from.*place, to.*place, amount);
    for (const auto figure :
         {&Pose::lean, &Pose::twist, &Pose::tilt, &Pose::nod, &Pose::grip, &Pose::slide, &Pose::wind, &Pose::sway})
        from.*figure = mix(from.*figure, to.*figure, amount);
    return from;  // An arrow is on the string or it is not, so draw keeps its value until the next key.
}

}  // namespace

Pose pose_at(const Motion& motion, int frame) {
    const auto next = std::ranges::upper_bound(motion.keys, frame, {}, &Key::frame);
    const Key& from = *std::prev(next);
    const Key to = next == motion.keys.end() ? Key{motion.frames, motion.keys.front().pose} : *next;
    const float part = static_cast<float>(frame - from.frame) / static_cast<float>(to.frame - from.frame);
    return blend(from.pose, to.pose, ramp(0, 1, part));
}

Limb reach(Vec3 root, Vec3 target, float upper, float lower, Vec3 bend) {
    const Vec3 along = normalize(target - root);
    const float span = std::clamp(distance(root, target), std::abs(upper - lower) + .1f, upper + lower - .02f);
    const float to_joint = (span * span + upper * upper - lower * lower) / (2 * span);
    const Vec3 aside = normalize(bend - along * dot(bend, along));
    return {root, root + along * to_joint + aside * std::sqrt(upper * upper - to_joint * to_joint),
            root + along * span};
}

Skeleton solve(const Pose& pose, float half_shoulders) {
    Skeleton body{.pose = pose};
    body.chest = moved(pose.hip) * turned(pose.lean, y_axis) * turned(pose.tilt, x_axis) * turned(pose.twist, z_axis);
    // The eyes stay on the work however the shoulders turn.
    body.head = body.chest * moved({.4f, 0, 15.5f}) * turned(-pose.twist * .8f, z_axis) *
                turned(pose.nod - .1f, y_axis) * moved({.4f, 0, 3.6f}) * scaled(head_scale);

    const auto leg = [&](float side, Vec3 foot) {
        const Vec3 hip = pose.hip + y_axis * (side * 2.8f);
        const Vec3 forwards = cross(normalize(foot - hip), y_axis);
        return reach(hip, foot, leg_bone, leg_bone, forwards + y_axis * (side * .3f));
    };
    const auto arm = [&](float side, Vec3 hand) {
        const Vec3 elbow_out = body.chest * glm::vec4(-.7f, side * .75f, -.6f, 0);
        return reach(transformed(body.chest, {0, side * half_shoulders, 12.2f}), hand, arm_bone, arm_bone, elbow_out);
    };
    body.legs[0] = leg(1, pose.left_foot);
    body.legs[1] = leg(-1, pose.right_foot);
    body.arms[1] = arm(-1, pose.right_hand);
    body.held = pointing(body.arms[1].end, pose.aim, pose.pivot) * moved(up(-pose.slide));
    body.arms[0] = arm(1, pose.grip == 0 ? pose.left_hand : transformed(body.held, z_axis * pose.grip));
    return body;
}

}  // namespace motte::bake::figures
