// Missiles in flight. They belong to no unit: the game asks for them by name.
#include "bake/figures/families.h"
#include "bake/figures/held.h"

namespace motte::bake::figures {
namespace {

void add_missile(Catalogue& catalogue, const char* name, void (*draw)(Mesh&, float), float length) {
    Look look = looks::figure;
    look.shadow = false;
    look.outline = false;
    const auto model = [=](Mesh& mesh, const Moment&) {
        // Clear of the ground, and through the middle of a pixel: on the edge of two, a level shaft would fill both.
        mesh.transform = moved(screen_right * .5f + up(1.5f / -screen_down.z)) * mesh.transform;
        with(mesh, pointing({-length / 2, 0, 0}, x_axis), [&] { draw(mesh, length); });
    };
    catalogue.pictures.push_back({.name = name, .facings = 32, .look = look, .model = model});
}

}  // namespace

void add_missiles(Catalogue& catalogue) {
    add_missile(catalogue, "arrow", draw_arrow, 20);
    add_missile(catalogue, "javelin", draw_javelin, 30);
}

}  // namespace motte::bake::figures
