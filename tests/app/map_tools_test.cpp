// motte map and motte check, as a program that calls them would read them.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "app/check.h"
#include "app/map.h"
#include "mapgen/script_folder.h"

namespace motte {
namespace {

using testing::HasSubstr;

template <class Run>
nlohmann::json json_printed_by(const Run& run, int status) {
    testing::internal::CaptureStdout();
    EXPECT_EQ(run(), status);
    return nlohmann::json::parse(testing::internal::GetCapturedStdout());
}

TEST(MapTools, MapReportsEachPlayersStartAndTheFairnessOfManySeeds) {
    const ScriptFolder folder;
    const auto script = folder.write("a.rms", R"(<LAND_GENERATION> create_player_lands { } <OBJECTS_GENERATION>
        create_object GOLD { set_place_for_every_player min_distance_to_players 10 max_distance_to_players 10 }
        create_object STONE { set_place_for_every_player number_of_objects 2 terrain_to_place_on DESERT })");
    const MapOptions options{.match = {.data = "free", .map = script.string()},
                             .players = 3,
                             .seeds = 4,
                             .png = (folder.path / "a.png").string(),
                             .json = true};
    const nlohmann::json json = json_printed_by([&] { return run_map(options); }, 0);
    EXPECT_EQ(json.at("width"), 120);
    EXPECT_EQ(json.at("terrain").dump(), R"({"0":14400})");
    EXPECT_EQ(json.at("objects").at("66"), 3);
    EXPECT_EQ(json.at("players").at(2).at("placed").dump(), R"({"66":1})");
    const nlohmann::json& fairness = json.at("fairness");
    EXPECT_GE(fairness.at("distances").at(0).at("gold").at("least"), 10);
    EXPECT_LE(fairness.at("distances").at(0).at("gold").at("most"), 14);
    EXPECT_EQ(fairness.at("distances").at(0).at("stone").at("none"), 4);
    EXPECT_EQ(fairness.at("unplaced").at(0).at("line"), 3);
    EXPECT_EQ(fairness.at("unplaced").at(0).at("missing"), 2 * 3 * 4);
    EXPECT_EQ(read_file(options.png).at(1), 'P');
}

TEST(MapTools, CheckFailsOnlyForErrors) {
    const ScriptFolder folder;
    const auto check = [&](const char* name, const char* text, int status) {
        const CheckOptions options{.path = folder.write(name, text).string(), .data = "free", .json = true};
        return json_printed_by([&] { return run_check(options); }, status);
    };
    const nlohmann::json slips = check("A.RMS", "<PLAYER_SETUP>\n  random_placment weather_type 1 2 3 4", 0);
    EXPECT_THAT(slips.at("warnings").dump(),
                HasSubstr("A.RMS:2:3: warning: unknown word 'random_placment'; did you mean"));
    EXPECT_THAT(slips.at("unsupported").dump(), HasSubstr("weather_type"));
    EXPECT_THAT(check("loop.rms", "#include loop.rms", 1).at("errors").dump(),
                HasSubstr("loop.rms:1:10: includes nest too deeply"));
    EXPECT_THAT(check("notes.txt", "", 1).at("errors").dump(), HasSubstr("only these can be checked"));
}

}  // namespace
}  // namespace motte
