// Attacks. Each winds up slowly, strikes within a frame or two and recovers.
#include "bake/figures/motions.h"

namespace motte::bake::figures {

// clang-format off
const Motion motions::slash{.frames = 12, .seconds = 1.1f, .blow = 6, .keys = {
    {0, {.hip = {0, 0, 22.4f}, .lean = .08f, .twist = -.25f, .left_foot = {5, 4, 2}, .right_foot = {-5, -4.5f, 2},
         .left_hand = {8, 5, 29}, .right_hand = {5, -10, 28}, .aim = {.6f, -.2f, 1}}},
    {4, {.hip = {-2, 0, 22.4f}, .lean = -.16f, .twist = -.7f, .left_foot = {5, 4, 2}, .right_foot = {-5, -4.5f, 2},
         .left_hand = {8, 3, 31}, .right_hand = {-5, -10, 46}, .aim = {-1, .1f, .45f}}},
    {5, {.hip = {1, 0, 22.2f}, .lean = .1f, .twist = -.1f, .left_foot = {9, 4, 3.5f}, .right_foot = {-5, -4.5f, 2},
         .left_hand = {7, 7, 29}, .right_hand = {9, -7, 46}, .aim = {.2f, -.1f, 1}, .wind = .3f}},
    {6, {.hip = {4, 0, 20.6f}, .lean = .3f, .twist = .5f, .nod = -.2f, .left_foot = {12, 4, 2},
         .right_foot = {-5, -4.5f, 2.5f}, .left_hand = {8, 10, 26}, .right_hand = {22, -3, 30}, .aim = {1, .15f, .1f},
         .wind = .6f}},
    {8, {.hip = {4, 0, 20.2f}, .lean = .38f, .twist = .7f, .nod = -.25f, .left_foot = {12, 4, 2},
         .right_foot = {-5, -4.5f, 2.5f}, .left_hand = {6, 11, 25}, .right_hand = {17, 1, 22},
         .aim = {.8f, .45f, -.45f}, .wind = .2f}},
}};

const Motion motions::stab{.frames = 10, .seconds = 1, .blow = 5, .keys = {
    {0, {.hip = {0, 0, 22.4f}, .lean = .12f, .twist = -.2f, .left_foot = {5, 4, 2}, .right_foot = {-5, -4, 2},
         .left_hand = {9, 6, 29}, .right_hand = {5, -9, 27}, .aim = {1, 0, .6f}}},
    {3, {.hip = {-2, 0, 22.2f}, .twist = -.8f, .left_foot = {5, 4, 2}, .right_foot = {-5, -4, 2},
         .left_hand = {11, 4, 33}, .right_hand = {-7, -10, 30}, .aim = {1, .1f, .2f}}},
    {5, {.hip = {4, 0, 21}, .lean = .3f, .twist = .7f, .nod = -.2f, .left_foot = {11, 4, 2},
         .right_foot = {-5, -4, 2.5f}, .left_hand = {1, 10, 25}, .right_hand = {24, -2, 30}, .aim = {1, .05f, 0},
         .wind = .5f}},
    {6, {.hip = {4, 0, 20.8f}, .lean = .33f, .twist = .7f, .nod = -.2f, .left_foot = {11, 4, 2},
         .right_foot = {-5, -4, 2.5f}, .left_hand = {1, 10, 25}, .right_hand = {23, -2, 28}, .aim = {1, .05f, 0}}},
}};

// Two-handed weapons are used left-handed: that turns the chest towards the camera in the facings that are stored.
const Motion motions::thrust{.frames = 10, .seconds = 1, .blow = 5, .keys = {
    {0, {.hip = {0, 0, 22}, .lean = .1f, .twist = .7f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {10, 3, 28}, .aim = {1, -.18f, .25f}, .grip = -12}},
    {3, {.hip = {-3, 0, 21.8f}, .lean = -.05f, .twist = 1.05f, .left_foot = {-7, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {3, 5, 29}, .aim = {1, -.12f, .14f}, .grip = -13}},
    {5, {.hip = {5, 0, 20}, .lean = .35f, .twist = .5f, .nod = -.3f, .left_foot = {-6, 4, 2.5f},
         .right_foot = {14, -4, 2}, .right_hand = {23, 2, 26}, .aim = {1, -.1f, .06f}, .grip = -9, .wind = .6f}},
    {6, {.hip = {5, 0, 19.8f}, .lean = .37f, .twist = .5f, .nod = -.3f, .left_foot = {-6, 4, 2.5f},
         .right_foot = {14, -4, 2}, .right_hand = {23, 2, 25}, .aim = {1, -.1f, .04f}, .grip = -9}},
}};

const Motion motions::shoot_bow{.frames = 12, .seconds = 1.1f, .blow = 7, .keys = {
    {0, {.twist = .5f, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2}, .left_hand = {-3, 8, 39},
         .right_hand = {11, -4, 29}, .aim = {.45f, 0, 1}, .draw = -1}},
    {2, {.lean = .05f, .twist = .7f, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2},
         .left_hand = {9, 1, 33}, .right_hand = {15, -1, 33}, .aim = {.15f, 0, 1}, .draw = 1}},
    {5, {.hip = {-1, 0, 22.8f}, .lean = -.1f, .twist = 1.25f, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2},
         .left_hand = {-1, 4, 37}, .right_hand = {18, 0, 39}, .aim = {-.12f, 0, 1}, .draw = 1}},
    {6, {.hip = {-1, 0, 22.8f}, .lean = -.11f, .twist = 1.3f, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2},
         .left_hand = {-2, 4, 37}, .right_hand = {18, 0, 39}, .aim = {-.12f, 0, 1}, .draw = 1}},
    {7, {.hip = {-1, 0, 22.8f}, .lean = -.13f, .twist = 1.35f, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2},
         .left_hand = {-9, 6, 39}, .right_hand = {18, 0, 39}, .draw = -1}},
    {9, {.lean = -.04f, .twist = 1, .left_foot = {-5, 3.5f, 2}, .right_foot = {5, -3.5f, 2},
         .left_hand = {-8, 7, 34}, .right_hand = {16, -2, 35}, .aim = {.2f, 0, 1}, .draw = -1}},
}};

const Motion motions::shoot_crossbow{.frames = 12, .seconds = 1.2f, .blow = 5, .keys = {
    {0, {.lean = .05f, .twist = .3f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2}, .right_hand = {11, 1, 28},
         .aim = {1, -.2f, .1f}, .grip = -6}},
    {3, {.hip = {0, 0, 22.6f}, .lean = .1f, .twist = .6f, .nod = .1f, .left_foot = {-5, 4, 2},
         .right_foot = {5, -4, 2}, .right_hand = {14, 2, 35}, .aim = {1, -.03f, .08f}, .grip = -6}},
    {4, {.hip = {0, 0, 22.6f}, .lean = .1f, .twist = .6f, .nod = .1f, .left_foot = {-5, 4, 2},
         .right_foot = {5, -4, 2}, .right_hand = {14, 2, 35}, .aim = {1, -.03f, .08f}, .grip = -6}},
    {5, {.hip = {-1, 0, 22.6f}, .lean = -.04f, .twist = .65f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2},
         .right_hand = {11, 2, 38}, .aim = {1, -.03f, .28f}, .grip = -6, .draw = -1}},
    {8, {.hip = {-2, 0, 22}, .lean = .6f, .twist = .2f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2},
         .right_hand = {10, 0, 16}, .aim = {.35f, 0, -1}, .grip = -3, .draw = -1}},
    {10, {.hip = {-1, 0, 22.6f}, .lean = .25f, .twist = .2f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2},
          .right_hand = {9, 0, 21}, .aim = {.5f, 0, -1}, .grip = -7}},
}};

const Motion motions::hurl{.frames = 12, .seconds = 1.2f, .blow = 6, .keys = {
    {0, {.twist = -.3f, .left_foot = {4, 4, 2}, .right_foot = {-4, -4, 2}, .left_hand = {7, 6, 28},
         .right_hand = {2, -10, 37}, .aim = {1, 0, .35f}}},
    {4, {.hip = {-3, 0, 22}, .lean = -.25f, .twist = -1.1f, .left_foot = {8, 4, 3}, .right_foot = {-6, -4, 2},
         .left_hand = {9, 3, 34}, .right_hand = {-18, -7, 38}, .aim = {1, .05f, .4f}}},
    {5, {.hip = {1, 0, 22}, .twist = -.2f, .left_foot = {10, 4, 2}, .right_foot = {-6, -4, 2},
         .left_hand = {7, 8, 29}, .right_hand = {0, -8, 46}, .aim = {1, .05f, .3f}, .wind = .4f}},
    {6, {.hip = {4, 0, 21.6f}, .lean = .3f, .twist = .6f, .nod = -.3f, .left_foot = {10, 4, 2},
         .right_foot = {-6, -4, 4}, .left_hand = {4, 10, 26}, .right_hand = {21, -3, 40}, .aim = {1, 0, .2f},
         .draw = -1, .wind = .7f}},
    {8, {.hip = {4, 0, 21.2f}, .lean = .4f, .twist = .8f, .nod = -.3f, .left_foot = {10, 4, 2},
         .right_foot = {-6, -4, 4}, .left_hand = {4, 10, 25}, .right_hand = {15, 2, 22}, .draw = -1}},
    {11, {.left_foot = {5, 4, 2}, .right_foot = {-4, -4, 2}, .left_hand = {7, 6, 28}, .right_hand = {5, -7, 31},
          .aim = {.6f, 0, 1}}},
}};

const Motion motions::preach{.frames = 12, .seconds = 1.6f, .blow = 6, .keys = {
    {0, {.left_hand = {8, 6, 31}, .right_hand = {8, -9, 31}, .aim = {.05f, 0, 1}}},
    {4, {.lean = -.15f, .nod = -.35f, .left_hand = {5, 13, 45}, .right_hand = {5, -12, 44}, .aim = {-.1f, -.15f, 1},
         .wind = .3f}},
    {6, {.lean = -.1f, .nod = -.3f, .left_hand = {8, 11, 46}, .right_hand = {8, -10, 45}, .aim = {.15f, -.1f, 1}}},
    {9, {.lean = .15f, .twist = -.2f, .left_hand = {16, 4, 35}, .right_hand = {10, -9, 34}, .aim = {.3f, 0, 1}}},
}};

const Motion motions::bless{.frames = 8, .seconds = 1.6f, .blow = 4, .keys = {
    {0, {.lean = .1f, .nod = .3f, .left_hand = {11, 4, 37}, .right_hand = {7, -9.5f, 29}, .aim = {.1f, 0, 1}}},
    {4, {.lean = .25f, .twist = -.3f, .nod = .35f, .left_hand = {17, 3, 29}, .right_hand = {7, -9.5f, 28},
         .aim = {.15f, 0, 1}}},
}};

const Motion motions::hew{.frames = 12, .seconds = 1.2f, .blow = 6, .keys = {
    {0, {.hip = {0, 0, 22.4f}, .lean = .08f, .twist = .3f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4, 2},
         .right_hand = {10, 2, 29}, .aim = {.7f, .2f, 1}, .grip = -3.6f}},
    {4, {.hip = {-2, 0, 22.6f}, .lean = -.16f, .twist = .9f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4, 2},
         .right_hand = {-1, 7, 43}, .aim = {-1, .1f, .5f}, .grip = -3.6f}},
    {5, {.hip = {1, 0, 22.2f}, .lean = .08f, .twist = .4f, .left_foot = {-5, 4.5f, 2}, .right_foot = {9, -4, 3.5f},
         .right_hand = {10, 3, 44}, .aim = {.15f, .1f, 1}, .grip = -3.6f, .wind = .3f}},
    {6, {.hip = {4, 0, 20.4f}, .lean = .32f, .nod = -.2f, .left_foot = {-5, 4.5f, 2.5f}, .right_foot = {13, -4, 2},
         .right_hand = {21, 0, 29}, .aim = {1, -.05f, .08f}, .grip = -3.6f, .wind = .7f}},
    {8, {.hip = {4, 0, 19.8f}, .lean = .42f, .twist = -.2f, .nod = -.25f, .left_foot = {-5, 4.5f, 2.5f},
         .right_foot = {13, -4, 2}, .right_hand = {16, -2, 21}, .aim = {1, -.35f, -.45f}, .grip = -3.6f, .wind = .2f}},
}};

const Motion motions::fling{.frames = 12, .seconds = 1.3f, .blow = 7, .keys = {
    {0, {.twist = -.2f, .left_foot = {4, 4, 2}, .right_foot = {-4, -4, 2}, .left_hand = {7, 8, 27},
         .right_hand = {6, -10, 29}, .aim = {.5f, -.2f, 1}}},
    {5, {.hip = {-3, 0, 22}, .lean = -.28f, .twist = -.9f, .left_foot = {8, 4, 3}, .right_foot = {-6, -4, 2},
         .left_hand = {11, 4, 35}, .right_hand = {-11, -9, 45}, .aim = {-1, 0, .3f}}},
    {6, {.hip = {1, 0, 22}, .twist = -.1f, .left_foot = {10, 4, 2}, .right_foot = {-6, -4, 2},
         .left_hand = {7, 8, 29}, .right_hand = {5, -8, 48}, .aim = {-.2f, 0, 1}, .wind = .4f}},
    {7, {.hip = {4, 0, 21.6f}, .lean = .3f, .twist = .6f, .nod = -.3f, .left_foot = {10, 4, 2},
         .right_foot = {-6, -4, 4}, .left_hand = {2, 10, 26}, .right_hand = {22, -3, 38}, .draw = -1, .wind = .7f}},
    {9, {.hip = {3, 0, 21.4f}, .lean = .35f, .twist = .7f, .nod = -.3f, .left_foot = {10, 4, 2},
         .right_foot = {-6, -4, 3}, .left_hand = {2, 10, 25}, .right_hand = {13, 0, 22}, .draw = -1}},
    {11, {.left_foot = {5, 4, 2}, .right_foot = {-4, -4, 2}, .left_hand = {7, 8, 27}, .right_hand = {5, -9, 26},
          .aim = {.6f, 0, 1}}},
}};

const Motion motions::joust{.frames = 12, .seconds = 1.3f, .blow = 6, .keys = {
    {0, {.right_hand = {6, -9.5f, 28}, .aim = {.6f, -.1f, 1}}},
    {4, {.lean = -.12f, .twist = -.7f, .right_hand = {-7, -10, 31}, .aim = {1, 0, .1f}}},
    {6, {.lean = .4f, .twist = .5f, .nod = -.3f, .right_hand = {19, -7, 29}, .aim = {1, 0, -.2f}, .wind = .7f}},
    {8, {.lean = .3f, .twist = .4f, .nod = -.2f, .right_hand = {15, -7, 28}, .aim = {1, 0, -.15f}, .wind = .3f}},
}};

const Motion motions::pump_crossbow{.frames = 8, .seconds = .7f, .blow = 2, .keys = {
    {0, {.hip = {0, 0, 22.2f}, .lean = .1f, .twist = .5f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {12, 2, 29}, .aim = {1, -.05f, .15f}, .grip = -6}},
    {2, {.hip = {-1, 0, 22.2f}, .twist = .6f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {10, 2, 30}, .aim = {1, -.05f, .25f}, .grip = -3, .draw = -1}},
    {4, {.hip = {0, 0, 22.2f}, .lean = .1f, .twist = .5f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {12, 2, 29}, .aim = {1, -.05f, .12f}, .grip = -8}},
    {6, {.hip = {-1, 0, 22.2f}, .twist = .6f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {10, 2, 30}, .aim = {1, -.05f, .25f}, .grip = -3, .draw = -1}},
}};

const Motion motions::fire_gun{.frames = 10, .seconds = 1, .blow = 3, .keys = {
    {0, {.twist = .3f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2}, .right_hand = {11, 1, 31},
         .aim = {1, -.2f, .5f}, .grip = -6}},
    {2, {.hip = {0, 0, 22.4f}, .lean = .14f, .twist = .6f, .nod = .1f, .left_foot = {-6, 4, 2},
         .right_foot = {6, -4, 2}, .right_hand = {15, 2, 35}, .aim = {1, -.03f, .03f}, .grip = -6}},
    {3, {.hip = {-.5f, 0, 22.4f}, .lean = .08f, .twist = .6f, .nod = .1f, .left_foot = {-6, 4, 2},
         .right_foot = {6, -4, 2}, .right_hand = {13, 2, 36}, .aim = {1, -.03f, .08f}, .grip = -6, .draw = -1}},
    {4, {.hip = {-2, 0, 22.4f}, .lean = -.14f, .twist = .7f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {8, 2, 39}, .aim = {1, -.03f, .4f}, .grip = -6, .draw = -1.6f}},
    {6, {.hip = {-1, 0, 22.6f}, .lean = -.05f, .twist = .6f, .left_foot = {-6, 4, 2}, .right_foot = {6, -4, 2},
         .right_hand = {9, 2, 36}, .aim = {1, -.1f, .45f}, .grip = -6, .draw = -2.6f}},
    {8, {.twist = .3f, .left_foot = {-5, 4, 2}, .right_foot = {5, -4, 2}, .right_hand = {10, 1, 31},
         .aim = {1, -.2f, .7f}, .grip = -6, .draw = -3.5f}},
}};
// clang-format on

}  // namespace motte::bake::figures
