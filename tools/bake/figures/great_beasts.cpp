// Camels and elephants.
#include "bake/figures/mounts.h"

namespace motte::bake::figures {
namespace {

// A cloth from `from` to `to` along the back, whose profile runs (half width, height) from the spine to the hem.
void draw_housing(Mesh& mesh, const Material& fringe, float from, float to, const std::vector<Vec2>& profile) {
    const int columns = static_cast<int>((to - from) / 3);
    const int hem = static_cast<int>(profile.size()) - 1;
    both_sides([&](float side) {
        const auto point = [&](int column, int row) {
            const Vec2 place = profile[std::min(row, hem)];
            const float tassel = row > hem ? 2.2f + column % 2 * 2 : 0;
            return Vec3{mix(from, to, static_cast<float>(column) / columns), side * (place.x + column % 2 * row * .12f),
                        place.y - tassel};
        };
        sheet(mesh, player_cloth, columns, hem, point);
        sheet(mesh, fringe, columns, 1, [&](int column, int row) { return point(column, hem + row); });
    });
}

void draw_camel(Mesh& mesh, const Camel& camel, const BeastSkeleton& beast) {
    const Material& wool = camel.humps == 2 ? bearskin : camel.coat;
    draw_legs(mesh, beast, {camel.coat, camel.coat, buff, 4.8f, 1.35f});
    with(mesh, beast.body, [&] {
        tube(mesh, camel.coat,
             {{{-17, 0, 1}, .5f},
              {{-15, 0, 1.4f}, 4.4f},
              {{-8, 0, 2}, 7, 6.2f},
              {{2, 0, .6f}, 8.4f, 6.8f},
              {{10, 0, .4f}, 7.4f, 5.8f},
              {{15, 0, 0}, 3.6f}},
             10);
        tube(mesh, wool,
             {{{-16, 0, 3}, .9f},
              {{-19, beast.pose.swish, -2}, .8f},
              {{-19 - 4 * beast.pose.wind, 3 * beast.pose.swish, -10}, 1.2f}},
             4);
        if (camel.humps == 2) {
            for (const float along : {-10.f, 7.5f}) ball(mesh, wool, {along, 0, 9}, {4.4f, 4, 8.4f}, 8);
            draw_housing(mesh, camel.fringe, camel.armoured ? -14 : -8, camel.armoured ? 10 : 5,
                         {{0, 10.4f}, {5.4f, 8}, {7.7f, 2}, {8, -4}});
        } else {
            ball(mesh, camel.coat, {-4, 0, 6}, {10, 5.4f, 8.4f}, 8);
            draw_housing(mesh, camel.fringe, camel.armoured ? -14 : -8, 7,
                         {{0, 14.8f}, {5.2f, 11}, {7.6f, 3}, {8, camel.armoured ? -5 : -1}});
            for (const float along : {-6.f, 6.f}) rod(mesh, leather, {along, 0, 13}, {along * 1.25f, 0, 20}, 1.8f, 1);
        }
    });
    with(mesh, beast.neck, [&] {
        // It dips from the chest and rises again.
        const std::vector<Ring> neck{{{-2, 0, 0}, 5, 4},
                                     {{3.5f, 0, -5}, 3.8f, 3},
                                     {{10, 0, -6.6f}, 3.1f, 2.6f},
                                     {{17, 0, -3.8f}, 2.6f, 2.3f},
                                     {{22, 0, 0}, 2.3f}};
        tube(mesh, camel.armoured ? camel.fringe : wool, neck, 8);
        if (camel.humps == 2) ball(mesh, wool, {9, 0, -9}, {7, 2.4f, 3.6f});
        rod(mesh, player_paint, {12, 0, -6}, {15.5f, 0, -4.6f}, 3.5f, 3.3f, 6);
    });
    with(mesh, beast.head, [&] {
        tube(mesh, camel.coat,
             {{{-3, 0, 0}, .5f},
              {origin, 3, 2.7f},
              {{4, 0, 0}, 2.4f, 2},
              {{8, 0, -.4f}, 2.1f, 1.8f},
              {{9.6f, 0, -1}, .4f}});
        rod(mesh, player_paint, {4.6f, 0, 0}, {6.2f, 0, 0}, 2.6f, 2.5f, 6);
        if (camel.armoured) ball(mesh, steel, {2, 0, 1.8f}, {4.4f, 2.5f, 1.8f});
        both_sides([&](float side) {
            ball(mesh, eye, {2, side * 2.3f, .8f}, Vec3(.75f), 4);
            rod(mesh, camel.coat, {-1.4f, side * 2, 1}, {-3.4f, side * 3.2f, 3.4f}, 1, .4f, 4);
        });
    });
}

constexpr Material elephant_hide{Pattern::Grain, 0x7c7670};

void draw_elephant_head(Mesh& mesh, bool armoured, const BeastPose& pose) {
    ball(mesh, elephant_hide, {2, 0, 1}, {9.5f, 8.4f, 11}, 10);
    // The trunk hangs and swings, and curls up when the head is tossed.
    const float raised = ramp(-.17f, -.38f, pose.nod);
    std::vector<Ring> trunk{{{6, 0, 0}, 5.6f}};
    for (int joint = 1; joint <= 7; ++joint) {
        const float slope =
            mix(-.75f - joint * .2f + (joint > 4 ? (joint - 4) * .55f : 0), -.7f + joint * .42f, raised);
        const Vec3 step{5.2f * std::cos(slope), pose.swish * .16f * joint, 5.2f * std::sin(slope)};
        trunk.push_back({trunk.back().centre + step, 4.9f - joint * .46f});
    }
    tube(mesh, elephant_hide, trunk, 8);
    ball(mesh, armoured ? brass : player_paint, {6.4f, 0, 4.5f}, {5.8f, 5.4f, 7.6f}, 8);
    both_sides([&](float side) {
        const Vec3 tip{armoured ? 30 : 26, side * 6, -7};
        tube(mesh, ivory,
             {{{7, side * 4.6f, -5}, 1.9f}, {{12, side * 6.6f, -12}, 1.7f}, {{19, side * 7.4f, -13}, 1.3f}, {tip, .4f}},
             5);
        if (armoured) rod(mesh, brass, {12, side * 6.6f, -12}, {15, side * 7, -12.8f}, 2.2f, 2);
        ball(mesh, eye, {6, side * 7.3f, .5f}, Vec3(1), 4);
        with(mesh, moved({2, side * 7.5f, 0}) * turned(-side * (.8f + .16f * pose.swish + .4f * raised)),
             [&] { ball(mesh, {Pattern::Grain, 0x5c5450}, {-7.5f, 0, -1}, {9, 1, 11.5f}, 8); });
    });
}

void draw_howdah(Mesh& mesh) {
    box(mesh, player_paint, {-18, -9, 17}, {0, 9, 28});
    box(mesh, timber, {-17, -8, 27}, {-1, 8, 28.4f});
    box(mesh, brass, {-18.6f, -9.6f, 25.6f}, {.6f, 9.6f, 27.6f});
    for (const float along : {-17.f, -1.f})
        both_sides([&](float side) { rod(mesh, gilding, {along, side * 8, 27}, {along, side * 8, 41}, .8f, .8f, 4); });
    lathe(mesh, player_cloth, {-9, 0, 41}, {{13.5f, 0}, {8, 4.6f}, {2, 7}}, 8);
    lathe(mesh, brass, {-9, 0, 41}, {{13.4f, -2}, {13.6f, 0}}, 8);
    lathe(mesh, brass, {-9, 0, 48}, {{2.2f, 0}, {0, 6}}, 5);
}

void draw_elephant(Mesh& mesh, bool armoured, const BeastSkeleton& beast) {
    for (const BeastLeg& leg : beast.legs) {
        const Vec3 ankle = mix(leg.upper.end, leg.foot, .8f);
        tube(mesh, elephant_hide,
             {{leg.upper.root + up(3), 8, 6},
              {mix(leg.upper.joint, mix(leg.upper.root, leg.upper.end, .5f), .6f), 6.4f, 5.6f},
              {leg.upper.end, 4.9f},
              {ankle, 4.5f},
              {leg.foot, 5.2f}},
             8);
        ball(mesh, {Pattern::Plain, 0x9c9488}, leg.foot, {5.4f, 5.2f, 1.8f}, 8);
    }
    with(mesh, beast.body, [&] {
        tube(mesh, elephant_hide,
             {{{-28, 0, 2}, .5f},
              {{-25.5f, 0, 2}, 9},
              {{-17, 0, 2.5f}, 14.4f, 13},
              {{-4, 0, 2}, 15.6f, 14.4f},
              {{10, 0, 3}, 14.4f, 13},
              {{19, 0, 4}, 10.6f, 9.4f},
              {{25, 0, 5}, 7}},
             12);
        tube(mesh, elephant_hide,
             {{{-26, 0, 8}, 1.6f}, {{-30, beast.pose.swish, 0}, 1.1f}, {{-30, 4 * beast.pose.swish, -14}, 1.2f}}, 4);
        draw_housing(mesh, armoured ? brass : white_linen, armoured ? -22 : -17, 10,
                     {{0, 18.6f}, {8.4f, 16}, {13.8f, 9}, {15.4f, 0}, {15.4f, -7}});
        both_sides([&](float side) {
            ball(mesh, armoured ? brass : white_linen, {-4, side * 15.4f, 1}, {4.6f, 1.4f, 4.6f}, 8);
        });
        if (armoured) {
            draw_howdah(mesh);
            tube(mesh, mail, {{{9, 0, 2}, 15.8f, 14.4f}, {{19.5f, 0, 3}, 12.4f, 10.8f}}, 12);
        }
    });
    with(mesh, beast.head, [&] { draw_elephant_head(mesh, armoured, beast.pose); });
}

}  // namespace

Mount camel(const Camel& breed) {
    return {.draw = [breed](Mesh& mesh, const BeastSkeleton& beast) { draw_camel(mesh, breed, beast); },
            .anatomy = {31, 6.6f, 9.5f, -11, {12, 0, 1}, 22, .72f, .05f},
            .gait = pace,
            .seat = breed.humps == 2 ? Vec3{-1, 0, 12} : up(16),
            .stirrup = {6, 9.5f, -15},
            .scale = breed.humps == 2 ? .93f : 1.03f};
}

Mount elephant(bool armoured) {
    return {.draw = [armoured](Mesh& mesh, const BeastSkeleton& beast) { draw_elephant(mesh, armoured, beast); },
            .anatomy = {35, 14, 13, -15, {19, 0, 5}, 9, .45f, .05f},
            .gait = amble,
            .seat = {13, 0, 19},
            .stirrup = {8, 12, -12},
            .in_battle = goring};
}

}  // namespace motte::bake::figures
