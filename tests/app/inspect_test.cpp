#include "app/inspect.h"

#include <gmock/gmock.h>

#include "formats/drs.h"
#include "formats/slp.h"
#include "support/corpus_json.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

TEST(Inspect, AgreesWithOtherReadersOnEveryRealFile) {
    SKIP_WITHOUT_CORPUS();
    for (const std::filesystem::path& file : readable_corpus_files()) {
        const nlohmann::json ours = nlohmann::json::parse(inspect_report({file.string(), true}));
        const nlohmann::json theirs = corpus_json(file);
        for (const auto& [key, value] : theirs.items()) {
            if (is_provenance_key(key) || is_sample_key(file, key)) continue;
            EXPECT_EQ(ours.value(key, nlohmann::json{}).dump(), value.dump()) << file << ' ' << key;
        }
        EXPECT_TRUE(inspect_report({file.string()}).starts_with(file.string() + ": "));
    }
}

TEST(Inspect, TellsAFileByItsContentNotItsName) {
    const TempFolder folder;
    const std::string file = (folder.path / "rules.dat").string();
    write_file(file, write_drs(std::vector<DrsFile>{{drs_slp, 7, Bytes(1200)}, {drs_slp, 3, Bytes(34)}}));
    EXPECT_EQ(inspect_report({file}),
              file + ": a DRS archive of 2 files\n  slp            2 files, 1,234 bytes, ids 3 to 7\n");
    EXPECT_EQ(nlohmann::json::parse(inspect_report({file, true})).at("tables").dump(), R"([["slp ",76,2]])");
}

TEST(Inspect, SummarisesAScenarioWrittenAsText) {
    const TempFolder folder;
    const std::string file = (folder.path / "ford.toml").string();
    write_text_file(file, "[map]\nsize = 40\n");
    EXPECT_THAT(inspect_report({file}), testing::HasSubstr("40 x 40"));
    write_text_file(file, "units.militia.hit_points = 80\n");
    EXPECT_THAT(data_error_of([&] { inspect_report({file}); }), testing::HasSubstr("is no scenario"));
}

TEST(Inspect, TextInAFileCannotCommandTheTerminal) {
    const TempFolder folder;
    const std::string file = (folder.path / "a.slp").string();
    Bytes sprite = write_slp({});
    std::ranges::copy(bytes_of("\x1B[2Jcaf\u00E9\r\n\xC2\x9Bnoir"), sprite.begin() + 8);
    write_file(file, sprite);
    EXPECT_TRUE(inspect_report({file}).ends_with("  Comment        [2Jcaf\u00E9 noir\n"));
}

TEST(Inspect, DamageDeepInAFileIsAnErrorInBothForms) {
    const TempFolder folder;
    const std::string file = (folder.path / "a.slp").string();
    Bytes sprite = write_slp(std::vector{SlpFrame{1, 1, 0, 0, {{PixelClass::Shadow}}}});
    sprite.pop_back();
    write_file(file, sprite);
    for (const bool json : {false, true}) {
        EXPECT_EQ(data_error_of([&] { inspect_report({file, json}); }),
                  file + ", offset 73: a row of pixels needs 1 byte, 0 left");
        EXPECT_EQ(run_inspect({file, json}), 1);
    }
}

}  // namespace
}  // namespace motte
