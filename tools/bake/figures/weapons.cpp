// Weapons are a third larger than life, so that they can be seen.
#include "bake/figures/flames.h"
#include "bake/figures/held.h"

namespace motte::bake::figures {
namespace {

constexpr Material yew{.colour = 0x5c3818, .thin = true};

void draw_club(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        tube(mesh, yew, {{up(-3), .9f}, {up(6), 1.1f}, {up(13), 2.2f}, {up(16.5f), 2.1f}, {up(17.5f), .2f}});
        for (const float height : {11.5f, 15.f}) lathe(mesh, forged, up(height), {{2, -1}, {3, 0}, {2, 1}}, 6);
    });
}

template <int Length>
void draw_sword(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        tube(mesh, blade, {{up(2), 1.25f, .7f}, {up(Length - 4), 1, .6f}, {up(Length), .2f}}, 4);
        rod(mesh, brass, {-3.4f, 0, 2.2f}, {3.4f, 0, 2.2f}, .9f, .9f, 4);
        ball(mesh, brass, up(-2.6f), Vec3(1.1f), 4);
    });
}

void draw_spearhead(Mesh& mesh, float from, float length, float width) {
    tube(mesh, blade, {{up(from), .6f}, {up(from + length * .3f), width, width * .7f}, {up(from + length), .15f}}, 4);
}

void draw_spear(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-24), up(30), .7f, .7f, 4);
        rod(mesh, player_paint, up(26), up(30), 1.6f, .9f);
        draw_spearhead(mesh, 30, 9, 1.7f);
    });
}

void draw_pike(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, shaft, up(-24), up(42), .75f, .7f, 4);
        rod(mesh, blade, {-3, 0, 42}, {3, 0, 42}, .6f, .6f, 4);
        draw_spearhead(mesh, 42, 9, 1.3f);
        const float flutter = 1.5f * body.pose.sway;
        polygon(mesh, player_paint, {up(40.5f), {-10, flutter + 2, 36}, up(34.5f)});
    });
}

template <int Reach>
void draw_bow(Mesh& mesh, const Skeleton& body) {
    const bool drawn = body.pose.draw > 0;
    const Vec3 grip = body.arms[1].end;
    const float bend = drawn ? 3 + distance(grip, body.arms[0].end) * .25f : 5.5f;
    const auto stave = [&](float part) { return Vec3{1 - bend * part * part, 0, Reach * part}; };
    in_fist(mesh, body, [&] {
        std::vector<Ring> rings;
        for (const float part : {-1.f, -.7f, -.35f, 0.f, .35f, .7f, 1.f})
            rings.push_back({stave(part), 1.1f - .45f * std::abs(part)});
        tube(mesh, yew, rings, 4);
    });
    const Vec3 nock = drawn ? body.arms[0].end : transformed(body.held, {1 - bend, 0, 0});
    for (const float end : {-1.f, 1.f}) rod(mesh, cord, transformed(body.held, stave(end)), nock, .48f, .48f, 4);
    if (drawn) with(mesh, pointing(nock, grip + up(1) - nock), [&] { draw_arrow(mesh, 24); });
}

void draw_crossbow(Mesh& mesh, const Skeleton& body) {
    const bool loaded = body.pose.draw >= 0;
    const float tips = loaded ? 4 : 6.5f;
    in_fist(mesh, body, [&] {
        rod(mesh, wood, up(-12), up(9), 1.6f, 1.3f, 4);
        for (const float side : {-1.f, 1.f}) {
            tube(mesh, shaft, {{up(8), 1.1f}, {{0, side * 5, 7.4f}, 1}, {{0, side * 10, tips}, .7f}}, 4);
            rod(mesh, cord, {0, side * 10, tips}, {-1, 0, loaded ? -2 : tips}, .45f, .45f, 4);
        }
        if (loaded) with(mesh, moved({-1.8f, 0, -2}), [&] { draw_arrow(mesh, 15); });
    });
}

void draw_held_javelin(Mesh& mesh, const Skeleton& body) {
    if (body.pose.draw >= 0) with(mesh, body.held * moved(up(-14)), [&] { draw_javelin(mesh, 34); });
}

void draw_crozier(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, shaft, up(-26), up(19), .75f, .75f, 4);
        std::vector<Ring> curl{{up(16), 1.2f}};
        for (int step = 0; step < 8; ++step) {
            const float radius = 3.8f - step * .22f;
            curl.push_back({{3.8f - radius * std::cos(step * .8f), 0, 22 + radius * std::sin(step * .8f)}, .95f});
        }
        tube(mesh, brass, curl, 4);
    });
}

template <int Length, const Material& Hilt>
void draw_greatsword(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        tube(mesh, blade, {{up(2), 1.7f, .8f}, {up(Length - 5), 1.4f, .7f}, {up(Length), .2f}}, 4);
        tube(mesh, Hilt, {{{-5.4f, 0, 4}, .8f}, {up(2.4f), 1.1f}, {{5.4f, 0, 4}, .8f}}, 4);
        rod(mesh, dark_leather, up(-6), up(2), .8f, .8f, 4);
        ball(mesh, Hilt, up(-6.4f), Vec3(1.4f), 4);
    });
}

void draw_katana(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] { draw_curved_blade(mesh, 27, 1); });
}

void draw_sabre(Mesh& mesh, const Skeleton& body) {
    if (body.pose.draw >= 0) in_fist(mesh, body, [&] { draw_curved_blade(mesh, 22, 2); });
}

void draw_dane_axe(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, shaft, up(-8), up(25), .85f, .85f, 4);
        for (const float side : {-1.f, 1.f})
            tube(mesh, blade,
                 {{up(21), 1.5f, 1.2f}, {{side * 3.4f, 0, 21}, 2.2f, .9f}, {{side * 7.4f, 0, 21}, 5.4f, .7f}}, 4);
    });
}

void draw_held_francisca(Mesh& mesh, const Skeleton& body) {
    if (body.pose.draw >= 0) in_fist(mesh, body, [&] { draw_francisca(mesh); });
}

void draw_mace(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, shaft, up(-3), up(17), .8f, .8f, 4);
        lathe(mesh, steel, up(17), {{0, -3.6f}, {3.4f, -.4f}, {3.2f, 1.4f}, {.8f, 3}, {0, 5.6f}}, 5);
    });
}

void draw_goad(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-4), up(15), .6f, .6f, 4);
        tube(mesh, blade, {{up(13), .7f}, {{3, 0, 14.5f}, .7f}, {{4, 0, 11}, .3f}}, 4);
    });
}

template <int Fly>
void draw_lance(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        tube(mesh, white_linen, {{up(-12), .8f}, {up(4), 1.5f}, {up(38), .7f}}, 4);
        rod(mesh, steel, up(2), up(6), 3, 1.2f, 6);
        draw_spearhead(mesh, 38, 7, 1.3f);
        sheet(mesh, player_paint, 4, 2, [&](int column, int row) {
            const float out = Fly * column / 4.f * (row == 1 ? .7f : 1);  // A swallow's tail.
            return Vec3{-out, out * .2f * std::sin(column * 1.4f + 3 * body.pose.sway), 37 - row * Fly * .27f};
        });
    });
}

void draw_horse_bow(Mesh& mesh, const Skeleton& body) {
    draw_bow<12>(mesh, body);
    const float bend = body.pose.draw > 0 ? 3 + distance(body.arms[1].end, body.arms[0].end) * .25f : 5.5f;
    in_fist(mesh, body, [&] {
        for (const float end : {-1.f, 1.f})
            rod(mesh, ivory, {1 - bend, 0, end * 12}, {3.5f - bend, 0, end * 16}, .7f, .6f, 4);
    });
}

void draw_arbalest(Mesh& mesh, const Skeleton& body) {
    const bool loaded = body.pose.draw >= 0;
    const float tips = loaded ? 6 : 9;
    in_fist(mesh, body, [&] {
        rod(mesh, timber, up(-13), up(12), 1.8f, 1.5f, 4);
        for (const float side : {-1.f, 1.f}) {
            tube(mesh, blade, {{up(11), 1.1f}, {{0, side * 7, 10}, 1}, {{0, side * 13, tips}, .7f}}, 4);
            rod(mesh, cord, {0, side * 13, tips}, {-1, 0, loaded ? -2 : tips}, .45f, .45f, 4);
            rod(mesh, blade, up(12), {0, side * 2.4f, 16}, .5f, .5f, 4);
        }
        if (loaded) with(mesh, moved({-2, 0, -2}), [&] { draw_arrow(mesh, 17); });
    });
}

void draw_repeater(Mesh& mesh, const Skeleton& body) {
    draw_crossbow(mesh, body);
    in_fist(mesh, body, [&] {
        box(mesh, wood, {-7, -1.4f, -3}, {-1, 1.4f, 9});
        box(mesh, brass, {-7.6f, -1.6f, -3}, {-6.2f, 1.6f, 9});
        rod(mesh, shaft, origin, {-9, 0, body.pose.draw < 0 ? -3 : -10}, .7f, .7f, 4);
    });
}

template <int Length, int Bore, const Material& Metal>
void draw_gun(Mesh& mesh, const Skeleton& body) {
    constexpr float radius = Bore / 10.f;
    in_fist(mesh, body, [&] {
        tube(mesh, wood, {{{2.4f, 0, -13}, 2.4f, 1.2f}, {{.6f, 0, -6}, 1.4f}, {{.8f, 0, Length * .5f}, 1.1f}}, 4);
        lathe(mesh, Metal, {-.6f, 0, 0},
              {{0, -3},
               {radius, -3},
               {radius, Length - 2},
               {radius + .6f, Length - 1.6f},
               {radius + .6f, Length},
               {0, Length}},
              6);
        if (body.pose.draw == -1) draw_flame(mesh, up(Length), up(13), 3.2f, 0);
    });
    const float age = (-body.pose.draw - 1) / 3;
    if (age > 0 && age < 1) draw_smoke(mesh, {Length + 20 + 6 * age, 1, 37 + 8 * age}, 5.5f, age);
}

void draw_sceptre(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, gilding, up(-4), up(17), .7f, .7f, 4);
        ball(mesh, brass, up(13), Vec3(2.3f));
    });
}

void draw_linstock(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-8), up(18), .65f, .65f, 4);
        draw_flame(mesh, up(17.5f), up(5), 1.5f, body.pose.sway);
    });
}

// The relic's chest, borne in both arms.
void draw_reliquary(Mesh& mesh, const Skeleton& body) {
    with(mesh, moved(mix(body.arms[0].end, body.arms[1].end, .5f) + Vec3{2.5f, 0, 1}), [&] {
        box(mesh, brass, {-5, -8, 0}, {5, 8, 1.8f});
        box(mesh, ivory, {-4, -7, 1.8f}, {4, 7, 7});
        for (const float side : {-1.f, 1.f}) {
            polygon(mesh, brass, {{side * 5, -8, 6.6f}, {side * 5, 8, 6.6f}, {0, 8, 12}, {0, -8, 12}});
            polygon(mesh, brass, {{-4.4f, side * 7.2f, 6.6f}, {4.4f, side * 7.2f, 6.6f}, {0, side * 7.2f, 11.6f}});
        }
        rod(mesh, gilding, up(11), up(22), .8f, .8f, 4);
        rod(mesh, gilding, {-2.4f, 2.4f, 18.5f}, {2.4f, -2.4f, 18.5f}, .8f, .8f, 4);
    });
}

constexpr Carriage two_handed{.rest = {.hip = {0, 0, 22.8f},
                                       .twist = .25f,
                                       .left_foot = {-4, 4.8f, 2},
                                       .right_foot = {4, -4.8f, 2},
                                       .right_hand = {9, -3, 29},
                                       .aim = {.35f, -.5f, 1},
                                       .grip = -3.6f},
                              .left_swing = 0,
                              .right_swing = .1f};
constexpr Carriage sloped{.rest = {.right_hand = {6.5f, -8, 30}, .aim = {-.55f, -.25f, 1}, .slide = -9},
                          .right_swing = .05f};
constexpr Carriage over_shoulder{.rest = {.hip = {0, 0, 22.4f},
                                          .lean = .1f,
                                          .twist = .5f,
                                          .left_foot = {-5, 6, 2},
                                          .right_foot = {5, -6, 2},
                                          .right_hand = {6, 7, 33},
                                          .aim = {-.75f, .45f, 1},
                                          .grip = -4.5f},
                                 .left_swing = 0,
                                 .right_swing = .05f,
                                 .breadth = Breadth::Edgewise};
constexpr Carriage at_the_hip{.rest = {.hip = {0, 0, 22.4f},
                                       .twist = -.2f,
                                       .left_foot = {5, 5, 2},
                                       .right_foot = {-5, -5, 2},
                                       .right_hand = {7, -5, 26},
                                       .aim = {.8f, -.6f, .25f},
                                       .pivot = {.6f, .8f, 0},
                                       .slide = -5},
                              .left_swing = .3f,
                              .right_swing = .1f};
constexpr Carriage bow_aloft{.rest = {.lean = -.08f, .right_hand = {10, -13, 38}, .aim = {.1f, -.25f, 1}},
                             .right_swing = .1f,
                             .breadth = Breadth::Edgewise};
constexpr Carriage at_port{.rest = {.right_hand = {8, -9, 29}, .aim = {.25f, -.25f, 1}, .slide = -7},
                           .right_swing = .1f,
                           .breadth = Breadth::Crosswise};
constexpr Carriage borne{.rest = {.lean = -.1f, .left_hand = {9, 5.4f, 24}, .right_hand = {9, -5.4f, 24}},
                         .left_swing = 0,
                         .right_swing = 0};
constexpr Carriage bow_at_side{.rest = {.right_hand = {11.5f, -10, 27}, .aim = {.25f, -.1f, 1}},
                               .right_swing = .25f,
                               .breadth = Breadth::Edgewise};
constexpr Carriage across_chest{
    .rest = {.twist = .2f, .right_hand = {10, -2, 30}, .aim = {.6f, -.55f, .7f}, .pivot = {.6f, .8f, 0}, .grip = -7},
    .left_swing = 0,
    .right_swing = .1f};

}  // namespace

void draw_arrow(Mesh& mesh, float length) {
    constexpr Material point{.colour = 0x80848c, .thin = true};
    constexpr Material fletching{.colour = 0xf0ece0, .thin = true};
    rod(mesh, shaft, origin, up(length - 3), .45f, .45f, 4);
    rod(mesh, fletching, origin, up(4), 1.05f, .45f, 4);
    rod(mesh, point, up(length - 3.5f), up(length), .9f, .2f, 4);
}

void draw_javelin(Mesh& mesh, float length) {
    rod(mesh, ash_pole, origin, up(length - 7), .65f, .75f, 4);
    draw_spearhead(mesh, length - 7, 7, 1.3f);
}

void draw_francisca(Mesh& mesh) {
    rod(mesh, ash_pole, up(-3), up(12), .75f, .75f, 4);
    tube(mesh, blade, {{{-1.4f, 0, 10.6f}, 1.3f, 1}, {{2.4f, 0, 11.4f}, 1.6f, .8f}, {{6.4f, 0, 11.6f}, 3.8f, .7f}}, 4);
}

void draw_curved_blade(Mesh& mesh, float length, float width) {
    tube(mesh, blade,
         {{up(2), 1, .6f},
          {{.6f, 0, length * .4f}, 1, .6f},
          {{-1, 0, length * .75f}, width, .6f},
          {{-2.4f - width * 1.5f, 0, length}, .2f}},
         4);
    ball(mesh, brass, up(2.2f), {2.4f, 1.8f, .7f}, 4);
}

const Held weapons::club{draw_club, carriages::at_guard, &motions::slash};
const Held weapons::short_sword{draw_sword<18>, carriages::at_guard, &motions::slash};
const Held weapons::sword{draw_sword<21>, carriages::at_guard, &motions::slash};
const Held weapons::long_sword{draw_sword<26>, carriages::at_guard, &motions::slash};
const Held weapons::spear{draw_spear, carriages::upright, &motions::thrust};
const Held weapons::pike{draw_pike, carriages::upright, &motions::thrust};
const Held weapons::bow{draw_bow<17>, bow_at_side, &motions::shoot_bow};
const Held weapons::hunting_bow{draw_bow<13>, bow_at_side, &motions::shoot_bow};
const Held weapons::crossbow{draw_crossbow, at_port, &motions::shoot_crossbow};
const Held weapons::javelin{draw_held_javelin, carriages::at_guard, &motions::hurl};
const Held weapons::crozier{draw_crozier, carriages::upright, &motions::preach};
const Held weapons::greatsword{draw_greatsword<31, steel>, two_handed, &motions::hew};
const Held weapons::flamberge{draw_greatsword<36, brass>, two_handed, &motions::hew};
const Held weapons::broadsword{draw_greatsword<27, brass>, carriages::at_hand, &motions::slash};
const Held weapons::katana{draw_katana, two_handed, &motions::hew};
const Held weapons::dane_axe{draw_dane_axe, over_shoulder, &motions::hew};
const Held weapons::francisca{draw_held_francisca, carriages::akimbo, &motions::fling};
const Held weapons::mace{draw_mace, carriages::akimbo, &motions::slash};
const Held weapons::sabre{draw_sabre, carriages::at_guard, &motions::slash};
const Held weapons::thrown_sabre{draw_sabre, carriages::brandished, &motions::fling};
const Held weapons::goad{draw_goad, carriages::at_guard, &motions::slash};
const Held weapons::lance{draw_lance<10>, carriages::upright, &motions::joust};
const Held weapons::banner_lance{draw_lance<17>, carriages::upright, &motions::joust};
const Held weapons::longbow{draw_bow<26>, bow_at_side, &motions::shoot_bow};
const Held weapons::horse_bow{draw_horse_bow, bow_aloft, &motions::shoot_bow};
const Held weapons::arbalest{draw_arbalest, at_port, &motions::shoot_crossbow};
const Held weapons::repeater{draw_repeater, at_the_hip, &motions::pump_crossbow};
const Held weapons::handgun{draw_gun<17, 21, iron>, across_chest, &motions::fire_gun};
const Held weapons::musket{draw_gun<25, 10, forged>, sloped, &motions::fire_gun};
const Held weapons::sceptre{draw_sceptre, carriages::at_hand};
const Held weapons::linstock{draw_linstock, carriages::at_hand};
const Held weapons::reliquary{draw_reliquary, borne};

}  // namespace motte::bake::figures
