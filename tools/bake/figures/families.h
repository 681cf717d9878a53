// The families of figures, and the catalogue entries that they all make.
#pragma once

#include "bake/catalogue.h"
#include "bake/figures/kit.h"

namespace motte::bake::figures {

void add_villagers(Catalogue& catalogue);
void add_soldiers(Catalogue& catalogue);
void add_cavalry(Catalogue& catalogue);
void add_animals(Catalogue& catalogue);
void add_birds_and_fish(Catalogue& catalogue);
void add_engines(Catalogue& catalogue);
void add_ships(Catalogue& catalogue);
void add_missiles(Catalogue& catalogue);

// Who a picture shows. Its name is this one's and its role's: "militia_walk".
struct Subject {
    std::string name;
    std::vector<int> units;
};

struct Timing {
    int frames;
    float seconds;
    int blow = 0;
};

inline constexpr Timing idle_timing{8, 2.4f};
inline constexpr int decay_frames = 6;
inline constexpr float decay_seconds = 30;

void add_animation(Catalogue& catalogue, const Subject& subject, Role role, Timing timing, Model model);
void add_portrait(Catalogue& catalogue, const Subject& subject, Backdrop backdrop, Vec3 centre, float span,
                  std::function<void(Mesh&)> model);
// An icon of the whole of a model, from ahead and a little above.
void add_likeness(Catalogue& catalogue, const Subject& subject, Backdrop backdrop, std::function<void(Mesh&)> model);

// For people on foot. Speeds are in tiles a second, and set the pace at which the feet do not slide.
void add_standing(Catalogue& catalogue, const Subject& subject, const Kit& kit);
void add_walking(Catalogue& catalogue, const Subject& subject, Role role, const Kit& kit, float speed);
void add_motion(Catalogue& catalogue, const Subject& subject, Role role, const Kit& kit, const Motion& motion);
void add_death(Catalogue& catalogue, const Subject& subject, const Kit& kit);
void add_bust(Catalogue& catalogue, const Subject& subject, const Kit& kit);

}  // namespace motte::bake::figures
