// Still lifes for the icons of resources, technologies and ages.
#include "bake/buildings/props.h"
#include "bake/buildings/walls.h"
#include "bake/interface/emblems.h"
#include "bake/nature/nature.h"

namespace motte::bake::emblems {
namespace {

using namespace buildings;  // NOLINT(google-build-using-namespace): these are the props of a town.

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
void barding(Mesh& mesh, const Material& armour) {
    constexpr Material coat{Pattern::Grain, 0x80502c, .2f};
    const Vec3 poll{2, 0, 29};
    const Vec3 muzzle{16, 0, 15};
    tube(mesh, armour, {{{-10, 0, 2}, 10, 6}, {{-6, 0, 17}, 7.6f, 5}, {poll, 5, 4}}, 12);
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

void cuirass(Mesh& mesh) {
    mail_shirt(mesh, steel);
    for (const float hand : {-1.f, 1.f}) ball(mesh, steel, {hand * 10, 0, 27}, {6, 5.5f, 4.6f}, 10);
    rod(mesh, brass, {0, -5, 14}, {0, -5, 28}, .8f, .8f);
}

void crucible(Mesh& mesh) {
    constexpr Material melt{.colour = 0xf8a030, .glows = true};
    with(mesh, moved({-8, 0, 18}) * turned(1, y_axis), [&] {
        lathe(mesh, iron, origin, {{0, -6}, {7, -4}, {9, 4}, {9, 12}}, 12);
        ball(mesh, melt, up(12), {8, 8, 1.4f}, 10);
    });
    tube(mesh, melt, {{{5, -2, 19}, 2}, {{9, -2, 14}, 1.4f}, {{10, -2, 3}, 1.2f}});
    box(mesh, dressed, {-4, -6, 0}, {19, 4, 4});
    box(mesh, melt, {-1, -4, 4}, {16, 2, 4.4f});
}

void furnace(Mesh& mesh) {
    lathe(mesh, {Pattern::Brick, 0xa87058}, origin, {{16, 0}, {15, 12}, {8, 24}, {8, 28}}, 14);
    ball(mesh, {.colour = 0xf8a030, .glows = true}, {0, -15, 5}, {6, 2, 7}, 10);
    fire(mesh, up(27), 6.5f);
}

void bodkin(Mesh& mesh) {
    with(mesh, turned(.7f, y_axis), [&] {
        rod(mesh, wood, origin, up(16), 2, 2, 8);
        tube(mesh, steel, {{up(14), 2.6f}, {up(22), 2}, {up(26), 5}, {up(46), .1f}}, 4);
    });
}

void bracer(Mesh& mesh) {
    with(mesh, turned(.7f, y_axis), [&] {
        rod(mesh, horse_leather, origin, up(26), 8, 5.6f, 12);
        for (const float z : {3.f, 13.f, 23.f})
            rod(mesh, brass, up(z - 1), up(z + 1), 8.5f - z * .09f, 8.4f - z * .09f, 12);
        ball(mesh, flesh, up(32), {6.4f, 5, 7}, 10);
    });
}

void lantern(Mesh& mesh) {
    lathe(mesh, {.colour = 0xf8d070, .glows = true}, origin, {{8, 3}, {10, 22}}, 6);
    for (int bar = 0; bar < 6; ++bar)
        rod(mesh, iron, polar(bar * tau / 6, 8.4f, 3), polar(bar * tau / 6, 10.4f, 22), 1, 1);
    lathe(mesh, iron, origin, {{10, 0}, {9, 3}}, 6);
    lathe(mesh, iron, origin, {{12, 22}, {2, 30}}, 6);
    hoop(mesh, iron, up(33), {4, 4}, .9f);
}

void long_saw(Mesh& mesh) {
    nature::sawn_log(mesh, {0, -8, 6}, {3, 14, 6}, 10);
    polygon(mesh, blade, {{-20, -9, 22}, {-20, -9, 18}, {-8, -9, 13}, {8, -9, 13}, {20, -9, 18}, {20, -9, 22}});
    for (const float x : {-20.f, 20.f}) rod(mesh, wood, {x, -9, 14}, {x, -9, 32}, 1.7f, 2, 8);
}

void mine_shaft(Mesh& mesh, const Material& mineral) {
    box(mesh, dark, {-12, 4, 0}, {12, 5, 28});
    for (const float x : {-14.f, 14.f}) beam(mesh, wood, {x, 2, 0}, {x * .85f, 2, 30}, 4.4f);
    beam(mesh, wood, {-18, 1, 30}, {18, 1, 30}, 4.6f);
    for (const Vec3 lump : {Vec3(-7, -5, 5), Vec3(7, -6, 5), Vec3(0, -2, 8)})
        boulder(mesh, mineral, lump, Vec3(lump.z + 1.5f));
}

void heated_shot(Mesh& mesh) {
    fire(mesh, {0, 6, 12}, 12);
    ball(mesh, {.pattern = Pattern::Crag, .colour = 0xb83818, .glows = true}, {0, -8, 11}, Vec3(11), 12);
}

void strongbox(Mesh& mesh) {
    at(mesh, origin, -.4f, [&] {
        box(mesh, wood, {-15, -8, 0}, {15, 8, 13});
        box(mesh, timber, {-15, 8, 13}, {15, 10, 28});
        for (const float x : {-12.f, 0.f, 12.f}) box(mesh, iron, {x - 1.3f, -8.5f, 0}, {x + 1.3f, 8, 13.2f});
        for (const float x : {-7.f, 0.f, 7.f}) ball(mesh, gold, {x, 0, 13}, {7, 6.5f, 6}, 8);
    });
}

void balance(Mesh& mesh) {
    lathe(mesh, brass, origin, {{9, 0}, {2, 3}, {1.3f, 33}, {2.6f, 35}, {0, 38}}, 8);
    rod(mesh, brass, {-14, 0, 29}, {14, 0, 33}, 1.2f, 1.2f);
    for (const Vec3 hook : {Vec3(-14, 0, 29), Vec3(14, 0, 33)}) {
        for (const float x : {-6.f, 6.f}) rod(mesh, brass, hook, hook + Vec3(x, 0, -16), .5f, .5f);
        lathe(mesh, brass, hook - up(20), {{0, 0}, {5, 1}, {7, 4}}, 10);
    }
}

void chalice(Mesh& mesh) {
    lathe(mesh, brass, origin, {{10, 0}, {2.4f, 4}, {2, 9}, {4, 11}, {2, 14}, {9, 19}, {12, 31}}, 14);
    lathe(mesh, red_paint, origin, {{11.4f, 30}, {0, 30}}, 14);
}

void candle(Mesh& mesh) {
    lathe(mesh, brass, origin, {{12, 0}, {11, 2}, {3, 3}, {6, 8}}, 12);
    lathe(mesh, ivory, origin, {{4.4f, 7}, {4.4f, 25}, {0, 25}}, 10);
    fire(mesh, up(26), 5);
}

struct StillLife {
    const char* name;
    int tech;  // 0 for a good.
    Backdrop backdrop;
    Emblem model;
};

template <class Argument>
Emblem made_of(void (*model)(Mesh&, const Argument&), Argument argument) {
    return [=](Mesh& mesh) { model(mesh, argument); };
}

}  // namespace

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

void add_still_lifes(Catalogue& catalogue) {
    using enum Backdrop;
    constexpr Material scales{Pattern::Wattle, 0xd8a858, .4f};
    constexpr Material studded{Pattern::Lattice, 0xb8b8b8, .4f};
    const std::vector<StillLife> all{
        {"icon_food", 0, None, ham},
        {"icon_wood", 0, None, logs},
        {"icon_stone", 0, None, stone_blocks},
        {"icon_gold", 0, None, coins},
        {"tech_dark_age", 104, Slate, [](Mesh& mesh) { age_shield(mesh, "I"); }},
        {"tech_feudal_age", 101, Ember, [](Mesh& mesh) { age_shield(mesh, "II"); }},
        {"tech_castle_age", 102, Ember, [](Mesh& mesh) { age_shield(mesh, "III"); }},
        {"tech_imperial_age", 103, Ember, [](Mesh& mesh) { age_shield(mesh, "IV"); }},
        {"tech_loom", 22, Forest, loom},
        {"tech_wheelbarrow", 213, Forest, wheelbarrow},
        {"tech_hand_cart", 249, Forest, [](Mesh& mesh) { cart(mesh, origin, -.5f, "sb"); }},
        {"tech_town_watch", 8, Slate, town_watch},
        {"tech_town_patrol", 280, Slate, lantern},
        {"tech_double_bit_axe", 202, Forest, double_axe},
        {"tech_bow_saw", 203, Forest, bow_saw},
        {"tech_two_man_saw", 221, Forest, long_saw},
        {"tech_horse_collar", 14, Forest, horse_collar},
        {"tech_gold_mining", 55, Slate, made_of(pick_and, gold)},
        {"tech_gold_shaft_mining", 182, Slate, made_of(mine_shaft, gold)},
        {"tech_stone_mining", 278, Forest, made_of(pick_and, rock)},
        {"tech_stone_shaft_mining", 279, Forest, made_of(mine_shaft, rock)},
        {"tech_coinage", 23, Forest, coins},
        {"tech_banking", 17, Forest, strongbox},
        {"tech_guilds", 15, Forest, balance},
        {"tech_forging", 67, Slate, forging},
        {"tech_iron_casting", 68, Slate, crucible},
        {"tech_blast_furnace", 75, Slate, furnace},
        {"tech_scale_mail", 74, Ember, made_of(mail_shirt, scales)},
        {"tech_chain_mail", 76, Ember, made_of(mail_shirt, mail)},
        {"tech_plate_mail", 77, Ember, cuirass},
        {"tech_scale_barding", 81, Slate, made_of(barding, scales)},
        {"tech_chain_barding", 82, Slate, made_of(barding, mail)},
        {"tech_plate_barding", 80, Ember, made_of(barding, steel)},
        {"tech_fletching", 199, Ember, fletching},
        {"tech_bodkin_arrow", 200, Ember, bodkin},
        {"tech_bracer", 201, Forest, bracer},
        {"tech_padded_archer_armour", 211, Forest, made_of(mail_shirt, quilting)},
        {"tech_leather_archer_armour", 212, Forest, made_of(mail_shirt, horse_leather)},
        {"tech_ring_archer_armour", 219, Forest, made_of(mail_shirt, studded)},
        {"tech_heated_shot", 380, Slate, heated_shot},
        {"tech_atonement", 319, Slate, chalice},
        {"tech_fervour", 252, Ember, candle},
    };
    for (const StillLife& life : all) {
        const bool cut_out = life.backdrop == None;
        catalogue.icons.push_back(
            {.name = life.name,
             .techs = cut_out ? std::vector<int>{} : std::vector{life.tech},
             .turn = face_on,
             .pitch = cut_out ? .45f : .2f,
             .backdrop = life.backdrop,
             .zoom = cut_out ? 1 : .94f,
             // Lifted clear of the ground, which hides what is under it and dampens what is near it.
             .model = [model = life.model](Mesh& mesh) { at(mesh, up(50), 0, [&] { model(mesh); }); }});
    }
}

}  // namespace motte::bake::emblems
