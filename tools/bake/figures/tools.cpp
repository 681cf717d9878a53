// The villagers' tools, and the loads that they bring home.
#include "bake/figures/held.h"

namespace motte::bake::figures {
namespace {

constexpr Material berry{Pattern::Plain, 0xb82030, .2f};
constexpr Material withies{Pattern::Rings, 0x84683c};
constexpr Material wheat{Pattern::Grain, 0xe0bc60};
constexpr Material scales{Pattern::Plain, 0xb4c8d0, .6f};
constexpr Material netting{Pattern::Rings, 0xc8c0a4};

void draw_knife(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] { tube(mesh, blade, {{up(1), 1, .6f}, {up(7), 1.1f, .6f}, {up(11), .2f}}, 4); });
}

void draw_axe(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-6), up(16), .75f, .75f, 4);
        tube(mesh, forged, {{{-2, 0, 14}, 1.5f, 1.2f}, {{1.5f, 0, 14}, 1.6f, 1}, {{5.6f, 0, 13.2f}, 3.4f, .7f}}, 4);
    });
}

void draw_pick(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-6), up(17), .75f, .75f, 4);
        tube(mesh, forged,
             {{{-8, 0, 13.4f}, .5f},
              {{-4, 0, 15.4f}, 1.1f},
              {up(16), 1.5f},
              {{4, 0, 15.4f}, 1.1f},
              {{8.5f, 0, 13}, .5f}},
             4);
    });
}

void draw_mallet(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-2.5f), up(10), .75f, .75f, 4);
        box(mesh, forged, {-3.2f, -1.7f, 8}, {3.4f, 1.7f, 11.6f});
    });
}

void draw_hoe(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        rod(mesh, ash_pole, up(-11), up(23), .7f, .7f, 4);
        tube(mesh, forged, {{{-1, 0, 23}, 1}, {{2, 0, 23}, .9f, 2.2f}, {{6, 0, 21.5f}, .7f, 2.8f}}, 4);
    });
}

void draw_crook(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] {
        tube(mesh, ash_pole,
             {{up(-26), .7f},
              {up(18), .7f},
              {{.8f, 0, 21}, .7f},
              {{3.2f, 0, 22.4f}, .7f},
              {{5.6f, 0, 21}, .7f},
              {{5.8f, 0, 17}, .7f}},
             4);
    });
}

// An open basket, whose rim is `radius` across the origin, heaped with lumps of something.
void draw_creel(Mesh& mesh, float radius, float depth, const Material& contents, float lump) {
    lathe(mesh, withies, origin, {{0, -depth}, {radius * .7f, -depth}, {radius, -depth * .4f}, {radius, 0}});
    lathe(mesh, dark_leather, origin, {{radius + .3f, -.9f}, {radius + .3f, .3f}, {0, -.5f}});
    for (int index = 0; index < 7; ++index) {
        const Vec3 place = index == 0 ? up(lump) : polar(index * tau / 6, radius * .55f, lump * .3f);
        if (contents.pattern == Pattern::Crag)
            boulder(mesh, contents, place, Vec3(lump));
        else
            ball(mesh, contents, place, Vec3(lump), 5);
    }
}

void draw_basket(Mesh& mesh, const Skeleton& body) {
    with(mesh, moved(body.arms[0].end - up(5)), [&] {
        draw_creel(mesh, 4, 4, berry, 1.1f);
        tube(mesh, ash_pole,
             {{{-4, 0, 0}, .6f}, {{-2.8f, 0, 4}, .6f}, {up(5), .6f}, {{2.8f, 0, 4}, .6f}, {{4, 0, 0}, .6f}}, 4);
    });
}

void draw_net(Mesh& mesh, const Skeleton& body) {
    in_fist(mesh, body, [&] { rod(mesh, ash_pole, up(-10), up(19), .7f, .7f, 4); });
    const auto bag = [&](int column, int row) {
        const Vec3 hoop = polar(tau * column / 8, 4.6f - row * row * 1.05f);
        return transformed(body.held, {0, hoop.x, 23 + hoop.y}) - up(row * 3.6f);
    };
    sheet(mesh, netting, 8, 2, bag, true);
    for (int side = 0; side < 8; ++side) rod(mesh, shaft, bag(side, 0), bag(side + 1, 0), .6f, .6f, 4);
}

// Runs `draw` over the left shoulder, which is the camera's side, with +z forwards along the load.
template <class Draw>
void on_shoulder(Mesh& mesh, const Skeleton& body, const Draw& draw) {
    with(mesh, body.chest * pointing({-2, 7.6f, 16.6f}, {1, .15f, .1f}), draw);
}

// Runs `draw` between the hands.
template <class Draw>
void in_arms(Mesh& mesh, const Skeleton& body, const Draw& draw) {
    with(mesh, moved((body.arms[0].end + body.arms[1].end) / 2.f + Vec3{1.5f, 0, 2.5f}), draw);
}

void draw_logs(Mesh& mesh, const Skeleton& body) {
    constexpr Material rind{Pattern::Grain, 0x7c5834};
    on_shoulder(mesh, body, [&] {
        for (const Vec3 middle : {Vec3{.8f, -1.2f, 1}, Vec3{1.4f, 3, -1.5f}, Vec3{-2.6f, 1, -.5f}}) {
            rod(mesh, rind, middle - up(12), middle + up(12), 2.4f, 2.3f, 6);
            for (const float end : {-12.f, 12.f}) ball(mesh, straw, middle + up(end), {2.2f, 2.2f, .5f});
        }
    });
}

void draw_sheaf(Mesh& mesh, const Skeleton& body) {
    on_shoulder(mesh, body, [&] {
        tube(mesh, wheat, {{up(9.2f), .1f}, {up(9), 3.6f}, {up(1), 2.4f}, {up(-8), 4.6f}, {up(-12), 2}}, 8);
        rod(mesh, leather, up(0), up(2), 2.8f, 2.8f, 8);
        for (int ear = 0; ear < 9; ++ear)
            ball(mesh, straw, polar(ear * 2.4f, 1.7f * std::sqrt(ear + .5f), -12), {1.3f, 1.3f, 3.4f}, 4);
    });
}

void draw_meat(Mesh& mesh, const Skeleton& body) {
    on_shoulder(mesh, body, [&] {
        tube(mesh, flesh, {{up(1), 2.6f}, {up(-1), 3.2f}, {{1, 0, -6}, 5}, {{2, 0, -10}, 4.4f}}, 8);
        ball(mesh, white_linen, {2, 0, -10}, {4.2f, 4.2f, 1}, 8);
        ball(mesh, flesh, {2, 0, -10.4f}, {3.2f, 3.2f, 1.2f}, 8);
        rod(mesh, white_linen, up(1), up(4), 2.6f, 1.2f, 8);
        rod(mesh, bone, up(3), up(10), 1.1f, 1);
        ball(mesh, bone, up(10), Vec3(1.7f));
    });
}

void draw_catch(Mesh& mesh, const Skeleton& body) {
    on_shoulder(mesh, body, [&] {
        rod(mesh, ash_pole, {2, 0, 10}, {0, 0, -18}, .7f, .7f, 4);
        for (const float along : {-8.5f, -13.f, -17.5f}) {
            const auto at_depth = [&](float depth) { return Vec3{depth, body.pose.sway * depth * .1f, along}; };
            tube(mesh, scales,
                 {{at_depth(1), .4f},
                  {at_depth(4), 2, 1.4f},
                  {at_depth(8), 1.8f, 1.3f},
                  {at_depth(12), .6f},
                  {at_depth(14.5f), 2, .5f}});
        }
    });
}

void draw_gold(Mesh& mesh, const Skeleton& body) {
    in_arms(mesh, body, [&] { draw_creel(mesh, 5.4f, 4.5f, gold, 3.4f); });
}

void draw_berries(Mesh& mesh, const Skeleton& body) {
    in_arms(mesh, body, [&] { draw_creel(mesh, 5.4f, 5, berry, 2); });
}

void draw_stone(Mesh& mesh, const Skeleton& body) {
    constexpr Material quarried{Pattern::Crag, 0x94969c};
    in_arms(mesh, body, [&] {
        box(mesh, quarried, {-4, -5, -3}, {4, 5, 3});
        boulder(mesh, quarried, {0, 0, 4}, {3.6f, 4.2f, 2.8f});
    });
}

constexpr Carriage on_the_arm{.rest = {.left_hand = {3, 11, 24}}, .left_swing = .3f, .right_swing = 1};
constexpr Carriage shoulder_load{
    .rest = {.lean = .08f, .tilt = .07f, .left_hand = {7, 8, 36}}, .left_swing = 0, .right_swing = 1};
constexpr Carriage armful{.rest = {.lean = -.12f, .left_hand = {8, 5.4f, 25}, .right_hand = {8, -5.4f, 25}},
                          .left_swing = 0,
                          .right_swing = 0};

}  // namespace

const Held tools::nothing{.carriage = {.right_swing = 1}};
const Held tools::knife{draw_knife, carriages::lowered, &motions::stab};
const Held tools::cleaver{draw_knife, carriages::lowered, &motions::butcher};
const Held tools::axe{draw_axe, carriages::at_hand, &motions::chop};
const Held tools::pick{draw_pick, carriages::at_hand, &motions::dig};
const Held tools::mallet{draw_mallet, carriages::lowered, &motions::hammer};
const Held tools::hoe{draw_hoe, carriages::shouldered, &motions::hoe};
const Held tools::crook{draw_crook, carriages::upright};
const Held tools::basket{draw_basket, on_the_arm, &motions::pick_fruit};
const Held tools::net{draw_net, carriages::shouldered, &motions::cast_net};

const Held loads::logs{draw_logs, shoulder_load};
const Held loads::sheaf{draw_sheaf, shoulder_load};
const Held loads::meat{draw_meat, shoulder_load};
const Held loads::fish{draw_catch, shoulder_load};
const Held loads::gold{draw_gold, armful};
const Held loads::berries{draw_berries, armful};
const Held loads::stone{draw_stone, armful};

}  // namespace motte::bake::figures
