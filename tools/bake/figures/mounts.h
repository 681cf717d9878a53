// What can be ridden, and its harness.
#pragma once

#include <functional>

#include "bake/figures/horse.h"

namespace motte::bake::figures {

struct Mount {
    std::function<void(Mesh& mesh, const BeastSkeleton& beast)> draw;
    Anatomy anatomy;
    Gait gait;
    Vec3 seat;                    // The rider's hips, in the frame of the body.
    Vec3 stirrup{3, 10, -16.5f};  // His left ankle, from his hips.
    float scale = 1;              // Of the beast, and not of its rider.
    BeastPose (*in_battle)(float phase) = prancing;
};

struct Camel {
    Material coat;
    int humps;
    Material fringe;  // Of its saddlecloth.
    bool armoured = false;
};

Mount horse(const Horse& breed);
Mount camel(const Camel& breed);
Mount elephant(bool armoured);

}  // namespace motte::bake::figures
