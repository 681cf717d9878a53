// Technologies of the Castle Age and after.
#include "bake/interface/emblems.h"

namespace motte::bake::emblems {
namespace {

constexpr Material dressed_stone{Pattern::Daub, 0xb8b4a8};

void courses(Mesh& mesh, int count, float foot) {
    for (int course = 0; course < count; ++course) {
        const float y = foot + 8.6f * static_cast<float>(course);
        for (int block = 0; block < 3 - course % 2; ++block) {
            const float x = -19.5f + 13.2f * static_cast<float>(block) + 6.6f * static_cast<float>(course % 2);
            box(mesh, dressed_stone, {x, y, -4}, {x + 12.2f, y + 7.6f, 0}, .85f + .3f * hash(block, course));
        }
    }
}

void masonry(Mesh& mesh) {
    courses(mesh, 3, -19);
    placed(mesh, {2, 9, 4}, 1.9f, 1, [&] {
        facetted(mesh, bright_steel, {{0, 18}, {-6, 0}, {0, -3}, {6, 0}}, {0, 3, 1.5f});
        rod(mesh, wood, {0, -3, 1}, {0, -17, 1}, 1.4f, 2.1f, 8);
    });
}

void dividers(Mesh& mesh) {
    for (const float side : {-1.f, 1.f}) rod(mesh, gilding, {0, 15, 2}, {side * 14, -20, 2}, 2.4f, .7f, 8);
    ball(mesh, gilding, {0, 15, 3}, Vec3(4), 8);
    placed(mesh, {0, 15, 0}, 0, 1, [&] { arc(mesh, bright_steel, 21, -2.2f, -.95f, 1.2f); });
}

void spoked_wheel(Mesh& mesh) {
    arc(mesh, wood, 18, 0, tau, 2.4f);
    for (int spoke = 0; spoke < 8; ++spoke)
        rod(mesh, wood, origin, polar(tau * static_cast<float>(spoke) / 8, 18), 1.5f, 1.3f);
    ball(mesh, iron, up(1), Vec3(4), 8);
}

void crane(Mesh& mesh) {
    placed(mesh, {-9, -8, 0}, 0, .6f, [&] { spoked_wheel(mesh); });
    rod(mesh, wood, {-9, -8, 3}, {13, 19, 3}, 2.2f, 1.8f);
    rod(mesh, linen, {13, 19, 3}, {13, -3, 3}, .7f, .7f);
    box(mesh, dressed_stone, {6, -13, 0}, {20, -3, 6});
}

void ballistics(Mesh& mesh) {
    placed(mesh, {-6, -19, 0}, 0, 1, [&] { arc(mesh, gilding, 27, 0, 2.05f, .9f); });
    placed(mesh, {0, 4, 4}, -1.1f, .95f, [&] { arrow(mesh); });
}

void flask(Mesh& mesh) {
    constexpr Material glass{Pattern::Plain, 0x58a060, .5f};
    ball(mesh, glass, {0, -7, 0}, Vec3(13), 12);
    rod(mesh, glass, {0, 2, 0}, {0, 16, 0}, 5, 3.8f, 10);
    rod(mesh, wood, {0, 16, 0}, {0, 21, 0}, 3.2f, 3.8f, 8);
}

void engineers(Mesh& mesh) {
    spoked_wheel(mesh);
    placed(mesh, up(6), .7f, .9f, [&] { hammer(mesh); });
}

void murder_hole(Mesh& mesh) {
    courses(mesh, 2, 3);
    box(mesh, dark, {-6, 3, 0}, {6, 13, .3f});
    boulder(mesh, rock, {-2, -3, 5}, Vec3(5.5f));
    boulder(mesh, rock, {5, -14, 5}, Vec3(6.5f));
}

void hoarding(Mesh& mesh) {
    courses(mesh, 2, -20);
    for (int plank = 0; plank < 7; ++plank) {
        const float x = -20 + 5.8f * static_cast<float>(plank);
        box(mesh, wood, {x, -4, 0}, {x + 5.2f, plank % 2 == 0 ? 12.f : 5.f, 4});
    }
    polygon(mesh, red_paint, {{-22, 11, 7}, {22, 11, 7}, {17, 20, 0}, {-17, 20, 0}});
}

void sapping(Mesh& mesh) {
    courses(mesh, 3, -6);
    ball(mesh, dark, {0, -8, 0}, {10, 11, 1}, 10);
    placed(mesh, {2, -4, 5}, .6f, 1, [&] {
        rod(mesh, wood, {0, -18, 0}, {0, 12, 0}, 1.8f, 1.6f);
        placed(mesh, {0, -10, 1}, 0, 1, [&] { arc(mesh, iron, 21, 1, pi - 1, 1.8f); });
    });
}

void levy(Mesh& mesh) {
    for (const float x : {-13.f, 0.f, 13.f}) placed(mesh, {x, 0, 0}, -x / 90, .9f, [&] { sword(mesh); });
}

void plough(Mesh& mesh) {
    rod(mesh, wood, {-11, -1, 0}, {21, 6, 0}, 2.2f, 1.8f);
    for (const float z : {-3.f, 3.f}) rod(mesh, wood, {-5, -13, 0}, {-19 + z, 15, z}, 2, 1.5f);
    rod(mesh, iron, {8, 5, 2}, {11, -9, 2}, 1.6f, .8f);
    facetted(mesh, bright_steel, {{-11, -4}, {-9, -15}, {14, -16}, {1, -6}}, {-2, -11, 6}, 3);
    ball(mesh, {Pattern::Crag, 0x6c4c2c}, {0, -20, 0}, {24, 5, 4}, 8);
}

void footprints(Mesh& mesh) {
    for (const Vec3 place : {Vec3(-8, -5, 0), Vec3(8, 6, 0)}) {
        ball(mesh, sacking, place + Vec3(0, 5, 0), {5.5f, 9, 1}, 10);
        ball(mesh, sacking, place - Vec3(0, 9.5f, 0), {4.2f, 4.5f, 1}, 10);
    }
}

void boot(Mesh& mesh) {
    rod(mesh, leather, {-6, 17, 0}, {-6, -13, 0}, 7.5f, 6, 10);
    rod(mesh, wood, {-6, 19, 0}, {-6, 11, 0}, 9, 8.2f, 10);
    ball(mesh, leather, {3, -12, 0}, {17, 6, 6}, 10);
    rod(mesh, gilding, {-14, -8, 6}, {1, -7, 6}, 1.2f, 1.2f);
}

void horseshoe(Mesh& mesh) {
    with(mesh, scaled({.95f, 1.15f, .6f}), [&] { arc(mesh, bright_steel, 14, -.95f, pi + .95f, 3.8f); });
    for (const float angle : {-.5f, .2f, .9f, pi - .9f, pi - .2f, pi + .5f})
        ball(mesh, dark, polar(angle, 14, 2) * Vec3(.95f, 1.15f, 1), Vec3(1.1f));
}

void hooded_spy(Mesh& mesh) {
    domed(mesh, {Pattern::Folds, 0x484c54}, {{0, 22}, {11, 13}, {15, -2}, {21, -22}, {-21, -22}, {-15, -2}, {-11, 13}},
          up(4));
    ball(mesh, dark, {0, 2, 4}, {9, 11, 1}, 12);
    for (const float x : {-4.2f, 4.2f}) ball(mesh, {.colour = 0xf8e8b0, .glows = true}, {x, 4, 5}, {2.6f, 1.3f, .5f});
}

void careening(Mesh& mesh) {
    placed(mesh, {-2, 6, 0}, .45f, 1.05f, [&] { hull(mesh); });
    stroke(mesh, wood, {{-1, 3}, {-10, 21}}, 1.3f);
    stroke(mesh, wood, {{19, -19}, {8, -9}}, 1.4f, 6);
    ball(mesh, straw, {6, -7, 6}, {5, 5, 2}, 8);
}

void dry_dock(Mesh& mesh) {
    courses(mesh, 1, -21);
    placed(mesh, {0, 9, 0}, 0, 1, [&] { hull(mesh); });
    for (const float x : {-17.f, -6.f, 6.f, 17.f}) stroke(mesh, timber, {{x, -13}, {x * .7f, 0}}, 1.5f, 3);
    stroke(mesh, wood, {{0, 6}, {0, 21}}, 1.3f);
}

void ship_frames(Mesh& mesh) {
    for (int rib = 0; rib < 4; ++rib)
        placed(mesh, {rib * 4 - 7.f, rib * 3 - 5.f, rib * -4.f}, 0, 1,
               [&] { arc(mesh, wood, 13, pi - .5f, tau + .5f, 1.5f); });
    placed(mesh, {5, 7, 8}, .7f, .7f, [&] { hammer(mesh); });
}

void redemption(Mesh& mesh) {
    star(mesh, gilding, {0, 3, -8}, 12, 14, 23);
    placed(mesh, {0, -5, 0}, 0, .72f, [&] { gateway(mesh); });
}

void sanctity(Mesh& mesh) {
    placed(mesh, {0, -4, 0}, 0, 1.05f, [&] { pawn(mesh, leather); });
    placed(mesh, {0, 5, -2}, 0, 1, [&] { arc(mesh, gilding, 13, -.5f, pi + .5f, 1.8f); });
}

void open_book(Mesh& mesh) {
    box(mesh, red_paint, {-21, -15, -3}, {21, 14, -2});
    for (const float x : {-19.f, 1.f}) {
        box(mesh, vellum, {x, -13, -2}, {x + 18, 15, 0});
        for (int line = x < 0 ? 3 : 0; line < 6; ++line)
            box(mesh, timber, {x + 2, 10 - line * 4.f, 0}, {x + 16, 11.3f - line * 4, .2f});
    }
    box(mesh, blue_paint, {-17, 1, 0}, {-3, 13, .3f});
    star(mesh, gilding, {-10, 7, 1}, 6, 2.6f, 5.6f);
}

void printing_press(Mesh& mesh) {
    stroke(mesh, wood, {{-16, -19}, {-16, 17}, {16, 17}, {16, -19}, {-16, -19}}, 2.6f);
    stroke(mesh, iron, {{0, 20}, {0, -2}}, 2.4f, 2);
    stroke(mesh, gilding, {{-11, 6}, {11, 10}}, 1.3f, 5);
    box(mesh, wood, {-11, -6, 0}, {11, -1, 5});
    polygon(mesh, ivory, {{-10, -9, 4}, {10, -9, 4}, {13, -19, 7}, {-13, -19, 7}});
}

}  // namespace

void add_crafts(Catalogue& catalogue) {
    const auto add = [&](const char* name, int tech, Backdrop backdrop, Emblem emblem) {
        catalogue.icons.push_back(icon_of(name, backdrop, std::move(emblem)));
        catalogue.icons.back().techs = {tech};
    };
    add("masonry", 50, Backdrop::Ember, masonry);
    add("architecture", 51, Backdrop::Slate, dividers);
    add("treadmill_crane", 54, Backdrop::Forest, crane);
    add("ballistics", 93, Backdrop::Slate, ballistics);
    add("chemistry", 47, Backdrop::Ember, flask);
    add("siege_engineers", 377, Backdrop::Slate, engineers);
    add("murder_holes", 322, Backdrop::Ember, murder_hole);
    add("hoardings", 379, Backdrop::Slate, hoarding);
    add("sappers", 321, Backdrop::Ember, sapping);
    add("conscription", 315, Backdrop::Ember, levy);
    add("heavy_plow", 13, Backdrop::Forest, plough);
    add("crop_rotation", 12, Backdrop::Forest, sheaf);
    add("tracking", 90, Backdrop::Forest, footprints);
    add("squires", 215, Backdrop::Slate, boot);
    add("husbandry", 39, Backdrop::Forest, horseshoe);
    add("cartography", 19, Backdrop::Slate, chart);
    add("spies", 408, Backdrop::Ember, hooded_spy);
    add("careening", 374, Backdrop::Slate, careening);
    add("dry_dock", 375, Backdrop::Slate, dry_dock);
    add("shipwright", 373, Backdrop::Slate, ship_frames);
    add("redemption", 316, Backdrop::Slate, redemption);
    add("sanctity", 231, Backdrop::Slate, sanctity);
    add("faith_technology", 45, Backdrop::Ember, [](Mesh& mesh) { latin_cross(mesh, gilding); });
    add("illumination", 233, Backdrop::Slate, open_book);
    add("block_printing", 230, Backdrop::Slate, printing_press);
}

}  // namespace motte::bake::emblems
