#include "render/walls.h"

#include <gtest/gtest.h>

#include <vector>

namespace motte {
namespace {

TEST(Walls, RunStraightBetweenPostsAtTheirEndsAndBends) {
    std::vector<Tile> walls{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {2, 2}, {3, 3}, {4, 4}, {5, 3}, {6, 2}, {9, 9}};
    const std::vector<Tile> in_order = walls;
    sort_wall_tiles(walls);
    std::vector<WallRun> runs;
    for (const Tile piece : in_order) runs.push_back(wall_run(walls, piece));
    using enum WallRun;
    EXPECT_EQ(runs, (std::vector{Post, AlongX, Post, AlongY, Post, AcrossScreen, Post, UpScreen, Post, Post}));
}

}  // namespace
}  // namespace motte
