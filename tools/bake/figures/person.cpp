// The body and the clothes that fit it.
#include "bake/figures/kit.h"

namespace motte::bake::figures {
namespace {

constexpr float depth_to_width = .84f;

Vec3 along_limb(const Limb& limb, float length) {
    const float upper = distance(limb.root, limb.joint);
    if (length < upper) return mix(limb.root, limb.joint, length / upper);
    return mix(limb.joint, limb.end, (length - upper) / distance(limb.joint, limb.end));
}

void draw_leg(Mesh& mesh, const Kit& kit, const Limb& leg) {
    const float girth = kit.physique.limbs;
    const Vec3 calf = mix(leg.joint, leg.end, .3f);
    tube(mesh, kit.hose,
         {{leg.root, 3.1f * girth},
          {mix(leg.root, leg.joint, .5f), 3.1f * girth},
          {leg.joint, 2.4f * girth},
          {calf, 2.3f * girth}});
    tube(mesh, kit.shins, {{calf, 2.65f * girth}, {mix(calf, leg.end, .35f), 2.3f * girth}, {leg.end, 1.7f * girth}});

    // A planted foot lies flat; a lifted one hangs square to the shin.
    const Vec3 shin = normalize(leg.joint - leg.end);
    const float free = std::max(ramp(2, 4.5f, leg.end.z), ramp(.6f, .3f, shin.z));
    with(mesh, pointing(leg.end, mix(z_axis, shin, free)),
         [&] { ball(mesh, dark_leather, {1.3f, 0, -.6f}, Vec3{3.5f, 2, 1.7f} * girth); });
}

void draw_arm(Mesh& mesh, const Kit& kit, const Limb& arm) {
    const float girth = kit.physique.limbs;
    const Vec3 cuff = mix(arm.root, arm.joint, .85f);
    ball(mesh, kit.sleeves, arm.root, Vec3(2.8f * girth));
    rod(mesh, kit.sleeves, arm.root, cuff, 2.7f * girth, 2.4f * girth, 6);
    tube(mesh, kit.forearms,
         {{mix(arm.root, arm.joint, .6f), 2 * girth},
          {arm.joint, 2.05f * girth},
          {mix(arm.joint, arm.end, .35f), 2.05f * girth},
          {arm.end, 1.4f * girth}});
    if (kit.cuffs) rod(mesh, *kit.cuffs, mix(arm.root, arm.joint, .7f), arm.joint, 2.7f * girth, 2.5f * girth, 6);
    ball(mesh, kit.hands, arm.end, Vec3(1.9f * girth));
}

void draw_torso(Mesh& mesh, const Kit& kit) {
    const Physique& build = kit.physique;
    const float depth = build.waist * depth_to_width;
    tube(mesh, kit.torso,
         {{up(1), depth, build.waist},
          {up(4.5f), depth, build.waist},
          {{.4f, 0, 9.5f}, depth + .8f, build.shoulders - .4f},
          {up(13), depth - .3f, build.shoulders - .7f},
          {up(15), 1.6f, 2}},
         10);
    if (build.bust > 0) ball(mesh, kit.torso, {2.6f, 0, 9.3f}, Vec3{2.5f, 3.9f, 2.3f} * build.bust, 8);
    tube(mesh, kit.belt, {{up(2.2f), depth + .6f, build.waist + .6f}, {up(4.2f), depth + .4f, build.waist + .4f}}, 10);
    ball(mesh, brass, {depth + .5f, 0, 3.2f}, {.6f, 1.1f, 1.1f}, 4);
    rod(mesh, skin, up(14), {.6f, 0, 17}, 1.9f, 1.8f, 6);
}

void draw_skirt(Mesh& mesh, const Kit& kit, const Skeleton& body) {
    constexpr int panels = 14;
    constexpr int rows = 4;
    constexpr float hem_depth = 1.6f;
    const auto cloth = [&](int panel, float length) {
        const float pleat = panel % 2 == 0 ? .035f : -.02f;
        return round_legs(body, length, tau * panel / panels, 3.8f + length * (.06f + pleat));
    };
    const auto skirt = [&](int panel, int row) {
        if (row > 0) return cloth(panel, (kit.skirt_length - hem_depth) * (row - .8f) / (rows - .8f));
        const Vec3 waist{kit.physique.waist * depth_to_width, kit.physique.waist, 1};
        return transformed(body.chest, polar(tau * panel / panels, 1, 3) * waist);
    };
    const auto hem = [&](int panel, int row) { return cloth(panel, kit.skirt_length - hem_depth * (1 - row)); };
    sheet(mesh, kit.skirt, panels, rows, skirt, true);
    sheet(mesh, kit.hem, panels, 1, hem, true);
}

// The eyes and brows are oversized, or they would be averaged away.
void draw_face(Mesh& mesh) {
    ball(mesh, skin, origin, {3.5f, 3.2f, 4}, 10);
    ball(mesh, skin, {1.2f, 0, -2}, {2.2f, 2.2f, 2});
    ball(mesh, skin, {3.4f, 0, -.5f}, {.9f, .65f, 1.1f}, 4);
    ball(mesh, flesh, {3.05f, 0, -2.15f}, {.4f, 1, .3f}, 4);
    for (const float side : {-1.f, 1.f}) ball(mesh, eye, {2.95f, side * 1.4f, .45f}, {.5f, .65f, .6f}, 4);
}

}  // namespace

Vec3 round_legs(const Skeleton& body, float length, float angle, float ease) {
    const Vec3 left = along_limb(body.legs[0], length);
    const Vec3 right = along_limb(body.legs[1], length);
    const Vec3 upward = transformed(body.chest, up(6)) - (left + right) / 2.f;
    const Vec3 outward = transformed(pointing(origin, upward), polar(angle, 1));
    const Vec3 drift = Vec3{-body.pose.wind, .5f * body.pose.sway, 0} * (length * .07f);
    return mix(right, left, ramp(-5, 5, dot(outward, left - right))) + outward * ease + drift;
}

Carriage carriage_of(const Kit& kit) {
    Carriage carriage = kit.held.carriage;
    if (!kit.shield) return carriage;
    carriage.rest.left_hand = {6, 7.5f, 27};
    carriage.left_swing = .2f;
    return carriage;
}

void draw_person(Mesh& mesh, const Kit& kit, const Pose& pose) {
    const Skeleton body = solve(pose, kit.physique.shoulders);
    with(mesh, scaled(kit.physique.scale), [&] {
        for (const Limb& leg : body.legs) draw_leg(mesh, kit, leg);
        for (const Limb& arm : body.arms) draw_arm(mesh, kit, arm);
        draw_skirt(mesh, kit, body);
        with(mesh, body.chest, [&] { draw_torso(mesh, kit); });
        with(mesh, body.head, [&] { draw_face(mesh); });
        for (const Part& part : kit.worn) part(mesh, body);
        if (kit.shield) kit.shield(mesh, body);
        if (kit.held.draw) kit.held.draw(mesh, body);
    });
}

}  // namespace motte::bake::figures
