// The options, the keys and the file that keeps them.
#include <gmock/gmock.h>

#include <sstream>

#include "files/files.h"
#include "formats/hotkey_file.h"
#include "support/corpus.h"
#include "support/temp_folder.h"
#include "ui/field.h"

namespace motte {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(Profile, KeepsTheOptionsTheKeysAndTheLastGame) {
    const TempFolder folder;
    Sitting sitting;
    sitting.shell.folder = sitting.shell.settings_folder = folder.path;
    sitting.click_buttons({"options", "edge_scrolling", "name"});
    sitting.type_in("Ælfgifu \"the\" \\Bold");
    sitting.pick("speed", "Fast (2×)");
    sitting.click_button("tab.1");
    sitting.pick("colours", "For tritanopia");
    sitting.click_buttons({"tab.2", "volume.voices", "tab.3", "key.idle_villager.0"});
    sitting.press(Key::PadPlus, {.shift = true, .alt = true});
    sitting.click_buttons({"back", "single_player", "death_match"});
    sitting.pick("civ.2", "Celts");
    sitting.click_buttons({"ram_garrison", "start"});

    std::vector<std::string> faults;
    const Profile kept = load_profile(folder.path / "profile.toml", *sitting.rules, faults);
    EXPECT_THAT(faults, IsEmpty());
    EXPECT_EQ(kept.preferences, sitting.shell.desk.preferences);
    EXPECT_EQ(std::tuple(kept.preferences.name, kept.preferences.speed, kept.preferences.colour_scheme),
              std::tuple("Ælfgifu \"the\" \\Bold", 2, 3));
    EXPECT_LT(kept.preferences.volumes.voices, 100);
    EXPECT_EQ(name_of(chord_for(kept.preferences.hotkeys, "idle_villager")), "Alt+Shift+Keypad +");
    EXPECT_EQ(std::tuple(kept.setup.terms.mode, kept.setup.players.at(1).civ), std::tuple(GameMode::DeathMatch, 13));
    EXPECT_EQ(kept.setup.later_rules[index_of(LaterRule::RamGarrison)], true);
}

TEST(Profile, OfEachReleaseOpensWhole) {
    const std::shared_ptr<const Rules> rules = load_rules({});
    for (const auto& release : std::filesystem::directory_iterator{MOTTE_SOURCE_DIR "/tests/releases"}) {
        const std::string sample = read_text_file(release.path() / "profile.toml");
        std::vector<std::string> faults;
        const std::string kept = profile_text(parse_profile(sample, "", *rules, faults), *rules);
        EXPECT_THAT(faults, IsEmpty());
        std::istringstream lines{sample};
        for (std::string line; std::getline(lines, line);) EXPECT_THAT(kept, HasSubstr(line));
    }
}

TEST(Profile, AFaultNamesItsPlaceAndLosesNothingElse) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path / "profile.toml";
    write_text_file(file,
                    "\xef\xbb\xbf[volumes]\r\nmusic = 400\r\nvoices = 15\r\nefects = 5\r\n[keys]\r\nbuild.house = "
                    "'Q'\r\nstop = 'Quux'\r\n");
    std::vector<std::string> faults;
    const Preferences read = load_profile(file, *load_rules({}), faults).preferences;
    EXPECT_THAT(faults, ElementsAre(HasSubstr("profile.toml:2:9"), HasSubstr("did you mean 'effects'"),
                                    HasSubstr("'Quux' is not a key")));
    EXPECT_EQ(read.volumes, (Volumes{.voices = 15}));
    EXPECT_EQ(chord_for(read.hotkeys, "build.house"), Chord{Key::Q});
    EXPECT_EQ(read_file(file.string() + ".old"), read_file(file));
}

TEST(Profile, ReadsTheSameInAnyEncoding) {
    const TempFolder folder;
    const std::filesystem::path file = folder.path / "profile.toml";
    const std::shared_ptr<const Rules> rules = load_rules({});
    std::string latin;
    std::string wide = "\xff\xfe";
    for (const char letter : profile_text({{.name = "Ren@e"}}, *rules)) {
        latin += letter == '@' ? "\xe9" : letter == '\n' ? "\r" : std::string{letter};
        wide += {latin.back(), '\0'};
    }
    for (const std::string& text : {latin, wide}) {
        write_text_file(file, text);
        std::vector<std::string> faults;
        EXPECT_EQ(load_profile(file, *rules, faults).preferences.name, "Renée");
        EXPECT_THAT(faults, IsEmpty());
    }
}

TEST(Profile, IsReadWithoutFaultAfterAWindowOfAnySize) {
    Sitting sitting;
    for (const Point size : {Point{500, 300}, Point{11'520, 2160}}) {
        sitting.send({.kind = InputKind::Resize, .at = size});
        std::vector<std::string> faults;
        parse_profile(profile_text({sitting.shell.desk.preferences}, *sitting.rules), "", *sitting.rules, faults);
        EXPECT_THAT(faults, IsEmpty());
    }
}

TEST(Profile, ThatCannotBeWrittenIsToldOfOnce) {
    const TempFolder folder;
    write_text_file(folder.path / "file", "");
    Sitting sitting;
    sitting.shell.folder = sitting.shell.settings_folder = folder.path / "file";
    sitting.click_buttons({"options", "shows_clock", "back"});
    EXPECT_EQ(sitting.screen(), "notice");
    sitting.click_button("back");
    EXPECT_EQ(sitting.screen(), "title");
}

TEST(Hotkeys, NoDefaultsClashAndEachSurvivesItsName) {
    const Hotkeys hotkeys = default_hotkeys();
    for (const Action& action : all_actions()) {
        for (const Chord chord : action.defaults) {
            EXPECT_EQ(rival_for(hotkeys, action, chord), nullptr) << action.name;
            EXPECT_EQ(chord_named(name_of(chord)), chord) << action.name;
        }
    }
}

TEST(Hotkeys, AKeyIsReboundAndTheOldOneNoLongerWorks) {
    Field field;
    const Entity center = field.put("town_center", {30_fx, 30_fx});
    field.click_buttons({"menu", "options", "tab.3", "key_group.3", "key.train.villager.0"});
    field.press(Key::H);
    EXPECT_EQ(field.button("key.train.villager.0")->tooltip.title, "Also: Go to Town Center");
    field.click_button("key.train.villager.0");
    field.press(Key::LeftControl, with_control);
    field.press(Key::J, with_control);
    field.click_buttons({"back", "back"});
    field.press(Key::H);
    field.press(Key::C);
    EXPECT_EQ(field.queued_at(center), 0);
    field.press(Key::J, with_control);
    EXPECT_EQ(field.queued_at(center), 1);
}

TEST(Hotkeys, WithGridKeysAButtonAnswersToItsPlaceAndNotToItsOwn) {
    Field field;
    const Entity center = field.put("town_center", {30_fx, 30_fx});
    const Entity villager = field.put("villager", spot(26, 26));
    field.click_buttons({"menu", "options", "tab.3", "grid_keys", "back", "back"});
    for (const Key key : {Key::H, Key::C, Key::V}) field.press(key);
    EXPECT_EQ(field.queued_at(center), 0);
    EXPECT_EQ(field.complaint(), "");
    field.press(Key::Q);
    EXPECT_EQ(field.queued_at(center), 1);
    for (const Key key : {Key::Period, Key::Q, Key::Q}) field.press(key);
    field.click_ground(spot(26, 29));
    EXPECT_EQ(field.order_of(villager).kind, ActivityKind::Build);
    EXPECT_EQ(field.owned("house").size(), 1);
}

TEST(Hotkeys, TheDefaultsAreThoseOfTheOriginalsFile) {
    SKIP_WITHOUT_CORPUS();
    const Hotkeys defaults = default_hotkeys();
    Hotkeys imported = defaults;
    EXPECT_GT(import_hotkeys(imported, read_hotkey_file("", read_file(corpus_file("hki/aok_default.hki")))), 100);
    for (const auto& [name, binding] : imported) EXPECT_TRUE(is_bound(defaults, name, binding[0])) << name;
}

TEST(Hotkeys, AFileIsChosenOrDroppedAndOneThatIsNoneChangesNothing) {
    SKIP_WITHOUT_CORPUS();
    Sitting sitting;
    const Hotkeys& hotkeys = sitting.shell.desk.preferences.hotkeys;
    sitting.click_buttons({"options", "tab.3"});
    sitting.send({.kind = InputKind::FileDropped, .text = corpus_file("hki/aoc.hki.json").string()});
    EXPECT_EQ(sitting.screen(), "notice");
    EXPECT_EQ(hotkeys, default_hotkeys());

    sitting.click_buttons({"back", "import_keys", "path"});
    for (int word = 0; word < 9; ++word) sitting.press(Key::Backspace, with_control);
    sitting.type_in(corpus_file("hki").string());
    sitting.press(Key::Enter);
    sitting.click_button("file.aoc.hki");
    EXPECT_EQ(chord_for(hotkeys, "train.villager"), Chord{Key::A});
    EXPECT_EQ(chord_for(hotkeys, "rally"), Chord{Key::Semicolon});
    EXPECT_EQ(chord_for(hotkeys, "build.wonder"), Chord{});
    EXPECT_TRUE(is_bound(hotkeys, "go_to.town_center", {Key::ControllerBack}));
}

// Keys that are put together from parts are met by the tests that visit each screen and press each button.
TEST(Phrases, EachThatTheCodeNamesIsInTheTable) {
    const std::shared_ptr<const Rules> rules = load_rules({});
    int found = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{MOTTE_SOURCE_DIR "/src/ui"}) {
        if (entry.path().extension() != ".cpp") continue;
        const std::string code = read_text_file(entry.path());
        for (std::size_t call = code.find("say("); call != std::string::npos; call = code.find("say(", call + 1)) {
            const std::size_t key = code.find_first_not_of(" \n", code.find(',', call) + 1);
            if (code[key] != '"') continue;
            const std::string text = code.substr(key + 1, code.find('"', key + 1) - key - 1);
            EXPECT_TRUE(has_phrase(*rules->strings, text)) << entry.path() << ' ' << text;
            ++found;
        }
    }
    EXPECT_GT(found, 50);
}

}  // namespace
}  // namespace motte
