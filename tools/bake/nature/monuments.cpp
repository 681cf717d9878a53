// Mountains, ruins and the other ornaments that scenarios place.
#include "bake/buildings/buildings.h"
#include "bake/buildings/forms.h"
#include "bake/nature/nature.h"

namespace motte::bake::nature {
namespace {

using namespace buildings;  // NOLINT(google-build-using-namespace): most of these are the work of masons.

constexpr Material old_marble{Pattern::Daub, 0xc8c0ac};
constexpr Material wet_rock{Pattern::Crag, 0x6c6c68};

// Ridged noise on a cone, in facets: grass, then rock, then snow.
void mountain(Mesh& mesh, float radius, float height, int seed) {
    constexpr int cells = 56;
    const auto point = [&](int i, int j) {
        const Vec2 place = (Vec2(i, j) + Vec2(hash(i, j, 1), hash(i, j, 2)) * .6f) * (2.f / cells) - 1.f;
        const float ridges = 1 - std::abs(2 * fbm(place * 2.2f + 9.f, seed) - 1);
        const float cone = 1 - length(place) * (1 + .3f * noise(place.x * 4 + 9, place.y * 4 + 9, seed));
        return Vec3(place * radius, height * (cone * (.35f + .85f * ridges * ridges)) - 5 + 6 * hash(i, j, 3));
    };
    for (int j = 0; j < cells; ++j) {
        for (int i = 0; i < cells; ++i) {
            const Vec3 corner = point(i, j);
            if (corner.z < -8) continue;
            const float level = corner.z / height + .3f * (noise(i * .3f, j * .3f, seed) - .5f);
            const Material skin = level > .66f   ? Material{Pattern::Plain, 0xd4d8dc}
                                  : level > .12f ? Material{Pattern::Crag, 0x8c8478}
                                                 : Material{Pattern::Crag, 0x687440};
            polygon(mesh, skin, {corner, point(i + 1, j), point(i + 1, j + 1)});
            polygon(mesh, skin, {corner, point(i + 1, j + 1), point(i, j + 1)});
        }
    }
}

void broken_columns(Mesh& mesh) {
    box(mesh, ashlar, {-56, -50, 0}, {52, 52, 5});
    for (int column = 0; column < 7; ++column) {
        const Vec3 foot = column < 4 ? Vec3(column * 29 - 45, 40, 5) : Vec3(-45, 40 - (column - 3) * 27, 5);
        const float height = column < 2 || column == 4 ? 58 : mesh.dice.between(12, 44);
        lathe(mesh, old_marble, foot, {{7.4f, 0}, {5.4f, 4}, {4.8f, height}, {0, height + 2}}, 10);
    }
    box(mesh, old_marble, {-52, 33, 63}, {-8, 47, 71});
    box(mesh, old_marble, {-52, 6, 63}, {-38, 33, 71});
    rod(mesh, old_marble, {0, -30, 10}, {40, -8, 10}, 5.2f, 5, 10);
    props(mesh, {-40, 44, 5}, {66, -86, -5}, "ii");
    for (int stone = 0; stone < 14; ++stone)
        boulder(mesh, old_marble, mesh.dice.within({52, 52, 0}) + up(6), Vec3(mesh.dice.between(3, 6)));
}

void sea_rocks(Mesh& mesh) {
    for (const float size : {20.f, 13.f, 9.f, 6.f}) {
        const Vec3 place = polar(mesh.dice.between(0, tau), 1.7f * (21 - size));
        boulder(mesh, wet_rock, place + up(size * .5f), {size, size, size * 1.5f});
        lathe(mesh, {Pattern::Crag, 0xc0d4d8}, place, {{size * 1.25f, 0}, {size * .8f, 1}}, 9);
    }
}

void statue(Mesh& mesh) {
    battered(mesh, ashlar, {-16, -16, 0}, {16, 16, 22}, 3);
    lathe(mesh, old_marble, up(22), {{9, 0}, {6, 22}, {8.5f, 34}, {2.4f, 39}}, 10);
    ball(mesh, old_marble, up(65), Vec3(4.6f), 8);
    lathe(mesh, brass, up(68), {{4, 0}, {5, 4}}, 8);
    sword(mesh, {6, -6, 52}, {7, -7, 22});
}

void stone_head(Mesh& mesh) {
    at(mesh, origin, .5f, [&] {
        ball(mesh, rock, up(17), {19, 18, 24}, 10);
        box(mesh, rock, {-15, -19, 24}, {15, -8, 28});
        beam(mesh, rock, {0, -17, 25}, {0, -21, 13}, 6);
        for (const float x : {-8.f, 8.f}) ball(mesh, dark, {x, -15.5f, 21}, {3.6f, 1.4f, 2});
        box(mesh, dark, {-7, -16.6f, 6}, {7, -10, 8});
    });
}

void signpost(Mesh& mesh) {
    beam(mesh, timber, origin, up(38), 3);
    box(mesh, wood, {-4, -2.4f, 28}, {18, -1.4f, 35});
    box(mesh, wood, {1.4f, -16, 19}, {2.4f, 4, 26});
}

void grave(Mesh& mesh) {
    ball(mesh, soil, {6, 0, 0}, {15, 7, 4}, 8);
    standing_cross(mesh, mesh.dice.chance(.5f) ? dressed : wood, {-11, 0, 0}, mesh.dice.between(20, 26));
}

void skull_on_a_stake(Mesh& mesh) {
    rod(mesh, shaft, origin, up(36), 1.2f, .8f);
    ball(mesh, linen, up(33), Vec3(3.8f), 8);
    for (const float side : {-1.5f, 1.5f})
        ball(mesh, dark, Vec3(2.3f, -2.3f, 33.5f) + screen_right * side, Vec3(1.1f), 4);
}

void crater(Mesh& mesh) {
    lathe(mesh, soil, origin, {{28, 0}, {21, 4}, {15, 1}}, 12);
    lathe(mesh, {Pattern::Crag, 0x40342c}, origin, {{16, 1.2f}, {0, .4f}}, 12);
    for (int clod = 0; clod < 16; ++clod)
        boulder(mesh, soil, polar(clod * 2.4f, mesh.dice.between(20, 32), 2), Vec3(3));
}

void broken_cart(Mesh& mesh) {
    with(mesh, moved(up(-3)) * turned(.4f, x_axis), [&] { cart(mesh, origin, 0, ""); });
    props(mesh, {-8, -22, 0}, {16, 2, 0}, "sb");
}

void torch(Mesh& mesh, const Moment& moment) {
    rod(mesh, shaft, origin, up(32), 1.5f, 1.2f);
    lathe(mesh, iron, up(30), {{1.5f, 0}, {5, 6}}, 8);
    mesh.dice = {moment.frame};
    fire(mesh, up(35), 5.5f);
}

}  // namespace

void add_monuments(Catalogue& catalogue) {
    const auto add = [&](const std::string& name, std::vector<int> units, int variants,
                         std::function<void(Mesh&)> model, bool flat = false) {
        catalogue.pictures.push_back({.name = "scenery_" + name,
                                      .units = std::move(units),
                                      .frames = variants,
                                      .flat = flat,
                                      .model = [draw = std::move(model)](Mesh& mesh, const Moment&) { draw(mesh); }});
    };
    add("mountain_1", {310, 744}, 1, [](Mesh& mesh) { mountain(mesh, 320, 330, 1); });
    add("mountain_2", {311, 745}, 1, [](Mesh& mesh) { mountain(mesh, 320, 270, 5); });
    add("ruins", {345}, 2, [](Mesh& mesh) { with(mesh, scaled(1.55f), [&] { broken_columns(mesh); }); });
    add("small_ruins", {856}, 1, broken_columns);
    add("sea_rocks", {389, 396}, 3, sea_rocks);
    add("statue", {817}, 1, statue);
    add("stone_head", {855}, 1, stone_head);
    add("sign", {819}, 1, signpost);
    add("grave", {820}, 4, grave);
    add("skull", {821}, 1, skull_on_a_stake);
    add("crater", {723}, 2, crater, true);
    add("rugs", {711}, 3, [](Mesh& mesh) { props(mesh, {-12, -6, 0}, {22, 10, .2f}, "rr"); }, true);
    add("plants", {818}, 3, [](Mesh& mesh) { props(mesh, {-8, -6, 0}, {9, 7, 0}, "fif"); });
    add("haystack", {857}, 2, [](Mesh& mesh) { with(mesh, scaled(1.6f), [&] { props(mesh, origin, {}, "h"); }); });
    add("broken_cart", {858}, 1, broken_cart);
    for (int unit = 143; const int tiles : {1, 2, 3, 4, 6, 8})
        add(
            "rubble_" + std::to_string(tiles), tiles <= 3 ? std::vector{unit++, 862 + tiles} : std::vector{unit++}, 1,
            [tiles](Mesh& mesh) { ruin(mesh, Works::Masonry, tiles); }, true);
    catalogue.pictures.push_back(
        {.name = "scenery_torch", .units = {499, 854}, .frames = 6, .seconds = .6f, .model = torch});
    for (int flag = 0; flag < 5; ++flag) {
        const auto flying = [flag](Mesh& mesh, const Moment& moment) {
            const float height = 46 + 7.f * flag;
            rod(mesh, shaft, origin, up(height), 1.2f, .9f);
            for (int tier = 0; tier <= flag % 3; ++tier)
                pennant(mesh, up(height - 13 * tier), moment.phase + tier * .2f);
        };
        catalogue.pictures.push_back({.name = "scenery_flag_" + std::to_string(flag + 1),
                                      .units = {600 + flag},
                                      .frames = 10,
                                      .seconds = 1.1f,
                                      .model = flying});
    }
}

}  // namespace motte::bake::nature
