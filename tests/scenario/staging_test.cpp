#include "game/scenario/staging.h"

#include "files/files.h"
#include "game/scenario/review.h"
#include "game/scenario/survey.h"
#include "game/snapshot.h"
#include "scenario/playhouse.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

constexpr std::string_view one_knight = R"({ type = "knight", tile = [5, 5], name = "knight" })";
constexpr std::string_view one_house = R"({ type = "house", tile = [30, 30], name = "house" })";

TEST(Staging, APlayerBeginsAsTheScenarioSays) {
    const Playhouse play{small_scenario(
        "", R"({ type = "town_center", tile = [9, 9], name = "hall" }, { type = "barracks", tile = [15, 9] },
        { type = "villager", tile = [9, 9], inside = "hall" }, { type = "monastery", tile = [20, 20], name = "abbey" },
        { type = "relic", tile = [20, 20], inside = "abbey" })",
        "",
        R"(name = "Zoë"
        age = "castle"
        colour = "green"
        allies = [2]
        resources = { food = 1, wood = 2, stone = 3, gold = 4 }
        population = 30
        disabled_techs = ["loom"]
        disabled_units = ["spearman"]
        disabled_buildings = ["town_center"])")};
    const World& world = play.world;
    EXPECT_EQ(play.game.setup.players[0].name, "Zoë");
    EXPECT_EQ(play.game.setup.players[0].colour, 3);
    EXPECT_EQ(age_of(world, blue), 2);
    EXPECT_TRUE(is_friend(world, blue, red) && is_enemy(world, red, blue));
    for (const Resource good : goods) EXPECT_EQ(play.stock(blue, good), number_of(good) + 1);
    EXPECT_EQ(population_limit(world, blue), 30);
    EXPECT_EQ(population_limit(world, red), 75);
    EXPECT_TRUE(has<Inside>(world, play.the(blue, "villager")));
    EXPECT_EQ(resource(world, blue, Resource::RelicsHeld), 1_fx);
    EXPECT_FALSE(is_available(world, blue, play.tech("loom")) || is_available(world, blue, play.type("spearman")) ||
                 is_available(world, blue, play.type("town_center_site")));
    EXPECT_TRUE(is_available(world, blue, play.type("militia")));
}

TEST(Staging, WithAllTechsACivilisationLacksNothing) {
    const std::string_view keys = "age = 'imperial'";
    Playhouse plain{small_scenario("", "", "", keys)};
    Playhouse full{small_scenario("all_techs = true", "", "", keys)};
    for (Playhouse* play : {&plain, &full}) play->grant(blue, {"fletching", "bodkin_arrow"});
    EXPECT_FALSE(is_available(plain.world, blue, plain.tech("bracer")));
    EXPECT_TRUE(is_available(full.world, blue, full.tech("bracer")));
}

// The seconds until blue has won, or none within 100. Red's house is destroyed after 20 if `razed`.
std::optional<int> seconds_to_win(const std::string& victory, bool razed = false) {
    Playhouse play{small_scenario(
        "victory = { " + victory + " }\n" +
            (razed ? R"(triggers = [{ if = { is = "timer", seconds = 20 }, then = { do = "kill", player = 2 } }])"
                   : ""),
        R"({ type = "monastery", tile = [9, 9], name = "abbey" }, { type = "relic", tile = [9, 9], inside = "abbey" })",
        one_house, "resources = { gold = 900 }")};
    while (!play.world.decided && play.world.tick < ticks_in(100_fx)) play.step();
    return play.world.players[blue].fate == Fate::Won ? std::optional{round_int(seconds_in(play.world.tick))}
                                                      : std::nullopt;
}

TEST(Staging, EachVictorySettingDecidesInItsOwnWay) {
    EXPECT_EQ(seconds_to_win("mode = 'conquest'"), std::nullopt);
    EXPECT_EQ(seconds_to_win("mode = 'conquest'", true), 20);
    EXPECT_EQ(seconds_to_win("mode = 'standard'", true), 20);
    EXPECT_EQ(seconds_to_win("mode = 'score', score = 50"), 1);
    EXPECT_EQ(seconds_to_win("mode = 'time', time = 120"), 60);
    EXPECT_EQ(seconds_to_win("mode = 'custom', conquest = false", true), std::nullopt);
    EXPECT_EQ(seconds_to_win("mode = 'custom', relics = 1"), 1);
    EXPECT_EQ(seconds_to_win("mode = 'custom', relics = 2"), std::nullopt);
    EXPECT_EQ(seconds_to_win("mode = 'custom', relics = 1, all = true", true), 20);
    EXPECT_EQ(seconds_to_win("mode = 'custom', conquest = false, explored = 5"), 1);
    EXPECT_EQ(seconds_to_win("mode = 'custom', conquest = false, explored = 50"), std::nullopt);
}

TEST(Staging, ASnapshotHoldsTheWholeScenarioAndNeedsNoFile) {
    Game game;
    {
        const TempFolder folder;
        write_text_file(folder.path / "a.toml", small_scenario(R"(triggers = [
            { loop = true, if = { is = "timer", seconds = 2 }, then = [
                { do = "change_attack", objects = "knight", amount = 5 },
                { do = "task", objects = "knight", target = "house" }] },
            { if = { is = "destroyed", object = "house" }, then = { do = "victory", player = 1 } }])",
                                                               one_knight, one_house));
        game = new_game(free_rules(), {.players = {{}}, .scenario = (folder.path / "a.toml").string()});
    }
    Game loaded = game;
    while (!game.world.decided && game.world.tick < ticks_in(120_fx)) {
        if (game.world.tick % 333 == 0) loaded = restore(free_rules(), snapshot(loaded));
        tick(game);
        tick(loaded);
    }
    EXPECT_EQ(loaded.world.players[blue].fate, Fate::Won);
    EXPECT_EQ(differences(loaded, game), std::vector<std::string>{});
}

TEST(Staging, TriggersThatDifferGiveAnotherDigest) {
    const auto digest_with = [](std::string_view seconds) {
        return digest(
            Playhouse{small_scenario("triggers = [{ if = { is = 'timer', seconds = " + std::string{seconds} + " } }]")}
                .game);
    };
    EXPECT_NE(digest_with("5"), digest_with("6"));
}

TEST(Staging, AScriptWithAFaultLeavesItsPlayerIdle) {
    std::string text = small_scenario("", one_knight, one_house);
    text.replace(text.find("ai = 'none'"), 11, "script_name = 'Baron'\nscript = '(defrule'");
    const Playhouse play{text};
    ASSERT_EQ(play.warnings.size(), 1U);
    EXPECT_TRUE(play.warnings[0].starts_with("test.toml/Baron.per:1:") &&
                play.warnings[0].ends_with("player 2 stands idle"))
        << play.warnings[0];
}

TEST(Staging, AScenarioMadeFromARandomMapBeginsAsThatMapDoes) {
    const motte::Setup setup{.size = 72, .players = {{.civ = 1}, {.civ = 2}}};
    const Game random = new_game(free_rules(), setup);
    const Game staged =
        scenario_game(free_rules(), {scenario_from_map(setup, generate_map(*free_rules(), setup))}, setup);
    EXPECT_EQ(staged.world.map.terrain, random.world.map.terrain);
    EXPECT_EQ(all_with<Health>(staged.world).size(), all_with<Health>(random.world).size());
    EXPECT_EQ(population(staged.world, red), population(random.world, red));
    EXPECT_EQ(resource(staged.world, red, Resource::Wood), resource(random.world, red, Resource::Wood));
}

TEST(Review, NamesWhatATriggerLacks) {
    const Scenario scenario = scenario_from_text(small_scenario(R"(triggers = [
        { if = [{ is = "destroyed", object = 70 }, { is = "in_area", object = "knight" }], then = [
            { do = "activate", trigger = 9 }, { do = "kill", objects = ["knight", 71] }] },
        { enabled = false, then = { do = "view", at = [3, 40] } }])",
                                                                one_knight),
                                                 "", *free_rules());
    std::vector<std::string> causes;
    for (const ScenarioSlip& slip : review_scenario(*free_rules(), scenario))
        causes.push_back(std::to_string(*slip.trigger) + ' ' + slip.cause);
    EXPECT_EQ(causes, (std::vector<std::string>{"0 condition 1 (destroyed) names object 70, which is not on the map",
                                                "0 condition 2 (in_area) has no 'area'",
                                                "0 effect 1 (activate) names trigger 9, which does not exist",
                                                "0 effect 2 (kill) names object 71, which is not on the map",
                                                "1 effect 1 (view) names the tile 3, 40, which is off the map",
                                                "1 it begins disabled, and nothing activates it"}));
}

}  // namespace
}  // namespace motte
