#include "content/media.h"

#include <gmock/gmock.h>

#include "content/load.h"
#include "files/files.h"
#include "support/corpus.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

using testing::HasSubstr;

void expect_every_unit_to_be_seen(const Rules& rules) {
    const Media media = load_media(rules);
    for (const CivRules& civ : rules.civs) {
        for (const auto& unit : civ.units) {
            if (!unit || (!unit->selectable && unit->kind != UnitKind::Missile)) continue;
            ASSERT_FALSE(pictures_of(media, unit->id, PictureRole::Walk).empty()) << unit->key;
        }
    }
}

// A layer with one SLP, number 1, of two frames.
void write_layer(const std::filesystem::path& folder, std::string_view pictures) {
    const std::vector frames(2, SlpFrame{.width = 1, .height = 1, .pixels = {{PixelClass::Colour, 0}}});
    write_file(folder / "graphics.drs", write_drs(std::vector{DrsFile{drs_slp, 1, write_slp(frames)}}));
    write_file(folder / "terrain.drs", write_drs({}));
    write_file(folder / "interfac.drs", write_drs(std::vector{DrsFile{drs_bina, 50500, write_palette(Palette(1))}}));
    write_text_file(folder / "pictures.toml", pictures);
}

std::string error_from_layer(std::string_view pictures) {
    const TempFolder folder;
    write_layer(folder.path, pictures);
    Media media;
    return data_error_of([&] { add_media_layer(media, folder.path); });
}

TEST(TheMedia, NoUnitOfTheFreeRulesIsInvisible) { expect_every_unit_to_be_seen(*load_rules({})); }

TEST(TheMedia, NoUnitOfALoneDatIsInvisible) {
    SKIP_WITHOUT_CORPUS();
    for (const char* dat : {"dat/aok.dat", "dat/aoc1.0c.dat"})
        expect_every_unit_to_be_seen(*load_rules(find_data(corpus_file(dat).string())));
}

TEST(TheMedia, AUnitWithoutPicturesLooksLikeItsKinOrElseItsClass) {
    const TempFolder folder;
    write_layer(folder.path, R"(picture = [{ name = "swordsman", units = [74], slp = 1 },
                                           { name = "bowman", units = [4], slp = 1 }])");
    write_text_file(folder.path / "kin.toml", "kin = [{ like = [9999, 4], units = [93, 74] }]");
    Media media;
    add_media_layer(media, folder.path);
    lend_pictures(media, *load_rules({}), folder.path / "kin.toml");
    const auto name_of = [&](int unit) {
        return pictures_of(media, static_cast<UnitId>(unit), PictureRole::Stand).at(0)->name;
    };
    EXPECT_EQ(name_of(93), "bowman");
    EXPECT_EQ(name_of(74), "swordsman");
    EXPECT_EQ(name_of(75), "swordsman");
    EXPECT_EQ(name_of(24), "bowman");
}

TEST(TheMedia, ALaterLayerReplacesAllOfAUnitsPicturesButKeepsItsIcon) {
    const TempFolder folder;
    write_layer(folder.path, R"(picture = [{ name = "new", units = [74], slp = 1 }])");
    Media media = load_media(*load_rules({}));
    const Picture* icon = icon_of(media, UnitId{74});
    add_media_layer(media, folder.path);
    EXPECT_THAT(pictures_of(media, UnitId{74}, PictureRole::Attack), testing::ElementsAre(find_picture(media, "new")));
    EXPECT_NE(icon, nullptr);
    EXPECT_EQ(icon_of(media, UnitId{74}), icon);
    EXPECT_EQ(pictures_of(media, UnitId{4}, PictureRole::Stand).at(0)->layer, media.layers[0].get());
}

TEST(TheMedia, ACivilisationsOwnPictureComesBeforeItsArchitecturesAndThatBeforeTheCommonOne) {
    const TempFolder folder;
    write_layer(folder.path, R"(picture = [{ name = "mongol", units = [70], slp = 1, civ = 12 },
                                           { name = "eastern", units = [70], slp = 1, architecture = "east_asian" },
                                           { name = "common", units = [70], slp = 1 },
                                           { name = "ruin", units = [70], slp = 1, role = "decay" }])");
    Media media = load_media(*load_rules({}));
    add_media_layer(media, folder.path);
    const auto shown_to = [&](int civ, PictureRole role = PictureRole::Stand) {
        const PictureStack& stack = pictures_of(media, UnitId{70}, role, civ);
        return stack.size() == 1 ? stack[0]->name : "several";
    };
    EXPECT_EQ(shown_to(12), "mongol");
    EXPECT_EQ(shown_to(5), "eastern");
    EXPECT_EQ(shown_to(1), "common");
    EXPECT_EQ(shown_to(9), "common") << "the free set's own Saracen house must give way to the later layer";
    EXPECT_EQ(shown_to(12, PictureRole::Decay), "ruin");
}

TEST(TheMedia, AFaultyListIsAnsweredWithItsPlaceAndCause) {
    EXPECT_THAT(error_from_layer("[[picture]]\nname = 'a'\nslp = 2"),
                HasSubstr("pictures.toml:3:7: there is no SLP 2"));
    EXPECT_THAT(error_from_layer("[[picture]]\nname = 'a'\nslp = 1\nfacings = 8"),
                HasSubstr("'a' needs 5 frames, but its SLP has 2"));
    EXPECT_THAT(error_from_layer("[[picture]]\nname = 'a'\nslp = 1\nrole = 'wlak'"), HasSubstr("did you mean 'walk'"));
    EXPECT_EQ(error_from_layer("\xef\xbb\xbf[[picture]]\r\nname = 'a'\r\nslp = 1\r\n"), "");
}

}  // namespace
}  // namespace motte
