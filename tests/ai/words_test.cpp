// Every fact and every action of the language, each in a situation that tells it from its opposite.
#include "ai/interpreter/words.h"

#include <gmock/gmock.h>

#include "ai/table.h"
#include "core/archive.h"

namespace motte {
namespace {

// Whether each holds, in one pass after the prologue's actions.
std::vector<bool> verdicts(Table table, const std::vector<std::string>& facts, const std::string& prologue = "") {
    std::string script = "(defrule (true) => (do-nothing) " + prologue + " (disable-self))";
    for (const std::string& fact : facts) script += "(defrule " + fact + " => (do-nothing))\n";
    Table seated = table;
    seated.minds.clear();
    seated.seat(script);
    if (table.minds.empty()) table.minds = seated.minds;
    table.minds[0].script = seated.minds[0].script;
    std::vector<bool> held(facts.size());
    table.trace = {1, [&](const RuleVerdict& verdict) {
                       if (verdict.rule > 0) held[verdict.rule - 1] = !verdict.failed;
                   }};
    table.take_turn(table.minds[0]);
    return held;
}

// Britons with nothing, alone with one enemy.
Table wilderness() {
    Table table{{.map = "blank", .size = 48, .victory = Victory::None, .players = {{.civ = 1}, {.civ = 3}}}};
    table.stock(0, 0, 0, 0);
    return table;
}

// Feudal Franks with a little of everything. Player 2 is a person and an ally, and 3 an enemy computer next door.
Table parish() {
    Table table{{.map = "blank",
                 .size = 48,
                 .population = 50,
                 .victory = Victory::None,
                 .reveal = true,
                 .players = {{.civ = 2, .team = 1, .level = Difficulty::Hard},
                             {.controller = Controller::Human, .civ = 4, .team = 1},
                             {.civ = 5}},
                 .terms = {.age = StartingAge::Feudal, .resources = StartingStock::High, .cheats = true}}};
    table.game.setup.players[2].controller = Controller::Computer;
    table.spawn(1, "town_center", 20, 20);
    table.spawn(1, "villager", 24, 18, 3);
    table.spawn(1, "house", 14, 14);
    table.spawn(1, "house", 14, 17);
    table.spawn(1, "market", 27, 27);
    table.spawn(1, "barracks", 27, 13);
    table.spawn(1, "militia", 25, 22, 4);
    table.flood({{0, 42}, {48, 48}});
    table.spawn(1, "galley", 10, 45, 2);
    table.spawn(gaia, "berry_bush", 17, 25, 2);
    table.spawn(gaia, "gold_mine", 20, 28);
    table.spawn(2, "house", 3, 3);
    table.spawn(2, "market", 8, 3);
    table.spawn(3, "house", 44, 4);
    table.spawn(3, "villager", 44, 8, 2);
    table.spawn(3, "archer", 44, 10);
    table.stock(1000, 900, 800, 700);
    table.seat(dials({"task-ungrouped-soldiers 0"}));
    return table;
}

struct Situation {
    Table table;
    std::string prologue;
    std::vector<std::string> facts;  // Each holds there, and not in the wilderness.
};

Situation parish_at_peace() {
    Table table = parish();
    table.spawn(1, "farm", 17, 20);
    execute(table.game.world, 2, Tribute{1, Resource::Gold, 100});
    table.run(3);
    table.minds[0].registers.events[7] = true;
    hear(table.minds[0], table.game.world, {.kind = EventKind::Chat, .player = 2, .to = mask_of(1), .text = "31 Now"});
    return {table,
            "",
            {"(true) (game-time == 3)",
             "(or (false) (cheats-enabled))",
             "(difficulty == hard)",
             "(starting-age == feudal-age)",
             "(starting-resources == high-resources)",
             "(population-cap == 50)",
             "(civ-selected frankish)",
             "(current-age == feudal-age)",
             "(current-age-time == 3)",
             "(current-score > 300)",
             "(event-detected trigger 7) (not (event-detected trigger 8))",
             "(taunt-detected any-ally 31) (not (taunt-detected 3 31))",
             "(food-amount == 1000)",
             "(wood-amount == 900)",
             "(stone-amount == 800)",
             "(gold-amount == 800)",
             "(resource-found gold) (not (resource-found stone))",
             "(dropsite-min-distance gold == 5) (dropsite-min-distance wood == -1)",
             "(not (sheep-and-forage-too-far))",
             "(idle-farm-count == 1)",
             "(can-buy-commodity food)",
             "(can-sell-commodity wood)",
             "(population == 9)",
             "(civilian-population == 3)",
             "(military-population == 6)",
             "(housing-headroom == 6)",
             "(population-headroom == 35)",
             "(soldier-count == 4)",
             "(defend-soldier-count == 4)",
             "(warboat-count == 2)",
             "(defend-warboat-count == 2)",
             "(unit-count == 9)",
             "(unit-type-count militiaman-line == 4)",
             "(building-count == 1)",
             "(building-type-count house == 2)",
             "(unit-available spearman)",
             "(building-available archery-range)",
             "(research-available ri-man-at-arms)",
             "(research-completed feudal-age)",
             "(can-afford-unit knight)",
             "(can-afford-building castle)",
             "(can-afford-research castle-age)",
             "(can-train spearman-line) (not (can-train archer))",
             "(can-research ri-loom)",
             "(can-build blacksmith) (not (can-build castle))",
             "(player-valid 3) (not (player-valid 4))",
             "(player-in-game any-ally)",
             "(player-human any-ally) (not (player-human 3))",
             "(player-computer 3)",
             "(players-civ any-enemy japanese)",
             "(players-stance 2 ally)",
             "(stance-toward 2 ally)",
             "(players-current-age 2 == feudal-age)",
             "(players-current-age-time 2 == 3)",
             "(players-score 3 > 100)",
             "(players-population any-enemy == 3)",
             "(players-civilian-population any-enemy == 2)",
             "(players-military-population any-enemy == 1)",
             "(players-unit-count any-enemy == 3)",
             "(players-unit-type-count any-enemy archer-line == 1)",
             "(players-building-count 2 == 2)",
             "(players-building-type-count 2 market == 1)",
             "(cc-players-unit-count any-enemy == 3)",
             "(cc-players-unit-type-count 0 66 == 1)",
             "(cc-players-building-count 2 == 2)",
             "(cc-players-building-type-count any-enemy house == 1)",
             "(players-tribute 2 gold == 100)",
             "(players-tribute-memory 2 gold == 100)"}};
}

Situation parish_at_work() {
    return {
        parish(),
        "(train villager) (build house) (sell-commodity wood) (generate-random-number 1) (set-goal 2 7) "
        "(set-shared-goal 200 8) (set-doctrine 9) (enable-timer 3 0) (set-strategic-number sn-maximum-town-size 40) "
        "(attack-now) (enable-wall-placement 1) (build-gate 1)",
        {"(unit-count-total == 10)", "(unit-type-count-total villager == 4)", "(building-count-total == 1)",
         "(building-type-count-total house == 3)", "(commodity-selling-price wood < 70)",
         "(commodity-buying-price wood < 130)", "(random-number == 1)", "(goal 2 7)", "(shared-goal 200 8)",
         "(doctrine 9)", "(timer-triggered 3)", "(strategic-number sn-maximum-town-size == 40)",
         "(enemy-buildings-in-town)", "(attack-soldier-count == 3)", "(attack-warboat-count == 1)",
         "(can-build-wall 1 stone-wall-line) (not (can-build-wall 2 stone-wall-line))", "(can-build-gate 1)",
         "(gate-count 1 == 1)", "(can-afford-complete-wall 1 palisade-wall)"}};
}

Situation parish_saving() {
    Table table = parish();
    table.minds[0].registers.escrow = {1000_fx, 900_fx, 800_fx, 700_fx};
    return {table,
            "(enable-wall-placement 1)",
            {"(escrow-amount wood == 900)", "(can-train-with-escrow villager) (not (can-train villager))",
             "(can-research-with-escrow ri-loom) (not (can-research ri-loom))",
             "(can-build-with-escrow house) (not (can-build house))",
             "(can-build-wall-with-escrow 1 stone-wall) (not (can-build-wall 1 stone-wall))",
             "(can-build-gate-with-escrow 1) (not (can-build-gate 1))"}};
}

Situation raid_on_a_corner() {
    Table table{
        {.map = "blank", .size = 130, .victory = Victory::Conquest, .players = {{.civ = 1}, {.civ = 2}, {.civ = 3}}}};
    table.spawn(1, "town_center", 5, 5);
    table.spawn(2, "militia", 8, 5);
    table.spawn(3, "villager", 100, 100);
    execute(table.game.world, 3, Resign{});
    table.seat(dials({}));
    table.minds[0].lobby.map_type = 19;
    table.run(4);
    return {table,
            "(enable-wall-placement 2)",
            {"(town-under-attack)", "(player-resigned 3) (not (player-in-game 3))", "(map-size small)",
             "(map-type islands)", "(victory-condition conquest)",
             "(wall-completed-percentage 2 > 50) (wall-completed-percentage 2 < 90)",
             "(wall-invisible-percentage 2 > 10)"}};
}

Table match_of(GameMode mode) {
    Table table{{.map = "blank",
                 .size = 48,
                 .players = {{.civ = 1}, {.civ = 2}},
                 .terms = {.mode = mode, .age = StartingAge::Imperial}}};
    table.spawn(1, "castle", 8, 8);
    table.spawn(1, "king", 24, 20);
    table.spawn(2, "king", 44, 44);
    table.stock(0, 0, 0, 500);
    table.run(2);
    return table;
}

Table relic_taken_by(PlayerId player) {
    Table table = wilderness();
    table.spawn(player, "monastery", 10, 10);
    table.spawn(player, "monk", 14, 10);
    table.spawn(gaia, "relic", 16, 10);
    table.seat(dials({}), player);
    table.run(30);
    table.minds.clear();
    return table;
}

std::vector<Situation> situations() {
    return {parish_at_peace(),
            parish_at_work(),
            parish_saving(),
            raid_on_a_corner(),
            {match_of(GameMode::Regicide),
             "",
             {"(regicide-game)", "(game-type == 1)", "(can-spy)", "(can-spy-with-escrow)"}},
            {match_of(GameMode::DeathMatch), "", {"(death-match-game) (player-number 1) (not (player-number 2))"}},
            {match_of(GameMode::KingOfTheHill), "", {"(hold-koh-ruin)"}},
            {relic_taken_by(1), "", {"(hold-relics) (not (enemy-captured-relics))"}},
            {relic_taken_by(2), "", {"(enemy-captured-relics) (not (hold-relics))"}}};
}

void expect_all_used(std::span<const ScriptWord> words, const std::string& text) {
    for (const ScriptWord& word : words) {
        const std::string open = "(" + std::string{word.name};
        EXPECT_TRUE(text.find(open + ' ') != std::string::npos || text.find(open + ')') != std::string::npos)
            << word.name << " has no test";
    }
}

TEST(ScriptWords, EachFactHoldsWhereItShouldAndNotElsewhere) {
    std::string all;
    for (const auto& [table, prologue, facts] : situations()) {
        const std::vector<bool> there = verdicts(table, facts, prologue);
        const std::vector<bool> elsewhere = verdicts(wilderness(), facts);
        for (std::size_t i = 0; i < facts.size(); ++i) {
            EXPECT_TRUE(there[i]) << facts[i];
            EXPECT_FALSE(elsewhere[i]) << facts[i];
            all += facts[i];
        }
    }
    expect_all_used(fact_words(), all);
}

// The facts hold after the last of the actions, and not without it.
struct Deed {
    std::string before;
    std::string action;
    std::string facts;
};

const std::vector<Deed> deeds{
    {"", "(set-goal 40 -5)", "(goal 40 -5)"},
    {"", "(set-shared-goal 0 3)", "(shared-goal 0 3)"},
    {"", "(set-doctrine 4)", "(doctrine 4)"},
    {"", "(set-strategic-number 300 6)", "(strategic-number 300 == 6)"},
    {"", "(generate-random-number 6)", "(random-number >= 1) (random-number <= 6)"},
    {"", "(enable-timer 1 0)", "(timer-triggered 1)"},
    {"(enable-timer 1 0)", "(disable-timer 1)", "(not (timer-triggered 1))"},
    {"", "(acknowledge-event trigger 7)", "(not (event-detected trigger 7))"},
    {"", "(acknowledge-taunt every-ally 31)", "(not (taunt-detected 2 31))"},
    {"", "(train militiaman)", "(unit-type-count-total militiaman == 5) (food-amount == 940)"},
    {"", "(research ri-loom)", "(not (research-available ri-loom))"},
    {"", "(build blacksmith)", "(building-type-count-total blacksmith == 1)"},
    {"", "(build-forward archery-range)", "(building-type-count-total archery-range == 1)"},
    {"", "(enable-wall-placement 1)", "(can-build-wall 1 palisade-wall)"},
    {"(enable-wall-placement 1)", "(build-wall 1 stone-wall)", "(building-type-count-total stone-wall > 0)"},
    {"(enable-wall-placement 1)", "(build-gate 1)", "(building-type-count-total gate == 1)"},
    {"", "(delete-unit militiaman)", "(soldier-count == 3)"},
    {"", "(delete-building house)", "(building-type-count house == 1)"},
    {"", "(attack-now)", "(attack-soldier-count > 0)"},
    {"", "(buy-commodity food)", "(food-amount == 1100) (gold-amount == 670)"},
    {"", "(sell-commodity food)", "(food-amount == 900) (gold-amount == 870)"},
    {"", "(tribute-to-player 2 wood 100)", "(wood-amount == 770)"},
    {"", "(clear-tribute-memory 2 gold)", "(players-tribute-memory 2 gold == 0) (players-tribute 2 gold == 100)"},
    {"", "(set-stance 3 neutral)", "(stance-toward 3 neutral)"},
    {"", "(cc-add-resource stone -300)", "(stone-amount == 500)"},
    {"", "(resign)", "(player-resigned 1)"},
};

// Who hears it, with 0 for everyone, and what.
const std::vector<std::tuple<std::string, PlayerMask, std::string>> sayings{
    {"(chat-to-all \"a\")", 14, "a"},
    {"(chat-to-allies \"a\")", 4, "a"},
    {"(chat-to-enemies \"a\")", 8, "a"},
    {"(chat-to-player 3 \"a\")", 8, "a"},
    {"(chat-local \"a\")", 4, "a"},
    {"(chat-local-to-self \"a\")", 2, "a"},
    {"(chat-trace 5)", 4, "Trace 5"},
    {"(chat-to-all-using-id 90)", 14, "#90"},
    {"(chat-to-allies-using-id 90)", 4, "#90"},
    {"(chat-to-enemies-using-id 90)", 8, "#90"},
    {"(chat-local-using-id 90)", 4, "#90"},
    {"(chat-to-player-using-id 3 90)", 8, "#90"},
    {"(chat-to-all-using-range 90 3)", 14, "#9[012]"},
    {"(chat-to-allies-using-range 90 3)", 4, "#9[012]"},
    {"(chat-to-enemies-using-range 90 3)", 8, "#9[012]"},
    {"(chat-local-using-range 90 3)", 4, "#9[012]"},
    {"(chat-to-player-using-range 3 90 3)", 8, "#9[012]"},
    {"(taunt 11)", 0, "11"},
    {"(taunt-using-range 11 2)", 0, "1[12]"},
};

const std::string idle_words = R"((do-nothing) (set-author-name "a") (set-author-email "a") (set-author-version "a")
    (enable-rule 1) (disable-rule 1) (trace-fact) (log "a") (log-trace 1))";

Table after(Table table, const std::string& actions, int seconds = 1) {
    table.minds.clear();
    table.seat(dials({"task-ungrouped-soldiers 0"}) + "(defrule (true) => " + actions + " (disable-self))");
    table.run(seconds);
    return table;
}

TEST(ScriptWords, EachActionDoesItsDeed) {
    const Table table = parish_at_peace().table;
    for (const auto& [before, action, facts] : deeds) {
        EXPECT_TRUE(verdicts(table, {facts}, before + action)[0]) << action;
        EXPECT_FALSE(verdicts(table, {facts}, before)[0]) << action;
    }
}

TEST(ScriptWords, EachSayingReachesItsListenersOnce) {
    const Table table = parish();
    for (const auto& [action, listeners, text] : sayings) {
        const std::vector<Command> commands = after(table, action, 3).commands;
        ASSERT_EQ(commands.size(), 1U) << action;
        EXPECT_EQ(std::get<Chat>(commands[0]).to, listeners) << action;
        EXPECT_THAT(std::get<Chat>(commands[0]).text, testing::MatchesRegex(text)) << action;
    }
}

TEST(ScriptWords, TheRestActOnTheMindOrNotAtAll) {
    const Table table = parish();
    const auto registers = [&](const std::string& actions) { return after(table, actions).minds[0].registers; };
    EXPECT_THAT(differences(registers(idle_words), registers("(disable-self)")), testing::IsEmpty());
    EXPECT_THAT(after(table, idle_words).commands, testing::IsEmpty());
    EXPECT_TRUE(registers("(set-signal 255)").signals[255]);
    EXPECT_EQ(registers("(set-difficulty-parameter ability-to-dodge-missiles 30)").clumsiness[1], 30);
    EXPECT_EQ(registers("(set-escrow-percentage gold 140)").escrow_percent[3], 100);
    EXPECT_TRUE(verdicts(parish_saving().table, {"(can-build house)"}, "(release-escrow wood)")[0]);
    EXPECT_LT(resource(after(match_of(GameMode::Regicide), "(spy)").game.world, 1, Resource::Gold), 500_fx);

    std::string all =
        idle_words + "(disable-self)(set-signal)(set-difficulty-parameter)(set-escrow-percentage)(release-escrow)(spy)";
    for (const Deed& deed : deeds) all += deed.action;
    for (const auto& saying : sayings) all += std::get<0>(saying);
    expect_all_used(action_words(), all);
}

TEST(ScriptWords, ASharedGoalIsEveryComputerPlayers) {
    Table table = wilderness();
    table.seat("(defrule (shared-goal 5 1) => (set-goal 1 1))");
    table.seat("(defrule (game-time > 2) => (set-shared-goal 5 1))", 2);
    table.run(2);
    EXPECT_EQ(table.goal(1), -1);
    table.run(4);
    EXPECT_EQ(table.goal(1), 1);
}

TEST(ScriptWords, AUnitIsRememberedOutOfSightButNotOnceSeenToDie) {
    Table table = wilderness();
    table.spawn(1, "outpost", 10, 10);
    table.spawn(2, "knight", 12, 12, 2);
    table.spawn(2, "knight", 40, 40);
    execute(table.game.world, 2, SetStance{table.owned(2, "knight"), Stance::NoAttack});
    table.seat(dials({}));
    table.run(2);
    const std::vector<Entity> knights = table.owned(2, "knight");
    execute(table.game.world, 2, Delete{{knights[0]}});
    execute(table.game.world, 2, Move{{knights[1]}, {40_fx, 10_fx}});
    table.run(30);
    EXPECT_TRUE(verdicts(table, {"(players-unit-type-count 2 knight == 1)"})[0]);
    table.run(240);
    EXPECT_TRUE(verdicts(table, {"(players-unit-type-count 2 knight == 0)"})[0]);
}

}  // namespace
}  // namespace motte
