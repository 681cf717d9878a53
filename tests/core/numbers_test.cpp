#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <limits>

#include "core/decimal.h"
#include "core/game_time.h"
#include "core/geometry.h"
#include "core/random.h"

namespace motte {
namespace {

template <class Property>
bool holds_for_all(Property property) {
    const rc::detail::TestParams params{.seed = 1, .maxSuccess = 500};
    rc::detail::TestListenerAdapter quiet;
    return rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params, quiet)
        .template is<rc::detail::SuccessResult>();
}

TEST(Fixed, ADatsFloatAndTomlsDecimalAreTheSameNumber) {
    EXPECT_EQ(to_fixed(0.31F), 0.31_fx);
    EXPECT_EQ(to_fixed(0.31), 0.31_fx);
    EXPECT_EQ(to_fixed(-1.15F), -1.15_fx);
}

TEST(Fixed, NonsenseFromAFileBecomesANumberThatFits) {
    EXPECT_EQ(to_fixed(std::numeric_limits<float>::quiet_NaN()), 0_fx);
    EXPECT_EQ(to_fixed(-std::numeric_limits<double>::infinity()), -1'000'000'000_fx);
    EXPECT_EQ(to_fixed(1e-40F), 0_fx);
}

TEST(Fixed, RoundsTowardsTheRightSideOfZero) {
    EXPECT_EQ(floor_int(-0.25_fx), -1);
    EXPECT_EQ(ceil_int(-0.25_fx), 0);
    EXPECT_EQ(ceil_int(2.01_fx), 3);
    EXPECT_EQ(round_int(12.5_fx), 13);
}

TEST(Fixed, ARootIsTheLargestThatDoesNotOvershoot) {
    EXPECT_TRUE(holds_for_all([](std::uint64_t bits) {
        const Fixed square{static_cast<std::int64_t>(bits >> 2)};
        const Int128 root = sqrt(square).raw >> 16;
        RC_ASSERT(bool{root * root <= square.raw && (root + 1) * (root + 1) > square.raw});
    }));
}

TEST(Fixed, DivisionUndoesMultiplication) {
    EXPECT_TRUE(holds_for_all([](std::int32_t a, std::uint16_t b) {
        const Fixed number{std::int64_t{a} * 4096};
        const Fixed factor = 1_fx + fixed(b) / 100;
        RC_ASSERT(abs(number * factor / factor - number).raw <= 2);
    }));
}

TEST(Geometry, AFootprintSnapsToWholeTiles) {
    EXPECT_EQ(tiles_under({10.3_fx, 9.8_fx}, {1_fx, 1_fx}), (TileRect{{9, 9}, {11, 11}}));
    EXPECT_EQ(tiles_under({10.9_fx, 9.1_fx}, {1.5_fx, 1.5_fx}), (TileRect{{9, 8}, {12, 11}}));
    EXPECT_EQ(tiles_under({10.9_fx, 9.1_fx}, {0.1_fx, 0.1_fx}), rect_of({10, 9}));
}

TEST(GameTime, WorkThatIsDueEachSecondFiresSixtyTimesAMinute) {
    int fired = 0;
    for (Tick tick = 0; tick < ticks_in(60_fx); ++tick) fired += period_ends(tick, 1000) ? 1 : 0;
    EXPECT_EQ(fired, 60);
}

TEST(Random, ADieIsFairAndStreamsDiffer) {
    Random random = seeded_random(1);
    std::array<int, 6> faces{};
    for (int roll = 0; roll < 60'000; ++roll) ++faces.at(random_below(random, 6));
    for (const int count : faces) EXPECT_NEAR(count, 10'000, 400);
    EXPECT_NE(seeded_random(1, 0).state, seeded_random(1, 1).state);
}

}  // namespace
}  // namespace motte
