// How matches begin, are scored and end.
#include "sim/match_scene.h"
#include "sim/players/achievements.h"
#include "sim/players/countdowns.h"
#include "sim/players/spies.h"

namespace motte {
namespace {

Setup match_of(const MatchTerms& terms, Victory victory = Victory::Standard) {
    Setup setup = three_player_setup(true, victory);
    setup.terms = terms;
    return setup;
}

// A House each, so that nobody is conquered.
void settle_everyone(Scene& scene) {
    for (const PlayerId player : seats_of(scene.world)) scene.add(player, "house", 4.0 * player, 45);
}

double seconds_until_decided(Scene& scene, double most) {
    return scene.run_until([&] { return scene.world.decided; }, most);
}

std::vector<PlayerId> winners_of(const Scene& scene) {
    std::vector<PlayerId> winners;
    for (const PlayerId player : seats_of(scene.world))
        if (fate_of(scene, player) == Fate::Won) winners.push_back(player);
    return winners;
}
const std::vector<PlayerId> the_team{blue, green};
const std::vector<PlayerId> red_alone{red};

TEST(Opening, TheModeAndTheLobbySetTheStock) {
    const auto stock_with = [](const MatchTerms& terms) {
        const Scene scene{match_of(terms)};
        std::vector<double> stock;
        stock.reserve(goods.size());
        for (const Resource good : goods) stock.push_back(scene.stock(blue, good));
        return stock;
    };
    EXPECT_EQ(stock_with({}), (std::vector<double>{200, 200, 200, 100}));
    EXPECT_EQ(stock_with({.resources = StartingStock::High}), (std::vector<double>{1000, 1000, 800, 700}));
    EXPECT_EQ(stock_with({.mode = GameMode::Regicide}), (std::vector<double>{500, 500, 150, 0}));
    EXPECT_EQ(stock_with({.mode = GameMode::DeathMatch}), (std::vector<double>{20000, 20000, 5000, 10000}));
}

TEST(Opening, ALaterAgeGivesTheAgesAndPostImperialTheWholeTree) {
    const Scene castle{match_of({.age = StartingAge::Castle})};
    EXPECT_EQ(age_of(castle.world, red), 2);
    EXPECT_FALSE(has_researched(castle.world, red, castle.tech("loom")));

    const Scene late{match_of({.age = StartingAge::PostImperial})};
    EXPECT_TRUE(has_researched(late.world, blue, late.tech("paladin")));
    EXPECT_FALSE(has_researched(late.world, red, late.tech("paladin"))) << "the Britons have none";
    EXPECT_TRUE(is_available(late.world, blue, spies_tech));
    const ResearchCount research = research_count(late.world, blue);
    EXPECT_EQ(research.done, research.possible - 1);

    const Scene death_match{match_of({.mode = GameMode::DeathMatch, .age = StartingAge::Imperial})};
    EXPECT_FALSE(is_available(death_match.world, blue, spies_tech));
}

TEST(Regicide, TheMapGivesEachAKingAndACastleAndHisDeathEndsIt) {
    Scene scene{motte::Setup{.players = {{.civ = 1}, {.civ = 2}}, .terms = {.mode = GameMode::Regicide}}};
    const auto owned = [&](std::string_view key) {
        Units found;
        for (const Entity entity : possessions(scene.world, red))
            if (serves_as(scene.world, entity, scene.type(key))) found.push_back(entity);
        return found;
    };
    EXPECT_EQ(owned("castle").size(), 1U);
    ASSERT_EQ(owned("king").size(), 1U);
    scene.run_for(2);
    scene.order(red, Delete{owned("king")});
    seconds_until_decided(scene, 1.1);
    EXPECT_EQ(fate_of(scene, blue), Fate::Won);
}

TEST(Victory, AWonderThatStandsTwoHundredYearsWinsForItsSide) {
    Scene scene{match_of({})};
    settle_everyone(scene);
    const Entity first = scene.add(red, "wonder", 10, 10);
    scene.run_for(100);
    scene.add(blue, "wonder", 30, 10);
    scene.order(red, Delete{{first}});
    expect_same_after_load(scene, 10);
    EXPECT_EQ(scene.count(EventKind::CountdownStopped), 1);
    EXPECT_NEAR(seconds_until_decided(scene, 1100), 990, 2);
    EXPECT_EQ(winners_of(scene), the_team);
    EXPECT_EQ(fate_of(scene, red), Fate::Defeated);
}

TEST(Victory, UnderConquestAWonderStartsNoClock) {
    Scene scene{match_of({}, Victory::Conquest)};
    settle_everyone(scene);
    scene.add(red, "wonder", 10, 10);
    scene.run_for(3);
    EXPECT_EQ(scene.count(EventKind::CountdownBegan), 0);
}

TEST(Victory, GoesToTheBestMeanScoreWhenTimeIsUp) {
    Scene scene{match_of({.time_limit = 1}, Victory::Time)};
    settle_everyone(scene);
    execute(scene.world, blue, Grant{.stock = {3000_fx}});
    execute(scene.world, red, Grant{.stock = {2000_fx}});
    EXPECT_NEAR(seconds_until_decided(scene, 70), 60, 0.1);
    EXPECT_EQ(winners_of(scene), red_alone);
}

TEST(Victory, GoesToTheFirstToReachTheScore) {
    Scene scene{match_of({.score_limit = 1500}, Victory::Score)};
    settle_everyone(scene);
    scene.run_for(3);
    EXPECT_FALSE(scene.world.decided);
    scene.enrich(red);
    seconds_until_decided(scene, 1.1);
    EXPECT_EQ(winners_of(scene), red_alone);
}

TEST(Victory, NewAlliesShareItOnlyWhenBothAgreeTo) {
    Scene scene{scene_setup(true, Victory::Conquest)};
    settle_everyone(scene);
    scene.order(blue, SetDiplomacy{red, Diplomacy::Ally});
    scene.order(red, SetDiplomacy{blue, Diplomacy::Ally});
    scene.order(blue, SetAlliedVictory{true});
    scene.run_for(2);
    EXPECT_FALSE(scene.world.decided);
    do_now(scene, red, SetAlliedVictory{true});
    EXPECT_EQ(scene.count(EventKind::Won), 2);
}

TEST(LastManStanding, AlliesWhoAreLeftBecomeEnemies) {
    Scene scene{match_of({.lock_teams = true}, Victory::LastManStanding)};
    settle_everyone(scene);
    do_now(scene, red, Resign{});
    EXPECT_FALSE(scene.world.decided);
    EXPECT_TRUE(is_enemy(scene.world, blue, green) && is_enemy(scene.world, green, blue));
    do_now(scene, blue, Resign{});
    EXPECT_EQ(winners_of(scene), std::vector{green});
}

TEST(KingOfTheHill, TheClockRunsOnAndALateCaptureMustBeHeldAHundredYears) {
    Scene scene{match_of({.mode = GameMode::KingOfTheHill})};
    settle_everyone(scene);
    const Entity holder = scene.add(blue, "villager", 28, 24);
    scene.run_for(2);
    scene.add(red, "villager", 20.5, 24);
    scene.run_for(2600);
    EXPECT_EQ(king_of_the_hill(scene.world), blue);
    scene.order(blue, Delete{{holder}});
    EXPECT_NEAR(seconds_until_decided(scene, 600), 500, 2);
    EXPECT_EQ(winners_of(scene), red_alone);
}

TEST(WonderRace, NobodyCanFightAndTheFirstWonderWins) {
    Scene scene{match_of({.mode = GameMode::WonderRace})};
    settle_everyone(scene);
    const Target attack{{scene.add(red, "militia", 10, 10)}, scene.add(blue, "villager", 11, 10), ActivityKind::Attack};
    EXPECT_EQ(check(scene.world, red, attack), Refusal::CannotDoThat);
    EXPECT_EQ(check(scene.world, red, SetDiplomacy{blue, Diplomacy::Enemy}), Refusal::TeamsLocked);
    scene.add(green, "wonder", 30, 10);
    seconds_until_decided(scene, 1.1);
    EXPECT_EQ(winners_of(scene), the_team);
}

TEST(DefendTheWonder, ItsFallWinsForTheAttackersAndItsStandingForTheDefenders) {
    for (const bool falls : {true, false}) {
        Scene scene{match_of({.mode = GameMode::DefendTheWonder})};
        settle_everyone(scene);
        EXPECT_EQ(age_of(scene.world, red), 3);
        if (falls) scene.order(blue, Delete{{scene.world.match.prize}});
        EXPECT_NEAR(seconds_until_decided(scene, 1100), falls ? 1 : 1001, 1);
        EXPECT_EQ(winners_of(scene), falls ? red_alone : the_team);
    }
}

TEST(Score, OfTheFullestStockThatAScenarioGivesDoesNotWrapRound) {
    Scene scene;
    for (const Resource good : goods) resource(scene.world, blue, good) = 1'000'000'000_fx;
    EXPECT_EQ(scores_of(scene.world, blue).economy, 100'000'000);
}

TEST(Score, EachDeedCountsInItsOwnCategory) {
    Scene scene;
    const Entity town_center = scene.add(blue, "town_center", 10, 10);
    const Scores start = scores_of(scene.world, blue);
    scene.order(blue, Train{town_center, scene.type("villager")});
    scene.run_until([&] { return scene.count(EventKind::Trained) == 1; });
    EXPECT_EQ(scores_of(scene.world, blue).economy, start.economy + 5);

    const int explored = scores_of(scene.world, blue).technology;
    scene.order(blue, Research{town_center, scene.tech("loom")});
    scene.run_until([&] { return scene.count(EventKind::Researched) == 1; });
    EXPECT_EQ(scores_of(scene.world, blue).technology, explored + 10);

    scene.add(red, "castle", 38, 38);
    EXPECT_EQ(scores_of(scene.world, red).society, 130);
    const Entity victim = scene.add(blue, "villager", 33, 38);
    scene.run_until([&] { return !scene.alive(victim); });
    EXPECT_EQ(scores_of(scene.world, red).military, 10);

    scene.run_for(30);
    const std::vector<TimelineSample>& timeline = scene.world.players[blue].statistics.timeline;
    EXPECT_EQ(timeline.front().civilians, 0);
    EXPECT_EQ(timeline.back().civilians, 1);
    EXPECT_EQ(timeline.back().losses, 1);
    EXPECT_EQ(timeline.back().score, score(scene.world, blue));
}

}  // namespace
}  // namespace motte
