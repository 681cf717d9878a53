// Campaigns and scenarios, through the real interface.
#include "ui/screens/stories.h"

#include "files/files.h"
#include "sim/triggers/triggers.h"
#include "support/temp_folder.h"
#include "ui/layout_check.h"
#include "ui/sitting.h"

namespace motte {
namespace {

bool wait_for_screen(Sitting& sitting, std::string_view name) {
    return sitting.wait_until([&] { return sitting.screen() == name; }, 10);
}

TEST(Campaigns, TheFirstLessonAnswersToAClickOnItsHeroine) {
    Sitting sitting;
    sitting.click_button("single_player");
    sitting.frame("single_player");
    sitting.click_button("campaigns");
    check_screen_at_each_size(sitting, "campaigns");
    sitting.click_button("briefing");
    check_screen_at_each_size(sitting, "briefing");
    sitting.click_button("begin");
    ASSERT_TRUE(wait_for_screen(sitting, "battlefield"));
    sitting.wait(2);
    ASSERT_EQ(objectives_of(sitting.world).size(), 1U);
    ASSERT_TRUE(sitting.click_on(sitting.owned("joan_the_maid").at(0)));
    sitting.wait(1);
    EXPECT_EQ(objectives_of(sitting.world).size(), 2U);
    EXPECT_EQ(std::ranges::count(sitting.news(), "Done: Select Aldith."), 1);
    sitting.frame("lesson");
    sitting.click_buttons({"menu", "save_game"});
    EXPECT_THAT(*sitting.button("save_name")->text, testing::StartsWith("Ashes "));
    sitting.click_buttons({"back", "back", "objectives"});
    check_screen_at_each_size(sitting, "story");
    EXPECT_TRUE(sitting.button("page.1"));
}

constexpr std::string_view short_mission = R"(
    victory_message = "Well done."
    triggers = [
        { then = [{ do = "chat", player = 1, text = "<RED>For you" },
            { do = "chat", player = 2, text = "Not for you" }, { do = "view", player = 1, at = [30, 30] }] },
        { if = { is = "timer", seconds = 3 }, then = { do = "victory", player = 1 } }]
    map = { size = 40 }
    players.1.objects = [{ type = "knight", tile = [5, 5] }])";

TEST(Campaigns, AWonMissionIsKeptInTheProfileAndLeadsToTheNext) {
    const TempFolder folder;
    write_text_file(folder.path / "campaigns/mine/a.toml", short_mission);
    write_text_file(folder.path / "campaigns/mine/campaign.toml",
                    "name = 'Mine'\nmissions = [{ name = 'One', file = 'a.toml' }, { name = 'Two', file = 'a.toml' }]");
    Sitting sitting;
    sitting.shell.folder = sitting.shell.settings_folder = folder.path;
    sitting.click_buttons({"single_player", "campaigns", "campaign.2", "briefing", "begin"});
    ASSERT_TRUE(wait_for_screen(sitting, "battlefield"));
    sitting.wait(0.5);
    EXPECT_EQ(sitting.news(), std::vector<std::string>{"For you"});
    EXPECT_TRUE(contains(sitting.battle.camera.viewport, to_screen(sitting.battle.camera, centre_of(Tile{30, 30}))));
    ASSERT_TRUE(wait_for_screen(sitting, "epilogue"));
    check_screen_at_each_size(sitting, "epilogue");
    std::vector<std::string> faults;
    EXPECT_EQ(load_profile(folder.path / "profile.toml", *sitting.rules, faults).preferences.missions_won,
              std::vector<std::string>{"mine#1"});
    sitting.click_buttons({"next_mission", "begin"});
    ASSERT_TRUE(wait_for_screen(sitting, "battlefield"));
    EXPECT_TRUE(sitting.battle.game.setup.scenario.ends_with("mine#2"));
}

TEST(Scenarios, OneInTheUsersFolderIsOfferedAndADamagedOneIsExplained) {
    const TempFolder folder;
    write_text_file(folder.path / "scenarios/a.toml", short_mission);
    write_text_file(folder.path / "scenarios/b.SCX", "1.21");
    Sitting sitting;
    sitting.shell.folder = sitting.shell.settings_folder = folder.path;
    sitting.click_buttons({"single_player", "scenarios", "scenario.2", "briefing"});
    EXPECT_EQ(sitting.screen(), "failure");
    sitting.click_buttons({"back", "scenario.1"});
    check_screen_at_each_size(sitting, "scenarios");
    sitting.click_buttons({"briefing", "begin"});
    ASSERT_TRUE(wait_for_screen(sitting, "battlefield"));
    EXPECT_EQ(sitting.owned("knight").size(), 1U);
}

}  // namespace
}  // namespace motte
