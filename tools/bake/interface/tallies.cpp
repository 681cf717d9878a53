// The small pictures that stand beside numbers: the population and a unit's figures.
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

void people(Mesh& mesh) {
    placed(mesh, {9, 3, -10}, 0, .88f, [&] { pawn(mesh, linen); });
    placed(mesh, {-6, -1, 0}, 0, 1, [&] { pawn(mesh, {Pattern::Plain, 0x4c7cd0}); });
}

void pierced_shield(Mesh& mesh) {
    placed(mesh, origin, 0, .95f, [&] { shield(mesh, green_paint); });
    with(mesh, moved(up(8)) * turned(2.4f) * scaled({1.5f, 1, 1}), [&] { arrow(mesh); });
}

void chevrons(Mesh& mesh) {
    for (const float x : {-14.f, 1.f}) stroke(mesh, green_paint, {{x, 14}, {x + 13, 0}, {x, -14}}, 3.6f);
}

void heart(Mesh& mesh) {
    domed(mesh, red_paint,
          {{0, 9}, {5, 15}, {12, 16}, {18, 10}, {17, 1}, {0, -18}, {-17, 1}, {-18, 10}, {-12, 16}, {-5, 15}}, up(7));
}

void hourglass(Mesh& mesh) {
    tube(mesh, {Pattern::Plain, 0xa8c0c8, .4f}, {{{0, 16, 0}, 10}, {{0, 8, 0}, 8}, {origin, 1.5f}}, 10);
    tube(mesh, straw, {{origin, 1.5f}, {{0, -8, 0}, 8}, {{0, -16, 0}, 10}}, 10);
    stroke(mesh, timber, {{-12, 17}, {12, 17}, {12, -17}, {-12, -17}, {-12, 17}}, 2);
}

void blade_mark(Mesh& mesh) {
    with(mesh, turned(-pi / 4) * scaled({1.55f, 1.12f, 1.5f}), [&] {
        sword(mesh);
        // A dark edge keeps it clear of the parchment.
        facetted(mesh, iron, {{-3.8f, -10}, {3.8f, -10}, {3.4f, 17.5f}, {0, 25}, {-3.4f, 17.5f}}, up(-1), -1);
    });
}

}  // namespace

void add_tallies(Catalogue& catalogue) {
    const auto add = [&](const char* name, Emblem emblem) {
        catalogue.icons.push_back(icon_of(name, Backdrop::None, std::move(emblem)));
    };
    add("population", people);
    add("attack", blade_mark);
    add("armour", [](Mesh& mesh) { placed(mesh, origin, 0, .95f, [&] { shield(mesh, blue_paint); }); });
    add("pierce_armour", pierced_shield);
    add("range", butt_mark);
    add("sight", eye);
    add("speed", chevrons);
    add("faith", [](Mesh& mesh) { latin_cross(mesh, gilding); });
    add("health", heart);
    add("time", hourglass);
}

}  // namespace motte::bake::emblems
