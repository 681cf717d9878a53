// The editor, worked through its real controls.
#include <gmock/gmock.h>

#include "content/scenario/library.h"
#include "editor/editor.h"
#include "files/files.h"
#include "formats/scenario_clauses.h"
#include "support/temp_folder.h"
#include "ui/sitting.h"

namespace motte {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

struct Designer : Sitting {
    explicit Designer(const fs::path& folder, Point size = {1280, 720}) : Sitting{Profile{}.setup, size} {
        shell.folder = folder;
        offer_editor(shell);
        click_button("editor");
    }

    void fill_in(const std::string& field, const std::string& text) {
        click_button(field);
        press(Key::End);
        for (int word = 0; word < 4; ++word) press(Key::Backspace, with_control);
        type_in(text);
    }
    void search_for(const std::string& text) {
        type_in(text);
        press(Key::Enter);
    }
    void take_type(PlayerId owner, std::string_view key) {
        click_buttons({"tool.place", "owner", dotted("owner", owner)});
        fill_in("search", std::to_string(number_of(type(key))));
        click_button(dotted("type", number_of(type(key))));
    }
    void save_as(const std::string& name) {
        click_buttons({"file", "save_as"});
        fill_in("name", name);
        press(Key::Enter);
    }
    Scenario saved(const std::string& file) const {
        return load_scenario((shell.folder / "scenarios" / file).string(), *rules).scenario;
    }

    // Draws it too.
    void expect_all_in_order(const std::string& name) {
        frame("editor_" + name + "_" + std::to_string(shell.desk.size.x));
        EXPECT_NE(screen(), "failure") << name;
        for (const Widget& widget : widgets_of(shell)) {
            EXPECT_THAT(widget.label, testing::Not(testing::StartsWith("["))) << name;
            if (!is_empty(widget.area)) {
                EXPECT_EQ(overlap(widget.area, whole_window(shell.desk)).width, widget.area.width)
                    << name << widget.name;
            }
        }
    }
};

TEST(Designers, BuildAScenarioSaveItWinItAndComeBack) {
    const TempFolder folder;
    Designer at{folder.path};
    ASSERT_EQ(at.screen(), "editor");
    at.send({.kind = InputKind::Wheel, .at = centre_of(at.button("terrain.2")->area), .wheel = -2});
    at.click_button("terrain.10");
    at.drag({100, 150}, {800, 150});
    at.take_type(1, "knight");
    at.click({300, 400});
    at.take_type(2, "house");
    at.click({300, 620});
    at.click_buttons({"victory", "victory_mode", "victory_mode.4", "conquest", "back"});
    at.click_buttons({"players", "player.1", "script", "script.2", "back"});

    at.click_buttons({"triggers", "new.trigger"});
    at.fill_in("name", "Ride east");
    at.click_button("add.condition");
    at.search_for("is in area");
    at.click_button("argument.object");
    at.click({300, 385});
    at.click_button("argument.area");
    at.drag({600, 400}, {900, 400});
    at.click_button("add.effect");
    at.search_for("victory");
    at.click_button("back");
    at.save_as("Ride");

    const Scenario scenario = at.saved("Ride.scx");
    ASSERT_EQ(scenario.triggers.size(), 1U);
    EXPECT_EQ(scenario.triggers[0].name, "Ride east");
    EXPECT_EQ(field_of(scenario.triggers[0].conditions.at(0), ConditionField::Object), scenario.objects[1].at(0).id);
    EXPECT_GT(scenario.objects[gaia].size(), 20U);

    at.click_button("test");
    ASSERT_TRUE(at.wait_until([&] { return at.screen() == "battlefield"; }, 5));
    at.wait(3);
    ASSERT_FALSE(at.world.decided);
    const auto corner = [&](ConditionField field) { return field_of(scenario.triggers[0].conditions[0], field); };
    ASSERT_TRUE(at.click_on(at.owned("knight").at(0)));
    at.click_ground(centre_of(TileRect{{corner(ConditionField::AreaMinX), corner(ConditionField::AreaMinY)},
                                       {corner(ConditionField::AreaMaxX) + 1, corner(ConditionField::AreaMaxY) + 1}}),
                    MouseButton::Right);
    ASSERT_TRUE(at.wait_until([&] { return at.screen() == "epilogue"; }, 30));
    EXPECT_EQ(verdict_of(at.battle), "Victory");

    at.click_button("to_editor");
    ASSERT_EQ(at.screen(), "editor");
    at.click_buttons({"undo", "undo"});
    at.press(Key::S, with_control);
    EXPECT_TRUE(at.saved("Ride.scx").triggers.at(0).effects.empty());
    at.click_buttons({"file", "leave"});
    EXPECT_EQ(at.screen(), "title");
}

TEST(Designers, MoveTurnCopyAndDeleteWithThePointerAndTheKeys) {
    const TempFolder folder;
    Designer at{folder.path};
    at.take_type(1, "archer");
    at.click({300, 400});
    at.take_type(1, "stone_wall");
    at.drag({500, 600}, {740, 480});
    at.save_as("Before");
    at.click_button("tool.select");
    at.click({300, 385});
    at.drag({300, 385}, {396, 385});
    at.press(Key::R);
    at.press(Key::C, with_control);
    at.press(Key::V, with_control);
    at.click({200, 200});
    at.drag({400, 600}, {860, 480});
    at.press(Key::Delete);
    at.click_button("tool.cliffs");
    at.drag({200, 600}, {632, 384});
    at.save_as("After");

    const std::vector before = at.saved("Before.scx").objects[1];
    const Scenario after = at.saved("After.scx");
    EXPECT_EQ(before.size(), 7U);
    ASSERT_EQ(after.objects[1].size(), 2U);
    EXPECT_FLOAT_EQ(after.objects[1][0].x, before[0].x + 1);
    EXPECT_NE(after.objects[1][0].rotation, before[0].rotation);
    EXPECT_EQ(after.objects[1][1].rotation, after.objects[1][0].rotation);
    EXPECT_GE(after.objects[gaia].size(), 4U);
}

TEST(Designers, GoThroughAnOpenListWithTheKeys) {
    const TempFolder folder;
    Designer designer{folder.path};
    designer.click_buttons({"tool.place", "owner"});
    ASSERT_EQ(designer.button("owner")->label, "Player 1");
    for (const Key key : {Key::Down, Key::Down, Key::Enter}) designer.press(key);
    EXPECT_EQ(designer.button("owner")->label, "Player 2");
    EXPECT_FALSE(designer.button("owner.1"));
}

TEST(Designers, AreAskedBeforeWorkIsLostAndFindItAgainAfterACrash) {
    const TempFolder folder;
    {
        Designer at{folder.path};
        at.click_buttons({"messages", "instructions"});
        at.type_in("Hold the ford,");
        at.press(Key::Enter);
        at.type_in("señor.");
        at.click_button("back");
        at.send({.kind = InputKind::Quit});
        EXPECT_TRUE(at.shell.running);
        at.click_buttons({"back", "file", "leave"});
        EXPECT_EQ(at.screen(), "editor.unsaved");
        at.wait(31);
    }
    Designer at{folder.path};
    at.expect_all_in_order("recovery");
    at.click_button("recover");
    at.save_as("Found");
    EXPECT_EQ(at.saved("Found.scx").instructions.text, "Hold the ford,\r\nse\xF1or.");
    EXPECT_TRUE(fs::is_empty(folder.path / "recovery"));

    at.click_buttons({"diplomacy", "stance.1.2", "back"});
    at.click_buttons({"file", "leave", "abandon"});
    EXPECT_EQ(at.screen(), "title");
    EXPECT_EQ(at.saved("Found.scx").players[0].stances[1], 3);
}

TEST(Designers, KeepTheirWorkWhenAFileCannotBeOpenedOrWritten) {
    const TempFolder folder;
    write_text_file(folder.path / "bad.scx", "1.21 and no more");
    Designer at{folder.path};
    at.click_button("players");
    at.fill_in("gold", "750");
    at.click_button("back");
    at.send({.kind = InputKind::FileDropped, .text = (folder.path / "bad.scx").string()});
    at.click_button("abandon");
    ASSERT_EQ(at.screen(), "failure");
    at.click_button("back");
    at.save_as((folder.path / "bad.scx" / "inside").string());
    ASSERT_EQ(at.screen(), "failure");
    at.click_button("to_editor");
    at.save_as("Kept");
    EXPECT_EQ(at.saved("Kept.scx").players[0].resources.gold, 750);
}

TEST(Designers, DoNotLoseTheCommentsOfATextWrittenByHand) {
    const TempFolder folder;
    const fs::path file = folder.path / "mine.toml";
    Designer at{folder.path};
    save_scenario(file, blank_scenario(20), *at.rules);
    write_text_file(file, "# Mine\n" + read_text_file(file));
    open_editor(at.shell, file.string());
    at.press(Key::S, with_control);
    EXPECT_EQ(at.screen(), "editor.save_as");
    EXPECT_THAT(read_text_file(file), HasSubstr("# Mine"));
}

TEST(Designers, PackACampaignInTheirOwnOrder) {
    const TempFolder folder;
    Designer at{folder.path};
    at.save_as("Dawn");
    at.save_as("Dusk");
    at.click_buttons({"file", "pack", "add", "file.Dusk.scx", "add", "file.Dawn.scx", "mission.1", "up"});
    at.fill_in("name", "A Day");
    at.click_button("pack_now");
    at.expect_all_in_order("pack");
    const CampaignListing campaign = load_campaign(folder.path / "campaigns" / "A Day.cpx");
    ASSERT_EQ(campaign.missions.size(), 2U);
    EXPECT_EQ(campaign.missions[0].name, "Dawn");
}

TEST(Designers, FindEveryPanelWordedAndInsideTheWindow) {
    for (const Point size : {Point{800, 600}, Point{1920, 1080}}) {
        const TempFolder folder;
        Designer at{folder.path, size};
        at.click_buttons({"file", "new"});
        at.pick("map", "Coastal");
        at.fill_in("seed", "3");
        at.expect_all_in_order("new");
        at.click_button("create");
        at.take_type(1, "castle");
        at.click({size.x / 3, size.y / 2});
        at.fill_in("search", "");
        for (const std::string tool : {"terrain", "height", "cliffs", "erase", "place", "select"}) {
            at.click_button("tool." + tool);
            at.send({.kind = InputKind::MouseMove, .at = {size.x / 2, size.y / 4}});
            if (tool == "select") at.drag({size.x / 8, size.y / 2}, {size.x / 2, size.y / 2});
            at.expect_all_in_order(tool);
        }
        at.click_buttons({"options", "add.banned_techs"});
        at.expect_all_in_order("search");
        at.search_for("loom");
        at.click_buttons({"back", "victory", "victory_mode", "victory_mode.4", "back", "messages", "instructions"});
        at.type_in("The river lords have closed the ford. Raise an army before the thaw, and open it again.");
        at.click_buttons({"back", "triggers", "new.trigger", "add.condition"});
        at.search_for("timer");
        at.click_button("add.effect");
        at.search_for("task");
        at.click_button("argument.at");
        at.expect_all_in_order("picking");
        at.click({size.x / 3, size.y / 3});
        at.click_button("back");
        for (const std::string panel : {"file", "players", "diplomacy", "victory", "options", "messages", "triggers"}) {
            at.click_button(panel);
            at.expect_all_in_order(panel);
            at.click_button("back");
        }
    }
}

TEST(Designers, HaveAControlForEveryArgumentOfEveryConditionAndEffect) {
    const TempFolder folder;
    Designer at{folder.path};
    at.click_buttons({"triggers", "new.trigger"});
    for (const ClauseFamily* family : {&condition_family(), &effect_family()}) {
        for (int kind = 1; kind < std::ssize(family->forms); ++kind) {
            at.click_button(dotted("add", family->name));
            at.type_in(std::to_string(kind));
            at.click_button(dotted("found", kind));
            EXPECT_THAT(at.button("clause_kind")->label, testing::Not(testing::StartsWith("[")));
            for (const Argument argument : family->forms[kind].arguments)
                EXPECT_TRUE(at.button(dotted("argument", argument_names[index_of(argument)])))
                    << family->forms[kind].name;
        }
    }
}

}  // namespace
}  // namespace motte
