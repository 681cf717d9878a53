// A rider is a Kit like any other, and fights from the saddle with the motion that his weapon has on foot.
#include "bake/figures/families.h"
#include "bake/figures/held.h"
#include "bake/figures/horse.h"
#include "bake/figures/remains.h"
#include "bake/figures/wardrobe.h"

namespace motte::bake::figures {
namespace {

struct Rider {
    Subject subject;
    float speed;  // Tiles a second.
    Horse horse;
    Kit kit;
};

constexpr Material chestnut{Pattern::Grain, 0x80542c, .15f};
constexpr Material dark_bay{Pattern::Grain, 0x54382a, .25f};
constexpr Material dapple{Pattern::Grain, 0xb0aca8, .1f};

// clang-format off
std::vector<Rider> riders() {
    return {
        {{"scout_cavalry", {448}}, 1.2f, {chestnut, black_hair, linen, Trapping::Blanket},
         {.skirt_length = 4, .forearms = dark_leather, .hose = quilting,
          .worn = {short_hair(brown_hair), cap(player_paint), feather(white_linen), baldric(dark_leather), pouch()},
          .held = weapons::short_sword}},
        {{"light_cavalry", {546}}, 1.5f, {dark_bay, black_hair, black_hair, Trapping::Saddlecloth},
         {.skirt_length = 4, .sleeves = mail, .forearms = leather,
          .worn = {mail_coif(), nasal_helm(), cloak(15)}, .shield = round_shield(6.4f), .held = weapons::sword}},
        {{"knight", {38}}, 1.35f, {dapple, grey_hair, dapple, Trapping::Caparison},
         {.physique = burly_man, .skirt_length = 4, .sleeves = mail, .forearms = steel, .hands = iron, .hose = mail,
          .shins = steel, .worn = {great_helm(), plume(), chest_cross(), pauldrons(steel)},
          .shield = heater_shield(), .held = weapons::long_sword}},
    };
}
// clang-format on

// Moves a pose made for the ground so that its hips are at the origin, with its feet in the stirrups.
Pose seated(Pose pose, bool has_shield) {
    pose.left_hand = has_shield ? Vec3{4, 8.5f, 6} : Vec3{7.5f, 2, 4.5f};
    pose.right_hand -= pose.hip;
    pose.right_hand.y = std::min(pose.right_hand.y, -7.f);  // Clear of the horse's neck.
    pose.aim.y = std::min(pose.aim.y, -.15f);
    pose.guard = {.35f, 1, .15f};
    pose.hip = origin;
    pose.left_foot = {3, 10, -16.5f};
    pose.right_foot = {3, -10, -16.5f};
    return pose;
}

void draw_mounted(Mesh& mesh, const Rider& rider, const BeastPose& gait, Pose pose) {
    const BeastSkeleton beast = solve(horse_anatomy, gait);
    draw_horse(mesh, rider.horse, beast);
    pose.lean += .25f * gait.wind - gait.pitch;
    pose.wind = std::max(pose.wind, gait.wind);
    with(mesh, beast.body * moved(saddle_seat),
         [&] { draw_person(mesh, rider.kit, seated(pose, bool(rider.kit.shield))); });
}

constexpr Vec3 thrown_to{-9, 21, 0};

// The horse rears and rolls over, and the rider is thrown clear on the side that it falls to.
void draw_unhorsing(Mesh& mesh, const Rider& rider, float progress) {
    const BeastSkeleton beast = solve(horse_anatomy, collapsing(progress));
    draw_horse(mesh, rider.horse, beast);
    const float thrown = ramp(.25f, .85f, progress);
    Pose pose = pose_at(motions::fall, static_cast<int>(std::lround(progress * (motions::fall.frames - 1))));
    const Pose in_saddle = seated(pose, false);
    pose.left_foot = mix(pose.hip + in_saddle.left_foot, pose.left_foot, thrown);
    pose.right_foot = mix(pose.hip + in_saddle.right_foot, pose.right_foot, thrown);
    const Vec3 seat = transformed(beast.body, saddle_seat) - pose.hip * rider.kit.physique.scale;
    with(mesh, moved(mix(seat, thrown_to, thrown)), [&] { draw_person(mesh, rider.kit, pose); });
}

void draw_fallen_rider(Mesh& mesh, const Rider& rider, float decay) {
    draw_remains(mesh, horse_anatomy, decay,
                 [&] { draw_horse(mesh, rider.horse, solve(horse_anatomy, collapsing(1))); });
    with(mesh, moved(thrown_to), [&] { draw_remains(mesh, rider.kit, decay); });
}

void add_rider(Catalogue& catalogue, const Rider& rider) {
    const Subject& subject = rider.subject;
    const Carriage& carriage = rider.kit.held.carriage;
    const Motion& blow = *rider.kit.held.use;
    add_animation(catalogue, subject, Role::Stand, {12, 3}, [=](Mesh& mesh, const Moment& moment) {
        draw_mounted(mesh, rider, resting(moment.phase), idling(carriage, moment.phase));
    });
    add_animation(catalogue, subject, Role::Walk, {12, cycle_seconds(horse_anatomy, canter, rider.speed)},
                  [=](Mesh& mesh, const Moment& moment) {
                      draw_mounted(mesh, rider, running(canter, moment.phase), idling(carriage, moment.phase));
                  });
    add_animation(catalogue, subject, Role::Attack, {blow.frames, blow.seconds, blow.blow},
                  [=](Mesh& mesh, const Moment& moment) {
                      draw_mounted(mesh, rider, prancing(moment.phase), pose_at(blow, moment.frame));
                  });
    add_animation(catalogue, subject, Role::Die, {10, 1.2f},
                  [=](Mesh& mesh, const Moment& moment) { draw_unhorsing(mesh, rider, moment.progress); });
    add_animation(catalogue, subject, Role::Decay, {decay_frames, decay_seconds},
                  [=](Mesh& mesh, const Moment& moment) { draw_fallen_rider(mesh, rider, moment.progress); });
    add_portrait(catalogue, subject, Backdrop::Sky, {11, 0, 46}, 42,
                 [=](Mesh& mesh) { draw_mounted(mesh, rider, {}, carriage.rest); });
}

}  // namespace

void add_cavalry(Catalogue& catalogue) {
    for (const Rider& rider : riders()) add_rider(catalogue, rider);
}

}  // namespace motte::bake::figures
