// Hills and water.
#include "core/random.h"
#include "render/landform.h"
#include "studio.h"

namespace motte {
namespace {

using Hills = Studio;
using TheSea = Studio;

TEST_F(Hills, APixelLeadsBackToItselfOnAnyLandHoweverBroken) {
    Random random = seeded_random(3);
    for (const int highest : {1, 3, 7, 16}) {
        for (std::uint8_t& level : world.map.elevation)
            level = static_cast<std::uint8_t>(random_between(random, 0, highest));
        follow_ground(viewpoint.camera, world.map);
        for (int round = 0; round < 500; ++round) {
            const Point pixel{random_below(random, screen.width), random_below(random, screen.height)};
            ASSERT_EQ(to_screen(viewpoint.camera, to_world(viewpoint.camera, pixel)), pixel) << highest;
            // No place is hidden behind another.
            const Vec place = middle + Vec{random_fraction(random) * 8, random_fraction(random) * 8};
            ASSERT_LT(distance(to_world(viewpoint.camera, to_screen(viewpoint.camera, place)), place), 0.2_fx)
                << highest;
        }
    }
}

TEST_F(Hills, AUnitIsDrawnAndClickedAtTheHeightOfItsGround) {
    const Entity unit = add(blue, "militia");
    const Point chest = pixel_at({}) - Point{0, 20};
    raise_hill(3);
    const Point lifted = chest - Point{0, 3 * level_height};
    const Image image = picture();
    EXPECT_EQ(count_pixels(image, square_round(chest, 22), is_blue), 0);
    EXPECT_GT(count_pixels(image, square_round(lifted, 22), is_blue), 20);
    EXPECT_FALSE(pick(view, world, viewpoint, chest));
    EXPECT_EQ(pick(view, world, viewpoint, lifted).value_or(Sighting{}).entity, unit);
}

TEST_F(Hills, AreLitFromTheRight) {
    const Image flat = picture();
    raise_hill(2, 1);
    look_at(viewpoint.camera, middle);
    const Image hill = picture();
    const int level = brightness(flat, screen);
    EXPECT_GT(brightness(hill, square_round(pixel_at({0.5_fx, 2.5_fx}), 16)), level + 10);
    EXPECT_LT(brightness(hill, square_round(pixel_at({-2.5_fx, -0.5_fx}), 16)), level - 10);
}

TEST_F(Hills, CarryTheirFogUpWithThem) {
    raise_hill(7, 12);
    look_at(viewpoint.camera, middle);
    add(blue, "villager");
    const Image clear = picture();
    viewpoint.viewer = blue;
    const Image fogged = picture();
    for (const Vec offset : {Vec{2_fx, -2_fx}, Vec{-2_fx, 2_fx}})
        EXPECT_EQ(count_differences(fogged, clear, square_round(pixel_at(offset), 4)), 0);
    EXPECT_EQ(brightness(fogged, square_round(pixel_at({6_fx, -1.5_fx}), 4)), 0);
}

TEST_F(Hills, AFarmLiesOverTheSlopeAndIsClickedThere) {
    raise_hill(4, 0);
    const Vec site{-1.5_fx, 1.5_fx};
    look_at(viewpoint.camera, middle + site);
    const Entity farm = add(blue, "farm", site);
    const Image sown = picture();
    // The same yard without the field.
    media.units[index_of(rules_of(world, farm).id)] = {};
    const Image bare = picture();
    media = load_media(*rules);
    for (const Vec corner : {Vec{1.3_fx, -1.3_fx}, Vec{-1.3_fx, 1.3_fx}}) {
        EXPECT_GT(count_differences(sown, bare, square_round(pixel_at(site + corner), 2)), 20);
        EXPECT_EQ(pick(view, world, viewpoint, pixel_at(site + corner)).value_or(Sighting{}).entity, farm);
    }
}

TEST_F(Hills, AUnitAtTheFarEdgeOfSightKeepsItsHead) {
    raise_hill(1, 12);
    add(blue, "villager", {-2.5_fx, 2.5_fx});
    add(red, "knight", {0.5_fx, -0.5_fx});
    const int in_daylight = count_pixels(picture(), screen, is_red);
    viewpoint.viewer = blue;
    const Image fogged = picture();
    ASSERT_EQ(brightness(fogged, square_round(pixel_at({0.5_fx, -0.5_fx}) - Point{0, 90}, 3)), 0);
    EXPECT_EQ(count_pixels(fogged, screen, is_red), in_daylight);
}

TEST_F(TheSea, MovesWhileTheLandStaysStill) {
    repaint(world, {{0, 0}, {map_size, 20}}, 1);
    const Image before = picture();
    EXPECT_EQ(count_differences(picture(), before, screen), 0);
    world.tick += 60;
    const Image after = picture();
    EXPECT_GT(count_differences(after, before, square_round(pixel_at({0_fx, -3_fx}), 20)), 1000);
    EXPECT_EQ(count_differences(after, before, square_round(pixel_at({0_fx, 3_fx}), 20)), 0);
}

TEST_F(TheSea, BreaksOnItsShore) {
    repaint(world, {{0, 0}, {map_size, 20}}, 1);
    const auto is_foam = [](Rgba pixel) { return pixel.r > 170 && pixel.b > pixel.r; };
    std::vector<int> foam;
    for (; world.tick < 400; world.tick += 50)
        foam.push_back(count_pixels(picture(), square_round(pixel_at({}), 50), is_foam));
    EXPECT_GT(std::ranges::max(foam), std::ranges::min(foam) + 40);
}

}  // namespace
}  // namespace motte
