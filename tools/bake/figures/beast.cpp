#include "bake/figures/beast.h"

namespace motte::bake::figures {
namespace {

// The lower leg is placed by hand, since its fold is what tells a foreleg from a hind one; the rest reaches for it.
BeastLeg solve_leg(const Anatomy& anatomy, const Transform& body, const Step& step, bool fore, float side) {
    const float height = anatomy.height;
    const float along = fore ? anatomy.fore : anatomy.hind;
    const float track = side * anatomy.flank * .56f;
    const Vec3 top = transformed(body, {along + step.ahead * height * .25f, track, -.04f * height});
    const Vec3 foot{along + (step.ahead - (fore ? 0 : .08f)) * height, track, (step.lift + .04f) * height};
    const float slant = std::atan2(top.x - foot.x, top.z - foot.z) + (fore ? 1.5f * step.fold : -.2f - .6f * step.fold);
    const Vec3 cannon = Vec3{std::sin(slant), 0, std::cos(slant)} * (height * (fore ? .38f : .41f));
    const float segment = height * (fore ? .275f : .3f);
    const Vec3 forwards = cross(normalize(foot + cannon - top), y_axis);
    const Limb upper = reach(top, foot + cannon, segment, segment, fore ? -forwards : forwards);
    return {upper, upper.end - cannon, fore};
}

float pulse(float from, float peak, float to, float x) { return ramp(from, peak, x) * ramp(to, peak, x); }

}  // namespace

BeastSkeleton solve(const Anatomy& anatomy, const BeastPose& pose) {
    const Vec3 middle = (z_axis + pose.shift) * anatomy.height;
    const Transform upright = moved(middle) * turned(pose.pitch, y_axis);
    const Vec3 resting_place{middle.x, middle.y, mix(middle.z, anatomy.flank * .85f, pose.roll * pose.roll)};
    // It falls with its back to the camera and its legs in the air; the other way, it would seem to be standing.
    const Transform toppled = moved(resting_place) * turned(pose.roll * -1.7f, x_axis) * moved(-middle);

    BeastSkeleton beast{.pose = pose, .body = toppled * upright};
    const float rise = anatomy.neck_rise - pose.stoop;
    beast.neck = beast.body * moved(anatomy.withers) * turned(pose.look) * turned(-rise, y_axis);
    beast.head = beast.neck * moved(x_axis * anatomy.neck_length) * turned(rise + anatomy.head_drop + pose.nod, y_axis);
    for (int index = 0; index < 4; ++index) {
        BeastLeg& leg = beast.legs[index];
        leg = solve_leg(anatomy, upright, pose.steps[index], index < 2, index % 2 == 0 ? 1 : -1);
        for (Vec3* joint : {&leg.upper.root, &leg.upper.joint, &leg.upper.end, &leg.foot})
            *joint = transformed(toppled, *joint);
    }
    return beast;
}

float cycle_seconds(const Anatomy& anatomy, const Gait& gait, float speed) {
    return 2 * gait.stride * anatomy.height / gait.stance / (speed * tile_side);
}

BeastPose running(const Gait& gait, float phase) {
    const bool rocks = gait.rock > 0;  // A canter rises once in a cycle, a trot twice.
    const float rise = rocks ? std::cos((phase - .92f) * tau) : std::cos((phase - .47f) * 2 * tau);
    const float dip = std::sin((phase - .35f) * tau);
    BeastPose pose{.shift = up(gait.bounce * rise - .03f),
                   .pitch = gait.rock * dip,
                   .stoop = .05f + (rocks ? .1f * dip : .04f * rise),
                   .nod = -.15f,
                   .wind = rocks ? .8f - .2f * rise : .4f,
                   .swish = .4f * std::sin(phase * tau)};
    for (int index = 0; index < 4; ++index) {
        const float since = glm::fract(phase - gait.footfalls[index]);
        const float swing = (since - gait.stance) / (1 - gait.stance);
        if (swing < 0) {
            pose.steps[index].ahead = gait.stride * (1 - 2 * since / gait.stance);
        } else {
            const float carry = .25f * std::sin(swing * tau);  // The foot overshoots at both ends.
            pose.steps[index] = {-gait.stride * (std::cos(swing * pi) + carry), gait.lift * std::sin(swing * pi),
                                 gait.fold * pulse(-.1f, .4f, .95f, swing)};
        }
    }
    return pose;
}

BeastPose resting(float phase) {
    const float wave = std::sin(phase * tau);
    return {.stoop = .06f * wave,
            .nod = .08f * std::cos(phase * tau),
            .look = .1f * wave,
            .swish = std::sin(2 * phase * tau),
            .steps = {{.04f}, {-.06f}, {-.06f}, {.08f}}};
}

BeastPose grazing(float stoop, float phase) {
    BeastPose pose = resting(phase);
    const float down = ramp(.15f, .35f, phase) * ramp(1, .8f, phase);
    pose.stoop = stoop * down;
    pose.pitch = .07f * down;
    pose.shift.z = -.035f * down;
    pose.nod = down * (.45f + .12f * std::sin(4 * phase * tau));
    return pose;
}

BeastPose prancing(float phase) {
    const float rise = pulse(0, .33f, .55f, phase);
    BeastPose pose = resting(phase);
    pose.shift = {.1f * pulse(.3f, .55f, 1, phase), 0, .03f * rise};
    pose.pitch = -.09f * rise;
    pose.stoop = .25f * pulse(.3f, .6f, 1, phase);
    pose.look = .2f;
    pose.steps[0] = {.04f + .2f * rise, .25f * rise, .8f * rise};
    return pose;
}

BeastPose lunging(float phase) {
    const float crouch = pulse(0, .3f, .5f, phase);
    const float spring = pulse(.3f, .55f, 1, phase);
    const Step paw{.6f * spring, .28f * spring * spring, .35f * spring};
    return {.shift = {.4f * spring - .18f * crouch, 0, .06f * spring - .14f * crouch},
            .pitch = .12f * crouch - .2f * spring,
            .stoop = .25f + .3f * crouch,
            .nod = .25f * crouch - .5f * spring,
            .look = .3f * pulse(.5f, .7f, .9f, phase),
            .wind = .7f,
            .steps = {paw, {paw.ahead - .1f, paw.lift * .7f, paw.fold}, {-.05f}, {.08f}}};
}

BeastPose goring(float phase) {
    const float dip = pulse(0, .3f, .52f, phase);
    const float toss = pulse(.32f, .52f, 1, phase);
    BeastPose pose = resting(phase);
    pose.shift = {.16f * toss - .08f * dip, 0, -.03f * dip};
    pose.pitch = .05f * dip - .1f * toss;
    pose.stoop = .25f * dip - .25f * toss;
    pose.nod = .2f * dip - .4f * toss;
    pose.steps[0] = {.04f + .3f * toss, .16f * toss, .3f * toss};
    return pose;
}

BeastPose collapsing(float progress) {
    const float rear = pulse(-.15f, .15f, .45f, progress);
    const float buckle = pulse(.2f, .55f, 1.1f, progress);
    const float limp = ramp(.45f, .95f, progress);
    return {.shift = up(.04f * rear - .3f * buckle),
            .pitch = .2f * buckle - .22f * rear,
            .roll = ramp(.35f, .9f, progress),
            .stoop = .4f * limp - .25f * rear,
            .nod = -.4f * rear - .2f * limp,
            .look = .3f * limp,
            .wind = .5f * limp,
            .steps = {{.3f * limp + .2f * rear, .3f * rear + .08f * limp, rear * .7f + .3f * limp},
                      {-.05f * limp, .2f * rear + .15f * limp, rear * .5f + .6f * limp},
                      {.15f * limp, .1f * limp, .3f * limp},
                      {-.3f * limp, .05f * limp}}};
}

void draw_legs(Mesh& mesh, const BeastSkeleton& beast, const Shanks& shanks) {
    for (const BeastLeg& leg : beast.legs) {
        const auto [top, elbow, knee] = leg.upper;
        const float thigh = shanks.thigh * (leg.fore ? .8f : 1);
        const float cannon = shanks.cannon;
        const Vec3 fetlock = mix(knee, leg.foot, .75f);
        ball(mesh, shanks.upper, top, Vec3{1.05f, .72f, 1.15f} * thigh, 8);
        tube(mesh, shanks.upper,
             {{top, thigh, thigh * .68f},
              {elbow, thigh * .74f, thigh * .55f},
              {mix(elbow, knee, .6f), cannon * 1.45f},
              {knee, cannon * 1.2f}});
        ball(mesh, shanks.lower, knee, Vec3(cannon * 1.3f), 4);
        tube(mesh, shanks.lower, {{knee, cannon * 1.15f}, {mix(knee, fetlock, .5f), cannon}, {fetlock, cannon * 1.25f}},
             5);
        ball(mesh, shanks.foot, mix(fetlock, leg.foot, .8f), Vec3{1.6f, 1.35f, 1.3f} * cannon);
    }
}

}  // namespace motte::bake::figures
