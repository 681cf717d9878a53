#include <gtest/gtest.h>

#include <queue>

#include "core/random.h"
#include "grid/route.h"

namespace motte {
namespace {

// A map on which rectangles rise and fall at random.
struct Thicket {
    Random random;
    Map map;
    Passability passability{.layers = {{.terrains = 1}}};
    std::vector<TileRect> standing;

    Thicket(std::uint64_t seed, int size) : random{seeded_random(seed)}, map{flat_map(size)} {
        relabel(passability, map);
    }
    [[nodiscard]] const Layer& layer() const { return passability.layers[0]; }

    Tile any_tile(int size) {
        const int x = random_below(random, size);
        return {x, random_below(random, size)};
    }
    Vec any_point() {
        const Tile tile = any_tile(map.size * 16);
        return Vec{fixed(tile.x), fixed(tile.y)} / 16;
    }
    void change(int most_standing) {
        if (std::ssize(standing) > most_standing / 2 + random_below(random, most_standing / 2)) {
            const auto gone = standing.begin() + random_below(random, static_cast<int>(standing.size()));
            remove_obstacle(passability, map, *gone);
            standing.erase(gone);
            return;
        }
        const Tile corner = any_tile(map.size);
        const int length = random_between(random, 1, map.size / 4);
        const Tile size = random_chance(random, 50)   ? Tile{1, 1}
                          : random_chance(random, 50) ? Tile{length, 1}
                                                      : Tile{1, length};
        add_obstacle(passability, map, standing.emplace_back(TileRect{corner, corner + size}));
    }
};

// Plain A*, which reads only the counts of obstacles. -1 if there is no way.
int plain_cost(const Thicket& thicket, Tile start, Tile goal) {
    const Map& map = thicket.map;
    const auto is_free = [&](Tile tile) {
        return contains(map, tile) && thicket.passability.obstacles[index_of(map, tile)] == 0;
    };
    if (!is_free(start) || !is_free(goal)) return -1;
    std::vector<int> costs(tile_count(map), 1 << 30);
    std::priority_queue<std::int64_t> frontier;
    const auto reach = [&](Tile tile, int cost) {
        if (cost >= costs[index_of(map, tile)]) return;
        costs[index_of(map, tile)] = cost;
        frontier.push(-(std::int64_t{cost + octile_cost(tile, goal)} << 20 | tile.y << 10 | tile.x));
    };
    for (reach(start, 0); !frontier.empty();) {
        const Tile at{static_cast<int>(-frontier.top() & 1023), static_cast<int>(-frontier.top() >> 10 & 1023)};
        frontier.pop();
        if (at == goal) return costs[index_of(map, at)];
        for_each_tile(grown(rect_of(at), 1), [&](Tile next) {
            if (is_free(next) && is_free({at.x, next.y}) && is_free({next.x, at.y}))
                reach(next, costs[index_of(map, at)] + octile_cost(at, next));
        });
    }
    return -1;
}

TEST(Search, AgreesWithPlainAStarOnReachAndLengthWhileTheMapChanges) {
    int found = 0;
    int cut_off = 0;
    // The larger is wider than a word of bits.
    for (const int size : {14, 30, 70}) {
        Thicket thicket{static_cast<std::uint64_t>(size), size};
        for (int step = 0; step < size * 5; ++step) thicket.change(size * 5);
        RouteSearch search;
        std::vector<Vec> corners;
        for (int step = 0; step < 24'000 / size; ++step) {
            thicket.change(size * 5);
            const Tile start = thicket.any_tile(size);
            const Tile goal = thicket.any_tile(size);
            const int cost = plain_cost(thicket, start, goal);
            find_route(search, thicket.layer(), {centre_of(start), centre_of(goal), step % 4 == 0 ? 1_fx : 0.2_fx},
                       corners);
            ASSERT_EQ(corners.empty(), cost < 0) << "size " << size << ", step " << step;
            if (!is_open(thicket.layer(), start) || !is_open(thicket.layer(), goal)) continue;

            search_jumps(search.tiles, thicket.layer().narrow, start, goal);
            const std::vector<Tile>& turns = search.tiles.turns;
            int jumped = turns.empty() ? -1 : 0;
            for (std::size_t turn = 1; turn < turns.size(); ++turn) jumped += octile_cost(turns[turn - 1], turns[turn]);
            ASSERT_EQ(jumped, cost) << "size " << size << ", step " << step;
            ++(cost < 0 ? cut_off : found);
        }
    }
    EXPECT_GT(found, 400);
    EXPECT_GT(cut_off, 50);
}

TEST(Search, WhatItRemembersChangesNeitherItsRoutesNorItsWork) {
    Thicket thicket{3, 60};
    RouteSearch search;
    for (int step = 0; step < 700; ++step) {
        thicket.change(120);
        Passability fresh{thicket.passability.obstacles, {}, {{.terrains = 1}}};
        relabel(fresh, thicket.map);
        const Journey journey{thicket.any_point(), thicket.any_point(), step % 2 == 0 ? 1_fx : 0.3_fx};
        std::vector<Vec> seasoned;
        std::vector<Vec> first_time;
        ASSERT_EQ(find_route(search, thicket.layer(), journey, seasoned),
                  find_route(search, fresh.layers[0], journey, first_time));
        ASSERT_EQ(seasoned, first_time) << "step " << step;
    }
}

TEST(Search, KeepsABodyOfAnySizeClearOfCorners) {
    Thicket thicket{4, 30};
    RouteSearch search;
    std::vector<Vec> corners;
    for (int step = 0; step < 400; ++step) {
        thicket.change(50);
        const Fixed radius = 0.2_fx * (1 + step % 4);
        Vec at = centre_of(thicket.any_tile(30));
        find_route(search, thicket.layer(), {at, centre_of(thicket.any_tile(30)), radius}, corners);
        for (auto corner = corners.rbegin(); corner != corners.rend(); at = *corner++)
            for (int part = 0; part <= 60; ++part)
                ASSERT_TRUE(
                    fits(thicket.layer(), at + (*corner - at) * fixed(part) / 60, clearance_for(radius) - 0.01_fx))
                    << step;
    }
}

TEST(Search, AWideBodyTakesTheWideGapUnlessThatIsALongWayRound) {
    Thicket thicket{1, 60};
    for (const TileRect wall :
         {TileRect{{30, 0}, {31, 10}}, {{30, 11}, {31, 14}}, {{30, 16}, {31, 50}}, {{30, 51}, {31, 60}}})
        add_obstacle(thicket.passability, thicket.map, wall);
    const auto crosses_at = [&](int y, Fixed radius) {
        RouteSearch search;
        std::vector<Vec> corners;
        find_route(search, thicket.layer(), {centre_of(Tile{20, y}), centre_of(Tile{40, y}), radius}, corners);
        Vec before = centre_of(Tile{20, y});
        for (; corners.back().x < 30.5_fx; corners.pop_back()) before = corners.back();
        const Vec leg = corners.back() - before;
        return round_int(before.y + leg.y * (30.5_fx - before.x) / leg.x - 0.25_fx);
    };
    EXPECT_EQ(crosses_at(10, 0.45_fx), 10);
    EXPECT_EQ(crosses_at(10, 0.8_fx), 15);
    EXPECT_EQ(crosses_at(50, 0.8_fx), 50);
}

TEST(Search, TheNearestTileOfARegionIsTheNearestOfAllItsTiles) {
    Thicket thicket{5, 70};
    for (int step = 0; step < 500; ++step) {
        thicket.change(300);
        const Region region = region_at(thicket.layer(), thicket.any_tile(70));
        const Vec point = thicket.any_point();
        Fixed least = 100'000_fx;
        for_each_tile(bounds_of(thicket.map), [&](Tile tile) {
            if (is_open(thicket.layer(), tile) && (region == no_region || region_at(thicket.layer(), tile) == region))
                least = std::min(least, length_squared(centre_of(tile) - point));
        });
        const Tile nearest = nearest_tile_in(thicket.layer(), region, point).value_or(Tile{-999, 0});
        ASSERT_EQ(length_squared(centre_of(nearest) - point), least) << "step " << step;
    }
}

}  // namespace
}  // namespace motte
