// Plays a piece as players would: with accents, shaped phrases, small faults of timing, and a hall round them.
#include <algorithm>
#include <tuple>

#include "bake/sound/bank.h"
#include "bake/sound/score.h"

namespace motte::sound {
namespace {

constexpr float lead_in = .06F;
constexpr float grace_seconds = .055F;

// Through the closing units, each takes longer than the one before, up to 1.6 times the usual.
float time_of(const Piece& piece, float unit) {
    const float end = piece.sections.back().start + piece.sections.back().length;
    const float late = std::max(unit - (end - piece.slowing), 0.F);
    return lead_in + (unit + (late > 0 ? .3F * late * late / piece.slowing : 0)) * 60 / piece.tempo;
}

float stress_of(const Piece& piece, const Note& note) {
    if (note.is_grace) return .55F;
    const float accent = std::fmod(note.start, piece.bar) == 0    ? 1
                         : std::fmod(note.start, piece.beat) == 0 ? .88F
                                                                  : .76F;
    const float phrase = 4 * piece.bar;
    return accent * (.86F + .2F * std::sin(tau / 2 * std::fmod(note.start, phrase) / phrase));
}

// Each note is made a few times and then used again, which is many times quicker than making all afresh.
struct Takes {
    std::map<std::tuple<const Instrument*, int, int, int>, Wave> made;

    const Wave& of(Random& random, const Instrument& instrument, int key, float seconds) {
        const int hundredths = instrument.is_drum ? 0 : static_cast<int>(seconds * 100);
        Wave& wave = made[{&instrument, key, hundredths, random_below(random, seconds > 2 ? 1 : 3)}];
        if (!wave.empty()) return wave;
        wave = instrument.play(random, key, seconds);
        const float own = instrument.is_drum ? .25F : loudness_of(wave, std::min(seconds, .25F));
        return wave = shaped(std::move(wave), {from_decibels(instrument.level) / own});
    }
};

}  // namespace

Stereo performed(const Piece& piece) {
    Random random = seeded_random(seed_of(piece.name));
    Takes takes;
    Stereo out;
    for (const Section& section : piece.sections)
        for (const Part& part : section.parts) {
            const Instrument& instrument = *part.instrument;
            const float angle = (instrument.pan + 1) * tau / 8;
            float strum = 0;
            for (const Note& note : part.notes) {
                const Note* before = &note == part.notes.data() ? nullptr : &note - 1;
                strum = before != nullptr && before->start == note.start && !before->is_grace ? strum + .014F : 0;
                const float start = time_of(piece, note.start);
                const float seconds = note.is_grace ? grace_seconds : time_of(piece, note.start + note.length) - start;
                const float at = start + strum + .005F * white(random) - (note.is_grace ? grace_seconds : 0);
                const float force = about(random, note.force * stress_of(piece, note), .07F);
                const Wave& wave = takes.of(random, instrument, note.key, seconds);
                add(out.left, wave, at, force * std::cos(angle));
                add(out.right, wave, at, force * std::sin(angle));
            }
        }

    Wave middle = out.left;
    add(middle, out.right);
    const Stereo echoes = echoes_of(filtered(std::move(middle), {Pass::High, 180}), piece.room);
    add(out.left, echoes.left, 0, .15F);
    add(out.right, echoes.right, 0, .15F);
    return out;
}

}  // namespace motte::sound
