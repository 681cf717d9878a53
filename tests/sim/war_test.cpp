#include "support/scene.h"

namespace motte {
namespace {

// One who will not fight back or move.
Entity add_dummy(Scene& scene, std::string_view key, double x, double y) {
    const Entity dummy = scene.add(red, key, x, y);
    execute(scene.world, red, SetStance{{dummy}, Stance::NoAttack});
    return dummy;
}

double first_hit(Scene& scene, Entity attacker, Entity target) {
    const double before = scene.hit_points(target);
    scene.right_click({attacker}, target);
    scene.run_until([&] { return scene.hit_points(target) < before; }, 30);
    return before - scene.hit_points(target);
}

bool all_idle(const Scene& scene, const Units& units) {
    return std::ranges::all_of(units, [&](Entity unit) { return is_idle(scene.world, unit); });
}

void add_wall(Scene& scene, int x, int from_y, int to_y) {
    for (int y = from_y; y < to_y; ++y) scene.add(gaia, "oak", x + 0.5, y + 0.5);
}

TEST(Combat, DamageIsAttackLessArmourInEachClass) {
    struct Duel {
        const char* attacker;
        const char* target;
        double damage;
    };
    for (const Duel duel : {Duel{"militia", "militia", 4}, Duel{"villager", "house", 6}, Duel{"archer", "militia", 4},
                            Duel{"skirmisher", "archer", 5}, Duel{"archer", "skirmisher", 1},
                            Duel{"spearman", "scout_cavalry", 18}, Duel{"villager", "battering_ram", 6}}) {
        Scene scene;
        const Entity attacker = scene.add(blue, duel.attacker, 10, 10);
        EXPECT_EQ(first_hit(scene, attacker, add_dummy(scene, duel.target, 12, 10)), duel.damage) << duel.attacker;
    }
}

TEST(Combat, HigherGroundAddsAQuarterAndLowerTakesOne) {
    for (const auto& [hill, damage] : {std::pair{0, 5.0}, {11, 3.0}}) {
        Scene scene;
        execute(scene.world, gaia, Paint{.tiles = {{hill, 0}, {hill + 11, 20}}, .elevation = 1});
        const Entity attacker = scene.add(blue, "militia", 10.8, 10);
        EXPECT_EQ(first_hit(scene, attacker, add_dummy(scene, "militia", 11.25, 10)), damage);
    }
}

TEST(Combat, TenBlowsTwoSecondsApartKillAMilitiaWhoseCorpseThenFades) {
    Scene scene;
    const Entity victim = add_dummy(scene, "militia", 11, 10);
    first_hit(scene, scene.add(blue, "militia", 10, 10), victim);
    EXPECT_NEAR(scene.run_until([&] { return !scene.alive(victim); }), 18, 0.05);
    EXPECT_EQ(population(scene.world, red), 0);
    EXPECT_EQ(scene.count(EventKind::Attacked), 1);
    scene.run_for(5);
    EXPECT_EQ(get<Pose>(scene.world, victim).role, Role::Decay);
    scene.run_for(30);
    EXPECT_FALSE(exists(scene.world, victim));
    EXPECT_EQ(check(scene.world, red, Stop{{victim}}), Refusal::NotYours);
}

TEST(Combat, AnArcherShootsFromItsRangeAndARiderCrossingItsFrontEscapes) {
    Scene scene;
    const Entity archer = scene.add(blue, "archer", 5, 20);
    const Entity rider = add_dummy(scene, "scout_cavalry", 14, 20);
    first_hit(scene, archer, rider);
    EXPECT_NEAR(to_double(gap_between(scene.world, archer, rider)), 4, 0.05);

    const int shots = scene.count(EventKind::Shot);
    const double hit_points = scene.hit_points(rider);
    scene.run_until([&] { return scene.count(EventKind::Shot) > shots; });
    scene.order(red, Move{{rider}, point(14, 40)});
    scene.run_for(1.5);
    EXPECT_EQ(scene.hit_points(rider), hit_points);
}

TEST(Combat, ASkirmisherBacksOffToThrow) {
    Scene scene;
    const Entity skirmisher = scene.add(blue, "skirmisher", 10, 10);
    const Entity target = add_dummy(scene, "militia", 10.5, 10);
    first_hit(scene, skirmisher, target);
    EXPECT_GE(gap_between(scene.world, skirmisher, target), 1_fx);
}

TEST(Combat, ATowerShootsByItselfAndAnEmptyTownCenterDoesNot) {
    Scene scene;
    scene.add(blue, "watch_tower", 10.5, 10.5);
    scene.add(blue, "town_center", 36, 36);
    const Entity by_tower = add_dummy(scene, "militia", 15, 10);
    const Entity by_town = add_dummy(scene, "militia", 32, 36);
    scene.run_for(30);
    EXPECT_FALSE(scene.alive(by_tower));
    EXPECT_EQ(scene.hit_points(by_town), 40);
}

TEST(Combat, ABoarTurnsOnItsHunter) {
    Scene scene;
    const Entity hunter = scene.add(blue, "villager", 10, 10);
    scene.right_click({hunter}, scene.add(gaia, "boar", 16, 10));
    scene.run_until([&] { return !scene.alive(hunter); }, 30);
}

TEST(Combat, SixSurroundOneAndAllLandBlows) {
    Scene scene;
    const Entity target = add_dummy(scene, "battering_ram", 20, 20);
    const Units attackers = scene.add_block(blue, "villager", 14, 19, 2, 3);
    scene.right_click(attackers, target);
    scene.run_until(
        [&] { return std::ranges::all_of(attackers, [&](Entity unit) { return has<Striking>(scene.world, unit); }); },
        16);
}

TEST(Stances, EachGoesAsFarAsItShould) {
    const auto meet = [](Stance stance) {
        Scene scene;
        const Entity guard = scene.add(blue, "militia", 10, 10);
        scene.order(blue, SetStance{{guard}, stance});
        const Entity passer = add_dummy(scene, "villager", 13, 10);
        scene.run_for(40);
        return std::pair{scene.alive(passer), scene.distance_to(guard, 10, 10) > 1};
    };
    // Whether the passer-by lives, and whether the guard ends away from its post.
    EXPECT_EQ(meet(Stance::Aggressive), std::pair(false, true));
    EXPECT_EQ(meet(Stance::Defensive), std::pair(false, false));
    EXPECT_EQ(meet(Stance::StandGround), std::pair(true, false));
    EXPECT_EQ(meet(Stance::NoAttack), std::pair(true, false));
}

TEST(Stances, AnAttackMoveFightsOnTheWayAndAPlainMoveDoesNot) {
    for (const bool fights : {true, false}) {
        Scene scene;
        const Units soldier{scene.add(blue, "militia", 5, 10)};
        const Entity passer = add_dummy(scene, "villager", 15, 12);
        scene.order(blue, fights ? Command{AttackMove{soldier, point(30, 10)}} : Command{Move{soldier, point(30, 10)}});
        scene.run_until([&] { return scene.distance_to(soldier[0], 30, 10) < 0.1; }, 60);
        EXPECT_NE(scene.alive(passer), fights);
    }
}

TEST(Walking, AVillagerCoversEightTilesInTenSeconds) {
    Scene scene;
    const Entity villager = scene.add(blue, "villager", 10, 10);
    scene.order(blue, Move{{villager}, point(14.8, 16.4)});
    EXPECT_NEAR(scene.run_until([&] { return is_idle(scene.world, villager); }), 10, 0.05);
    EXPECT_EQ(scene.distance_to(villager, 14.8, 16.4), 0);
}

TEST(Walking, AGoalBeyondAWallBecomesTheNearestGround) {
    Scene scene;
    add_wall(scene, 20, 0, 48);
    const Entity villager = scene.add(blue, "villager", 10, 10);
    scene.order(blue, Move{{villager}, point(30, 30.5)});
    scene.run_until([&] { return is_idle(scene.world, villager); }, 40);
    EXPECT_EQ(scene.distance_to(villager, 19.5, 30.5), 0);
}

TEST(Walking, AWallRaisedAcrossARouteIsWalkedRound) {
    Scene scene;
    const Entity villager = scene.add(blue, "villager", 10, 20);
    scene.order(blue, Move{{villager}, point(30, 20)});
    scene.run_for(3);
    add_wall(scene, 20, 12, 28);
    scene.run_until([&] { return scene.distance_to(villager, 30, 20) == 0; }, 55);
}

TEST(Walking, FortyEachWayPassThroughOneGap) {
    Scene scene;
    add_wall(scene, 24, 0, 23);
    add_wall(scene, 24, 25, 48);
    const Units eastward = scene.add_block(blue, "militia", 12, 22, 5, 8);
    const Units westward = scene.add_block(blue, "militia", 34, 22, 5, 8);
    scene.order(blue, Move{eastward, point(40, 24)});
    scene.order(blue, Move{westward, point(8, 24)});
    scene.run_until([&] { return all_idle(scene, eastward) && all_idle(scene, westward); }, 70);
    for (const Entity unit : eastward) EXPECT_LT(scene.distance_to(unit, 40, 24), 5);
    for (const Entity unit : westward) EXPECT_LT(scene.distance_to(unit, 8, 24), 5);
}

TEST(Walking, ALineOfEnemiesAcrossAGapReallyBlocksIt) {
    Scene scene;
    add_wall(scene, 24, 0, 23);
    add_wall(scene, 24, 25, 48);
    for (const double y : {23.25, 23.75, 24.25, 24.75}) add_dummy(scene, "militia", 24.5, y);
    const Entity villager = scene.add(blue, "villager", 20, 24);
    scene.order(blue, Move{{villager}, point(30, 24)});
    scene.run_until([&] { return is_idle(scene.world, villager); }, 40);
    EXPECT_LT(position_of(scene.world, villager).x, 24.5_fx);
}

TEST(Sight, GroundIsDarkThenSeenThenRemembered) {
    Scene scene{scene_setup(false)};
    const Entity scout = scene.add(blue, "scout_cavalry", 5, 5);
    const Entity foe = add_dummy(scene, "villager", 22, 8);
    const Entity house = scene.add(red, "house", 20, 9);
    scene.order(blue, SetStance{{scout}, Stance::NoAttack});
    EXPECT_EQ(visibility_at(scene.world, blue, {20, 5}), Visibility::Unexplored);
    EXPECT_EQ(check(scene.world, blue, Target{{scout}, house}), Refusal::UnknownTarget);

    scene.order(blue, Move{{scout}, point(21, 6)});
    scene.run_for(20);
    EXPECT_EQ(visibility_at(scene.world, blue, {20, 5}), Visibility::Visible);
    EXPECT_TRUE(sees(scene.world, blue, foe));

    scene.order(blue, Move{{scout}, point(5, 5)});
    scene.run_for(20);
    EXPECT_EQ(visibility_at(scene.world, blue, {20, 5}), Visibility::Explored);
    EXPECT_FALSE(sighting_of(scene.world, blue, foe));
    EXPECT_TRUE(sighting_of(scene.world, blue, house));
}

TEST(Sight, ATreeCutUnseenStandsInMemoryUntilSomeoneLooksAgain) {
    Scene scene{scene_setup(false)};
    const Entity tree = scene.add(gaia, "oak", 20.5, 5.5);
    const Entity scout = scene.add(blue, "villager", 18, 5);
    scene.order(blue, Move{{scout}, point(5, 5)});
    scene.run_for(20);
    get<Supply>(scene.world, tree).left = 5_fx;
    scene.right_click({scene.add(red, "villager", 22, 5)}, tree);
    scene.run_for(300);
    ASSERT_FALSE(exists(scene.world, tree));

    const auto seen_there = [&] {
        std::vector<Sighting> sightings;
        collect_sightings(scene.world, blue, rect_of({20, 5}), sightings);
        return sightings;
    };
    ASSERT_EQ(seen_there().size(), 1U);
    EXPECT_EQ(seen_there()[0].role, Role::Stand);
    scene.right_click({scout}, tree);
    scene.run_for(14);
    EXPECT_TRUE(seen_there().empty());
}

TEST(Conquest, APlayerLeftWithOnlyTowersAndFarmsIsOut) {
    Scene scene{scene_setup(true, Victory::Conquest)};
    scene.add(blue, "militia", 10, 10);
    scene.add(red, "watch_tower", 40.5, 40.5);
    scene.add(red, "farm", 30.5, 40.5);
    const Entity last = add_dummy(scene, "villager", 12, 10);
    scene.run_until([&] { return !scene.alive(last); });
    EXPECT_FALSE(scene.world.decided);
    scene.run_for(1.1);
    EXPECT_EQ(scene.world.players[blue].fate, Fate::Won);
    EXPECT_EQ(check(scene.world, red, Resign{}), Refusal::NotPlaying);
}

TEST(Conquest, AlliesWinTogether) {
    motte::Setup setup = scene_setup();
    setup.players = {{.civ = 1, .team = 1}, {.civ = 2}, {.civ = 3, .team = 1}};
    Scene scene{setup};
    scene.order(red, Resign{});
    scene.step();
    EXPECT_EQ(scene.count(EventKind::Won), 2);
}

}  // namespace
}  // namespace motte
