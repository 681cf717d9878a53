#include "files/files.h"
#include "support/scene.h"

namespace motte {
namespace {

struct Trade {
    const char* source;
    Resource good;
    double rate;
    double load;
};

TEST(Gathering, EachJobFillsItsLoadAtItsOwnRateAndBringsItHome) {
    for (const Trade trade :
         {Trade{"berry_bush", Resource::Food, 0.31, 10}, Trade{"sheep", Resource::Food, 0.33, 10},
          Trade{"deer", Resource::Food, 0.41, 35}, Trade{"oak", Resource::Wood, 0.39, 10},
          Trade{"gold_mine", Resource::Gold, 0.38, 10}, Trade{"stone_mine", Resource::Stone, 0.36, 10}}) {
        SCOPED_TRACE(trade.source);
        Scene scene;
        scene.add(blue, "town_center", 10, 10);
        const Entity villager = scene.add(blue, "villager", 13, 10);
        const double before = scene.stock(blue, trade.good);
        scene.right_click({villager}, scene.add(gaia, trade.source, 16.5, 10.5));
        scene.run_until([&] { return scene.carried_by(villager) > 0; });
        EXPECT_NEAR(scene.run_until([&] { return scene.carried_by(villager) >= trade.load; }), trade.load / trade.rate,
                    0.1);
        scene.run_until([&] { return scene.carried_by(villager) == 0; }, 10);
        EXPECT_EQ(scene.stock(blue, trade.good), before + trade.load);
    }
}

TEST(Gathering, AMinerSqueezesPastAFriendWhoStandsInANarrowGap) {
    Scene scene;
    scene.add(blue, "mining_camp", 20, 12);
    Entity far_end = Entity::None;
    for_each_tile({{18, 18}, {23, 22}}, [&](Tile tile) {
        if (tile.x == 20 && tile.y < 20) return;
        const Entity mine = scene.add(gaia, "gold_mine", tile.x + 0.5, tile.y + 0.5);
        if (tile == Tile{20, 20}) far_end = mine;
    });
    scene.add(blue, "villager", 20.31, 18.25);
    const Entity miner = scene.add(blue, "villager", 20.3, 15);
    scene.right_click({miner}, far_end);
    scene.run_until([&] { return scene.carried_by(miner) > 0; }, 20);
}

TEST(Gathering, TwoVillagersOnATreesLastWoodTakeNoMoreThanItHolds) {
    Scene scene;
    const Entity tree = scene.add(gaia, "oak", 10.5, 10.5);
    const Units both{scene.add(blue, "villager", 9, 10.5), scene.add(blue, "villager_female", 12, 10.5)};
    get<Supply>(scene.world, tree).left = 3_fx;
    scene.right_click(both, tree);
    scene.run_for(20);
    EXPECT_EQ(scene.carried_by(both[0]) + scene.carried_by(both[1]), 3);
    EXPECT_TRUE(is_open(land_layer(scene.world), {10, 10}));
}

TEST(Gathering, TwentyWoodcuttersClearATreeLineWithoutJamming) {
    Scene scene;
    scene.add(blue, "lumber_camp", 17, 20);
    Entity first_tree = Entity::None;
    for_each_tile({{20, 15}, {22, 25}},
                  [&](Tile tile) { first_tree = scene.add(gaia, "oak", tile.x + 0.5, tile.y + 0.5); });
    const double wood = 20 * to_double(get<Supply>(scene.world, first_tree).left);
    scene.right_click(scene.add_block(blue, "villager", 12, 18, 4, 5), first_tree);
    // Twenty at 0.39 a second would need 320 s if they never had to walk.
    scene.run_until([&] { return scene.stock(blue, Resource::Wood) >= 200 + wood - 0.01; }, 620);
}

TEST(Gathering, EightMinersRoundOneMineAllKeepWorking) {
    Scene scene;
    scene.add(blue, "mining_camp", 17, 20);
    scene.right_click(scene.add_block(blue, "villager", 12, 18, 2, 4), scene.add(gaia, "gold_mine", 20.5, 20.5));
    scene.run_until([&] { return scene.stock(blue, Resource::Gold) >= 899.99; }, 400);
}

TEST(Gathering, ALoadGoesToTheNearestSiteThatTakesIt) {
    Scene scene;
    scene.add(blue, "mill", 14, 10);
    scene.add(blue, "town_center", 30, 30);
    const Entity camp = scene.add(blue, "lumber_camp", 10, 16);
    const Entity villager = scene.add(blue, "villager", 11, 10);
    scene.right_click({villager}, scene.add(gaia, "oak", 10.5, 10.5));
    scene.run_until([&] { return scene.stock(blue, Resource::Wood) > 200; }, 60);
    EXPECT_LT(gap_between(scene.world, villager, camp), 0.2_fx);
}

TEST(Gathering, ANewJobLosesTheOldLoad) {
    Scene scene;
    const Entity villager = scene.add(blue, "villager", 11, 10);
    scene.right_click({villager}, scene.add(gaia, "berry_bush", 10.5, 10.5));
    scene.run_for(20);
    scene.right_click({villager}, scene.add(gaia, "gold_mine", 12.5, 10.5));
    scene.run_for(4);
    EXPECT_EQ(get<Load>(scene.world, villager).good, Resource::Gold);
    EXPECT_LT(scene.carried_by(villager), 2);
}

TEST(Gathering, ACarcassRots) {
    Scene scene;
    const Entity villager = scene.add(blue, "villager", 11, 10);
    const Entity sheep = scene.add(blue, "sheep", 12, 10);
    scene.right_click({villager}, sheep);
    scene.run_until([&] { return !scene.alive(sheep); });
    scene.order(blue, Stop{{villager}});
    scene.run_for(100);
    EXPECT_NEAR(to_double(get<Supply>(scene.world, sheep).left), 75, 0.1);
}

TEST(Gathering, SheepGoToWhoeverComesNearUnlessTheyAreGuarded) {
    Scene scene;
    const Entity sheep = scene.add(gaia, "sheep", 20, 20);
    const Entity shepherd = scene.add(blue, "villager", 22, 20);
    scene.run_for(1);
    scene.add(red, "villager", 19, 20);
    scene.run_for(1);
    EXPECT_EQ(owner_of(scene.world, sheep), blue);
    scene.order(blue, Move{{shepherd}, point(30, 20)});
    scene.run_for(5);
    EXPECT_EQ(owner_of(scene.world, sheep), red);
}

TEST(Farming, ItsBuilderWorksAFarmUntilItIsSpentAndNobodyElseMay) {
    Scene scene;
    scene.add(blue, "mill", 10, 10);
    const Units both{scene.add(blue, "villager", 12, 13), scene.add(blue, "villager", 13, 13)};
    scene.order(blue, Build{both, scene.type("farm"), point(12.5, 10.5)});
    scene.run_for(30);
    EXPECT_NE(is_idle(scene.world, both[0]), is_idle(scene.world, both[1]));
    scene.run_until([&] { return is_idle(scene.world, both[0]) && is_idle(scene.world, both[1]); }, 700);
    EXPECT_EQ(scene.stock(blue, Resource::Food), 200 + 175);
    EXPECT_EQ(submit(scene.game, blue, Build{both, scene.type("farm"), point(12.5, 10.5)}), Refusal::None);
}

TEST(Building, ThreeBuildersTakeThreeFifthsOfTheTime) {
    for (const auto& [builders, seconds] : {std::pair{1, 50.0}, {3, 30.0}}) {
        Scene scene;
        scene.order(blue, Build{scene.add_block(blue, "villager", 9.9, 12.25, builders, 1), scene.type("barracks"),
                                point(10.5, 10.5)});
        EXPECT_NEAR(scene.run_until([&] { return scene.count(EventKind::Built) == 1; }), seconds, 0.2);
        EXPECT_EQ(scene.stock(blue, Resource::Wood), 25);
        EXPECT_EQ(scene.hit_points(scene.latest(EventKind::Built)), 1200);
    }
}

TEST(Building, QueuedHousesAreRaisedInTurnAndEachHousesFive) {
    Scene scene;
    const Units villager{scene.add(blue, "villager", 10, 10)};
    scene.order(blue, Build{villager, scene.type("house"), point(30, 10)});
    scene.order(blue, Build{villager, scene.type("house"), point(12, 12), true});
    scene.run_until([&] { return population_cap(scene.world, blue) == 5; });
    EXPECT_EQ(scene.distance_to(scene.latest(EventKind::Built), 30, 10), 0);
    scene.run_until([&] { return population_cap(scene.world, blue) == 10; });
}

TEST(Building, ThoseWhoStandOnTheSiteAreNotWalledIn) {
    Scene scene;
    const Entity own = scene.add(blue, "militia", 10.4, 10.5);
    const Entity stray = scene.add(gaia, "deer", 9.6, 9.6);
    scene.order(blue, Build{{scene.add(blue, "villager", 10, 10)}, scene.type("house"), point(10, 10)});
    scene.run_until([&] { return scene.count(EventKind::Built) == 1; }, 35);
    for (const Entity unit : {own, stray})
        EXPECT_TRUE(is_open(land_layer(scene.world), tile_of(position_of(scene.world, unit))));
}

TEST(Building, ARefusalSaysWhy) {
    Scene scene{scene_setup(false)};
    const Units villager{scene.add(blue, "villager", 10, 10)};
    const auto build = [&](const Units& units, const char* key, double x, double y) {
        return check(scene.world, blue, Build{units, scene.type(key), point(x, y)});
    };
    scene.add(gaia, "oak", 11.5, 11.5);
    execute(scene.world, gaia,
            Paint{.tiles = {{8, 8}, {9, 9}}, .terrain = terrain_by_key(*scene.world.rules, "water")});
    EXPECT_EQ(build(villager, "house", 11, 9), Refusal::None);
    EXPECT_EQ(build(villager, "house", 11, 11), Refusal::Occupied);
    EXPECT_EQ(build(villager, "house", 9, 9), Refusal::BadGround);
    EXPECT_EQ(build(villager, "house", 30, 30), Refusal::Unexplored);
    EXPECT_EQ(build(villager, "house", 0, 10), Refusal::OffTheMap);
    EXPECT_EQ(build(villager, "stable", 11, 9), Refusal::NotAvailable);
    EXPECT_EQ(build(villager, "town_center_site", 11, 9), Refusal::NeedWood);
    EXPECT_EQ(build({scene.add(blue, "militia", 10, 11)}, "house", 11, 9), Refusal::CannotDoThat);
    EXPECT_EQ(build({scene.add(red, "villager", 40, 40)}, "house", 11, 9), Refusal::NotYours);
}

TEST(Building, DeletingAFoundationGivesBackWhatIsNotBuilt) {
    Scene scene;
    scene.order(blue, Build{{scene.add(blue, "villager", 10, 11.25)}, scene.type("house"), point(10, 10)});
    scene.run_for(12.4);
    scene.order(blue, Delete{{scene.latest(EventKind::Placed)}});
    scene.step();
    EXPECT_EQ(scene.stock(blue, Resource::Wood), 185);
}

TEST(Building, RepairingHalfABarCostsAQuarterOfThePrice) {
    Scene scene;
    const Entity barracks = scene.add(blue, "barracks", 10.5, 10.5);
    get<Health>(scene.world, barracks).hit_points = 600_fx;
    scene.right_click({scene.add(blue, "villager", 10, 12.25)}, barracks);
    EXPECT_NEAR(scene.run_until([&] { return scene.hit_points(barracks) == 1200; }), 48, 0.2);
    EXPECT_NEAR(scene.stock(blue, Resource::Wood), 200 - 175.0 / 4, 0.01);
}

TEST(Production, AVillagerTakesItsPriceAndTimeAndGoesToWorkAtTheRallyPoint) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    scene.order(blue, SetRally{{town_center}, point(16.5, 10.5), scene.add(gaia, "berry_bush", 16.5, 10.5)});
    scene.order(blue, Train{town_center, scene.type("villager")});
    EXPECT_NEAR(scene.run_until([&] { return population(scene.world, blue) == 1; }), 25, 0.05);
    EXPECT_EQ(scene.stock(blue, Resource::Food), 150);
    scene.run_for(10);
    EXPECT_GT(scene.carried_by(scene.latest(EventKind::Trained)), 1);
}

TEST(Production, TrainingWaitsForAHouseAndSaysSoOnce) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    scene.add_block(blue, "villager", 15, 15, 5, 1);
    scene.order(blue, Train{town_center, scene.type("villager")});
    scene.run_for(60);
    EXPECT_EQ(population(scene.world, blue), 5);
    EXPECT_EQ(scene.count(EventKind::Housed), 1);
    scene.add(blue, "house", 20, 20);
    scene.run_for(26);
    EXPECT_EQ(population(scene.world, blue), 6);
}

TEST(Production, CancellingOrLosingTheBuildingRefundsTheQueue) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    scene.order(blue, Research{town_center, scene.tech("loom")});
    scene.order(blue, Train{town_center, scene.type("villager")});
    scene.run_for(5);
    EXPECT_EQ(check(scene.world, blue, Research{town_center, scene.tech("loom")}), Refusal::NotAvailable);
    scene.order(blue, Cancel{town_center, 0});
    scene.step();
    EXPECT_EQ(scene.stock(blue, Resource::Gold), 100);
    EXPECT_EQ(check(scene.world, blue, Research{town_center, scene.tech("loom")}), Refusal::None);
    scene.order(blue, Delete{{town_center}});
    scene.step();
    EXPECT_EQ(scene.stock(blue, Resource::Food), 200);
}

TEST(Technology, LoomToughensItsPlayersVillagersAndNobodyElses) {
    Scene scene;
    const Entity ours = scene.add(blue, "villager_female", 20, 20);
    const Entity theirs = scene.add(red, "villager", 40, 40);
    scene.order(blue, Research{scene.add(blue, "town_center", 10, 10), scene.tech("loom")});
    EXPECT_NEAR(scene.run_until([&] { return scene.hit_points(ours) == 40; }), 25, 0.05);
    EXPECT_EQ(scene.hit_points(theirs), 25);
}

TEST(Technology, TheFeudalAgeNeedsTwoBuildingsAndBringsNewOnes) {
    Scene scene;
    scene.enrich(blue);
    const Research feudal{scene.add(blue, "town_center", 10, 10), age_techs[1]};
    const Entity barracks = scene.add(blue, "barracks", 20.5, 10.5);
    scene.add(blue, "house", 20, 20);
    EXPECT_EQ(check(scene.world, blue, feudal), Refusal::NotAvailable);
    scene.add(blue, "mill", 30, 10);
    scene.order(blue, feudal);
    EXPECT_FALSE(is_available(scene.world, blue, scene.type("stable")));
    EXPECT_NEAR(scene.run_until([&] { return age_of(scene.world, blue) == 1; }), 130, 0.05);
    EXPECT_TRUE(is_available(scene.world, blue, scene.type("stable")));
    EXPECT_EQ(scene.hit_points(barracks), 1500);
    EXPECT_EQ(check(scene.world, blue, Train{barracks, scene.type("spearman")}), Refusal::None);
    EXPECT_EQ(population_cap(scene.world, blue), 10);
}

TEST(Technology, AnUpgradeChangesLivingUnitsWhichStayThemselves) {
    Scene scene;
    const Entity soldier = scene.add(blue, "militia", 10, 10);
    scene.grant(blue, {"feudal_age", "man_at_arms"});
    EXPECT_EQ(rules_of(scene.world, soldier).key, "man_at_arms");
    EXPECT_EQ(scene.hit_points(soldier), 45);
    EXPECT_EQ(population(scene.world, blue), 1);
}

// The free rules with one line of activities.toml replaced.
std::shared_ptr<const Rules> rules_with_graph(std::string_view line, std::string_view replacement) {
    std::string text = read_text_file(free_set_folder() / "rules" / "activities.toml");
    text.replace(text.find(line), line.size(), replacement);
    auto rules = std::make_shared<Rules>(*free_rules());
    rules->activities = compile_activities(text, "activities.toml");
    return rules;
}

TEST(Activities, EditingTheGatherGraphMakesAVillagerStopAfterOneLoad) {
    const auto food_gained = [](const std::shared_ptr<const Rules>& rules, bool ends_idle) {
        Scene scene{scene_setup(), rules};
        scene.add(blue, "mill", 10, 10);
        const Entity villager = scene.add(blue, "villager", 12, 10);
        scene.right_click({villager}, scene.add(gaia, "berry_bush", 12.5, 10.5));
        scene.run_for(120);
        EXPECT_EQ(is_idle(scene.world, villager), ends_idle);
        return scene.stock(blue, Resource::Food) - 200;
    };
    EXPECT_EQ(food_gained(free_rules(), false), 30);
    EXPECT_EQ(food_gained(rules_with_graph(R"(on = { done = "approach" })", R"(on = { done = "end" })"), true), 10);
}

TEST(Activities, AGraphWhoseTasksEndAtOnceStillLetsTheTickFinish) {
    Scene scene{scene_setup(), rules_with_graph(R"(walk = { task = "walk_to_point" })",
                                                R"(walk = { task = "deliver", on = { done = "walk" } })")};
    const Entity villager = scene.add(blue, "villager", 12, 10);
    scene.order(blue, Move{{villager}, point(20, 20)});
    scene.run_for(5);
    EXPECT_EQ(scene.distance_to(villager, 12, 10), 0);
    EXPECT_FALSE(is_idle(scene.world, villager));
}

}  // namespace
}  // namespace motte
