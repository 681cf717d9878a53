#include "bake/figures/families.h"

#include "bake/figures/figures.h"
#include "bake/figures/remains.h"

namespace motte::bake {

void add_figures(Catalogue& catalogue) {
    figures::add_villagers(catalogue);
    figures::add_soldiers(catalogue);
    figures::add_cavalry(catalogue);
    figures::add_animals(catalogue);
    figures::add_birds_and_fish(catalogue);
    figures::add_engines(catalogue);
    figures::add_ships(catalogue);
    figures::add_missiles(catalogue);
}

namespace figures {
namespace {

// A weapon's head says most about its bearer, so for a portrait it is brought beside the face.
Pose presenting(const Kit& kit) {
    constexpr float room_above_fist = 23;
    Pose pose = carriage_of(kit).rest;
    if (!kit.held.draw || kit.held.carriage.right_swing == 0) return pose;
    pose = {.left_hand = kit.shield ? pose.left_hand : Pose{}.left_hand, .pivot = {.5f, .85f, 0}};
    if (kit.held.carriage.breadth == Breadth::Crosswise) pose.pivot = {-.5f, .85f, 0};
    pose.right_hand = {7, -7, 29};
    pose.aim = {0, -.1f, 1};
    Mesh weapon;
    kit.held.draw(weapon, solve(pose, kit.physique.shoulders));
    for (const Vertex& vertex : weapon.vertices)
        pose.slide = std::max(pose.slide, vertex.place.z - pose.right_hand.z - room_above_fist);
    return pose;
}

}  // namespace

void add_animation(Catalogue& catalogue, const Subject& subject, Role role, Timing timing, Model model) {
    constexpr const char* role_names[] = {"stand", "walk", "attack", "work", "carry", "die", "decay", "fallen"};
    catalogue.pictures.push_back({.name = subject.name + "_" + role_names[static_cast<int>(role)],
                                  .units = subject.units,
                                  .role = role,
                                  .facings = 8,
                                  .frames = timing.frames,
                                  .seconds = timing.seconds,
                                  .blow = role == Role::Attack || role == Role::Work ? timing.blow : 0,
                                  .stages = role == Role::Fallen,
                                  .flat = role == Role::Decay,
                                  .look = looks::figure,
                                  .model = std::move(model)});
    catalogue.pictures.back().look.outline = role != Role::Decay;
}

void add_portrait(Catalogue& catalogue, const Subject& subject, Backdrop backdrop, Vec3 centre, float span,
                  std::function<void(Mesh&)> model) {
    catalogue.icons.push_back({.name = subject.name + "_icon",
                               .units = subject.units,
                               .turn = -pi / 4 - .55f,
                               .pitch = .12f,
                               .centre = centre,
                               .span = span,
                               .backdrop = backdrop,
                               .model = std::move(model)});
}

void add_likeness(Catalogue& catalogue, const Subject& subject, Backdrop backdrop, std::function<void(Mesh&)> model) {
    catalogue.icons.push_back({.name = subject.name + "_icon",
                               .units = subject.units,
                               .turn = -pi / 4 - 1,
                               .pitch = .32f,
                               .backdrop = backdrop,
                               .zoom = 1.12f,
                               .model = std::move(model)});
}

void add_standing(Catalogue& catalogue, const Subject& subject, const Kit& kit) {
    add_animation(catalogue, subject, Role::Stand, idle_timing, [kit](Mesh& mesh, const Moment& moment) {
        draw_person(mesh, kit, idling(broadside(carriage_of(kit), moment.facing), moment.phase));
    });
}

void add_walking(Catalogue& catalogue, const Subject& subject, Role role, const Kit& kit, float speed) {
    const float seconds = walk_cycle_length * kit.physique.scale / (speed * tile_side);
    add_animation(catalogue, subject, role, {12, seconds}, [kit](Mesh& mesh, const Moment& moment) {
        draw_person(mesh, kit, walking(broadside(carriage_of(kit), moment.facing), moment.phase));
    });
}

void add_motion(Catalogue& catalogue, const Subject& subject, Role role, const Kit& kit, const Motion& motion) {
    add_animation(
        catalogue, subject, role, {motion.frames, motion.seconds, motion.blow},
        [kit, motion](Mesh& mesh, const Moment& moment) { draw_person(mesh, kit, pose_at(motion, moment.frame)); });
}

void add_death(Catalogue& catalogue, const Subject& subject, const Kit& kit) {
    add_motion(catalogue, subject, Role::Die, kit, motions::fall);
    add_animation(catalogue, subject, Role::Decay, {decay_frames, decay_seconds},
                  [kit](Mesh& mesh, const Moment& moment) { draw_remains(mesh, kit, moment.progress); });
}

void add_bust(Catalogue& catalogue, const Subject& subject, const Kit& kit) {
    add_portrait(catalogue, subject, Backdrop::Sky, Vec3{2, 0, 39} * kit.physique.scale, kit.held.draw ? 28 : 22,
                 [kit](Mesh& mesh) { draw_person(mesh, kit, presenting(kit)); });
}

}  // namespace figures
}  // namespace motte::bake
