// Pictures that are odd or damaged, as other people's are.
#include <limits>

#include "files/files.h"
#include "render/sprites.h"
#include "studio.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

constexpr Rgba main_ink = rgb(0xff00ff);
constexpr Rgba own_ink = rgb(0x00ffff);

Bytes palette_of_ink(Rgba ink) { return write_palette(Palette(256, {ink.r, ink.g, ink.b})); }

SlpFrame square_frame(int hotspot) {
    return {.width = 20,
            .height = 20,
            .hotspot_x = hotspot,
            .hotspot_y = hotspot,
            .pixels = std::vector(400, SlpPixel{PixelClass::Colour, 1})};
}

struct OddSprites : Studio {
    // SLP 1, with the main palette and palette 50532.
    void lay_over_media(Bytes slp, std::string_view pictures) {
        const TempFolder folder;
        write_file(folder.path / "graphics.drs", write_drs(std::vector{DrsFile{drs_slp, 1, std::move(slp)}}));
        write_file(folder.path / "terrain.drs", write_drs({}));
        write_file(folder.path / "interfac.drs",
                   write_drs(std::vector{DrsFile{drs_bina, 50500, palette_of_ink(main_ink)},
                                         DrsFile{drs_bina, 50532, palette_of_ink(own_ink)}}));
        write_text_file(folder.path / "pictures.toml", pictures);
        add_media_layer(media, folder.path);
    }
    int count_ink(const Image& image, Rgba ink) {
        return count_pixels(image, screen, [ink](Rgba pixel) { return pixel == ink; });
    }
};

TEST_F(OddSprites, AScreensArtIsDrawnWithItsOwnPalette) {
    lay_over_media(write_slp(std::vector{square_frame(0)}),
                   "picture = [{ name = 'usual', slp = 1 }, { name = 'screen', slp = 1, palette = 50532 }]");
    begin_frame(canvas);
    draw_sprite(canvas, {.picture = find_picture(media, "usual")}, SpritePart::Whole, {});
    draw_sprite(canvas, {.picture = find_picture(media, "screen")}, SpritePart::Whole, {50, 0});
    draw_picture_in(canvas, *find_picture(media, "screen"), {100, 0, 40, 40});
    const Image image = read_frame(window);
    EXPECT_EQ(count_ink(image, main_ink), 20 * 20);
    EXPECT_EQ(count_ink(image, own_ink), 20 * 20 + 40 * 40);
}

TEST_F(OddSprites, AFrameWithItsHotspotAtTheEndOfTheIntegersIsDrawnAndClicked) {
    constexpr int least = std::numeric_limits<std::int32_t>::min();
    const Entity unit = add(blue, "militia");
    for (const int hotspot : {least, least + 3, -(least + 1)}) {
        lay_over_media(write_slp(std::vector(5, square_frame(hotspot))),
                       "picture = [{ name = 'odd', units = [74], slp = 1, facings = 8 }]");
        for (const Vec facing : {Vec{1_fx, 0_fx}, Vec{-1_fx, 0_fx}}) {
            get<Position>(world, unit).facing = facing;
            EXPECT_EQ(count_ink(picture(), main_ink), 20 * 20) << hotspot;
            EXPECT_EQ(pick(view, world, viewpoint, pixel_at({}) - Point{0, 10}).value_or(Sighting{}).entity, unit);
        }
    }
}

TEST_F(OddSprites, ADamagedFrameDoesNotEndTheGame) {
    Bytes slp = write_slp(std::vector{square_frame(10)});
    slp.resize(slp.size() - 4);
    lay_over_media(slp, "picture = [{ name = 'cut', units = [70], slp = 1 }]");
    const Entity house = add(blue, "house");
    EXPECT_EQ(count_ink(picture({.selected = {&house, 1}}), main_ink), 0);
    EXPECT_EQ(pick(view, world, viewpoint, pixel_at({})).value_or(Sighting{}).entity, house);
}

TEST_F(OddSprites, ALayersOwnDamageAndFlagsTakeThePlaceOfTheRenderers) {
    lay_over_media(write_slp(std::vector{square_frame(10)}), R"(picture = [
        { name = 'hut', units = [70], slp = 1 },
        { name = 'flame', units = [70], slp = 1, role = 'battered', x = 40, palette = 50532 },
        { name = 'flag', units = [70], slp = 1, role = 'garrisoned', y = -60 }])");
    const Entity house = add(blue, "house");
    const Image sound = picture();
    get<Health>(world, house).hit_points *= 0.4_fx;
    put(world, house, Garrison{});
    const Image image = picture();
    EXPECT_EQ(count_differences(image, sound, screen), 2 * 20 * 20);
    EXPECT_EQ(image.at(pixel_at({}).x + 40, pixel_at({}).y), own_ink);
    EXPECT_EQ(image.at(pixel_at({}).x, pixel_at({}).y - 60), main_ink);
}

}  // namespace
}  // namespace motte
