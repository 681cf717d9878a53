// The instruments' tuning, the notation, and the part-writing of the scores.
#include <gmock/gmock.h>

#include <filesystem>

#include "bake/sound/score.h"
#include "files/files.h"
#include "support/data_error.h"

namespace motte::sound {
namespace {

// The strength of one pitch in the first half second, under a Hann window.
double strength_at(const Wave& wave, double pitch) {
    constexpr int count = sample_rate / 2;
    static const std::vector<double> window = [] {
        std::vector<double> shape;
        for (int i = 0; i < count; ++i) shape.push_back(1 - std::cos(2 * std::numbers::pi * i / count));
        return shape;
    }();
    const double twice_cosine = 2 * std::cos(2 * std::numbers::pi * pitch / sample_rate);
    const float* samples = wave.data();
    const double* weights = window.data();
    double last = 0;
    double before = 0;
    for (int i = 0; i < count; ++i) {  // Goertzel's recurrence.
        const double next = samples[i] * weights[i] + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return last * last + before * before - twice_cosine * last * before;
}

TEST(Instruments, AreInTuneOverTheirWholeRange) {
    for (const Instrument& instrument : instruments()) {
        if (instrument.is_drum) continue;
        for (int key = instrument.highest; key >= instrument.lowest; key -= 5) {
            Random random = seeded_random(static_cast<std::uint64_t>(key));
            const Wave note = instrument.play(random, key, .6F);
            int best = 0;
            double strongest = 0;
            for (int cents = -60; cents <= 60; cents += 2) {
                const double strength = strength_at(note, 440 * std::exp2((key - 69 + cents / 100.) / 12));
                if (strength > strongest) std::tie(best, strongest) = std::pair{cents, strength};
            }
            // The choir's three singers are meant to be 6 cents apart.
            EXPECT_LE(std::abs(best), instrument.name == "choir" ? 10 : 4) << instrument.name << ", key " << key;
        }
    }
}

std::vector<int> keys_in(const std::string& text) {
    std::vector<int> keys;
    const std::vector<Piece> pieces = read_scores("a.score", "piece a\nbar 4 2\n" + text);
    for (const Note& note : pieces[0].sections[0].parts[0].notes) keys.push_back(note.key);
    return keys;
}

TEST(Scores, AreReadInTheirMode) {
    using testing::ElementsAre;
    EXPECT_THAT(keys_in("mode G dorian\nt = GABc | de ^f g\nplay harp=t"), ElementsAre(67, 69, 70, 72, 74, 76, 78, 79));
    EXPECT_THAT(keys_in("mode D ionian\nt = [C,F]3/ z/ {e}c'2\nplay harp=t-"), ElementsAre(37, 54, 64, 73));
    EXPECT_THAT(keys_in("figure f 1 0 3 8\nt = A,4\nplay harp=t/f"), ElementsAre(57, 60, 69));
}

TEST(Scores, AFaultIsNamedWithItsLine) {
    using testing::HasSubstr;
    const auto complaint = [](const std::string& text) { return data_error_of([&] { keys_in(text); }); };
    EXPECT_THAT(complaint("t = C4 | C3"), HasSubstr("a.score:3: bar 2 of 't' has the wrong length"));
    EXPECT_THAT(complaint("t = [CE"), HasSubstr("expected a note"));
    EXPECT_THAT(complaint("t = C,4\nplay recorder=t"), HasSubstr("a.score:4: a note is too low for the recorder"));
    EXPECT_THAT(complaint("t = C4\nplay tuba=t"), HasSubstr("unknown instrument 'tuba'"));
    EXPECT_THAT(complaint("t = C12\nu = C8\nplay harp=t lute=u"), HasSubstr("'u' does not fit"));
    EXPECT_THAT(complaint("t = C4"), HasSubstr("has nothing to play"));
}

// -1 in a rest. Of a chord, it is the note written first.
int key_at(const Part& part, float time) {
    for (const Note& note : part.notes)
        if (note.start <= time && time < note.start + note.length) return note.key;
    return -1;
}

// Between two parts: a second, seventh or tritone struck on the first beat of a bar, and for two melodies, fifths or
// octaves from one note to the next.
std::vector<std::string> faults_between(const Piece& piece, const Section& section, const Part& one,
                                        const Part& other) {
    std::vector<std::string> faults;
    std::pair before{-1, -1};
    for (int unit = 0; unit < static_cast<int>(section.length); ++unit) {
        const float time = section.start + static_cast<float>(unit);
        const std::pair now{key_at(one, time), key_at(other, time)};
        const int interval = std::abs(now.first - now.second) % 12;
        const bool both_sound = now.first >= 0 && now.second >= 0;
        const auto bar = static_cast<int>(piece.bar);
        const std::string place = piece.name + ":" + std::to_string(section.line) + " " + one.phrase + " and " +
                                  other.phrase + ", bar " + std::to_string(unit / bar + 1);
        const bool is_harsh = interval == 1 || interval == 2 || interval == 6 || interval >= 10;
        if (both_sound && unit % bar == 0 && is_harsh) faults.push_back(place + ": a discord");
        const int step = now.first - before.first;
        if (both_sound && before.first >= 0 && before.second >= 0 && !one.is_figured && !other.is_figured &&
            step != 0 && step == now.second - before.second && (interval == 0 || interval == 7))
            faults.push_back(place + ": parallels");
        before = now;
    }
    return faults;
}

std::vector<std::string> faults_in(const Piece& piece) {
    // A drone is there to be sung against, and a doubling is in octaves on purpose.
    const auto counts = [](const Part& part) { return !part.instrument->is_drum && part.instrument->name != "drone"; };
    std::vector<std::string> faults;
    for (const Section& section : piece.sections)
        for (const Part& one : section.parts)
            for (const Part& other : section.parts)
                if (one.phrase < other.phrase && counts(one) && counts(other))
                    std::ranges::move(faults_between(piece, section, one, other), std::back_inserter(faults));
    return faults;
}

TEST(Scores, HaveNoParallelFifthsOrOctavesAndNoDiscordOnAFirstBeat) {
    EXPECT_EQ(faults_in(read_scores("", "piece a\nbar 2 1\nt = C D | C2\nu = G A | D2\nplay harp=t lute=u")[0]).size(),
              2U);
    int pieces = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator{MOTTE_SOURCE_DIR "/assets/sound"}) {
        if (file.path().extension() != ".score") continue;
        for (const Piece& piece : read_scores(file.path().string(), read_text_file(file.path()))) {
            for (const std::string& fault : faults_in(piece)) ADD_FAILURE() << fault;
            ++pieces;
        }
    }
    EXPECT_GT(pieces, 8);
}

}  // namespace
}  // namespace motte::sound
