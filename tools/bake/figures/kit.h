// A person is one Kit: a build, the stuff of each garment, a list of things worn, and what the right hand holds.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "bake/figures/motions.h"
#include "bake/figures/stuffs.h"
#include "bake/model/mesh.h"

namespace motte::bake::figures {

// Something worn or held, which finds its own place on the skeleton.
using Part = std::function<void(Mesh& mesh, const Skeleton& body)>;

// A weapon, a tool or a load. The animations belong to it, not to its bearer.
struct Held {
    void (*draw)(Mesh& mesh, const Skeleton& body) = nullptr;
    Carriage carriage;
    const Motion* use = nullptr;
};

struct Physique {
    float scale = .95f;
    float shoulders = 6.2f;  // Half widths.
    float waist = 4.7f;
    float limbs = 1;  // Multiplies their girth.
    float bust = 0;
};

inline constexpr Physique man{};
inline constexpr Physique burly_man{.scale = .98f, .shoulders = 6.8f, .waist = 5.1f, .limbs = 1.1f};
inline constexpr Physique giant{.scale = 1.05f, .shoulders = 7.1f, .waist = 5.2f, .limbs = 1.16f};
inline constexpr Physique portly_man{.scale = 1.02f, .shoulders = 6.8f, .waist = 6.4f, .limbs = 1.15f};
inline constexpr Physique woman{.scale = .91f, .shoulders = 5.1f, .waist = 3.5f, .limbs = .84f, .bust = 1};

struct Kit {
    Physique physique = man;
    Material torso = player_cloth;
    Material skirt = player_cloth;
    Material hem = player_cloth;  // A band round the foot of the skirt.
    float skirt_length = 7;       // Down the leg: the knee is at 11 and the ankle at 21.
    Material belt = dark_leather;
    Material sleeves = player_cloth;
    std::optional<Material> cuffs;  // At the elbow, where a sleeve is rolled up.
    Material forearms = skin;
    Material hands = skin;
    Material hose = dark_wool;
    Material shins = dark_leather;
    std::vector<Part> worn;
    Part shield;
    Held held;
};

void draw_person(Mesh& mesh, const Kit& kit, const Pose& pose);

// How the kit's bearer holds both arms: a shield takes the left one.
[[nodiscard]] Carriage carriage_of(const Kit& kit);

// A point on cloth that hangs round both legs, `length` down them, at `angle` from the front and `ease` from the bone.
[[nodiscard]] Vec3 round_legs(const Skeleton& body, float length, float angle, float ease);

}  // namespace motte::bake::figures
