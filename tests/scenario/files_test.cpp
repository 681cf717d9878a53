// Writing, the text form, code pages and campaigns.
#include "files/files.h"

#include "scenario/playhouse.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

Scenario parsed(const std::string& text) { return scenario_from_text(text, "a.toml", *free_rules()); }
Scenario by_way_of_file(const Scenario& scenario) { return read_scenario("a.scx", write_scenario("a.scx", scenario)); }
Scenario by_way_of_text(const Scenario& scenario) {
    return parsed(text_of_scenario(scenario, "a.toml", *free_rules()));
}

TEST(ScenarioFiles, WithNoneOneAndEightScriptsReadBackWholeInEachEdition) {
    for (const ScenarioEdition edition : {ScenarioEdition::Kings, ScenarioEdition::Conquerors, ScenarioEdition::Hd})
        for (const std::size_t scripts : {0, 1, 8}) {
            Scenario scenario = blank_scenario(9, edition);
            for (std::size_t slot = 0; slot < scripts; ++slot) {
                scenario.players[slot].ai_name = "Baron " + std::to_string(slot);
                scenario.players[slot].ai_script = "(load \"part\")\r\n; \"\"\"\\ \n" + std::to_string(slot) + '"';
                scenario.players[slot].ai_type = 0;
                scenario.included_files.push_back({"part" + std::to_string(slot), "; nothing\r\n"});
            }
            Scenario read = by_way_of_file(scenario);
            read.inflated_size = 0;
            EXPECT_TRUE(read == scenario) << scripts;
            EXPECT_TRUE(by_way_of_text(scenario) == scenario) << scripts;
        }
}

TEST(ScenarioFiles, TextInAnyAlphabetSurvivesAndItsCodePageIsDetected) {
    const std::vector<std::pair<CodePage, std::string>> samples{
        {CodePage::Western, "Défendez le château jusqu'à l'aube. ¿Dónde está el señor?"},
        {CodePage::Central, "Broń zamku aż do świtu, bo wróg się zbliża i będzie oblężenie."},
        {CodePage::Cyrillic, "Удержите брод до рассвета, князь!"},
        {CodePage::SimplifiedChinese, "守住渡口直到天明，援军正在路上。"},
        {CodePage::TraditionalChinese, "守住渡口直到天明，援軍正在路上。"},
        {CodePage::Japanese, "夜明けまでこの城を守ってください。"},
        {CodePage::Korean, "새벽까지 나루터를 지키십시오. 원군이 오고 있습니다."}};
    for (const auto& [page, words] : samples) {
        const std::string name{code_page_names[index_of(page)]};
        const Scenario read =
            by_way_of_file(parsed(small_scenario("code_page = '" + name + "'\ninstructions = \"" + words + '"')));
        EXPECT_EQ(code_page_names[index_of(read.code_page)], name);
        EXPECT_EQ(decoded(read.instructions.text, page), words);
    }
}

TEST(ScenarioFiles, TextThatTheCodePageCannotHoldIsAnErrorWithItsPlace) {
    EXPECT_EQ(data_error_of([] { parsed(small_scenario("code_page = 'windows-1251'\nhints = 'Брод 渡口'")); }),
              "a.toml:2:9: the code page windows-1251 has no '渡'; choose another with code_page");
    EXPECT_EQ(parsed(small_scenario("hints = 'Брод'")).code_page, CodePage::Cyrillic);
}

TEST(ScenarioFiles, AnyBytesSurviveDecodingInAnyCodePage) {
    Random random = seeded_random(1);
    for (std::size_t page = 0; page < code_page_names.size(); ++page)
        for (int round = 0; round < 30; ++round) {
            std::string raw(random_below(random, 24), '\0');
            for (char& byte : raw) byte = static_cast<char>(random_between(random, 1, 255));
            EXPECT_EQ(encoded(decoded(raw, static_cast<CodePage>(page)), static_cast<CodePage>(page)), raw) << page;
        }
}

TEST(ScenarioFiles, WhatIsNotUnderstoodOutlivesEditsElsewhere) {
    Scenario odd = blank_scenario(9);
    Bytes body = scenario_body("", odd);
    odd.quirks = {{.part = "end", .bytes = {1, 2, 3}}};
    Scenario read = by_way_of_file(odd);
    EXPECT_TRUE(read.quirks == odd.quirks);
    read.instructions.text = "New";
    body = scenario_body("", by_way_of_text(read));
    EXPECT_EQ(Bytes(body.end() - 3, body.end()), (Bytes{1, 2, 3}));
}

TEST(ScenarioText, ASlipIsNamedWithItsPlaceAndASuggestion) {
    const auto error_in = [](const std::string& text) { return data_error_of([&] { parsed(text); }); };
    EXPECT_EQ(error_in(small_scenario("triggers = [{ then = { do = 'kil' } }]")),
              "a.toml:1:29: unknown do 'kil'; did you mean 'kill'?");
    EXPECT_EQ(error_in(small_scenario("triggers = [{ if = { is = 'timer', second = 1 } }]")),
              "a.toml:1:36: unknown key 'second'; did you mean 'seconds'?");
    EXPECT_EQ(error_in(small_scenario("triggers = [{ then = { do = 'kill', objects = 'kay' } }]",
                                      "{ type = 'knight', tile = [1, 1], name = 'Kay' }")),
              "a.toml:1:47: unknown object 'kay'; did you mean 'Kay'?");
    EXPECT_EQ(error_in("[map]\nsize = 2\nlegend = { a = 'grass' }\nterrain = '''\naa\nab\n'''"),
              "a.toml:6:2: this character means nothing in 'terrain'");
}

TEST(ScenarioText, APaintedMapHasBeachesSlopesAndTrees) {
    const Scenario scenario = parsed(R"([map]
        size = 20
        paint = [{ terrain = "water", box = [0, 0, 19, 3] }, { height = 3, disc = [10, 8, 1] },
            { terrain = "pine_forest", box = [0, 18, 4, 19] }]
        [players.1]
        objects = [{ type = "gate", tile = [10, 15] }, { type = "stone_wall", line = [[5, 15], [14, 15]] },
            { type = "militia", tile = [0, 19] }])");
    const auto tile = [&](int x, int y) { return scenario.tiles[y * 20 + x]; };
    EXPECT_EQ(tile(5, 3).terrain, 1);
    EXPECT_EQ(tile(5, 4).terrain, 2);
    std::vector<int> heights;
    for (int y = 4; y < 13; ++y) heights.push_back(tile(10, y).elevation);
    EXPECT_EQ(heights, (std::vector{0, 1, 2, 3, 3, 3, 2, 1, 0}));
    EXPECT_EQ(scenario.objects[gaia].size(), 9U);
    EXPECT_EQ(scenario.objects[blue].size(), 8U);
}

TEST(CampaignFiles, TheFreeOnePacksAndUnpacksToTheSameScenarios) {
    const TempFolder folder;
    const Rules& rules = *free_rules();
    const CampaignListing own = load_campaign(free_set_folder() / "campaigns" / "harrowmere");
    pack_campaign(own, folder.path / "a.cpx", rules);
    unpack_campaign(load_campaign(folder.path / "a.cpx"), folder.path / "b", rules, "", false);
    const CampaignListing again = load_campaign(folder.path / "b");
    EXPECT_EQ(again.name, own.name);
    ASSERT_EQ(again.missions.size(), 6U);
    const LoadedScenario second = load_scenario(mission_name(again.path, 1), rules);
    EXPECT_EQ(second.title, own.missions[1].name);
    EXPECT_TRUE(scenario_body("", second.scenario) ==
                scenario_body("", load_scenario(mission_name(own.path, 1), rules).scenario));
    EXPECT_TRUE(data_error_of([&] {
                    load_scenario(mission_name(again.path, 6), rules);
                }).ends_with("there is no scenario 7; the scenario count is 6"));
}

}  // namespace
}  // namespace motte
