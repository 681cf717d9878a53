// Shelter, ships, gates, monks, siege, standing orders and wildlife.
#include "game/snapshot.h"
#include "sim/lifecycle.h"
#include "sim/monks/relics.h"
#include "sim/shelter/garrison.h"
#include "support/corpus.h"
#include "support/scene.h"

namespace motte {
namespace {

// By the original's ids.
constexpr int transport = 545;
constexpr int monk = 125;
constexpr int monastery = 104;
constexpr int relic = 285;
constexpr int mangonel = 280;
constexpr int packed_trebuchet = 331;
constexpr int gate_along_y = 490;

Entity put_down(Scene& scene, PlayerId player, int type, double x, double y) {
    EXPECT_EQ(execute(scene.world, player, Spawn{static_cast<UnitId>(type), point(x, y)}), Refusal::None) << type;
    return scene.world.events.back().entity;
}

Entity meek(Scene& scene, Entity unit) {
    execute(scene.world, owner_of(scene.world, unit), SetStance{{unit}, Stance::NoAttack});
    return unit;
}

void flood(Scene& scene, int from_x, int to_x) {
    execute(scene.world, gaia, Paint{.tiles = {{from_x, 0}, {to_x, 48}}, .terrain = TerrainId{1}});
}

Setup setup_with(LaterRule rule, bool on) {
    Setup setup = scene_setup();
    setup.later_rules[index_of(rule)] = on;
    return setup;
}

double x_of(const Scene& scene, Entity unit) { return to_double(position_of(scene.world, unit).x); }

TEST(Garrisons, OneInsideCannotBeSeenOrHurtAndArmsTheTownCenter) {
    Scene scene{scene_setup(false)};
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    const Entity villager = scene.add(blue, "villager", 13, 10);
    scene.right_click({villager}, town_center);
    scene.run_for(2);
    const Entity raider = meek(scene, scene.add(red, "militia", 14, 10));
    EXPECT_FALSE(sighting_of(scene.world, red, villager));
    EXPECT_EQ(check(scene.world, red, Target{{raider}, villager}), Refusal::UnknownTarget);
    EXPECT_EQ(check(scene.world, blue, Move{{villager}, point(1, 1)}), Refusal::CannotDoThat);
    scene.run_until([&] { return !scene.alive(raider); }, 30);

    scene.order(blue, Ungarrison{town_center});
    scene.step();
    EXPECT_TRUE(is_idle(scene.world, villager));
    EXPECT_EQ(population(scene.world, blue), 1);
}

TEST(Garrisons, ATowerTakesFiveOnFootAndNoRider) {
    Scene scene;
    const Entity tower = scene.add(blue, "watch_tower", 10.5, 10.5);
    const Units rider{scene.add(blue, "scout_cavalry", 12, 13)};
    EXPECT_EQ(check(scene.world, blue, Target{rider, tower, ActivityKind::Garrison}), Refusal::CannotDoThat);
    scene.right_click(scene.add_block(blue, "archer", 13, 10, 7, 1), tower);
    scene.run_for(15);
    EXPECT_EQ(occupants_of(scene.world, tower).size(), 5U);
    scene.order(blue, Delete{{tower}});
    scene.step();
    EXPECT_EQ(all_with<Body>(scene.world).size(), 8U);
}

TEST(Garrisons, TheBellSheltersVillagersAndTheAllClearSendsThemBackToWork) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    const Entity far_off = scene.add(blue, "villager", 45, 45);
    const Units workers = scene.add_block(blue, "villager", 15, 10, 3, 1);
    scene.right_click(workers, scene.add(gaia, "gold_mine", 17.5, 11.5));
    scene.run_for(5);
    scene.order(blue, RingBell{town_center});
    scene.run_for(12);
    EXPECT_EQ(occupants_of(scene.world, town_center).size(), 3U);
    EXPECT_TRUE(is_idle(scene.world, far_off));
    scene.order(blue, RingBell{town_center});
    scene.run_for(12);
    for (const Entity worker : workers) EXPECT_TRUE(has<Gathering>(scene.world, worker));
}

TEST(Garrisons, ARallyPointOnTheBuildingKeepsRecruitsInside) {
    Scene scene;
    scene.add(blue, "house", 20, 20);
    const Entity barracks = scene.add(blue, "barracks", 10.5, 10.5);
    scene.order(blue, SetRally{{barracks}, point(10.5, 10.5), barracks});
    scene.order(blue, Train{barracks, scene.type("militia")});
    scene.run_for(25);
    EXPECT_EQ(occupants_of(scene.world, barracks).size(), 1U);
}

TEST(Garrisons, RamsTakeInfantryOnlyUnderTheLaterRule) {
    for (const bool on : {false, true}) {
        Scene scene{setup_with(LaterRule::RamGarrison, on)};
        const Entity ram = scene.add(blue, "battering_ram", 10, 10);
        scene.right_click({scene.add(blue, "militia", 12, 10)}, ram);
        scene.run_for(5);
        EXPECT_EQ(occupants_of(scene.world, ram).size(), on ? 1U : 0U);
    }
}

TEST(Garrisons, InfantryButNotArchersMakeARamFasterAndStronger) {
    for (const char* crew : {"militia", "archer"}) {
        Scene scene{setup_with(LaterRule::RamGarrison, true)};
        const Entity ram = scene.add(blue, "battering_ram", 10, 10);
        scene.right_click(scene.add_block(blue, "militia", 12, 10, 1, 1), ram);
        scene.right_click(scene.add_block(blue, crew, 12, 12, 3, 1), ram);
        scene.run_until([&] { return occupants_of(scene.world, ram).size() == 4; }, 15);
        const int pushers = std::string_view{crew} == "militia" ? 4 : 1;

        const Entity house = scene.add(red, "house", 30, 10);
        scene.right_click({ram}, house);
        scene.run_for(2);
        const double from = x_of(scene, ram);
        scene.run_for(10);
        EXPECT_NEAR(x_of(scene, ram) - from, 5 + 0.5 * pushers, 0.1);
        scene.run_until([&] { return scene.count(EventKind::Hit) > 0; });
        EXPECT_EQ(900 - scene.hit_points(house), 127 + 10 * pushers);
    }
}

TEST(Garrisons, AVillagerHandsInItsLoadAtTheDoor) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    const Entity miner = scene.add(blue, "villager", 15, 10);
    scene.right_click({miner}, scene.add(gaia, "gold_mine", 16.5, 10.5));
    scene.run_until([&] { return scene.carried_by(miner) > 4; });
    scene.order(blue, Target{{miner}, town_center, ActivityKind::Garrison});
    scene.run_until([&] { return scene.count(EventKind::Garrisoned) == 1; });
    EXPECT_NEAR(scene.stock(blue, Resource::Gold), 104, 0.1);
}

TEST(TownCenters, SheepAreEatenInTheYardAndOnlyTheHallIsWalkedRound) {
    Scene scene;
    scene.add(blue, "town_center", 10, 10);
    for_each_tile({{8, 8}, {12, 12}}, [&](Tile tile) {
        EXPECT_EQ(is_open(land_layer(scene.world), tile), tile.x < 10 || tile.y >= 10) << tile.x << ", " << tile.y;
    });
    const Entity sheep = scene.add(blue, "sheep", 6, 14);
    const Entity shepherd = scene.add(blue, "villager", 6, 10);
    EXPECT_EQ(check(scene.world, blue, Build{{shepherd}, scene.type("house"), point(9, 11)}), Refusal::Occupied);
    scene.order(blue, Move{{sheep}, point(9, 11)});
    scene.run_until([&] { return scene.distance_to(sheep, 9, 11) < 0.1; }, 20);
    scene.right_click({shepherd}, sheep);
    scene.run_until([&] { return scene.stock(blue, Resource::Food) == 210; });
    EXPECT_NEAR(scene.run_until([&] { return scene.stock(blue, Resource::Food) == 220; }), 10 / 0.33, 0.3);
}

TEST(Building, TheSpanishOfTheConquerorsAreThirtyPercentFaster) {
    SKIP_WITHOUT_CORPUS();
    motte::Setup setup = scene_setup();
    setup.players[0].civ = 14;
    Scene scene{setup, load_rules(find_data(corpus_file("dat/aoc1.0c.dat").string()))};
    scene.order(blue, Build{{scene.add(blue, "villager", 8.75, 10)}, scene.type("house"), point(10, 10)});
    EXPECT_NEAR(scene.run_until([&] { return scene.count(EventKind::Built) == 1; }), 25 / 1.3, 0.2);
}

TEST(Alarms, SoundOnceForEachFightAndAgainAfterAQuiet) {
    Scene scene;
    const auto raid = [&](double x) {
        const Entity raider = scene.add(red, "militia", x, 12);
        scene.right_click({raider}, scene.add(blue, "house", x, 10));
        scene.run_for(15);
        return raider;
    };
    const Units raiders{raid(10), raid(14)};
    EXPECT_EQ(scene.count(EventKind::Attacked), 1);
    scene.order(red, Delete{{raiders[0], raiders[1], raid(30)}});
    EXPECT_EQ(scene.count(EventKind::Attacked), 2);
    scene.run_for(11);
    raid(6);
    EXPECT_EQ(scene.count(EventKind::Attacked), 3);
}

TEST(QueuedOrders, SheepAreEatenInTheOrderGiven) {
    Scene scene;
    scene.add(blue, "town_center", 10, 10);
    const Units shepherds = scene.add_block(blue, "villager", 13, 8, 1, 6);
    const Units flock{scene.add(blue, "sheep", 14, 10), scene.add(blue, "sheep", 14, 15)};
    const Entity nearer = scene.add(blue, "sheep", 15, 10);
    for (const Entity sheep : flock) scene.order(blue, Target{shepherds, sheep, std::nullopt, true});
    scene.run_until([&] { return !scene.alive(flock[1]); });
    EXPECT_FALSE(has<Supply>(scene.world, flock[0]));
    EXPECT_TRUE(scene.alive(nearer));
}

TEST(Production, ACrowdAtTheDoorSpreadsOutInsteadOfStacking) {
    Scene scene;
    const Entity barracks = scene.add(blue, "barracks", 20.5, 20.5);
    for (int castle = 0; castle < 3; ++castle) scene.add(blue, "castle", 4 + 5 * castle, 4);
    for (int batch = 0; batch < 4; ++batch) {
        scene.enrich(blue);
        for (int soldier = 0; soldier < 12; ++soldier) scene.order(blue, Train{barracks, scene.type("militia")});
        scene.run_for(12 * 22);
    }
    ASSERT_EQ(population(scene.world, blue), 48);
    for (const Entity a : all_with<Body>(scene.world))
        for (const Entity b : all_with<Body>(scene.world))
            EXPECT_TRUE(a == b || gap_between(scene.world, a, b) > -0.1_fx);
}

TEST(Transports, FerrySoldiersAcrossAStrait) {
    Scene scene;
    flood(scene, 15, 30);
    const Entity ship = put_down(scene, blue, transport, 15.5, 10);
    const Units soldiers = scene.add_block(blue, "militia", 10, 10, 3, 1);
    scene.right_click(soldiers, ship);
    scene.run_until([&] { return occupants_of(scene.world, ship).size() == 3; }, 15);
    scene.order(blue, WorkAt{{ship}, ActivityKind::Unload, point(33, 20)});
    scene.run_until([&] { return occupants_of(scene.world, ship).empty(); }, 30);
    for (const Entity soldier : soldiers) EXPECT_GT(x_of(scene, soldier), 30);
}

TEST(Transports, SunkOrConvertedOnAnyTickOfBoardingThePopulationAddsUp) {
    for (int moment = 0; moment < 160; ++moment) {
        for (const bool sunk : {true, false}) {
            Scene scene;
            flood(scene, 15, 30);
            const Entity ship = put_down(scene, blue, transport, 15.5, 10);
            const Units soldiers = scene.add_block(blue, "militia", 13, 10, 3, 1);
            scene.right_click(soldiers, ship);
            for (int step = 0; step < moment; ++step) scene.step();
            const int aboard = static_cast<int>(occupants_of(scene.world, ship).size());
            if (sunk) {
                kill(scene.world, ship);
            } else {
                pin_rules(scene.world, ship);
                change_owner(scene.world, ship, red);
            }
            scene.run_for(1);
            ASSERT_EQ(population(scene.world, blue), sunk ? 3 - aboard : 3) << moment;
            ASSERT_EQ(population(scene.world, red), sunk ? 0 : 1) << moment;
            ASSERT_EQ(all_with<Inside>(scene.world).size(), sunk ? 0U : aboard) << moment;
            ASSERT_TRUE(moment < 159 || aboard == 3);
        }
    }
}

// A wall across the map at x = 24, with a gate in it.
Entity wall_with_gate(Scene& scene) {
    for (int y = 0; y < 48; ++y)
        if (y < 22 || y >= 26) scene.add(blue, "stone_wall", 24.5, y + 0.5);
    return put_down(scene, blue, gate_along_y, 24.5, 24);
}

TEST(Gates, AdmitFriendsUntilLockedAndEnemiesOnlyOnceBroken) {
    Scene scene;
    const Entity gate = wall_with_gate(scene);
    const Entity ours = meek(scene, scene.add(blue, "scout_cavalry", 20, 10));
    const Entity theirs = meek(scene, scene.add(red, "scout_cavalry", 20, 40));
    const auto send = [&](Entity unit, double x) {
        scene.order(owner_of(scene.world, unit), Move{{unit}, point(x, 30)});
        scene.run_for(25);
        return x_of(scene, unit) == x;
    };
    EXPECT_TRUE(send(ours, 30));
    EXPECT_FALSE(send(theirs, 32));
    scene.order(blue, LockGate{{gate}});
    EXPECT_FALSE(send(ours, 18));
    scene.order(blue, LockGate{{gate}, false});
    EXPECT_TRUE(send(ours, 18));
    scene.order(blue, Delete{{gate}});
    EXPECT_TRUE(send(theirs, 32));
}

TEST(Walls, ADraggedWallIsBuiltWithoutAGapAndAGateReplacesItsPieces) {
    Scene scene;
    scene.enrich(blue);
    scene.grant(blue, {"feudal_age"});
    const Units builders = scene.add_block(blue, "villager", 20, 2, 4, 1);
    scene.order(blue, BuildWall{builders, scene.type("stone_wall"), point(20.5, 0.5), point(26.5, 47.5)});
    scene.run_until([&] { return scene.count(EventKind::Built) == 48; });
    const auto is_sealed = [&] {
        return region_at(land_layer(scene.world), {2, 30}) != region_at(land_layer(scene.world), {40, 30});
    };
    EXPECT_TRUE(is_sealed());

    scene.order(blue, Build{builders, UnitId{gate_along_y}, point(26.5, 40)});
    scene.run_until([&] { return scene.count(EventKind::Built) == 49; });
    EXPECT_TRUE(is_sealed());
    const Layer& ours = layer_of(scene.world, builders[0]);
    EXPECT_EQ(region_at(ours, {2, 30}), region_at(ours, {40, 30}));
}

TEST(Monks, AConvertKeepsItsFiguresAndTakesNoLaterUpgrades) {
    Scene scene;
    scene.grant(red, {"feudal_age", "man_at_arms"});
    const Entity soldier = meek(scene, scene.add(red, "militia", 15, 10));
    scene.right_click({put_down(scene, blue, monk, 10, 10)}, soldier);
    scene.run_until([&] { return owner_of(scene.world, soldier) == blue; }, 16);
    EXPECT_EQ(population(scene.world, blue), 2);
    EXPECT_EQ(population(scene.world, red), 0);
    for (const PlayerId player : {blue, red}) execute(scene.world, player, Grant{.techs = {TechId{102}, TechId{207}}});
    EXPECT_EQ(rules_of(scene.world, soldier).key, "man_at_arms");
    EXPECT_EQ(rules_of(restore(free_rules(), snapshot(scene.game)).world, soldier).key, "man_at_arms");
}

TEST(Monks, BuildingsNeedRedemptionAndTownCentersAreBeyondIt) {
    Scene scene;
    const Units preacher{put_down(scene, blue, monk, 10, 10)};
    const Entity house = scene.add(red, "house", 14, 10);
    const auto convert = [&](Entity target) { return Target{preacher, target, ActivityKind::Convert}; };
    EXPECT_EQ(check(scene.world, blue, convert(house)), Refusal::CannotDoThat);
    scene.grant(blue, {"redemption"});
    EXPECT_EQ(check(scene.world, blue, convert(scene.add(red, "town_center", 30, 30))), Refusal::CannotDoThat);
    scene.order(blue, convert(house));
    scene.run_until([&] { return owner_of(scene.world, house) == blue; }, 40);
    EXPECT_EQ(housing(scene.world, blue), 5);
    EXPECT_EQ(housing(scene.world, red), 5);
}

TEST(Monks, AnIdleMonkHealsTheWoundedButNoMachine) {
    Scene scene;
    put_down(scene, blue, monk, 10, 10);
    const Units hurt{scene.add(blue, "militia", 16, 10), scene.add(blue, "battering_ram", 11, 11)};
    for (const Entity unit : hurt) get<Health>(scene.world, unit).hit_points = 10_fx;
    scene.run_for(20);
    EXPECT_EQ(scene.hit_points(hurt[0]), 40);
    EXPECT_EQ(scene.hit_points(hurt[1]), 10);
}

TEST(Relics, AreCarriedHomeYieldGoldAndOutlastWhatHoldsThem) {
    Scene scene;
    const Entity shrine = put_down(scene, blue, monastery, 10.5, 10.5);
    const Units bearer{put_down(scene, blue, monk, 14, 10)};
    scene.right_click(bearer, put_down(scene, gaia, relic, 18.5, 10.5));
    scene.run_until([&] { return carries_relic(scene.world, bearer[0]); }, 10);
    scene.right_click(bearer, shrine);
    scene.run_until([&] { return scene.stock(blue, Resource::Gold) == 110; }, 35);
    EXPECT_EQ(scene.stock(blue, Resource::RelicsHeld), 1);

    scene.order(blue, Delete{{shrine}});
    scene.step();
    EXPECT_EQ(scene.stock(blue, Resource::RelicsHeld), 0);
    scene.right_click(bearer, all_with<LooseRelic>(scene.world)[0]);
    scene.run_until([&] { return carries_relic(scene.world, bearer[0]); }, 10);
    scene.order(blue, Delete{bearer});
    scene.step();
    EXPECT_EQ(all_with<LooseRelic>(scene.world).size(), 1U);
    EXPECT_EQ(relics_in_game(scene.world), 1);
}

TEST(Siege, AMangonelFiredAtTheGroundHurtsFriendAndFoeWithinItsBlast) {
    Scene scene;
    const Entity foe = meek(scene, scene.add(red, "knight", 25, 10.5));
    const Entity ally = meek(scene, scene.add(blue, "knight", 25, 9.5));
    const Entity clear = meek(scene, scene.add(red, "knight", 27, 10));
    scene.order(
        blue,
        WorkAt{{meek(scene, put_down(scene, blue, mangonel, 15, 10))}, ActivityKind::AttackGround, point(25, 10)});
    scene.run_until([&] { return scene.count(EventKind::Hit) > 0; }, 15);
    scene.run_for(2);
    EXPECT_EQ(scene.hit_points(foe), 100 - 38);
    EXPECT_EQ(scene.hit_points(ally), to_double(rules_of(scene.world, ally).hit_points) - 38);
    EXPECT_EQ(scene.hit_points(clear), 100);
}

TEST(Siege, ACarefulMangonelHoldsItsFireNearFriends) {
    for (const bool careful : {false, true}) {
        Scene scene{setup_with(LaterRule::CarefulSiege, careful)};
        meek(scene, scene.add(red, "knight", 20, 10));
        meek(scene, scene.add(blue, "knight", 20, 10.6));
        put_down(scene, blue, mangonel, 15, 10);
        scene.run_for(5);
        EXPECT_EQ(scene.count(EventKind::Shot), careful ? 0 : 1);
    }
}

TEST(Siege, ABoltPassesThroughAFile) {
    Scene scene;
    const Units file = scene.add_block(red, "villager", 13, 10, 4, 1);
    for (const Entity unit : file) meek(scene, unit);
    scene.right_click({put_down(scene, blue, 279, 10, 10)}, file[1]);
    scene.run_for(3);
    EXPECT_EQ(scene.hit_points(file[1]), 25 - 12);
    for (const int other : {0, 2, 3}) EXPECT_EQ(scene.hit_points(file[other]), 25 - 6) << other;
}

TEST(Siege, ATrebuchetUnpacksToShootAndPacksToMove) {
    Scene scene;
    const Entity trebuchet = put_down(scene, blue, packed_trebuchet, 5, 10);
    const Entity house = scene.add(red, "house", 30, 10);
    scene.right_click({trebuchet}, house);
    scene.run_until([&] { return !scene.alive(house); }, 120);
    const double fired_from = x_of(scene, trebuchet);
    EXPECT_NEAR(fired_from, 29 - 16 - 0.5, 0.1);
    scene.order(blue, Move{{trebuchet}, point(5, 10)});
    EXPECT_NEAR(scene.run_until([&] { return x_of(scene, trebuchet) != fired_from; }), 11.1, 0.1);
}

TEST(Siege, ADemolitionShipTakesItsNeighboursWithIt) {
    Scene scene;
    flood(scene, 5, 40);
    const Units galleys{meek(scene, put_down(scene, red, 539, 20, 10)),
                        meek(scene, put_down(scene, red, 539, 20, 11.5))};
    const Entity demolition = put_down(scene, blue, 527, 12, 10);
    scene.right_click({demolition}, galleys[0]);
    scene.run_until([&] { return !scene.alive(demolition); }, 15);
    for (const Entity galley : galleys) EXPECT_EQ(scene.hit_points(galley), 120 - 110);
}

TEST(StandingOrders, APatrolGoesToAndFroAndFightsOnTheWay) {
    Scene scene;
    const Entity sentry = scene.add(blue, "militia", 10, 10);
    const Entity intruder = meek(scene, scene.add(red, "villager", 16, 12));
    scene.order(blue, WorkAt{{sentry}, ActivityKind::Patrol, point(20, 10)});
    for (const double end : {20, 10, 20}) scene.run_until([&] { return scene.distance_to(sentry, end, 10) < 0.1; }, 40);
    EXPECT_FALSE(scene.alive(intruder));
}

TEST(StandingOrders, AGuardFightsForItsWardAndAFollowerOnlyFollows) {
    for (const ActivityKind order : {ActivityKind::Guard, ActivityKind::Follow}) {
        Scene scene;
        const Entity ward = scene.add(blue, "villager", 10, 10);
        const Entity escort = scene.add(blue, "militia", 8, 10);
        const Entity stranger = meek(scene, scene.add(red, "villager", 20, 12));
        scene.order(blue, Target{{escort}, ward, order});
        scene.order(blue, Move{{ward}, point(21, 10)});
        scene.run_for(40);
        scene.order(blue, Move{{ward}, point(21, 30)});
        scene.run_for(40);
        EXPECT_EQ(scene.alive(stranger), order == ActivityKind::Follow);
        EXPECT_LT(gap_between(scene.world, escort, ward), 3.1_fx);
    }
}

TEST(LaterRules, AQueuedFarmIsSownWhereOneIsSpent) {
    Scene scene{setup_with(LaterRule::FarmQueue, true)};
    const Entity mill = scene.add(blue, "mill", 10, 10);
    const Entity farm = scene.add(blue, "farm", 12.5, 10.5);
    get<Supply>(scene.world, farm).left = 5_fx;
    scene.order(blue, QueueFarm{mill});
    scene.right_click({scene.add(blue, "villager", 12, 13)}, farm);
    scene.run_until([&] { return scene.stock(blue, Resource::Food) >= 220; }, 120);
    EXPECT_EQ(scene.stock(blue, Resource::Wood), 140);
}

TEST(LaterRules, WhoeverBuildsACampStartsCuttingOnlyUnderTheRule) {
    for (const bool on : {false, true}) {
        Scene scene{setup_with(LaterRule::BuildersGather, on)};
        scene.add(gaia, "oak", 13.5, 10.5);
        const Entity builder = scene.add(blue, "villager", 10, 12);
        scene.order(blue, Build{{builder}, scene.type("lumber_camp"), point(10, 10)});
        scene.run_for(60);
        EXPECT_EQ(scene.carried_by(builder) > 0, on);
    }
}

TEST(Wildlife, WolvesSetOnVillagersButLetScoutsPassAndDeerShyAway) {
    Scene scene;
    const Entity scout = scene.add(blue, "scout_cavalry", 10, 10);
    const Entity villager = scene.add(blue, "villager", 30, 10);
    scene.add(gaia, "wolf", 13, 10);
    scene.add(gaia, "wolf", 34, 10);
    const Entity deer = scene.add(gaia, "deer", 10, 31);
    scene.add(blue, "militia", 10, 30);
    scene.run_for(8);
    EXPECT_EQ(scene.hit_points(scout), 45);
    EXPECT_LT(scene.hit_points(villager), 25);
    EXPECT_GT(scene.distance_to(deer, 10, 30), 2.5);
}

TEST(Wildlife, WorkersBeatOffAWolfAndGoBackToWork) {
    Scene scene;
    const Entity miner = scene.add(blue, "villager", 10, 10);
    scene.grant(blue, {"loom"});
    scene.right_click({miner}, scene.add(gaia, "gold_mine", 11.5, 10.5));
    scene.run_for(3);
    const Entity wolf = scene.add(gaia, "wolf", 6, 10);
    scene.run_until([&] { return !scene.alive(wolf); }, 40);
    scene.run_until([&] { return has<Gathering>(scene.world, miner); }, 5);
}

TEST(Wildlife, WolvesRangeFartherAtHarderLevels) {
    for (const Difficulty level : {Difficulty::Easiest, Difficulty::Easy, Difficulty::Moderate}) {
        motte::Setup setup = scene_setup();
        setup.players[1] = {.controller = Controller::Computer, .civ = 9, .level = level};
        Scene scene{setup};
        for (const double y : {5, 40}) scene.add(blue, "villager", 5, y);
        scene.add(gaia, "wolf", 10, 5);
        scene.add(gaia, "wolf", 15, 40);
        scene.run_for(1);
        EXPECT_EQ(all_with<Walking>(scene.world).size(), index_of(Difficulty::Easiest) - index_of(level));
    }
}

TEST(Wildlife, GaiasSoldiersAndBuildingsJoinTheFirstToSeeThem) {
    Scene scene{scene_setup(false)};
    const Units found{scene.add(gaia, "militia", 20, 10), scene.add(gaia, "house", 22, 10)};
    const Entity finder = scene.add(red, "villager", 10, 10);
    scene.run_for(2);
    EXPECT_EQ(owner_of(scene.world, found[0]), gaia);
    scene.order(red, Move{{finder}, point(19, 10)});
    scene.run_for(15);
    for (const Entity entity : found) EXPECT_EQ(owner_of(scene.world, entity), red);
}

}  // namespace
}  // namespace motte
