#include "bake/figures/remains.h"

namespace motte::bake::figures {
namespace {

constexpr float flesh_lasts = .3f;

float bone_decay(float decay) { return (decay - flesh_lasts) / (1 - flesh_lasts); }

// A body sinks and darkens as it lies.
void draw_withered(Mesh& mesh, float decay, const std::function<void()>& draw_body) {
    const std::size_t first = mesh.triangles.size();
    with(mesh, scaled(Vec3{1, 1, 1 - decay}), draw_body);
    tint_since(mesh, first, 1 - decay);
}

// Bones go missing in an order that the dice fix.
void draw_long_bone(Mesh& mesh, Vec3 from, Vec3 to, float decay) {
    if (mesh.dice.between(.3f, 1.3f) < decay) return;
    from.z = to.z = .9f;
    rod(mesh, bone, mix(from, to, .1f), mix(from, to, .85f), .75f, .7f, 4);
    ball(mesh, bone, mix(from, to, .85f), Vec3(1.15f), 4);
}

void draw_limb_bones(Mesh& mesh, const Limb& limb, float decay) {
    draw_long_bone(mesh, limb.root, limb.joint, decay);
    draw_long_bone(mesh, limb.joint, limb.end, decay);
}

// An arch over the ground from one foot to the other.
void draw_rib(Mesh& mesh, Vec3 from, Vec3 to, float height) {
    tube(mesh, bone,
         {{from, .6f}, {mix(from, to, .2f) + up(height), .6f}, {mix(from, to, .75f) + up(height), .6f}, {to, .5f}}, 4);
}

void draw_stain(Mesh& mesh, const Material& stuff, Vec3 middle, Vec2 radii) {
    sheet(
        mesh, stuff, 10, 1,
        [&](int column, int row) {
            return Vec3{middle.x, middle.y, .15f} +
                   polar(tau * column / 10, row * (.7f + .5f * hash(column % 10, 3))) * Vec3(radii, 0);
        },
        true);
}

void draw_bones(Mesh& mesh, const Skeleton& body, float decay) {
    constexpr Material mould{Pattern::Crag, 0x4c4030};
    const Vec3 hip{body.pose.hip.x, 0, 0};
    if (decay < .9f) draw_stain(mesh, mould, hip - x_axis * 7.f, {10, 6});
    if (decay < .4f) ball(mesh, player_trim, hip + x_axis * 1.5f, {4.5f, 5.5f, 2}, 7);
    for (const Limb& limb : {body.legs[0], body.legs[1], body.arms[0], body.arms[1]})
        draw_limb_bones(mesh, limb, decay);
    draw_long_bone(mesh, hip, hip - x_axis * 16.f, 0);
    ball(mesh, bone, hip, {1.8f, 3.4f, 1.8f});
    for (const float along : {-6.f, -9.f, -12.f})
        if (mesh.dice.between(.5f, 1.2f) > decay)
            draw_rib(mesh, hip + Vec3{along, -4.4f, 0}, hip + Vec3{along, 4.4f, 0}, 3);
    const Vec3 skull = hip + Vec3{-18.5f, 0, 2};
    ball(mesh, bone, skull, {3.2f, 2.7f, 2.7f}, 8);
    for (const float side : {-1.2f, 1.2f}) ball(mesh, eye, skull + Vec3{.6f, side, 2.2f}, Vec3(.8f), 4);
}

}  // namespace

void draw_remains(Mesh& mesh, const Kit& kit, float decay) {
    const Pose& lying = motions::fall.keys.back().pose;
    if (decay > flesh_lasts) {
        const Skeleton body = solve(lying, kit.physique.shoulders);
        with(mesh, scaled(kit.physique.scale), [&] { draw_bones(mesh, body, bone_decay(decay)); });
        return;
    }
    draw_withered(mesh, decay, [&] { draw_person(mesh, kit, lying); });
    draw_stain(mesh, blood, {-8, 5, 0}, Vec2{7, 6} * (1 + decay));
}

void draw_remains(Mesh& mesh, const Anatomy& anatomy, float decay, const std::function<void()>& draw_body) {
    if (decay > flesh_lasts)
        draw_beast_bones(mesh, anatomy, bone_decay(decay));
    else
        draw_withered(mesh, decay, draw_body);
}

void draw_beast_bones(Mesh& mesh, const Anatomy& anatomy, float decay) {
    const BeastSkeleton beast = solve(anatomy, collapsing(1));
    const float depth = anatomy.flank * 1.1f;
    const auto on_ground = [](Vec3 place) { return Vec3{place.x, place.y, 1}; };
    const Vec3 skull = on_ground(beast.head[3]);
    if (decay < .5f) draw_stain(mesh, blood, origin, {anatomy.fore * 1.2f, depth});
    for (const BeastLeg& leg : beast.legs) {
        draw_limb_bones(mesh, leg.upper, decay);
        draw_long_bone(mesh, leg.upper.end, leg.foot, decay);
    }
    const Vec3 pelvis{anatomy.hind - 2, depth * .5f, 1};
    tube(mesh, bone, {{pelvis, 1.3f}, {{0, depth, 1}, .9f}, {{anatomy.fore, depth * .7f, 1}, 1}, {skull, .8f}}, 4);
    const int ribs = static_cast<int>((anatomy.fore - anatomy.hind * .5f) / 3) + 1;
    for (int rib = 0; rib < ribs; ++rib) {
        const float along = anatomy.fore - rib * 3.f;
        if (mesh.dice.between(.4f, 1.4f) > decay)
            draw_rib(mesh, {along, depth, 0}, {along - 2, -depth * .8f, 0}, depth * .8f);
    }
    const Vec3 nose = on_ground(transformed(beast.head, x_axis * (anatomy.flank * 1.3f)));
    ball(mesh, bone, skull, Vec3(anatomy.flank * .42f));
    rod(mesh, bone, skull, nose, anatomy.flank * .4f, 1);
}

}  // namespace motte::bake::figures
