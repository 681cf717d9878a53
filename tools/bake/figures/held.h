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
inline constexpr Carriage brandished{.rest = {.hip = {0, 0, 21},
                                              .lean = .2f,
                                              .twist = -.3f,
                                              .nod = -.2f,
                                              .left_foot = {6, 6, 2},
                                              .right_foot = {-6, -6, 2},
                                              .right_hand = {3, -14, 41},
                                              .aim = {-.35f, .1f, 1}},
                                     .right_swing = .15f};
inline constexpr Carriage akimbo{.rest = {.lean = -.06f,
                                          .left_foot = {2, 6.5f, 2},
                                          .right_foot = {-2, -6.5f, 2},
                                          .right_hand = {5, -17, 33},
                                          .aim = {.1f, -.35f, 1}},
                                 .right_swing = .2f,
                                 .breadth = Breadth::Edgewise};
inline constexpr Carriage under_cover{.rest = {.hip = {-2, 0, 20},
                                               .lean = .3f,
                                               .twist = -.5f,
                                               .nod = -.25f,
                                               .left_foot = {6, 4, 2},
                                               .right_foot = {-9, -4, 2},
                                               .right_hand = {-3, -11, 24},
                                               .aim = {1, -.3f, -.1f}},
                                      .right_swing = .2f};
inline constexpr Carriage eager{.rest = {.lean = .32f, .nod = -.3f, .right_hand = {10, -10, 23}, .aim = {1, -.4f, .1f}},
                                .right_swing = .3f};

}  // namespace carriages

// The same thing, held in another way. A stance of its own is much of what tells a line from afar.
inline Held carried(Held held, const Carriage& carriage) {
    held.carriage = carriage;
    return held;
}

// Missiles point along +z from their tails, here and in flight.
void draw_arrow(Mesh& mesh, float length);
void draw_javelin(Mesh& mesh, float length);
// These have their grips at the origin.
void draw_francisca(Mesh& mesh);
void draw_curved_blade(Mesh& mesh, float length, float width);

}  // namespace motte::bake::figures
