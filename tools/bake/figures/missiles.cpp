// Missiles in flight. They belong to no unit: the game asks for them by name.
#include "bake/figures/families.h"
#include "bake/figures/held.h"

namespace motte::bake::figures {
namespace {

void add_missile(Catalogue& catalogue, const char* name, void (*draw)(Mesh&, float), float length) {
    Look look = looks::figure;
    look.shadow = false;
    look.outline = false;
    // Just high enough to clear the ground, which would cut it in half.
    const Transform level = pointing({-length / 2, 0, 1}, x_axis);
    catalogue.pictures.push_back({.name = name, .facings = 32, .look = look, .model = [=](Mesh& mesh, const Moment&) {
                                      with(mesh, level, [&] { draw(mesh, length); });
                                  }});
}

}  // namespace

void add_missiles(Catalogue& catalogue) {
    add_missile(catalogue, "arrow", draw_arrow, 20);
    add_missile(catalogue, "javelin", draw_javelin, 30);
}

}  // namespace motte::bake::figures
