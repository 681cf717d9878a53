// Measures what the synthesiser has put into the free set.
#include <gmock/gmock.h>

#include "bake/sound/bank.h"
#include "bake/sound/lines.h"
#include "bake/sound/studio.h"
#include "bake/sound/wave.h"
#include "files/files.h"
#include "formats/drs.h"
#include "support/data_error.h"
#include "support/temp_folder.h"

namespace motte::sound {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

Bank baked_bank(const fs::path& media) {
    const Drs archive = read_drs("sounds.drs", read_file(media / "sounds.drs"));
    Bank bank;
    for (const Line& line : lines_of("sounds.toml", read_text_file(media / "sounds.toml")))
        for (std::size_t place = 2; place < line.words.size(); ++place) {
            const int id = std::stoi(line.words[place].substr(place == 2 ? 1 : 0));
            bank[line.words[0]].push_back(read_wav(line.words[0], find_in_drs(archive, drs_wav, id).value()));
        }
    return bank;
}

Wave wave_of(const Wav& wav, std::size_t stride = 1) {
    Wave wave(wav.samples.size() / stride);
    const std::int16_t* samples = wav.samples.data();
    for (std::size_t i = 0; i < wave.size(); ++i) wave[i] = static_cast<float>(samples[i * stride]) / 32768;
    return wave;
}

float decibels(float level) { return 20 * std::log10(level); }

TEST(BakedSounds, NoneIsSilentOrClippedOrClicksAtItsEnds) {
    const Bank bank = baked_bank(free_set_folder() / "media");
    ASSERT_GT(bank.size(), 150U);
    for (const auto& [name, takes] : bank)
        for (const Wav& take : takes) {
            SCOPED_TRACE(name);
            const Wave wave = wave_of(take);
            EXPECT_GT(seconds_of(take), .03);
            EXPECT_LT(peak_of(wave), .85F);
            const float loudness = decibels(loudness_of(wave, .2F));
            EXPECT_GT(loudness, -42);
            EXPECT_LT(loudness, -15);
            if (name.ends_with("_loop")) {
                // The step at the seam is no greater than those near it.
                float steepest = 0;
                for (std::size_t i = 1; i < 2000; ++i) steepest = std::max(steepest, std::abs(wave[i] - wave[i - 1]));
                EXPECT_LE(std::abs(wave.front() - wave.back()), steepest);
            } else {
                EXPECT_EQ(take.samples.front(), 0);
                EXPECT_EQ(take.samples.back(), 0);
            }
        }
}

TEST(BakedSounds, AlarmsStandAboveBattleAndBattleAboveWorkAndWorkAboveTheWind) {
    const Bank bank = baked_bank(free_set_folder() / "media");
    float louder = 0;
    for (const char* name : {"alarm", "soldier_select", "sword", "chop", "hoe", "wind_loop"}) {
        const float level = decibels(loudness_of(wave_of(bank.at(name).front()), .2F));
        EXPECT_LT(level, louder - 1) << name;
        louder = level;
    }
}

TEST(BakedMusic, LastsTenMinutesAndIsNeitherSilentNorClipped) {
    double seconds = 0;
    for (const fs::directory_entry& file : fs::directory_iterator{free_set_folder() / "media" / "music"}) {
        SCOPED_TRACE(file.path().filename().string());
        const Wav piece = read_wav("piece", read_file(file.path()));
        seconds += seconds_of(piece);
        const auto [low, high] = std::ranges::minmax(piece.samples);
        EXPECT_LT(std::max(-low, +high), 28'000);
        // Every two seconds have something in them, until the last chord dies.
        const Wave sampled = wave_of(piece, 48);
        for (auto from = sampled.begin(); sampled.end() - from > 6000; from += 2000)
            EXPECT_GT(peak_of({from, from + 2000}), .02F);
    }
    EXPECT_GE(seconds, 600);
}

struct SoundStudio : testing::Test {
    TempFolder folder;
    std::vector<std::string> made;
    Studio studio{folder.path / "in", folder.path / "out", folder.path / "cache", "1",
                  [this](const std::string& name) { made.push_back(name); }};

    void write_piece(const std::string& name, const std::string& notes) const {
        write_text_file(studio.sources / "music" / (name + ".score"),
                        "piece " + name + "\nbar 2 1\ntune = " + notes + "\nplay harp=tune\n");
    }
};

TEST_F(SoundStudio, MakesAgainOnlyWhatChangedOrWasDamaged) {
    write_text_file(studio.sources / "voices.txt", "speaker man\nhail man 0 h ey l\n");
    write_text_file(studio.sources / "signals.score", "");
    write_piece("one", "C D");
    write_piece("two", "E F");
    write_piece("three", "G A");
    bake_sound(studio);
    EXPECT_EQ(made.size(), 4U);
    EXPECT_TRUE(baked_bank(studio.media).contains("hail"));

    made.clear();
    write_piece("two", "F E");
    fs::remove(studio.sources / "music" / "three.score");
    bake_sound(studio);
    EXPECT_THAT(made, ElementsAre("music-two"));
    EXPECT_FALSE(fs::exists(studio.media / "music" / "three.wav"));

    made.clear();
    const Bytes whole = read_file(studio.media / "music" / "one.wav");
    for (const fs::directory_entry& entry : fs::directory_iterator{studio.cache})
        if (entry.path().stem() == "music-one") fs::resize_file(entry.path(), 3);
    bake_sound(studio);
    EXPECT_THAT(made, ElementsAre("music-one"));
    EXPECT_TRUE(read_file(studio.media / "music" / "one.wav") == whole);
}

TEST(VoicesText, AFaultIsNamedWithItsLine) {
    const auto complaint = [](const std::string& text) {
        return data_error_of([&] {
            Bank bank;
            add_voices(bank, "voices.txt", "speaker man\n" + text);
        });
    };
    EXPECT_THAT(complaint("hail man 0 h qq"), HasSubstr("voices.txt:2: unknown phoneme 'qq'"));
    EXPECT_THAT(complaint("hail boy 0 aa"), HasSubstr("unknown speaker 'boy'"));
    EXPECT_THAT(complaint("hail man 0"), HasSubstr("lacks its phonemes"));
    EXPECT_THAT(complaint("hail man 0 _"), HasSubstr("makes no sound"));
    EXPECT_THAT(complaint("speaker boy pitch=high"), HasSubstr("'high' is not a number from 20 to 2000"));
}

TEST(WavFiles, ReadAsWrittenAndWithEightBitsAndForeignChunks) {
    const Wav stereo{22'050, 2, {0, -32'768, 32'767, 5}};
    Bytes bytes = write_wav(stereo);
    EXPECT_EQ(read_wav("a.wav", bytes).samples, stereo.samples);

    bytes[34] = 8;
    bytes.insert(bytes.begin() + 36, {'L', 'I', 'S', 'T', 1, 0, 0, 0, 'x', 0});
    const Wav narrow = read_wav("a.wav", bytes);
    EXPECT_EQ(narrow.rate, 22'050);
    EXPECT_THAT(narrow.samples, ElementsAre(-32'768, -32'768, -32'768, 0, 32'512, -256, -31'488, -32'768));

    for (std::size_t size = 0; size < 54; ++size)
        EXPECT_THAT(data_error_of([&] { read_wav("a.wav", ByteSpan{bytes}.first(size)); }), HasSubstr("a.wav, offset"));
    bytes[20] = 2;
    EXPECT_THAT(data_error_of([&] { read_wav("a.wav", bytes); }), HasSubstr("only PCM"));
}

}  // namespace
}  // namespace motte::sound
