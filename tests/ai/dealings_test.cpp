// Scripts that trade, pay, change sides and talk.
#include "ai/table.h"

namespace motte {
namespace {

int stock_held(const Table& table, PlayerId player, Resource good) {
    return round_int(resource(table.game.world, player, good));
}

TEST(ScriptDealings, ItSellsUntilThePriceFallsAndPaysWhatItCan) {
    Table table{
        {.map = "blank", .size = 32, .victory = Victory::None, .players = {{.civ = 1}, {.civ = 2}, {.civ = 3}}}};
    table.spawn(1, "market", 10, 10);
    table.stock(0, 1000, 260, 0);
    table.seat(R"((defrule (can-sell-commodity wood) (commodity-selling-price wood > 66) => (sell-commodity wood))
                  (defrule (true) => (set-stance every-enemy neutral) (tribute-to-player any-neutral stone 500)
                                     (disable-self)))");
    table.run(5);
    EXPECT_EQ(stock_held(table, 1, Resource::Gold), 70 + 68);
    EXPECT_EQ(stock_held(table, 1, Resource::Stone), 0);
    EXPECT_EQ(stock_held(table, 2, Resource::Stone), 400);
    EXPECT_EQ(stock_held(table, 3, Resource::Stone), 200);
    EXPECT_EQ(enemies_of(table.game.world, 1), 0);
}

TEST(ScriptDealings, ItKnowsTheLobbyAndAnswersATauntOnce) {
    const TempFolder folder;
    write_text_file(folder.path / "a.per", R"(#load-if-defined DEATH-MATCH
        (defrule (death-match-game) (game-type == 2) (starting-age == castle-age) (taunt-detected any-enemy 3) =>
                 (chat-to-player this-any-enemy "No food for you") (acknowledge-taunt this-any-enemy 3))
        #end-if)");
    const PlayerSetup computer{.controller = Controller::Computer, .script = (folder.path / "a.per").string()};
    Game game = new_game(free_rules_for_ai(), {.map = "blank",
                                               .size = 32,
                                               .victory = Victory::None,
                                               .players = {computer, {}},
                                               .terms = {.mode = GameMode::DeathMatch, .age = StartingAge::Castle}});
    ASSERT_EQ(submit(game, 2, Chat{"3 Food, please"}), Refusal::None);
    std::vector<std::string> answers;
    while (game.world.tick < ticks_in(4_fx)) {
        tick(game);
        for (const Event& event : game.world.events)
            if (event.kind == EventKind::Chat && event.to == mask_of(2)) answers.push_back(event.text);
    }
    EXPECT_EQ(answers, std::vector<std::string>{"No food for you"});
}

}  // namespace
}  // namespace motte
