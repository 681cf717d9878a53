#include "render/cliffs.h"

#include <gtest/gtest.h>

#include <vector>

namespace motte {
namespace {

// The types and frames are those of a cliff that the original made.
TEST(Cliffs, EndsAndCornersShowTheOriginalsFrames) {
    const std::vector<Tile> cells{{30, 39}, {30, 40}, {31, 40}, {32, 40}, {32, 41}, {31, 41}, {31, 42}, {32, 42}};
    const std::span<const Tile> first_half = std::span{cells}.first(5);
    EXPECT_EQ(cliff_frame(first_half, {30, 39}, UnitId{264}), 18);
    EXPECT_EQ(cliff_frame(first_half, {30, 40}, UnitId{264}), 3);
    EXPECT_EQ(cliff_frame(first_half, {31, 40}, UnitId{264}) / 2, 2);
    EXPECT_EQ(cliff_frame(first_half, {32, 40}, UnitId{264}), 15);
    EXPECT_EQ(cliff_frame(cells, {32, 41}, UnitId{269}), 14);
    EXPECT_EQ(cliff_frame(cells, {31, 41}, UnitId{270}), 0);
    EXPECT_EQ(cliff_frame(cells, {31, 42}, UnitId{264}), 3);
}

}  // namespace
}  // namespace motte
