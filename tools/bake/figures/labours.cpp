// The villagers' work. Each trade has a movement that can be told from the others at a glance.
#include "bake/figures/motions.h"

namespace motte::bake::figures {

// clang-format off
const Motion motions::chop{.frames = 12, .seconds = 1.2f, .blow = 7, .keys = {
    {0, {.hip = {0, 0, 22.6f}, .lean = .12f, .twist = -.2f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {9, -5, 28}, .aim = {.8f, -.6f, .5f}, .pivot = {0, .6f, .8f}, .grip = -4}},
    {4, {.hip = {-2, -1, 22.6f}, .lean = -.08f, .twist = -1.1f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {-4, -11, 39}, .aim = {-.8f, -.2f, .75f}, .pivot = {.3f, .8f, .5f}, .grip = -5}},
    {5, {.hip = {-2, -1, 22.6f}, .lean = -.1f, .twist = -1.15f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {-4, -11, 40}, .aim = {-.9f, -.1f, .6f}, .pivot = {.3f, .8f, .5f}, .grip = -5}},
    {6, {.hip = {0, 0, 22.4f}, .lean = .1f, .twist = -.5f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {8, -9, 36}, .aim = {.25f, -.65f, .75f}, .pivot = {0, .75f, .65f}, .grip = -4}},
    {7, {.hip = {2, 0, 21.6f}, .lean = .3f, .twist = .3f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {15, -1, 24}, .aim = {1, -.05f, -.15f}, .pivot = {0, .75f, .65f}, .grip = -3.5f,
         .sway = 1}},
    {9, {.hip = {1.5f, 0, 21.8f}, .lean = .27f, .twist = .2f, .left_foot = {-4, 5, 2}, .right_foot = {4.5f, -5, 2},
         .right_hand = {14, -1, 25}, .aim = {1, -.08f, -.15f}, .pivot = {0, .75f, .65f}, .grip = -3.5f}},
}};

const Motion motions::dig{.frames = 12, .seconds = 1.3f, .blow = 7, .keys = {
    {0, {.hip = {-1, 0, 22.4f}, .lean = .3f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {12, -2, 26}, .aim = {1, 0, .4f}, .grip = -5}},
    {4, {.hip = {-1, 0, 23}, .lean = -.15f, .twist = -.3f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {-1, -5, 47}, .aim = {-1, -.1f, .45f}, .grip = -4}},
    {5, {.hip = {-1, 0, 23}, .lean = -.18f, .twist = -.3f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {-1, -5, 48}, .aim = {-1, -.1f, .25f}, .grip = -4}},
    {6, {.hip = {0, 0, 22.6f}, .lean = .2f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {13, -2, 42}, .aim = {.5f, 0, 1}, .grip = -4}},
    {7, {.hip = {-1, 0, 20.6f}, .lean = .7f, .nod = -.2f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {15, -1, 18}, .aim = {1, 0, -.35f}, .grip = -4}},
    {9, {.hip = {-1.5f, 0, 21}, .lean = .62f, .nod = -.2f, .left_foot = {-5, 4.5f, 2}, .right_foot = {5, -4.5f, 2},
         .right_hand = {13, -1, 19}, .aim = {1, 0, -.4f}, .grip = -4}},
}};

// Down on one knee, the left hand steadying the peg.
const Motion motions::hammer{.frames = 8, .seconds = .7f, .blow = 5, .keys = {
    {0, {.hip = {-2, 0, 13.5f}, .lean = .3f, .left_foot = {8, 4, 2}, .right_foot = {-12, -4, 3},
         .left_hand = {14, 3, 16}, .right_hand = {11, -7, 24}, .aim = {.6f, .1f, 1}}},
    {3, {.hip = {-2.5f, 0, 14}, .lean = .12f, .twist = -.45f, .nod = .2f, .left_foot = {8, 4, 2},
         .right_foot = {-12, -4, 3}, .left_hand = {14, 3, 16}, .right_hand = {1, -9, 37}, .aim = {-.8f, 0, .8f}}},
    {4, {.hip = {-2, 0, 13.8f}, .lean = .25f, .twist = -.1f, .left_foot = {8, 4, 2}, .right_foot = {-12, -4, 3},
         .left_hand = {14, 3, 16}, .right_hand = {10, -7, 32}, .aim = {.2f, .1f, 1}}},
    {5, {.hip = {-1.5f, 0, 13.2f}, .lean = .42f, .twist = .25f, .left_foot = {8, 4, 2}, .right_foot = {-12, -4, 3},
         .left_hand = {14, 4, 15}, .right_hand = {13, -4, 17}, .aim = {1, .25f, .05f}}},
}};

const Motion motions::hoe{.frames = 12, .seconds = 1.4f, .blow = 6, .keys = {
    {0, {.hip = {-2, 0, 22.6f}, .lean = .25f, .twist = .5f, .left_foot = {-5, 4, 2}, .right_foot = {4, -4, 2},
         .right_hand = {7, 0, 22}, .aim = {1, -.1f, -.75f}, .grip = -8}},
    {4, {.hip = {-1, 0, 23}, .lean = .08f, .twist = .5f, .left_foot = {-5, 4, 2}, .right_foot = {4, -4, 2},
         .right_hand = {13, 0, 32}, .aim = {1, -.1f, .45f}, .grip = -8}},
    {6, {.hip = {0, 0, 21.8f}, .lean = .55f, .twist = .5f, .left_foot = {-5, 4, 2}, .right_foot = {4, -4, 2},
         .right_hand = {15, 0, 19}, .aim = {1, -.1f, -.72f}, .grip = -8}},
    {10, {.hip = {-2.5f, 0, 22}, .lean = .4f, .twist = .5f, .left_foot = {-5, 4, 2}, .right_foot = {4, -4, 2},
          .right_hand = {7, 0, 19}, .aim = {1, -.1f, -.9f}, .grip = -8}},
}};

// High, then low, and each handful into the basket on the left hip.
const Motion motions::pick_fruit{.frames = 14, .seconds = 2, .keys = {
    {0, {.lean = .1f, .twist = .3f, .nod = .35f, .left_hand = {5, 8, 26}, .right_hand = {8, 3, 26}}},
    {3, {.hip = {2, 0, 23}, .lean = .2f, .twist = .5f, .nod = -.25f, .left_foot = {-2, 4, 3}, .left_hand = {4, 9, 26},
         .right_hand = {21, -4, 37}}},
    {4, {.hip = {2, 0, 23}, .lean = .2f, .twist = .45f, .nod = -.25f, .left_foot = {-2, 4, 3}, .left_hand = {4, 9, 26},
         .right_hand = {19, -3, 33}}},
    {7, {.lean = .15f, .twist = .3f, .nod = .35f, .left_hand = {5, 8, 26}, .right_hand = {8, 3, 26}}},
    {10, {.hip = {-1, 0, 20.5f}, .lean = .7f, .twist = .4f, .left_hand = {6, 9, 21}, .right_hand = {21, -3, 17}}},
    {11, {.hip = {-1, 0, 20.5f}, .lean = .68f, .twist = .35f, .left_hand = {6, 9, 21}, .right_hand = {18, -2, 20}}},
}};

const Motion motions::butcher{.frames = 10, .seconds = 1.1f, .keys = {
    {0, {.hip = {-3, 0, 12.5f}, .lean = .65f, .twist = .2f, .left_foot = {6, 5, 2}, .right_foot = {-12, -4, 3},
         .left_hand = {14, 5, 9}, .right_hand = {16, -2, 11}, .aim = {1, .2f, -.45f}}},
    {3, {.hip = {-4, 0, 12.5f}, .lean = .5f, .twist = -.35f, .left_foot = {6, 5, 2}, .right_foot = {-12, -4, 3},
         .left_hand = {13, 5, 10}, .right_hand = {7, -6, 12}, .aim = {1, .3f, -.5f}}},
    {6, {.hip = {-4, 0, 13}, .lean = .35f, .twist = -.2f, .nod = .2f, .left_foot = {6, 5, 2},
         .right_foot = {-12, -4, 3}, .left_hand = {12, 5, 13}, .right_hand = {10, -7, 25}, .aim = {1, .2f, .5f}}},
}};

// A net on a pole: out, down into the water, and drawn back.
const Motion motions::cast_net{.frames = 14, .seconds = 2.2f, .keys = {
    {0, {.twist = .4f, .left_foot = {-4, 4, 2}, .right_foot = {5, -4, 2}, .right_hand = {10, -1, 29},
         .aim = {1, -.1f, .7f}, .grip = -8}},
    {4, {.hip = {2, 0, 22}, .lean = .45f, .twist = .5f, .left_foot = {-4, 4, 2.5f}, .right_foot = {5, -4, 2},
         .right_hand = {19, -2, 22}, .aim = {1, -.3f, -.6f}, .grip = -8}},
    {8, {.hip = {0, 0, 21.6f}, .lean = .45f, .twist = .8f, .left_foot = {-4, 4, 2}, .right_foot = {5, -4, 2},
         .right_hand = {13, 3, 20}, .aim = {1, .3f, -.65f}, .grip = -8}},
    {11, {.hip = {-2, 0, 22.6f}, .lean = -.05f, .twist = .5f, .left_foot = {-4, 4, 2}, .right_foot = {5, -4, 2},
          .right_hand = {9, 1, 27}, .aim = {1, .1f, .3f}, .grip = -8}},
}};
// clang-format on

}  // namespace motte::bake::figures
