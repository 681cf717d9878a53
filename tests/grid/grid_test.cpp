#include <gtest/gtest.h>

#include <map>

#include "core/random.h"
#include "grid/route.h"

namespace motte {
namespace {

struct Ground {
    Map map;
    Passability passability{.layers = {{.terrains = 1}}};

    explicit Ground(int size) : map{flat_map(size)} { relabel(passability, map); }
    [[nodiscard]] const Layer& layer() const { return passability.layers[0]; }
    void block(TileRect rect) { add_obstacle(passability, map, rect); }

    [[nodiscard]] std::vector<Vec> route(Vec from, Vec to) const {
        RouteSearch search;
        std::vector<Vec> corners;
        find_route(search, layer(), {from, to, 0.2_fx}, corners);
        return corners;
    }
};

Tile any_tile(Random& random, int size) {
    const int x = random_below(random, size);
    return {x, random_below(random, size)};
}

// Whether two labellings cut the ground into the same regions.
bool same_regions(const Layer& a, const Layer& b) {
    std::map<Region, Region> a_to_b{{no_region, no_region}};
    std::map<Region, Region> b_to_a{{no_region, no_region}};
    bool same = true;
    for_each_tile({{0, 0}, {a.size, a.size}}, [&](Tile tile) {
        const Region in_a = region_at(a, tile);
        const Region in_b = region_at(b, tile);
        same = same && a_to_b.emplace(in_a, in_b).first->second == in_b &&
               b_to_a.emplace(in_b, in_a).first->second == in_a;
    });
    return same;
}

TEST(Regions, AWallAcrossTheMapCutsItInTwoUntilItIsBreached) {
    Ground ground{10};
    for (int y = 0; y < 10; ++y) ground.block(rect_of({5, y}));
    EXPECT_NE(region_at(ground.layer(), {0, 0}), region_at(ground.layer(), {9, 9}));
    EXPECT_EQ(nearest_tile_in(ground.layer(), region_at(ground.layer(), {0, 0}), centre_of(Tile{8, 3})), (Tile{4, 3}));
    remove_obstacle(ground.passability, ground.map, rect_of({5, 7}));
    EXPECT_EQ(region_at(ground.layer(), {0, 0}), region_at(ground.layer(), {9, 9}));
}

TEST(Regions, NobodySlipsBetweenTilesThatTouchAtACorner) {
    Ground ground{8};
    for (int i = 0; i < 8; ++i) ground.block(rect_of({i, i}));
    EXPECT_TRUE(ground.route(centre_of(Tile{4, 3}), centre_of(Tile{3, 4})).empty());
}

TEST(Regions, KeptUpStepByStepTheyEqualAFreshLabelling) {
    Random random = seeded_random(5);
    Ground ground{16};
    std::vector<TileRect> standing;
    for (int step = 0; step < 1500; ++step) {
        if (std::ssize(standing) > random_below(random, 70)) {
            const auto gone = standing.begin() + random_below(random, static_cast<int>(standing.size()));
            remove_obstacle(ground.passability, ground.map, *gone);
            standing.erase(gone);
        } else {
            const Tile corner = any_tile(random, 16);
            ground.block(standing.emplace_back(TileRect{corner, corner + Tile{1, 1} + any_tile(random, 3)}));
        }
        Passability fresh = ground.passability;
        relabel(fresh, ground.map);
        ASSERT_TRUE(same_regions(ground.layer(), fresh.layers[0])) << "step " << step;
    }
}

TEST(Routes, OpenGroundIsCrossedInOneLineAtAnyAngle) {
    const Vec goal{17.3_fx, 6.1_fx};
    EXPECT_EQ(Ground{20}.route({1.5_fx, 2.2_fx}, goal), std::vector{goal});
}

TEST(Routes, AWallIsRoundedByItsNearerEnd) {
    Ground ground{20};
    ground.block({{10, 2}, {11, 13}});
    Vec at = centre_of(Tile{5, 10});
    Fixed walked;
    const std::vector<Vec> corners = ground.route(at, centre_of(Tile{15, 10}));
    for (auto corner = corners.rbegin(); corner != corners.rend(); at = *corner++) walked += distance(at, *corner);
    EXPECT_EQ(at, centre_of(Tile{15, 10}));
    EXPECT_LT(walked, 12.5_fx);
    EXPECT_LE(corners.size(), 3U);
}

TEST(Routes, ThroughAnyThicketEveryStepIsOnOpenGround) {
    Random random = seeded_random(9);
    int found = 0;
    for (int round = 0; round < 200; ++round) {
        Ground ground{24};
        for (int tree = 0; tree < 170; ++tree) ground.block(rect_of(any_tile(random, 24)));
        const Tile start = any_tile(random, 24);
        const Tile goal = any_tile(random, 24);
        const Region region = region_at(ground.layer(), start);
        const std::vector<Vec> corners = ground.route(centre_of(start), centre_of(goal));
        ASSERT_EQ(!corners.empty(), region != no_region && region == region_at(ground.layer(), goal));
        found += corners.empty() ? 0 : 1;
        Vec at = centre_of(start);
        for (auto corner = corners.rbegin(); corner != corners.rend(); at = *corner++)
            for (int part = 0; part <= 100; ++part)
                ASSERT_TRUE(fits(ground.layer(), at + (*corner - at) * fixed(part) / 100, 0.19_fx))
                    << "round " << round;
    }
    EXPECT_GT(found, 50);
}

}  // namespace
}  // namespace motte
