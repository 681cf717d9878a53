// Two people at two windows, on a virtual network.
#include "ui/network/network.h"

#include <gmock/gmock.h>

#include "content/scenario/library.h"
#include "game/files/playback.h"
#include "game/snapshot.h"
#include "support/temp_folder.h"
#include "support/virtual_network.h"
#include "ui/battle/orders.h"
#include "ui/layout_check.h"
#include "ui/sitting.h"

namespace motte {
namespace {

using testing::Contains;

struct TwoWindows : testing::Test {
    VirtualNetwork network;
    TempFolder folder;
    Sitting host{{.size = 64, .players = {{Controller::Human}}}};
    Sitting guest;
    std::vector<Sitting*> awake{&host, &guest};

    void SetUp() override {
        if (!has_network()) GTEST_SKIP() << "This Motte was built without networking.";
        network.quality = {.round_trip = 60, .jitter = 5};
        for (const auto& [sitting, name] : {std::pair{&host, "Aude"}, {&guest, "Bertrand"}}) {
            sitting->shell.network = std::make_shared<NetAccess>(NetAccess{
                .open = [this](NetAddress bind) { return network.open(bind); }, .secret = [] { return KeyBytes{1}; }});
            sitting->shell.folder = folder.path / name;
            sitting->click_buttons({"multiplayer", "name"});
            sitting->type_in(name);
        }
    }

    bool pass_until(const std::function<bool()>& done, Millis most) {
        for (const Millis end = network.now + most; network.now < end && !done();) {
            network.now += 20;
            for (Sitting* sitting : awake) update(sitting->shell, {}, 0.02);
        }
        return done();
    }
    void pass(Millis time) {
        pass_until([] { return false; }, time);
    }
    static std::vector<std::string> labels_at(Sitting& sitting) {
        std::vector<std::string> labels;
        for (const Widget& widget : widgets_of(sitting.shell)) labels.push_back(widget.label);
        return labels;
    }

    void join_found_game() {
        ASSERT_TRUE(pass_until([&] { return guest.button("game.0").has_value(); }, 2000));
        guest.click_button("game.0");
        guest.click_button("join_game");
        guest.shell.shelf.worker.wait();
        pass(1200);
    }
    void meet_in_lobby() {
        host.click_button("host_game");
        join_found_game();
        ASSERT_EQ(guest.screen(), "lobby");
    }
    void start() {
        guest.click_button("ready");
        pass(200);
        host.click_button("start");
        ASSERT_TRUE(pass_until([&] { return is_in_game(guest.shell) && guest.world.tick > 20; }, 5000));
    }
    void expect_one_game() {
        host.press(Key::F3);
        pass(1000);
        ASSERT_TRUE(guest.battle.pace.paused);
        EXPECT_EQ(digest(host.battle.game), digest(guest.battle.game));
    }
};

TEST_F(TwoWindows, GoThroughTheLobbyIntoAGame) {
    meet_in_lobby();
    guest.pick("civ.2", "Franks");
    guest.pick("colour.2", "Orange");
    host.pick("who.3", "Computer: Hard");
    host.pick("population", "100");
    guest.click_button("line");
    guest.type_in("Good luck");
    guest.press(Key::Enter);
    pass(300);
    EXPECT_THAT(labels_at(host), Contains("Bertrand: Good luck"));
    EXPECT_EQ(guest.button("population")->label, "100");
    EXPECT_FALSE(guest.button("population")->press);
    EXPECT_FALSE(guest.button("civ.1")->press);
    check_screen_at_each_size(host, "lobby");
    host.click_button("start");
    pass(300);
    ASSERT_EQ(host.screen(), "lobby");

    start();
    EXPECT_EQ(std::pair(host.battle.seat, guest.battle.seat), std::pair(PlayerId{1}, PlayerId{2}));
    EXPECT_EQ(host.rules->civs[host.world.players[2].civ].key, "franks");
    EXPECT_EQ(host.battle.game.setup.players[1].colour, 8);

    // The click is marked in its own frame, and the unit sets off on both screens a little later.
    const Entity villager = guest.owned("villager", 2).front();
    const Vec from = position_of(guest.world, villager);
    ASSERT_TRUE(guest.click_on(villager));
    guest.click_ground(from + Vec{3_fx, 0_fx}, MouseButton::Right);
    EXPECT_TRUE(guest.battle.mark);
    // A menu stops nobody's game.
    host.click_button("menu");
    pass(1000);
    EXPECT_NE(position_of(host.world, villager), from);
    EXPECT_FALSE(host.button("restart"));
    host.click_button("back");
    expect_one_game();
    guest.frame("network_game");
    EXPECT_THAT(guest.news(), Contains("Aude has paused the game."));
}

TEST_F(TwoWindows, OneWaitsForTheOtherVotesToGoOnAndIsRejoined) {
    meet_in_lobby();
    start();
    awake = {&host};
    pass(3000);
    EXPECT_THAT(labels_at(host), Contains("Bertrand: slow network"));
    pass(3000);
    EXPECT_THAT(labels_at(host), Contains("Waiting for Bertrand"));
    check_screen_at_each_size(host, "network_waiting");
    host.click_button("go_on");
    pass(2000);
    EXPECT_EQ(host.battle.game.setup.players[1].controller, Controller::Computer);
    host.click_button("company");
    check_screen_at_each_size(host, "network_company");
    host.click_button("back");

    show_title(guest.shell);
    guest.click_button("multiplayer");
    awake = {&host, &guest};
    join_found_game();
    pass(1000);
    EXPECT_EQ(guest.battle.seat, 2);
    expect_one_game();

    // The host's recording has gone on in a new file at each change of hands, and each plays true.
    show_title(host.shell);
    pass(20);
    int recordings = 0;
    for (const auto& file : std::filesystem::directory_iterator{folder.path / "Aude" / "recordings"}) {
        Playback playback = begin_playback(host.rules, read_recording(file.path(), {}));
        while (step(playback)) continue;
        EXPECT_FALSE(playback.diverged_at);
        ++recordings;
    }
    EXPECT_EQ(recordings, 3);
    pass(3000);
    EXPECT_THAT(guest.news(), Contains(testing::StartsWith("Bertrand is now the host")));
}

TEST_F(TwoWindows, ASavedGameIsHostedFromTheLobby) {
    meet_in_lobby();
    start();
    host.press(Key::F5);
    host.shell.shelf.worker.wait();
    const Tick saved_at = host.world.tick;
    for (Sitting* sitting : awake) {
        show_title(sitting->shell);
        sitting->click_button("multiplayer");
    }
    meet_in_lobby();
    host.click_buttons({"other_game", "host_save"});
    host.click_button("file.Quick save.msav");
    pass(300);
    EXPECT_FALSE(guest.button("civ.2")->press);
    start();
    EXPECT_GE(guest.world.tick, saved_at);
    EXPECT_EQ(guest.battle.game.setup.seed, host.shell.setup.seed);
    expect_one_game();
}

TEST_F(TwoWindows, AScenarioThatOnlyTheHostHasIsPlayedAndABuildingShowsAtOnce) {
    Scenario scenario = blank_scenario(40);
    for (const int player : {1, 2})
        scenario.objects[player].push_back(
            {.id = player, .unit = 83, .x = 10.5F * static_cast<float>(player), .y = 20.5F});
    scenario.players[1].resources.wood = 100;
    save_scenario(folder.path / "Ford.scx", scenario, *host.rules);
    meet_in_lobby();
    host.click_buttons({"other_game", "host_scenario"});
    host.send({.kind = InputKind::FileDropped, .text = (folder.path / "Ford.scx").string()});
    std::filesystem::remove(folder.path / "Ford.scx");
    pass(300);
    EXPECT_EQ(guest.button("map")->label, "Ford");
    start();
    ASSERT_EQ(guest.owned("villager", 2).size(), 1U);

    ASSERT_TRUE(issue(guest.battle, Build{guest.owned("villager", 2), guest.type("house"), {23_fx, 20_fx}}));
    for (int frames = 0; frames < 50; ++frames) {
        pass(20);
        ASSERT_EQ(buildings_under_way(guest.battle).size() + guest.owned("house", 2).size(), 1U) << frames;
    }
    EXPECT_EQ(host.owned("house", 2).size(), 1U);
    expect_one_game();
}

TEST_F(TwoWindows, AMomentOfARecordingIsHostedAndASpectatorIsHeardByNoPlayer) {
    Game game =
        new_game(host.rules, {.map = "blank", .size = 40, .victory = Victory::None, .players = {{Controller::Human}}});
    Recorder recorder{folder.path / "Aude" / "recordings" / "Old.mrec", game, {}};
    for (; game.world.tick < ticks_in(20_fx); tick(game)) recorder.note(game);
    recorder.finish(game);
    meet_in_lobby();
    host.click_buttons({"other_game", "host_recording", "file.Old.mrec", "moment"});
    const std::string moment = host.button("moment")->label;
    EXPECT_NE(moment, "00:20");
    host.click_button("ok");
    pass(300);
    EXPECT_THAT(labels_at(guest), Contains("Saved at " + moment));
    host.click_button("start");
    pass(1500);
    ASSERT_TRUE(is_in_game(guest.shell));
    EXPECT_EQ(guest.battle.seat, gaia);

    guest.press(Key::Enter);
    guest.type_in("Psst");
    guest.press(Key::Enter);
    pass(300);
    EXPECT_THAT(guest.news(), Contains("Bertrand: Psst"));
    EXPECT_THAT(host.news(), testing::Not(Contains("Bertrand: Psst")));
}

TEST_F(TwoWindows, TheLobbyNamesTheModsInPlay) {
    for (Sitting* sitting : awake) sitting->shell.shelf.data = {.mods = {"Iron men"}, .mod_hashes = {7}};
    meet_in_lobby();
    EXPECT_THAT(labels_at(guest), Contains("This game is played with the mod Iron men."));
}

TEST_F(TwoWindows, OneWhoIsRemovedIsToldSo) {
    meet_in_lobby();
    host.pick("who.2", "Remove Bertrand");
    pass(300);
    EXPECT_THAT(labels_at(guest), Contains("The host has removed you from the game."));
    guest.click_button("back");
    EXPECT_EQ(guest.screen(), "multiplayer");
    pass(1100);
    check_screen_at_each_size(guest, "multiplayer");
}

TEST(NetworkNews, EachKindHasItsWords) {
    const Sitting sitting;
    for (const std::string_view word : news_words)
        EXPECT_TRUE(has_phrase(*sitting.rules->strings, dotted("net.news", word))) << word;
}

}  // namespace
}  // namespace motte
