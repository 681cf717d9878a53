#include "control/tournament.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/trace.h"
#include "content/load.h"
#include "files/files.h"
#include "game/files/save.h"
#include "game/game.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// A script that resigns after five seconds, against two that never would.
struct Lists : TempFolder {
    TournamentOptions options{
        .match = {.size = "48", .victory = "conquest"}, .maps = {"meadows"}, .seeds = 2, .minutes = 1, .jobs = 2};

    Lists() {
        write_text_file(path / "meek.per", "(defrule\n(game-time > 5)\n(food-amount > 0) => (resign))\n");
        options.match.players = {(path / "meek.per").string(), "ai,level=easiest", "idle"};
        options.journal = (path / "games.jsonl").string();
    }
};

TEST(Tournament, EveryPairMeetsOnEachSeedAndFromEachSeat) {
    Lists lists;
    lists.options.json = true;
    const std::vector<Bout> bouts = play_tournament(lists.options);
    ASSERT_EQ(bouts.size(), 6U);
    EXPECT_THAT(bouts[0].entrants, ElementsAre(0, 1));
    EXPECT_THAT(bouts[3].entrants, ElementsAre(1, 0));
    const nlohmann::json standings = nlohmann::json::parse(tournament_report(lists.options, bouts))["standings"];
    EXPECT_EQ(standings[0]["losses"], 4);
    EXPECT_EQ(standings[3]["wins"], 2);
    EXPECT_EQ(standings[3]["undecided"], 2);
    EXPECT_TRUE(standings[3]["age_seconds"]["feudal"].is_null());
    EXPECT_EQ(standings[6]["idle_percent"], 100);
    lists.options.json = false;
    EXPECT_THAT(tournament_report(lists.options, bouts),
                testing::ContainsRegex("2 ai,level=easiest +2 +0 +2 +50% +15-85%"));
}

TEST(Tournament, ResumesFromAJournalThatWasCutShortButNotFromAnothers) {
    Lists lists;
    const std::vector<Bout> first = play_tournament(lists.options);
    const std::string journal = read_text_file(lists.options.journal);
    write_text_file(lists.options.journal, journal.substr(0, journal.size() - 20));
    lists.options.seeds = 3;
    const std::vector<Bout> second = play_tournament(lists.options);
    int kept = 0;
    for (std::size_t i = 0; i < first.size(); ++i) kept += first[i].cpu_seconds == second[i].cpu_seconds ? 1 : 0;
    EXPECT_EQ(kept, 5);
    const std::string longer = read_text_file(lists.options.journal);
    EXPECT_EQ(std::ranges::count(longer, '\n'), 1 + 9);

    write_text_file(lists.path / "meek.per", "(defrule (true) => (resign))");
    EXPECT_THAT(data_error_of([&] { play_tournament(lists.options); }),
                HasSubstr("games.jsonl:1: this is not the journal"));
    EXPECT_EQ(read_text_file(lists.options.journal), longer);
}

TEST(Tournament, KnowsItsJournalForAnothersWhereOnlySomeGamesWouldLoadTheChange) {
    Lists lists;
    write_text_file(lists.path / "meek.per",
                    "(defrule (true) => (do-nothing))\n#load-if-defined GOTHIC-CIV\n(load \"goths\")\n#end-if\n");
    write_text_file(lists.path / "goths.per", "(defrule (true) => (train villager))");
    play_tournament(lists.options);
    write_text_file(lists.path / "goths.per", "(defrule (true) => (resign))");
    EXPECT_THAT(data_error_of([&] { play_tournament(lists.options); }), HasSubstr("this is not the journal"));
}

TEST(Tournament, IsNotStoppedByASlipInAFileThatNoGameLoads) {
    Lists lists;
    write_text_file(lists.path / "meek.per",
                    "#load-if-defined NEVER\n(load \"torn\")\n#end-if\n(defrule (true) => (resign))");
    write_text_file(lists.path / "torn.per", "(defrule (true) => (chat-to-all \"Hail))");
    EXPECT_EQ(play_tournament(lists.options).size(), 6U);
}

TEST(Tournament, ItsIntervalIsWilsons) {
    EXPECT_NEAR(confidence_interval(32, 40)[0], 0.652, 0.001);
    EXPECT_NEAR(confidence_interval(32, 40)[1], 0.895, 0.001);
    EXPECT_NEAR(confidence_interval(0, 10)[1], 0.278, 0.001);
}

TEST(Trace, NamesTheRulesThatFireAndTheFactThatStopsOne) {
    const Lists lists;
    const auto lines_of = [&](const std::string& line) {
        std::vector<std::string> lines;
        trace_script({.match = lists.options.match, .minutes = 1, .line = line},
                     [&](const std::string& text) { lines.push_back(text); });
        return lines;
    };
    EXPECT_THAT(lines_of(""), ElementsAre(" 00:06  meek.per:1 fires: (resign)", HasSubstr("1 of 1 rules fired")));
    EXPECT_THAT(lines_of("Meek.per:3"), ElementsAre(" 00:00  meek.per:2 fails: (game-time > 5), which is 0",
                                                    HasSubstr("fires"), HasSubstr("fired: 1")));
    EXPECT_THAT(data_error_of([&] { lines_of("9"); }), HasSubstr("meek.per:9: no rule"));
}

TEST(Trace, GoesOnFromASaveUnlessTheScriptHasChangedSince) {
    const Lists lists;
    const std::shared_ptr<const Rules> rules = load_rules({});
    Game game = new_game(rules, setup_from(lists.options.match, *rules, Controller::Computer));
    while (game.world.tick < ticks_in(3_fx)) tick(game);
    const TraceOptions options{.match = {.load = (lists.path / "early.msav").string()}, .minutes = 1, .line = "3"};
    prepare_save(options.match.load, game, {})();
    std::vector<std::string> lines;
    trace_script(options, [&](const std::string& text) { lines.push_back(text); });
    EXPECT_THAT(lines.at(0), HasSubstr("00:03  meek.per:2 fails"));
    write_text_file(lists.path / "meek.per", "(defrule (true) => (resign))");
    EXPECT_THAT(data_error_of([&] { trace_script(options, {}); }), HasSubstr("meek.per: seat 1 plays another script"));
}

}  // namespace
}  // namespace motte
