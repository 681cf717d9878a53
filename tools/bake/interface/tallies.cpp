// The small pictures that stand beside numbers: the population and a unit's figures.
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

void people(Mesh& mesh) {
    constexpr Material skin{Pattern::Plain, 0xe8b890};
    constexpr Material hair{Pattern::Grain, 0x8c5828};
    const auto bust = [&](const Material& cloth) {
        domed(mesh, cloth, {{-13, -18}, {13, -18}, {12, -8}, {7, -2}, {0, 0}, {-7, -2}, {-12, -8}}, {0, -12, 6});
        ball(mesh, skin, {0, 6, 3}, {6.4f, 7.6f, 6}, 10);
        ball(mesh, hair, {0, 9, 1.5f}, {7.2f, 6.8f, 6}, 10);
    };
    placed(mesh, {9, 3, -10}, 0, .88f, [&] { bust(linen); });
    placed(mesh, {-6, -1, 0}, 0, 1, [&] { bust({Pattern::Plain, 0x4c7cd0}); });
}

void blade_mark(Mesh& mesh) {
    with(mesh, turned(-pi / 4) * scaled({1.55f, 1.12f, 1.5f}), [&] {
        sword(mesh);
        // A dark edge keeps it clear of the parchment.
        facetted(mesh, iron, {{-3.8f, -10}, {3.8f, -10}, {3.4f, 17.5f}, {0, 25}, {-3.4f, 17.5f}}, up(-1), -1);
    });
}

void butt_mark(Mesh& mesh) {
    for (int ring = 0; ring < 3; ++ring) {
        const float radius = 18 - 6 * static_cast<float>(ring);
        ball(mesh, ring == 1 ? ivory : red_paint, up(static_cast<float>(ring) * 1.5f), {radius, radius, 1.5f}, 16);
    }
}

}  // namespace

void add_tallies(Catalogue& catalogue) {
    const auto add = [&](const char* name, Emblem emblem) {
        catalogue.icons.push_back(icon_of(name, Backdrop::None, std::move(emblem)));
    };
    add("population", people);
    add("attack", blade_mark);
    add("armour", [](Mesh& mesh) { placed(mesh, origin, 0, .95f, [&] { shield(mesh, blue_paint); }); });
    add("range", butt_mark);
}

}  // namespace motte::bake::emblems
