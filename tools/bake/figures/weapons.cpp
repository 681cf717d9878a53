// Weapons are a third larger than life, so that they can be seen.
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

constexpr Carriage bow_at_side{
    .rest = {.right_hand = {11.5f, -10, 27}, .aim = {.25f, -.1f, 1}, .pivot = {.5f, .85f, 0}}, .right_swing = .25f};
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

const Held weapons::club{draw_club, carriages::at_guard, &motions::slash};
const Held weapons::short_sword{draw_sword<18>, carriages::at_guard, &motions::slash};
const Held weapons::sword{draw_sword<21>, carriages::at_guard, &motions::slash};
const Held weapons::long_sword{draw_sword<26>, carriages::at_guard, &motions::slash};
const Held weapons::spear{draw_spear, carriages::upright, &motions::thrust};
const Held weapons::pike{draw_pike, carriages::upright, &motions::thrust};
const Held weapons::bow{draw_bow<17>, bow_at_side, &motions::shoot_bow};
const Held weapons::hunting_bow{draw_bow<13>, bow_at_side, &motions::shoot_bow};
const Held weapons::crossbow{draw_crossbow, across_chest, &motions::shoot_crossbow};
const Held weapons::javelin{draw_held_javelin, carriages::at_guard, &motions::hurl};
const Held weapons::crozier{draw_crozier, carriages::upright, &motions::preach};

}  // namespace motte::bake::figures
