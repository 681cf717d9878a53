// Still lifes for the icons of resources, technologies and ages.
#include "bake/buildings/buildings.h"
#include "bake/buildings/props.h"
#include "bake/buildings/roofs.h"
#include "bake/buildings/walls.h"
#include "bake/nature/nature.h"

namespace motte::bake::buildings {
namespace {

// An emblem is modelled on a wall that faces -y, which this turn brings round to the camera.
constexpr float face_on = pi / 4;

constexpr Material horse_leather{Pattern::Grain, 0x94582c, .2f};
constexpr Material quilting{Pattern::Wattle, 0xe8d8b0};

// A tube along an arc in the wall's plane, from one angle to another.
void hoop(Mesh& mesh, const Material& material, Vec3 centre, Vec2 radii, float girth, float from = 0, float to = tau) {
    std::vector<Ring> rings;
    for (int step = 0; step <= 20; ++step) {
        const float angle = mix(from, to, step / 20.f);
        rings.push_back({centre + Vec3(std::cos(angle) * radii.x, 0, std::sin(angle) * radii.y), girth});
    }
    tube(mesh, material, rings, 8);
}

void ham(Mesh& mesh) {
    constexpr Material meat{Pattern::Grain, 0x9c4428, .15f};
    constexpr Material bone{Pattern::Plain, 0xe8e0cc};
    with(mesh, pointing({-7, -5, 9}, {1, .75f, .8f}, z_axis), [&] {
        lathe(mesh, meat, origin, {{8, 0}, {9, 4}, {7.5f, 11}, {3, 19}}, 12);
        lathe(mesh, bone, origin, {{8, 0}, {6.8f, -.3f}}, 12);
        lathe(mesh, {.colour = 0xd85850, .glows = true}, origin, {{6.8f, -.3f}, {0, -.4f}}, 12);
        rod(mesh, bone, up(-1), up(26), 1.8f, 1.8f, 8);
        ball(mesh, bone, up(-.6f), {2, 2, .5f});
        for (const float x : {-1.7f, 1.7f}) ball(mesh, bone, {0, x, 26}, Vec3(2.6f), 8);
    });
}

void logs(Mesh& mesh) {
    at(mesh, origin, -.85f, [&] { log_pile(mesh, origin, 11, 4.6f, 3); });
}

void stone_blocks(Mesh& mesh) {
    constexpr Material granite{Pattern::Crag, 0x8c8c90};
    at(mesh, origin, -.6f, [&] {
        for (const Vec3 corner : {Vec3(-11, -6, 0), Vec3(.6f, -6, 0), Vec3(-6, -6, 9.6f)})
            box(mesh, granite, corner, corner + Vec3(11, 12, 9));
    });
}

void coins(Mesh& mesh) {
    constexpr Material coin{Pattern::Plain, 0xf0b830, .45f};
    for (const Vec3 stack : {Vec3(-6, 2, 5), Vec3(4, 6, 8), Vec3(6, -5, 3), Vec3(-4, -8, 1)})
        for (int i = 0; i < static_cast<int>(stack.z); ++i)
            lathe(mesh, coin, Vec3(stack.x, stack.y, i * 2.2f) + mesh.dice.within({.7f, .7f, 0}),
                  {{4.6f, 0}, {5.4f, .5f}, {5.4f, 1.7f}, {5.2f, 1.9f}, {4, 1.9f}, {0, 1.8f}}, 14);
}

void loom(Mesh& mesh) {
    for (const float x : {-14.f, 14.f}) beam(mesh, wood, {x, 0, 0}, {x, 0, 36}, 2.8f);
    for (const float z : {5.f, 32.f}) rod(mesh, round_timber, {-17, -1.5f, z}, {17, -1.5f, z}, 1.9f, 1.9f, 8);
    for (int thread = -4; thread <= 4; ++thread)
        rod(mesh, linen, {thread * 2.6f, -2, 5}, {thread * 2.6f, -2, 32}, .4f, .4f, 4);
    for (int band = 0; band < 5; ++band)
        box(mesh, band % 2 == 0 ? player_cloth : linen, {-11.5f, -3.4f, 6 + band * 3.f}, {11.5f, -2, 9 + band * 3.f});
    tube(mesh, horse_leather, {{{-6, -5, 23}, .2f}, {{2, -5, 25}, 1.7f}, {{10, -5, 27}, .2f}});
}

void wheelbarrow(Mesh& mesh) {
    wheel(mesh, {14, -1, 7}, 7);
    for (const float y : {-5.f, 5.f}) {
        beam(mesh, wood, {14, y * .4f, 7}, {-21, y, 15}, 1.8f);
        beam(mesh, timber, {-9, y, 12}, {-10, y, 0}, 1.7f);
        polygon(mesh, wood, {{-9, y, 12}, {6, y, 9}, {11, y * 1.4f, 19}, {-11, y * 1.4f, 20}});
    }
    props(mesh, {-4, 0, 15}, {8, 0, -1}, "ss");
}

void town_watch(Mesh& mesh) {
    beam(mesh, wood, {-13, 0, 29}, {13, 0, 29}, 4);
    bell(mesh, up(5), 11);
    ball(mesh, iron, {1.5f, -5, 3}, Vec3(2.6f));
}

void double_axe(Mesh& mesh) {
    with(mesh, turned(.55f, y_axis) * moved(up(10)), [&] {
        rod(mesh, wood, origin, up(33), 1.3f, 1.3f, 8);
        for (const float hand : {-1.f, 1.f})
            tube(mesh, steel,
                 {{up(26), 2.4f, 2},
                  {{hand * 5, 0, 26}, 3, 1.2f},
                  {{hand * 10, 0, 26}, 7, .5f},
                  {{hand * 12, 0, 26}, 4, .1f}},
                 8);
    });
}

void bow_saw(Mesh& mesh) {
    hoop(mesh, wood, up(12), {16, 17}, 1.6f, 0, pi);
    box(mesh, blade, {-16, 0, 11}, {16, .3f, 15});
    for (int tooth = -5; tooth < 5; ++tooth)
        polygon(mesh, blade, {{tooth * 3.f, 0, 11}, {tooth * 3 + 3.f, 0, 11}, {tooth * 3 + 1.f, 0, 8}});
    nature::sawn_log(mesh, {0, -10, 4}, {4, 14, 4}, 6);
}

void horse_collar(Mesh& mesh) {
    hoop(mesh, horse_leather, up(20), {9, 14}, 3.8f);
    for (const float hand : {-1.f, 1.f}) {
        with(mesh, scaled({hand, 1, 1}), [&] { hoop(mesh, brass, {0, -3.4f, 20}, {10.5f, 15.5f}, 1, -1.3f, 1.1f); });
        rod(mesh, brass, {hand * 5, -3.4f, 33}, {hand * 9, -3.4f, 39}, 1, 1.4f);
        hoop(mesh, steel, {hand * 14.5f, -3, 18}, {2.6f, 2.6f}, .7f);
    }
}

void pick_and(Mesh& mesh, const Material& mineral) {
    for (const Vec3 lump : {Vec3(-7, -3, 6), Vec3(5, -5, 5), Vec3(0, 2, 9)})
        boulder(mesh, mineral, lump, Vec3(lump.z + 1));
    pickaxe(mesh, {14, -10, 4}, {-3, -10, 27});
}

void forging(Mesh& mesh) {
    with(mesh, turned(-face_on) * scaled(1.7f), [&] { anvil(mesh, origin); });
    beam(mesh, {.colour = 0xf89028, .glows = true}, {-9, -2, 14.5f}, {9, -2, 14.5f}, 2);
    rod(mesh, wood, {17, 0, 31}, {-1, 0, 23}, 1.1f, 1.1f);
    beam(mesh, steel, {0, 0, 18}, {-4, 0, 28}, 5);
}

void mail_shirt(Mesh& mesh, const Material& material) {
    tube(mesh, material,
         {{up(2), 10.5f, 5}, {up(12), 8.4f, 4.5f}, {up(24), 10, 5.5f}, {up(29), 8.5f, 4}, {up(31), 3.6f, 3}}, 14);
    for (const float hand : {-1.f, 1.f}) rod(mesh, material, {hand * 7, 0, 27}, {hand * 16, 0, 19}, 3.8f, 3.6f, 10);
    tube(mesh, leather, {{up(10.5f), 9.1f, 5.2f}, {up(13), 9, 5.2f}}, 14);
    ball(mesh, brass, {0, -5.4f, 11.8f}, {2, .8f, 2});
    ball(mesh, dark, up(30.6f), {3.4f, 3, .9f});
}

// A horse's head and neck in armour.
void barding(Mesh& mesh) {
    constexpr Material coat{Pattern::Grain, 0x80502c, .2f};
    const Vec3 poll{2, 0, 29};
    const Vec3 muzzle{16, 0, 15};
    tube(mesh, mail, {{{-10, 0, 2}, 10, 6}, {{-6, 0, 17}, 7.6f, 5}, {poll, 5, 4}}, 12);
    tube(mesh, coat,
         {{poll + Vec3(-3, 0, 3), .5f},
          {poll, 5.4f, 4.2f},
          {mix(poll, muzzle, .4f), 5, 3.8f},
          {muzzle, 3, 2.6f},
          {muzzle + Vec3(2, 0, -2), .3f}},
         10);
    rod(mesh, steel, poll + Vec3(2, -1, 2.5f), muzzle + Vec3(0, -.6f, 2.5f), 3.6f, 2, 8);
    rod(mesh, coat, poll + Vec3(-1, -2, 3), poll + Vec3(-1, -2, 10), 1.8f, .3f);
    ball(mesh, dark, poll + Vec3(3.4f, -4, -2), Vec3(1.1f));
    tube(mesh, player_cloth, {{{-10.6f, 0, 0}, 11, 7}, {{-9, 0, 7}, 10, 6.6f}}, 12);
}

void fletching(Mesh& mesh) {
    for (const float lean : {.35f, .75f, 1.15f}) {
        with(mesh, moved(up(20)) * turned(lean, y_axis), [&] {
            rod(mesh, wood, up(-20), up(15), .7f, .7f);
            polygon(mesh, blade, {{-2.6f, 0, 13}, {2.6f, 0, 13}, up(21)});
            for (const float x : {-3.f, 3.f})
                polygon(mesh, x < 0 ? linen : player_cloth, {up(-9), {x, 0, -12}, {x, 0, -20}, up(-18)});
        });
    }
}

void man_at_arms(Mesh& mesh) {
    sword(mesh, {-14, -7, 2}, {15, -7, 36});
    round_shield(mesh, up(18), 13);
}

void heavy_plough(Mesh& mesh) {
    tube(mesh, wood, {{{-12, 0, 8}, 1.6f}, {{2, 0, 17}, 1.6f}, {{19, 0, 13}, 1.3f}});
    for (const float y : {-3.f, 3.f}) tube(mesh, wood, {{{-5, 0, 3}, 1.3f}, {{-13, y, 17}, 1.2f}, {{-19, y, 25}, 1}});
    beam(mesh, timber, {-1, 0, 15}, {-3, 0, 3}, 2.4f);
    polygon(mesh, blade, {{-9, -5, 2}, {10, -1, 1}, {0, -2, 10}, {-9, -6, 11}});
    wheel(mesh, {15, -3, 7}, 7);
}

void paw_prints(Mesh& mesh) {
    constexpr Material print{Pattern::Crag, 0xd0b888};
    for (const Vec3 pad : {Vec3(-7, 0, 6), Vec3(7, 0, 22)}) {
        ball(mesh, print, pad, {5.4f, 1, 4.4f}, 10);
        for (int toe = 0; toe < 4; ++toe)
            ball(mesh, print, pad + Vec3(std::cos(.55f + toe * .68f), 0, std::sin(.55f + toe * .68f)) * 8.6f,
                 {2, 1, 2.8f}, 8);
    }
}

void boot(Mesh& mesh) {
    tube(mesh, horse_leather, {{{-4, 0, 1}, 5}, {{-4, 0, 10}, 4.2f}, {{-5, 0, 26}, 5.8f}}, 10);
    tube(mesh, player_cloth, {{{-5, 0, 22}, 7}, {{-5, 0, 29}, 6.4f}}, 10);
    ball(mesh, horse_leather, {3, 0, 3}, {13, 4.6f, 4.6f}, 12);
    hoop(mesh, brass, {-3, -5, 9}, {2, 2}, .6f);
}

void masonry(Mesh& mesh) {
    for (int row = 0; row < 3; ++row)
        for (int block = 0; block < 3 - row; ++block)
            box(mesh, {Pattern::Crag, 0xa09888}, {block * 11 + row * 4 - 16.f, 0, row * 7.5f},
                {block * 11 + row * 4 - 5.8f, 8, row * 7.5f + 6.8f});
    polygon(mesh, blade, {{0, -3, 17}, {9, -3, 28}, {14, -3, 21}});
    rod(mesh, wood, {11.5f, -3, 24.5f}, {19, -3, 31}, 1.4f, 1.6f);
}

void flask(Mesh& mesh) {
    lathe(mesh, {Pattern::Plain, 0x60a850, .5f}, origin, {{5, 0}, {10.5f, 5}, {11, 11}, {8.5f, 16}}, 14);
    lathe(mesh, {Pattern::Plain, 0xa8c0c8, .5f}, origin, {{8.5f, 16}, {3, 21}, {2.8f, 29}, {4, 30}}, 14);
    fire(mesh, up(30), 3.4f);
}

// A shield with the age's number.
void age_shield(Mesh& mesh, std::string_view numeral) {
    const auto plate = [&](const Material& material, float size, float y) {
        sheet(mesh, material, 8, 8, [&](int i, int j) {
            const float down = j / 8.f;
            const float x = (i - 4) * 4 * std::sqrt(1.001f - down * down * down) * size;
            return Vec3(x, y + x * x * .012f, 22 + (15 - down * 36) * size);
        });
    };
    plate(brass, 1, 0);
    plate(player_paint, .87f, -.8f);
    constexpr Material gilt{.colour = 0xf8d868, .glows = true};
    float x = numeral == "IV" ? -7 : -3.25f * (static_cast<float>(numeral.size()) - 1);
    for (const char letter : numeral) {
        for (const float splay : {-1.f, 1.f})
            beam(mesh, gilt, {x + (letter == 'V' ? 3.5f : 0), -3, 15},
                 {x + (letter == 'V' ? 3.5f + splay * 5 : 0), -3, 30}, 3);
        x += 6.5f;
    }
    for (const float z : {14.5f, 30.5f}) beam(mesh, gilt, {-10, -3, z}, {10, -3, z}, 1.3f);
}

struct Emblem {
    const char* name;
    std::vector<int> techs;
    Backdrop backdrop;
    std::function<void(Mesh&)> model;
};

}  // namespace

void add_emblems(Catalogue& catalogue) {
    const std::vector<Emblem> emblems{
        {"icon_food", {}, Backdrop::None, ham},
        {"icon_wood", {}, Backdrop::None, logs},
        {"icon_stone", {}, Backdrop::None, stone_blocks},
        {"icon_gold", {}, Backdrop::None, coins},
        {"tech_dark_age", {104}, Backdrop::Slate, [](Mesh& mesh) { age_shield(mesh, "I"); }},
        {"tech_feudal_age", {101}, Backdrop::Ember, [](Mesh& mesh) { age_shield(mesh, "II"); }},
        {"tech_castle_age", {102}, Backdrop::Ember, [](Mesh& mesh) { age_shield(mesh, "III"); }},
        {"tech_imperial_age", {103}, Backdrop::Ember, [](Mesh& mesh) { age_shield(mesh, "IV"); }},
        {"tech_loom", {22}, Backdrop::Forest, loom},
        {"tech_wheelbarrow", {213}, Backdrop::Forest, wheelbarrow},
        {"tech_hand_cart", {249}, Backdrop::Forest, [](Mesh& mesh) { cart(mesh, origin, -.5f, "sb"); }},
        {"tech_town_watch", {8, 280}, Backdrop::Slate, town_watch},
        {"tech_double_bit_axe", {202}, Backdrop::Forest, double_axe},
        {"tech_bow_saw", {203, 221}, Backdrop::Forest, bow_saw},
        {"tech_horse_collar", {14}, Backdrop::Forest, horse_collar},
        {"tech_heavy_plow", {13, 12}, Backdrop::Forest, heavy_plough},
        {"tech_tracking", {90}, Backdrop::Forest, paw_prints},
        {"tech_squires", {215}, Backdrop::Slate, boot},
        {"tech_husbandry",
         {39},
         Backdrop::Forest,
         [](Mesh& mesh) { hoop(mesh, steel, up(16), {11, 14}, 2.8f, 2.3f, 7.1f); }},
        {"tech_masonry", {50, 51, 379}, Backdrop::Slate, masonry},
        {"tech_chemistry", {47}, Backdrop::Slate, flask},
        {"tech_gold_mining", {55, 182}, Backdrop::Slate, [](Mesh& mesh) { pick_and(mesh, gold); }},
        {"tech_stone_mining", {278, 279}, Backdrop::Forest, [](Mesh& mesh) { pick_and(mesh, rock); }},
        {"tech_forging", {67, 68, 75}, Backdrop::Ember, forging},
        {"tech_mail_armor", {74, 76, 77}, Backdrop::Ember, [](Mesh& mesh) { mail_shirt(mesh, mail); }},
        {"tech_barding", {81, 82, 80}, Backdrop::Slate, barding},
        {"tech_fletching", {199, 200, 201}, Backdrop::Ember, fletching},
        {"tech_archer_armor", {211, 212, 219}, Backdrop::Slate, [](Mesh& mesh) { mail_shirt(mesh, quilting); }},
        {"tech_man_at_arms", {222}, Backdrop::Ember, man_at_arms},
    };
    for (const Emblem& emblem : emblems) {
        const bool cut_out = emblem.backdrop == Backdrop::None;
        catalogue.icons.push_back(
            {.name = emblem.name,
             .techs = emblem.techs,
             .turn = face_on,
             .pitch = cut_out ? .45f : .2f,
             .backdrop = emblem.backdrop,
             .zoom = cut_out ? 1 : .94f,
             // Lifted clear of the ground, which hides what is under it and dampens what is near it.
             .model = [model = emblem.model](Mesh& mesh) { at(mesh, up(50), 0, [&] { model(mesh); }); }});
    }
}

}  // namespace motte::bake::buildings
