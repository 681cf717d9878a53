// Saving, loading and watching recordings, through the interface.
#include <gmock/gmock.h>

#include "files/files.h"
#include "game/files/playback.h"
#include "game/snapshot.h"
#include "support/temp_folder.h"
#include "ui/layout_check.h"
#include "ui/sitting.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

// In a small game against the computer, with a folder to write to.
struct Keeper : TempFolder, Sitting {
    Keeper()
        : Sitting{{.size = 72,
                   .players = {{.controller = Controller::Human, .civ = 1}, {.controller = Controller::Computer}}}} {
        shell.folder = path;
        enter_game(shell, new_game(rules, shell.setup));
    }

    void play_to(int seconds) {
        run_until(battle, ticks_in(fixed(seconds)));
        wait(0.02);
    }
    void leave() {
        show_title(shell);
        wait(0.02);
        click_button("load_game");
    }
    void drag_timeline_to(double share) {
        const Rect line = button("timeline")->area;
        drag(centre_of(line), {line.x + static_cast<int>(share * line.width), centre_of(line).y});
        wait(0.02);
    }
    std::vector<fs::path> files(GameFileKind kind) {
        shell.shelf.worker.wait();
        return {fs::directory_iterator{folder_for(shell, kind)}, {}};
    }
};

TEST(SavedGames, OneSavedFromTheMenuIsListedAndLoadsAsItWas) {
    Keeper keeper;
    keeper.play_to(40);
    keeper.click_buttons({"menu", "save_game"});
    keeper.press(Key::End);
    keeper.type_in(" ../up: there");
    check_screen_at_each_size(keeper, "save_game");
    const std::uint64_t saved = digest(keeper.battle.game);
    keeper.press(Key::Enter);
    EXPECT_EQ(keeper.screen(), "battlefield");
    ASSERT_EQ(keeper.files(GameFileKind::Save).size(), 1U);
    EXPECT_THAT(keeper.files(GameFileKind::Save)[0].filename().string(), testing::EndsWith(" ..up there.msav"));

    keeper.play_to(50);
    keeper.leave();
    check_screen_at_each_size(keeper, "load_game");
    keeper.click_button("load");
    EXPECT_EQ(keeper.screen(), "battlefield");
    EXPECT_EQ(digest(keeper.battle.game), saved);
    EXPECT_EQ(keeper.battle.seat, 1);
}

TEST(SavedGames, TheNameThatIsOfferedIsTypedOver) {
    Keeper keeper;
    keeper.click_buttons({"menu", "save_game"});
    keeper.press(Key::F);
    keeper.type_in("Fi");
    keeper.type_in("rst");
    EXPECT_EQ(*keeper.button("save_name")->text, "First");
    keeper.press(Key::A, {.control = true});
    keeper.type_in("Second");
    EXPECT_EQ(*keeper.button("save_name")->text, "Second");
}

TEST(SavedGames, KeepTheGroupsAndTheView) {
    Keeper keeper;
    const Entity villager = keeper.owned("villager").front();
    keeper.click_on(villager);
    keeper.press(Key::Digit1, {.control = true});
    const Vec place{30_fx, 12_fx};
    keeper.look_towards(place);
    const Point seen_at = to_screen(keeper.battle.camera, place);
    keeper.press(Key::F5);
    keeper.press(Key::F8);
    keeper.click_button("yes");
    EXPECT_NEAR(to_screen(keeper.battle.camera, place).x, seen_at.x, 2);
    EXPECT_NEAR(to_screen(keeper.battle.camera, place).y, seen_at.y, 2);
    ASSERT_THAT(keeper.chosen, testing::IsEmpty());
    keeper.press(Key::Digit1);
    EXPECT_EQ(keeper.chosen, Units{villager});
}

TEST(SavedGames, QuickSaveAndAutosaveNeedNoDialog) {
    Keeper keeper;
    keeper.play_to(10);
    const std::uint64_t saved = digest(keeper.battle.game);
    keeper.press(Key::F5);
    keeper.play_to(301);
    EXPECT_THAT(keeper.files(GameFileKind::Save),
                testing::UnorderedElementsAre(save_named(keeper.shell, quick_save_name),
                                              save_named(keeper.shell, autosave_name)));
    keeper.press(Key::F8);
    keeper.click_button("yes");
    EXPECT_EQ(digest(keeper.battle.game), saved);
}

TEST(SavedGames, ADamagedOneIsNotOfferedAndAFailureToWriteIsShown) {
    Keeper keeper;
    write_text_file(folder_for(keeper.shell, GameFileKind::Save), "a file where the folder should be");
    keeper.press(Key::F5);
    keeper.shell.shelf.worker.wait();
    keeper.wait(0.02);
    EXPECT_EQ(keeper.screen(), "notice");

    fs::remove(folder_for(keeper.shell, GameFileKind::Save));
    write_text_file(save_named(keeper.shell, "torn"), "MOTTESAV");
    keeper.leave();
    EXPECT_FALSE(keeper.button("load"));
    keeper.click_buttons({"discard", "yes"});
    EXPECT_THAT(keeper.files(GameFileKind::Save), testing::IsEmpty());
}

TEST(Viewer, EveryGameIsRecordedToBeScrubbedSteppedAndTakenOver) {
    Keeper keeper;
    keeper.click_on(keeper.owned("town_center").front());
    keeper.press(Key::C);
    keeper.play_to(900);
    const std::uint64_t played = digest(keeper.battle.game);
    const Tick end = keeper.world.tick;
    keeper.leave();
    keeper.click_buttons({"kind.1", "watch_recording", "play_pause"});
    EXPECT_LT(keeper.world.tick, 10);

    keeper.drag_timeline_to(0.9);
    EXPECT_NEAR(keeper.world.tick, 0.9 * end, 0.005 * end);
    keeper.click_buttons({"eyes", "eyes", "figures"});
    EXPECT_EQ(viewer_of(keeper.battle), 2);
    check_screen_at_each_size(keeper, "viewer");
    keeper.drag_timeline_to(0.1);
    EXPECT_EQ(headcount_of(keeper.world, 1).villagers, 4);
    const Tick before = keeper.world.tick;
    keeper.click_button("step");
    EXPECT_EQ(keeper.world.tick, before + 1);

    keeper.drag_timeline_to(0.8);
    keeper.click_buttons({"speed", "speed", "speed", "speed", "play_pause"});
    EXPECT_TRUE(keeper.wait_until([&] { return keeper.world.tick == end; }, 25));
    EXPECT_EQ(digest(keeper.battle.game), played);
    EXPECT_THAT(keeper.news(), testing::Contains(testing::StartsWith("The recording ends here")));
    EXPECT_EQ(keeper.button("play_pause")->label, "Play");
    keeper.press(Key::F3);
    EXPECT_TRUE(keeper.wait_until([&] { return keeper.world.tick < end; }, 1));
    keeper.drag_timeline_to(0.9);
    EXPECT_TRUE(keeper.wait_until([&] { return keeper.world.tick == end; }, 25));

    keeper.click_button("take_over");
    EXPECT_EQ(keeper.battle.seat, 2);
    EXPECT_THAT(keeper.news(), testing::Contains(testing::StartsWith("You play on as ")));
    EXPECT_FALSE(keeper.button("timeline"));
    keeper.wait(1);
    EXPECT_GT(keeper.world.tick, end);
    end_recording(keeper.shell);
    EXPECT_EQ(keeper.files(GameFileKind::Recording).size(), 2U);
    EXPECT_THAT(keeper.files(GameFileKind::Recording)[0].filename().string(), testing::StartsWith("Meadows "));
}

}  // namespace
}  // namespace motte
