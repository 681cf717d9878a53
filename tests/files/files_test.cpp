#include "files/files.h"

#include <gtest/gtest.h>
#include <stb_image.h>

#include <memory>
#include <thread>

#include "core/byte_writer.h"
#include "files/compression.h"
#include "files/png.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t entries_in(const fs::path& folder) { return std::distance(fs::directory_iterator{folder}, {}); }

TEST(ByteReader, ReadsBackWhatTheWriterWroteLowByteFirst) {
    Bytes bytes;
    write_u32(bytes, 0x04030201);
    write_i16(bytes, -2);
    write_f32(bytes, 0.31F);
    write_chars(bytes, "keep", 8);
    write_u64(bytes, 0xFEDCBA9876543210);
    EXPECT_EQ(text_of(bytes).substr(0, 6), "\x01\x02\x03\x04\xFE\xFF");

    ByteReader in{"a.bin", bytes};
    EXPECT_EQ(read_u32(in, "first"), 0x04030201U);
    EXPECT_EQ(read_i16(in, "second"), -2);
    EXPECT_EQ(read_f32(in, "third"), 0.31F);
    EXPECT_EQ(read_chars(in, 8, "fourth"), "keep");
    EXPECT_EQ(read_u64(in, "fifth"), 0xFEDCBA9876543210);
    EXPECT_EQ(bytes_left(in), 0U);
}

TEST(ByteReader, NamesTheFileThePlaceAndWhatWasMissing) {
    const Bytes bytes(69);
    ByteReader in{"graphics.drs", bytes, 64};
    EXPECT_EQ(data_error_of([&] { read_bytes(in, 12, "table entry"); }),
              "graphics.drs, offset 64: table entry needs 12 bytes, 5 left");
    EXPECT_NE(data_error_of([&] { read_bytes(in, SIZE_MAX, "table"); }), "");
    EXPECT_EQ(checked_count(in, 2, 2, "frames"), 2U);
    EXPECT_EQ(data_error_of([&] { checked_count(in, 3, 2, "frames"); }),
              "graphics.drs, offset 64: 3 frames cannot fit in the 5 bytes left");
    EXPECT_EQ(data_error_of([&] { checked_count(in, -1, 2, "frames"); }),
              "graphics.drs, offset 64: the number of frames is -1");
    in.offset = 70;
    EXPECT_EQ(data_error_of([&] { read_bytes(in, 0, "row"); }),
              "graphics.drs, offset 70: row lies past the end, which is at 69");
}

TEST(Files, AWriteMakesItsFoldersReplacesTheOldFileAndLeavesNothingElse) {
    const TempFolder folder;
    const fs::path file = folder.path / "saves" / "first.save";
    write_text_file(file, "a longer, older game");
    write_text_file(file, "newer");
    EXPECT_EQ(read_text_file(file), "newer");
    write_file(file, {});
    EXPECT_EQ(read_file(file), Bytes{});
    EXPECT_EQ(entries_in(file.parent_path()), 1);
}

TEST(Files, AFailedWriteSaysWhyAndLosesNothing) {
    const TempFolder folder;
    write_text_file(folder.path / "saves" / "first.save", "kept");
    EXPECT_TRUE(data_error_of([&] {
                    write_text_file(folder.path / "saves", "x");
                }).starts_with((folder.path / "saves").string() + ": cannot be written: "));
    EXPECT_EQ(read_text_file(folder.path / "saves" / "first.save"), "kept");
    EXPECT_EQ(entries_in(folder.path), 1);
}

TEST(Files, AWriteThroughALinkKeepsTheLink) {
    const TempFolder folder;
    write_text_file(folder.path / "real", "old");
    fs::create_symlink("real", folder.path / "link");
    write_text_file(folder.path / "link", "new");
    EXPECT_TRUE(fs::is_symlink(folder.path / "link"));
    EXPECT_EQ(read_text_file(folder.path / "real"), "new");
}

TEST(Files, TwoWritersOfOneFileNeverLeaveAMixture) {
    const TempFolder folder;
    const Bytes ones(50'000, 1);
    const Bytes twos(70'000, 2);
    const auto write_and_read = [&](const Bytes& bytes) {
        for (int i = 0; i < 10; ++i) {
            write_file(folder.path / "cache", bytes);
            const Bytes read = read_file(folder.path / "cache");
            EXPECT_TRUE(read == ones || read == twos);
        }
    };
    std::thread other{write_and_read, ones};
    write_and_read(twos);
    other.join();
    EXPECT_EQ(entries_in(folder.path), 1);
}

TEST(Files, AMissingFileOrAFolderIsNamedWithTheCause) {
    const TempFolder folder;
    EXPECT_EQ(data_error_of([&] { read_file(folder.path / "none"); }),
              (folder.path / "none").string() + ": cannot be read: No such file or directory");
    EXPECT_TRUE(
        data_error_of([&] { read_file(folder.path); }).starts_with(folder.path.string() + ": cannot be read: "));
}

TEST(Files, TextSavedOnAnySystemReadsTheSame) {
    const TempFolder folder;
    for (const char* saved : {"a\n\nb\n", "a\r\n\r\nb\r\n", "a\r\rb\r",
                              "\xEF\xBB\xBF"
                              "a\r\n\nb\n"}) {
        write_text_file(folder.path / "mod.toml", saved);
        EXPECT_EQ(read_text_file(folder.path / "mod.toml"), "a\n\nb\n");
    }
}

TEST(Files, AreFoundInAnyLetterCase) {
    const TempFolder folder;
    write_text_file(folder.path / "DATA" / "Empires2.Dat", "rules");
    EXPECT_EQ(read_text_file(find_any_case(folder.path, "data/empires2.dat").value_or("")), "rules");
    EXPECT_FALSE(find_any_case(folder.path, "data/empires2.da"));
    EXPECT_FALSE(find_any_case(folder.path, "sound/empires2.dat"));
    EXPECT_FALSE(find_any_case(folder.path, "data/empires2.dat/more"));
    EXPECT_FALSE(find_any_case(folder.path / "none", "data"));
}

TEST(Files, TheFreeSetLiesBesideTheProgram) {
    EXPECT_TRUE(fs::is_directory(free_set_folder()));
    EXPECT_TRUE(fs::exists(free_set_folder().parent_path() / "files_tests"));
}

TEST(Compression, AStreamReadsBackAndTheReaderStopsAfterIt) {
    for (const std::size_t size : {0, 1, 262'144, 600'000}) {
        Bytes plain(size);
        for (std::size_t i = 0; i < size; ++i) plain[i] = static_cast<std::uint8_t>(i * i >> 7);
        Bytes packed = deflated(plain, 1);
        write_zeros(packed, 23);
        ByteReader in{"a.scn", packed};
        EXPECT_TRUE(read_deflated(in, size) == plain);
        EXPECT_EQ(bytes_left(in), 23U);
    }
}

TEST(Compression, ABadStreamIsRefusedWithItsCause) {
    const auto error = [](ByteSpan bytes, std::size_t limit) {
        ByteReader in{"a.scn", bytes};
        return data_error_of([&] { read_deflated(in, limit); });
    };
    const Bytes packed = deflated(Bytes(100'000));
    EXPECT_TRUE(error(packed, 99'999).ends_with(": compressed data grows past 99999 bytes"));
    EXPECT_EQ(error(ByteSpan{packed}.first(20), 100'000), "a.scn, offset 20: compressed data is cut short");
    EXPECT_EQ(error({}, 10), "a.scn, offset 0: compressed data is cut short");
    EXPECT_EQ(error(Bytes(9, 0xFF), 10), "a.scn, offset 1: compressed data is damaged (invalid block type)");
}

TEST(Compression, AChecksumCarriesOnFromAnEarlierOne) {
    EXPECT_EQ(crc32_of(bytes_of("6789"), crc32_of({}, crc32_of(bytes_of("12345")))), 0xCBF43926U);
}

TEST(Png, HoldsThePixelsItWasGiven) {
    const TempFolder folder;
    const Bytes rgba{255, 0, 0, 255, 0, 255, 0, 128, 0, 0, 255, 0};
    write_png(folder.path / "a.png", 1, 3, rgba);

    int width = 0;
    int height = 0;
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels{
        stbi_load((folder.path / "a.png").string().c_str(), &width, &height, nullptr, 4), stbi_image_free};
    ASSERT_EQ(std::pair(width, height), std::pair(1, 3));
    EXPECT_EQ(Bytes(pixels.get(), pixels.get() + rgba.size()), rgba);
    EXPECT_NE(data_error_of([&] { write_png(folder.path / "b.png", 2, 3, rgba); }), "");
}

}  // namespace
}  // namespace motte
