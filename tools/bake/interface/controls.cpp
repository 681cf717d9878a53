// The buttons of the bars and the minimap.
#include "bake/buildings/props.h"
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

void idler(Mesh& mesh) {
    placed(mesh, {-7, -4, 0}, .12f, 1, [&] { pawn(mesh, blue_paint); });
    placed(mesh, {12, 12, 4}, 0, 1, [&] { arc(mesh, gilding, 5.5f, -1.4f, pi, 1.8f); });
    stroke(mesh, gilding, {{13, 6.5f}, {12, 2}}, 1.8f, 4);
    ball(mesh, gilding, {12, -4, 8}, Vec3(2.2f));
}

void beacon(Mesh& mesh) {
    rod(mesh, wood, {0, -22, 0}, {0, -6, 0}, 2, 2.6f, 8);
    rod(mesh, iron, {0, -8, 0}, {0, 0, 0}, 4, 10, 10);
    upright(mesh, {0, 0, 4}, 1, [](Mesh& into) { buildings::fire(into, origin, 10); });
}

void speech(Mesh& mesh) {
    ball(mesh, vellum, {0, 4, 0}, {19, 14, 2}, 14);
    polygon(mesh, vellum, {{-11, -4, 0}, {-15, -19, 0}, {1, -7, 0}});
    for (const float x : {-9.f, 0.f, 9.f}) ball(mesh, timber, {x, 4, 2}, {2.6f, 2.6f, 1}, 8);
}

void two_shields(Mesh& mesh) {
    placed(mesh, {8, 3, -5}, -.25f, .75f, [&] { shield(mesh, red_paint); });
    placed(mesh, {-8, -3, 0}, .25f, .75f, [&] { shield(mesh, blue_paint); });
}

void ticked_scroll(Mesh& mesh) {
    scroll(mesh);
    stroke(mesh, green_paint, {{-9, 0}, {-2, -8}, {14, 12}}, 2.8f, 6);
}

void branching(Mesh& mesh) {
    stroke(mesh, gilding, {{-14, -12}, {-14, 0}, {14, 0}, {14, -12}}, 1.2f);
    stroke(mesh, gilding, {{0, 12}, {0, -12}}, 1.2f);
    box(mesh, red_paint, {-7, 7, 0}, {7, 19, 3});
    for (const float x : {-14.f, 0.f, 14.f}) box(mesh, vellum, {x - 5, -18, 0}, {x + 5, -7, 3});
}

void cogwheel(Mesh& mesh) {
    arc(mesh, bright_steel, 10.5f, 0, tau, 4.2f);
    for (int tooth = 0; tooth < 8; ++tooth)
        placed(mesh, origin, tooth * tau / 8, 1, [&] { box(mesh, bright_steel, {12, -3, -2}, {19, 3, 2}); });
}

void crown(Mesh& mesh) {
    for (const float x : {-12.f, 12.f, 0.f}) {
        const Vec3 tip{x * 1.4f, x == 0 ? 15 : 10, 1};
        facetted(mesh, gilding, {{x - 7, -7}, {x + 7, -7}, Vec2(tip)}, {x, -3, 2});
        ball(mesh, ivory, tip, Vec3(2.6f), 8);
    }
    box(mesh, gilding, {-17, -15, 0}, {17, -7, 3});
    for (const float x : {-10.f, 0.f, 10.f}) ball(mesh, red_paint, {x, -11, 3}, Vec3(2.4f), 8);
}

Emblem on_the_map(Emblem mark) {
    return [draw = std::move(mark)](Mesh& mesh) {
        facetted(mesh, green_paint, {{-22, -3}, {0, 12}, {22, -3}, {0, -18}}, {0, -3, -9}, -10);
        placed(mesh, {0, 3, 0}, 0, .8f, [&] { draw(mesh); });
    };
}

}  // namespace

void add_controls(Catalogue& catalogue) {
    const auto add = [&](const char* name, Emblem emblem) {
        catalogue.icons.push_back(icon_of(name, Backdrop::Slate, std::move(emblem)));
    };
    add("idle_villager", idler);
    add("flare", beacon);
    add("chat", speech);
    add("diplomacy", two_shields);
    add("tribute", purse);
    add("objectives", ticked_scroll);
    add("tech_tree", branching);
    add("menu", cogwheel);
    add("score", crown);
    add("map_normal", on_the_map([](Mesh& mesh) { star(mesh, ivory, origin, 4, 5, 20); }));
    add("map_combat", on_the_map([](Mesh& mesh) { placed(mesh, origin, -.7f, 1.2f, [&] { sword(mesh); }); }));
    add("map_economy", on_the_map(sheaf));
}

}  // namespace motte::bake::emblems
