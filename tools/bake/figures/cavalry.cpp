// A rider is a Kit like any other, and fights from the saddle with the motion that his weapon has on foot.
#include "bake/figures/families.h"
#include "bake/figures/held.h"
#include "bake/figures/mounts.h"
#include "bake/figures/remains.h"
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

struct Rider {
    Subject subject;
    float speed;  // Tiles a second.
    Mount mount;
    Kit kit;
};

constexpr Material chestnut{Pattern::Grain, 0x80542c, .15f};
constexpr Material dark_bay{Pattern::Grain, 0x54382a, .25f};
constexpr Material dapple{Pattern::Grain, 0xb0aca8, .1f};
constexpr Material raven{Pattern::Grain, 0x343030, .3f};
constexpr Material snowy{Pattern::Plain, 0xd8d4cc};
constexpr Material dun{Pattern::Grain, 0xb09460};
constexpr Material sandy{Pattern::Grain, 0xb08c54};
constexpr Material umber{Pattern::Grain, 0x7c5c3c};

// clang-format off
std::vector<Rider> riders() {
    using enum Trapping;
    return {
        {{"scout_cavalry", {448}}, 1.2f, horse({chestnut, black_hair, linen, Blanket, steel, .97f, .66f}),
         {.forearms = dark_leather, .hose = quilting,
          .worn = {short_hair(brown_hair), cap(player_paint), feather(white_linen), baldric(dark_leather), pouch()},
          .held = carried(weapons::short_sword, carriages::eager)}},
        {{"light_cavalry", {546}}, 1.5f, horse({dark_bay, black_hair, black_hair, Saddlecloth, steel, 1, .7f}),
         {.sleeves = mail, .forearms = leather, .worn = {mail_coif(), nasal_helm(), cloak(15)},
          .shield = round_shield(6.4f), .held = carried(weapons::sword, carriages::eager)}},
        {{"knight", {38}}, 1.35f, horse({dapple, grey_hair, dapple, Caparison, steel, 1.08f, 1.12f}),
         {.physique = burly_man, .sleeves = mail, .forearms = steel, .hands = iron, .hose = mail, .shins = steel,
          .worn = {great_helm(), plume(), chest_cross(), pauldrons(steel)},
          .shield = heater_shield(), .held = weapons::long_sword}},
        {{"cavalier", {283}}, 1.35f, horse({raven, black_hair, linen, Crinet, steel, 1.1f, 1.12f}),
         {.physique = burly_man, .sleeves = steel, .forearms = steel, .hands = iron, .hose = steel, .shins = steel,
          .worn = {bascinet(), chest_cross(), pauldrons(steel), cloak(15)},
          .shield = heater_shield(), .held = weapons::lance}},
        {{"paladin", {569}}, 1.35f, horse({snowy, snowy, snowy, Plate, steel, 1.14f, 1.12f}),
         {.physique = giant, .forearms = steel, .hands = brass, .hose = steel, .shins = steel,
          .worn = {armet(), tall_plumes(white_linen), cuirass(), pauldrons(brass), cloak(20, player_cloth, .18f)},
          .shield = heater_shield(), .held = weapons::banner_lance}},
        {{"cavalry_archer", {39}}, 1.43f, horse({chestnut, fair_hair, dark_bay, Saddlecloth, steel, .97f, 1.2f}),
         {.sleeves = linen, .forearms = linen, .worn = {hood(player_cloth), mantle(player_cloth), quiver()},
          .held = weapons::horse_bow}},
        {{"heavy_cavalry_archer", {474}}, 1.43f, horse({dark_bay, black_hair, linen, Quilt, mail, .98f, 1.2f}),
         {.forearms = mail, .shins = steel, .worn = {mail_coif(), spired_helm(steel), lamellar(steel), quiver()},
          .held = weapons::horse_bow}},
        {{"camel", {329}}, 1.4f, camel({sandy, 1, white_linen}),
         {.belt = white_linen, .forearms = linen, .hose = linen,
          .worn = {hood(white_linen), beard(black_hair), headband(player_paint)}, .held = weapons::sabre}},
        {{"heavy_camel", {330}}, 1.4f, camel({sandy, 1, mail, true}),
         {.sleeves = mail, .forearms = steel, .hose = mail, .worn = {mail_coif(), spired_helm(steel), cloak(16)},
          .shield = round_shield(6.4f), .held = weapons::sabre}},

        {{"cataphract", {40}}, 1.35f, horse({dark_bay, black_hair, dark_bay, Scales, mail, 1.04f, .62f}),
         {.physique = burly_man, .forearms = mail, .hose = mail, .shins = steel,
          .worn = {mail_coif(), spired_helm(steel), lamellar(forged)}, .shield = round_shield(5), .held = weapons::mace}},
        {{"elite_cataphract", {553}}, 1.35f, horse({raven, black_hair, raven, Scales, bronze_scales, 1.06f, .62f}),
         {.physique = burly_man, .forearms = brass, .hose = mail, .shins = brass,
          .worn = {mail_coif(), spangenhelm(brass), crest(player_cloth), lamellar(brass), cloak(18)},
          .shield = oval_shield(), .held = weapons::mace}},
        {{"war_elephant", {239}}, .6f, elephant(false),
         {.sleeves = skin, .hose = linen, .shins = skin, .worn = {turban(white_linen), beard(black_hair)},
          .held = weapons::goad}},
        {{"elite_war_elephant", {558}}, .6f, elephant(true),
         {.sleeves = mail, .forearms = brass, .hose = linen, .worn = {spired_helm(brass), beard(black_hair)},
          .held = weapons::goad}},
        {{"mameluke", {282}}, 1.41f, camel({umber, 2, straw}),
         {.belt = straw, .forearms = player_cloth, .hose = lacquer,
          .worn = {turban(white_linen), beard(black_hair), cloak(13, dark_wool)}, .held = weapons::thrown_sabre}},
        {{"elite_mameluke", {556}}, 1.41f, camel({snowy, 2, bronze_scales, true}),
         {.forearms = brass, .hose = lacquer,
          .worn = {turban(lacquer), feather(white_linen), beard(black_hair), lamellar(brass), cloak(15)},
          .shield = round_shield(5), .held = weapons::thrown_sabre}},
        {{"mangudai", {11}}, 1.43f, horse({dun, black_hair, dark_bay, Blanket, steel, .84f, .8f}),
         {.belt = straw, .forearms = player_cloth, .hands = fur, .shins = fur,
          .worn = {fur_hat(), collar(fur), hip_quiver(), horsetail_standard()}, .held = weapons::horse_bow}},
        {{"elite_mangudai", {561}}, 1.43f, horse({snowy, black_hair, dapple, Quilt, leather, .86f, .8f}),
         {.forearms = bronze, .shins = fur,
          .worn = {mail_coif(), spired_helm(brass), mantle(player_cloth), lamellar(bronze), hip_quiver(), horsetail_standard()},
          .held = weapons::horse_bow}},

        {{"joan_of_arc", {629}}, 1.35f, horse({snowy, fair_hair, snowy, Saddlecloth}),
         {.physique = woman, .sleeves = steel, .forearms = steel, .hose = steel, .shins = steel,
          .worn = {short_hair(brown_hair), chest_cross(brass), cloak(18)}, .held = weapons::banner_lance}},
    };
}
// clang-format on

// Moves a pose made for the ground so that its hips are at the origin, with its feet in the stirrups.
Pose seated(const Rider& rider, Pose pose, bool needs_both_hands) {
    pose.left_hand -= pose.hip;
    pose.right_hand -= pose.hip;
    if (!needs_both_hands) {
        pose.left_hand = rider.kit.shield ? Vec3{4, 8.5f, 6} : Vec3{7.5f, 2, 4.5f};
        pose.right_hand.y = std::min(pose.right_hand.y, -7.f);  // Clear of the mount's neck.
        pose.aim.y = std::min(pose.aim.y, -.15f);
    }
    pose.guard = {.35f, 1, .15f};
    pose.hip = origin;
    pose.left_foot = rider.mount.stirrup;
    pose.right_foot = rider.mount.stirrup * Vec3{1, -1, 1};
    return pose;
}

// Returns the place of the saddle.
Transform draw_mount(Mesh& mesh, const Mount& mount, const BeastPose& gait) {
    const BeastSkeleton beast = solve(mount.anatomy, gait);
    with(mesh, scaled(mount.scale), [&] { mount.draw(mesh, beast); });
    return scaled(mount.scale) * beast.body * moved(mount.seat) * scaled(1 / mount.scale);
}

void draw_mounted(Mesh& mesh, const Rider& rider, const BeastPose& gait, Pose pose, bool needs_both_hands = false) {
    pose.lean += .25f * gait.wind - gait.pitch;
    pose.wind = std::max(pose.wind, gait.wind);
    with(mesh, draw_mount(mesh, rider.mount, gait),
         [&] { draw_person(mesh, rider.kit, seated(rider, pose, needs_both_hands)); });
}

Vec3 thrown_to(const Mount& mount) { return {mount.seat.x - 9, 1 + 3 * mount.anatomy.flank, 0}; }

// The mount rears and rolls over, and the rider is thrown clear on the side that it falls to.
void draw_unhorsing(Mesh& mesh, const Rider& rider, float progress) {
    const Vec3 saddle = draw_mount(mesh, rider.mount, collapsing(progress))[3];
    const float thrown = ramp(.25f, .85f, progress);
    Pose pose = pose_at(motions::fall, static_cast<int>(std::lround(progress * (motions::fall.frames - 1))));
    const Pose in_saddle = seated(rider, pose, false);
    pose.left_foot = mix(pose.hip + in_saddle.left_foot, pose.left_foot, thrown);
    pose.right_foot = mix(pose.hip + in_saddle.right_foot, pose.right_foot, thrown);
    const Vec3 seat = saddle - pose.hip * rider.kit.physique.scale;
    with(mesh, moved(mix(seat, thrown_to(rider.mount), thrown)), [&] { draw_person(mesh, rider.kit, pose); });
}

void draw_fallen_rider(Mesh& mesh, const Rider& rider, float decay) {
    draw_remains(mesh, rider.mount.anatomy, decay, [&] { draw_mount(mesh, rider.mount, collapsing(1)); });
    with(mesh, moved(thrown_to(rider.mount)), [&] { draw_remains(mesh, rider.kit, decay); });
}

void add_rider(Catalogue& catalogue, const Rider& rider) {
    const Subject& subject = rider.subject;
    const Mount& mount = rider.mount;
    const Carriage& carriage = rider.kit.held.carriage;
    const Motion& blow = *rider.kit.held.use;
    const bool shoots = &blow == &motions::shoot_bow;
    add_animation(catalogue, subject, Role::Stand, {10, 2.6f}, [=](Mesh& mesh, const Moment& moment) {
        draw_mounted(mesh, rider, resting(moment.phase), idling(broadside(carriage, moment.facing), moment.phase));
    });
    add_animation(catalogue, subject, Role::Walk,
                  {12, cycle_seconds(mount.anatomy, mount.gait, rider.speed / mount.scale)},
                  [=](Mesh& mesh, const Moment& moment) {
                      draw_mounted(mesh, rider, running(mount.gait, moment.phase),
                                   idling(broadside(carriage, moment.facing), moment.phase));
                  });
    add_animation(catalogue, subject, Role::Attack, {blow.frames, blow.seconds, blow.blow},
                  [=](Mesh& mesh, const Moment& moment) {
                      draw_mounted(mesh, rider, (shoots ? resting : mount.in_battle)(moment.phase),
                                   pose_at(blow, moment.frame), shoots);
                  });
    add_animation(catalogue, subject, Role::Die, {10, 1.2f},
                  [=](Mesh& mesh, const Moment& moment) { draw_unhorsing(mesh, rider, moment.progress); });
    add_animation(catalogue, subject, Role::Decay, {decay_frames, decay_seconds},
                  [=](Mesh& mesh, const Moment& moment) { draw_fallen_rider(mesh, rider, moment.progress); });

    // The portrait holds the faces of both.
    const Vec3 mounts_face = Vec3(solve(mount.anatomy, {}).head[3]) * mount.scale;
    const Vec3 riders_face = (mount.seat + up(mount.anatomy.height)) * mount.scale + up(18);
    add_portrait(catalogue, subject, Backdrop::Sky, mix(mounts_face, riders_face, .5f) - up(mount.anatomy.flank * .5f),
                 distance(mounts_face, riders_face) + 3 * mount.anatomy.flank + 2,
                 [=](Mesh& mesh) { draw_mounted(mesh, rider, {}, carriage.rest); });
}

}  // namespace

void add_cavalry(Catalogue& catalogue) {
    for (Rider rider : riders()) {
        rider.kit.skirt_length = 4;
        add_rider(catalogue, rider);
    }
}

}  // namespace motte::bake::figures
