// What a Kit's right hand can hold.
#pragma once

#include "bake/figures/kit.h"

namespace motte::bake::figures {

namespace weapons {
extern const Held club, short_sword, sword, long_sword, spear, pike, bow, hunting_bow, crossbow, javelin, crozier;
extern const Held greatsword, flamberge, broadsword, katana, dane_axe, francisca, mace, sabre, thrown_sabre, goad;
extern const Held lance, banner_lance, longbow, horse_bow, arbalest, repeater, handgun, musket, sceptre, reliquary;
extern const Held linstock;
}  // namespace weapons

namespace tools {
extern const Held nothing, knife, axe, pick, mallet, hoe, crook, cleaver, basket, net;
}  // namespace tools

namespace loads {
extern const Held logs, gold, stone, berries, sheaf, meat, fish;
}  // namespace loads

// Runs `draw` in the frame of the fist: +z along the shaft, +x towards the edge.
template <class Draw>
void in_fist(Mesh& mesh, const Skeleton& body, const Draw& draw) {
    with(mesh, body.held, draw);
}

namespace carriages {

inline constexpr Carriage lowered{.rest = {.right_hand = {3, -8.8f, 22.5f}, .aim = {1, -.1f, -.25f}},
                                  .right_swing = .7f};
inline constexpr Carriage at_hand{.rest = {.right_hand = {6, -9.5f, 24}, .aim = {1, -.45f, .75f}}, .right_swing = .45f};
inline constexpr Carriage at_guard{.rest = {.hip = {0, 0, 23},
                                            .twist = .1f,
                                            .left_foot = {-3.5f, 4.6f, 2},
                                            .right_foot = {3.5f, -4.6f, 2},
                                            .right_hand = {6, -10, 26},
                                            .aim = {.6f, -.25f, 1}},
                                   .right_swing = .35f};
inline constexpr Carriage upright{
    .rest = {.right_hand = {6.5f, -9.5f, 28}, .aim = {.06f, -.04f, 1}, .pivot = {.4f, .9f, 0}}, .right_swing = .25f};
inline constexpr Carriage shouldered{
    .rest = {.right_hand = {7, -7, 30}, .aim = {-.8f, -.08f, .8f}, .pivot = {0, -1, 0}}, .right_swing = .05f};

}  // namespace carriages

// Missiles point along +z from their tails, here and in flight.
void draw_arrow(Mesh& mesh, float length);
void draw_javelin(Mesh& mesh, float length);
// These have their grips at the origin.
void draw_francisca(Mesh& mesh);
void draw_curved_blade(Mesh& mesh, float length, float width);

}  // namespace motte::bake::figures
