// A mock copy of the game: the real dat, with squares of plain colour under the ids that it names.
#include <gmock/gmock.h>

#include "files/files.h"
#include "studio.h"
#include "support/corpus.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

// SLPs, as aok.dat names them.
constexpr int militia_standing = 993;
constexpr int militia_shadow = 991;
constexpr int archer_standing = 8;
constexpr int dark_house = 2223;
constexpr int small_flame = 424;
constexpr int western_wall = 2101;
constexpr int western_wall_damaged = 4172;
constexpr int grass_tiles = 15001;
constexpr int water_tiles = 15002;

constexpr Rgba ink(int index) { return rgb(0xff00ff + 0x100 * index); }

// Each frame is a square of the next ink.
Bytes squares(int first_ink, int frames, int frames_alike = 1) {
    std::vector<SlpFrame> all;
    for (int frame = 0; frame < frames; ++frame) {
        const SlpPixel pixel{PixelClass::Colour, static_cast<std::uint8_t>(first_ink + frame / frames_alike)};
        all.push_back({.width = 16, .height = 16, .hotspot_x = 8, .hotspot_y = 15, .pixels = std::vector(256, pixel)});
    }
    return write_slp(all);
}

Bytes plain_tile(std::uint8_t colour) {
    SlpFrame tile{.width = 97, .height = 49, .pixels = std::vector<SlpPixel>(std::size_t{97} * 49)};
    for (int y = 0; y < 49; ++y)
        for (int x = 2 * std::abs(y - 24); x < 97 - 2 * std::abs(y - 24); ++x)
            tile.pixels[y * 97 + x] = {PixelClass::Colour, colour};
    return write_slp(std::vector{tile});
}

// Nine modes, in which each mask for a side covers the half of the tile towards it and the rest cover nothing.
Bytes halving_masks(bool inverted) {
    Bytes bytes{9, 0, 0, 0, 31, 0, 0, 0};
    for (int mode = 0; mode < 9; ++mode) {
        bytes.insert(bytes.end(), {0x31, 0x09, 0, 0});
        bytes.resize(bytes.size() + 31 + std::size_t{4} * 2353);
        for (int mask = 0; mask < 31; ++mask) {
            for (int y = -24; y <= 24; ++y) {
                for (int x = 2 * std::abs(y) - 48; x <= 48 - 2 * std::abs(y); ++x) {
                    const bool covers =
                        mask < 16 && std::array{x + 2 * y, x - 2 * y, 2 * y - x, -x - 2 * y}[mask / 4] > 0;
                    bytes.push_back(covers != inverted ? 128 : 0);
                }
            }
        }
    }
    return bytes;
}

struct ACopy : Studio {
    TempFolder folder;

    void SetUp() override { SKIP_WITHOUT_CORPUS(); }

    void install(const std::vector<DrsFile>& graphics, const std::vector<DrsFile>& terrain = {}) {
        Palette palette;
        for (int index = 0; index < 256; ++index) palette.push_back({ink(index).r, ink(index).g, ink(index).b});
        write_file(folder.path / "DATA/Empires2.dat", read_file(corpus_file("dat/aok.dat")));
        write_file(folder.path / "DATA/Interfac.drs",
                   write_drs(std::vector{DrsFile{drs_bina, 50500, write_palette(palette)}}));
        write_file(folder.path / "DATA/GRAPHICS.DRS", write_drs(graphics));
        write_file(folder.path / "DATA/terrain.drs", write_drs(terrain));
        const DataSource source = find_data(folder.path.string());
        rules = load_rules(source);
        media = load_media(*rules, source);
        world = make_world(rules, {.victory = Victory::None, .players = {{.civ = 1}, {.civ = 5}}}, flat_map(map_size));
    }
    Rgba colour_at(const Image& image, Vec offset, Point above = {0, -6}) const {
        const Point pixel = pixel_at(offset) + above;
        return image.at(pixel.x, pixel.y);
    }
};

TEST_F(ACopy, ShowsItsOwnSpritesByFacingAndTheFreeSetsForWhatItLacks) {
    Bytes cut = squares(1, 50);
    cut.resize(40);
    install({{drs_slp, militia_standing, squares(10, 30, 6)}, {drs_slp, archer_standing, cut}});
    const Entity militia = add(blue, "militia");
    for (const auto& [facing, run] : {std::pair{Vec{-1_fx, 1_fx}, 0}, {{-1_fx, -1_fx}, 2}, {{1_fx, 0_fx}, 3}}) {
        get<Position>(world, militia).facing = facing;
        EXPECT_EQ(colour_at(picture(), {}), ink(10 + run));
    }
    remove_entity(world, militia);

    // One's SLP is damaged, and the other's removed.
    for (const char* key : {"archer", "spearman"}) {
        const Entity unit = add(blue, key);
        EXPECT_GT(count_pixels(picture(), screen, is_blue), 20) << key;
        EXPECT_TRUE(pixel_of(view, world, viewpoint, unit)) << key;
        remove_entity(world, unit);
    }
    EXPECT_THAT(media.faults, testing::ElementsAre(testing::HasSubstr("GRAPHICS.DRS, SLP 8")));
}

TEST_F(ACopy, ThatHasOnlyAUnitsShadowShowsTheFreeUnit) {
    install({{drs_slp, militia_shadow, squares(10, 30)}});
    add(blue, "militia");
    EXPECT_GT(count_pixels(picture(), screen, is_blue), 20);
}

TEST_F(ACopy, BurnsItsHousesWhereTheDatPutsTheFlames) {
    install({{drs_slp, dark_house, squares(10, 3, 3)}, {drs_slp, small_flame, squares(20, 20, 20)}});
    const Entity house = add(blue, "house");
    const Image sound = picture();
    EXPECT_EQ(colour_at(sound, {}), ink(10));
    get<Health>(world, house).hit_points *= 0.7_fx;
    const Image burning = picture();
    EXPECT_EQ(count_differences(burning, sound, screen), 4 * 16 * 16);
    EXPECT_EQ(colour_at(burning, {}, {71, 13}), ink(20));
}

TEST_F(ACopy, JoinsItsWallsAndSwapsThemForDamagedOnes) {
    install({{drs_slp, western_wall, squares(10, 5)}, {drs_slp, western_wall_damaged, squares(20, 5)}});
    add(blue, "stone_wall", {-0.5_fx, 0.5_fx});
    const Entity between = add(blue, "stone_wall", {0.5_fx, 0.5_fx});
    add(blue, "stone_wall", {1.5_fx, 0.5_fx});
    EXPECT_EQ(colour_at(picture(), {-0.5_fx, 0.5_fx}), ink(12));
    EXPECT_EQ(colour_at(picture(), {0.5_fx, 0.5_fx}), ink(10));
    get<Health>(world, between).hit_points *= 0.7_fx;
    EXPECT_EQ(colour_at(picture(), {0.5_fx, 0.5_fx}), ink(20));
}

struct ItsTerrain : ACopy, testing::WithParamInterface<bool> {};
INSTANTIATE_TEST_SUITE_P(WhicheverWayItsMasksRun, ItsTerrain, testing::Bool());

TEST_P(ItsTerrain, SpreadsOverItsNeighboursThroughTheMasks) {
    write_file(folder.path / "DATA/Blendomatic.dat", halving_masks(GetParam()));
    install({}, {{drs_slp, grass_tiles, plain_tile(1)}, {drs_slp, water_tiles, plain_tile(200)}});
    repaint(world, rect_of({20, 20}), 1);
    repaint(world, {{15, 15}, {18, 19}}, 14);  // Desert, which this copy lacks.
    const Image image = picture();
    const Vec pond{0.5_fx, 0.5_fx};
    for (const Vec side : {Vec{1_fx, 0_fx}, Vec{-1_fx, 0_fx}, Vec{0_fx, 1_fx}, Vec{0_fx, -1_fx}}) {
        EXPECT_EQ(colour_at(image, pond + side * 0.8_fx, {}), ink(200));
        EXPECT_EQ(colour_at(image, pond + side * 1.2_fx, {}), ink(1));
    }
    EXPECT_LT(colour_at(image, {-2.8_fx, -2_fx}, {}).b, 200);
}

TEST_F(ACopy, WithDamagedMasksStillBlendsAndSaysWhy) {
    Bytes masks = halving_masks(false);
    masks.resize(5000);
    write_file(folder.path / "DATA/blendomatic.dat", masks);
    install({}, {{drs_slp, grass_tiles, plain_tile(1)}, {drs_slp, water_tiles, plain_tile(200)}});
    repaint(world, rect_of({20, 20}), 1);
    const Image image = picture();
    EXPECT_GT(colour_at(image, {1.1_fx, 0.5_fx}, {}).g, 150);
    EXPECT_EQ(colour_at(image, {1.98_fx, 0.5_fx}, {}), ink(1));
    EXPECT_THAT(media.faults, testing::ElementsAre(testing::HasSubstr("blendomatic.dat, offset 8")));
}

}  // namespace
}  // namespace motte
