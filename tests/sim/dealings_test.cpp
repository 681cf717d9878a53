// The Market, tribute, diplomacy, shared sight, talk and cheat codes.
#include "sim/match_scene.h"
#include "sim/players/achievements.h"
#include "sim/players/market.h"
#include "sim/players/spies.h"

namespace motte {
namespace {

double gold_gained_by(Scene& scene, PlayerId player, const Command& command) {
    const double before = scene.stock(player, Resource::Gold);
    do_now(scene, player, command);
    return scene.stock(player, Resource::Gold) - before;
}

void open_market(Scene& scene, PlayerId player) {
    scene.add(player, "market", 6.0 * player, 6);
    execute(scene.world, player, Grant{.stock = {9000_fx, 9000_fx, 9000_fx, 9000_fx}});
}

TEST(Market, EachDealMovesThePriceForEveryone) {
    Scene scene;
    EXPECT_EQ(check(scene.world, blue, Sell{Resource::Wood}), Refusal::NeedMarket);
    open_market(scene, blue);
    open_market(scene, red);
    EXPECT_EQ(gold_gained_by(scene, blue, Sell{Resource::Wood}), 70);
    EXPECT_EQ(gold_gained_by(scene, blue, Sell{Resource::Wood}), 68);
    EXPECT_EQ(scene.stock(blue, Resource::Wood), 8800);
    EXPECT_EQ(gold_gained_by(scene, red, Sell{Resource::Wood}), 89) << "Saracens pay 5% on a base of 94";
    EXPECT_EQ(gold_gained_by(scene, blue, Buy{Resource::Stone}), -169);
    EXPECT_EQ(scene.stock(blue, Resource::Stone), 9100);
    EXPECT_EQ(buying_price(scene.world, blue, Resource::Stone), 173);
    EXPECT_EQ(check(scene.world, blue, Buy{Resource::Gold}), Refusal::NotAvailable);
    EXPECT_EQ(check(scene.world, blue, Sell{Resource::None}), Refusal::NotAvailable);
}

TEST(Market, PricesHaveAFloorAndNobodySpendsWhatTheyLack) {
    Scene scene;
    open_market(scene, blue);
    for (int lot = 0; lot < 95; ++lot) scene.order(blue, Sell{Resource::Food});
    scene.step();
    EXPECT_EQ(scene.count(EventKind::Sold), 90);
    EXPECT_EQ(scene.stock(blue, Resource::Food), 0);
    EXPECT_EQ(selling_price(scene.world, blue, Resource::Food), 14);
    EXPECT_EQ(buying_price(scene.world, blue, Resource::Food), 26);
}

TEST(Tribute, TheSenderPaysTheFeeUntilBanking) {
    Scene scene{three_player_setup()};
    open_market(scene, blue);
    execute(scene.world, blue, Grant{.stock = {0_fx, 0_fx, 0_fx, 350_fx}});
    const Tribute hundred{green, Resource::Gold, 100};
    EXPECT_EQ(gold_gained_by(scene, blue, hundred), -130);
    scene.grant(blue, {"coinage"});
    EXPECT_EQ(gold_gained_by(scene, blue, hundred), -120);
    EXPECT_EQ(check(scene.world, blue, hundred), Refusal::NeedGold);
    scene.grant(blue, {"banking"});
    EXPECT_EQ(gold_gained_by(scene, blue, hundred), -100);
    EXPECT_EQ(scene.stock(green, Resource::Gold), 400);
    EXPECT_EQ(tribute_received(scene.world, green), 300_fx);

    for (const PlayerId nobody : {gaia, blue, PlayerId{4}, PlayerId{200}})
        EXPECT_EQ(check(scene.world, blue, Tribute{nobody, Resource::Gold, 1}), Refusal::NoSuchPlayer);
    EXPECT_EQ(check(scene.world, blue, Tribute{green, Resource::Gold, -5}), Refusal::NotAvailable);
}

TEST(Diplomacy, PeaceStopsAFightAndWarBeginsItAgain) {
    Scene scene;
    scene.add(blue, "militia", 10, 10);
    const Entity house = scene.add(red, "house", 12, 10);
    const double whole = scene.hit_points(house);
    scene.run_until([&] { return scene.hit_points(house) < whole; }, 10);
    do_now(scene, blue, SetDiplomacy{red, Diplomacy::Ally});
    const double at_peace = scene.hit_points(house);
    scene.run_for(8);
    EXPECT_EQ(scene.hit_points(house), at_peace);
    EXPECT_TRUE(is_enemy(scene.world, red, blue)) << "a stance is one player's own";
    do_now(scene, blue, SetDiplomacy{red, Diplomacy::Enemy});
    scene.run_until([&] { return scene.hit_points(house) < at_peace; }, 10);
}

TEST(Diplomacy, LockedTeamsRefuseIt) {
    auto setup = three_player_setup();
    setup.terms.lock_teams = true;
    const Scene scene{setup};
    EXPECT_EQ(check(scene.world, blue, SetDiplomacy{green, Diplomacy::Enemy}), Refusal::TeamsLocked);
    EXPECT_EQ(check(scene.world, blue, SetAlliedVictory{false}), Refusal::TeamsLocked);
}

TEST(Diplomacy, TeamBonusesStayAsTheLobbySetThem) {
    Scene scene{three_player_setup()};
    do_now(scene, blue, SetDiplomacy{green, Diplomacy::Enemy});
    do_now(scene, blue, SetDiplomacy{red, Diplomacy::Ally});
    const Game loaded = restore(scene.world.rules, snapshot(scene.game));
    EXPECT_EQ(find_rules(loaded.world, blue, scene.type("barracks"))->work_rate, 1.2_fx) << "from the Goths";
    EXPECT_EQ(find_rules(loaded.world, blue, scene.type("archery_range"))->work_rate, 1_fx) << "not from the Britons";
}

TEST(SharedSight, CartographyGivesAnAllysMapAndEyesUntilTheAllianceEnds) {
    Scene scene{three_player_setup(false)};
    const Entity scout = scene.add(green, "scout_cavalry", 8, 40);
    const Entity house = scene.add(red, "house", 6, 42);
    const Entity sheep = scene.add(red, "sheep", 40, 42);
    scene.order(green, SetStance{{scout}, Stance::NoAttack});
    scene.order(green, Move{{scout}, point(25, 40)});
    scene.run_for(20);
    EXPECT_FALSE(sighting_of(scene.world, blue, house));

    scene.grant(blue, {"cartography"});
    EXPECT_TRUE(sees(scene.world, blue, scout));
    EXPECT_TRUE(sighting_of(scene.world, blue, house));
    EXPECT_EQ(visibility_at(scene.world, blue, {8, 40}), Visibility::Explored);
    EXPECT_FALSE(sees(scene.world, green, scene.add(blue, "militia", 5, 5))) << "each needs its own Cartography";
    scene.order(green, Move{{scout}, point(38, 40)});
    expect_same_after_load(scene, 15);
    EXPECT_TRUE(sees(scene.world, blue, sheep));

    do_now(scene, green, SetDiplomacy{blue, Diplomacy::Neutral});
    EXPECT_FALSE(sees(scene.world, blue, scout));
    expect_same_after_load(scene, 1);
}

TEST(Spies, CostByTheEnemysCiviliansAndShowWhatTheEnemySees) {
    Scene scene{three_player_setup(false)};
    const Entity castle = scene.add(blue, "castle", 6, 6);
    scene.grant(blue, {"feudal_age", "castle_age", "imperial_age"});
    const auto price = [&] { return price_of(scene.world, blue, spies_tech)[index_of(Resource::Gold)]; };
    EXPECT_EQ(price(), 200_fx);
    const Units enemies = scene.add_block(red, "villager", 38, 38, 5, 4);
    scene.add_block(green, "villager", 38, 5, 3, 1);
    EXPECT_EQ(price(), 4000_fx);

    scene.enrich(blue);
    EXPECT_EQ(gold_gained_by(scene, blue, Research{castle, spies_tech}), -4000);
    scene.run_until([&] { return sees(scene.world, blue, enemies[0]); }, 5);
    expect_same_after_load(scene, 1);
    scene.add_block(red, "villager", 25, 25, 14, 10);
    EXPECT_EQ(price(), 30'000_fx);
}

TEST(Treason, ShowsTheKingForTenSecondsAsOftenAsItIsPaidFor) {
    auto setup = scene_setup(false);
    setup.terms = {.mode = GameMode::Regicide, .age = StartingAge::Imperial};
    Scene scene{setup};
    const Entity castle = scene.add(blue, "castle", 6, 6);
    const Entity king = scene.add(red, "king", 40, 25);
    scene.enrich(blue);
    for (const double y : {45, 25}) {
        scene.order(red, Move{{king}, point(40, y)});
        EXPECT_EQ(gold_gained_by(scene, blue, Research{castle, spies_tech}), -400);
        scene.run_until([&] { return sees(scene.world, blue, king); }, 5);
        expect_same_after_load(scene, 2);
        EXPECT_NEAR(scene.run_until([&] { return !sees(scene.world, blue, king); }, 20), 8, 0.1);
    }
    EXPECT_EQ(scene.count(EventKind::Treason), 2);
}

TEST(Talk, AThousandFlaresAndSomeChatLeaveTheDigestUnchanged) {
    Scene quiet{three_player_setup(false)};
    Scene noisy{three_player_setup(false)};
    for (int flare = 0; flare < 1000; ++flare) noisy.order(blue, Flare{point(flare % 48, 30)});
    noisy.order(red, Chat{"Good luck"});
    EXPECT_EQ(digest(noisy.game), digest(quiet.game));
    quiet.step();
    noisy.step();
    EXPECT_EQ(digest(noisy.game), digest(quiet.game));
    ASSERT_EQ(noisy.count(EventKind::Flare), 1000);
    EXPECT_EQ(noisy.events.front().to, mask_of(blue) | mask_of(green));
    EXPECT_EQ(noisy.events.back().text, "Good luck");
    EXPECT_EQ(noisy.events.back().to, everyone(noisy.world));

    do_now(noisy, green, Resign{});
    EXPECT_EQ(check(noisy.world, green, Chat{"Well played"}), Refusal::None);
    EXPECT_EQ(check(noisy.world, blue, Chat{"Two\nlines"}), Refusal::BadMessage);
    EXPECT_EQ(check(noisy.world, blue, Chat{"Hello", mask_of(5)}), Refusal::NoSuchPlayer);
}

TEST(Cheats, WorkOnlyIfTheLobbyAllows) {
    EXPECT_EQ(check(Scene{}.world, blue, Cheat{"robin hood"}), Refusal::CheatsOff);
    auto setup = scene_setup(false, Victory::Conquest);
    setup.terms.cheats = true;
    Scene scene{setup};
    scene.add(blue, "house", 5, 5);
    const Entity enemy = scene.add(red, "militia", 47, 47);
    EXPECT_EQ(gold_gained_by(scene, blue, Cheat{"Robin Hood"}), 1000);
    EXPECT_EQ(check(scene.world, blue, Cheat{"please"}), Refusal::UnknownCheat);
    EXPECT_EQ(check(scene.world, blue, Cheat{"torpedo7"}), Refusal::NoSuchPlayer);

    do_now(scene, blue, Cheat{"marco"});
    EXPECT_EQ(visibility_at(scene.world, blue, {47, 47}), Visibility::Explored);
    do_now(scene, blue, Cheat{"polo"});
    expect_same_after_load(scene, 1);
    EXPECT_TRUE(sees(scene.world, blue, enemy));
    do_now(scene, blue, Cheat{"polo"});
    EXPECT_FALSE(sees(scene.world, blue, enemy));
    scene.order(blue, Cheat{"torpedo2"});
    scene.run_until([&] { return fate_of(scene, blue) == Fate::Won; }, 2);
}

}  // namespace
}  // namespace motte
