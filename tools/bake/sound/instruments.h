// The band: plucked strings, pipes, voices and drums.
#pragma once

#include <span>
#include <string_view>

#include "bake/sound/wave.h"

namespace motte::sound {

struct Instrument {
    std::string_view name;
    // Keys are MIDI's: 60 is middle C. A drum's keys are its strokes: C is the deepest, then D, then E.
    int lowest = 0;
    int highest = 0;
    float level = 0;  // In dB, beside the others.
    float pan = 0;    // Where it sits, from -1, the left, to 1.
    bool is_drum = false;
    Wave (*play)(Random& random, int key, float seconds) = nullptr;
};

std::span<const Instrument> instruments();

// Equal temperament, with A at 440 Hz.
inline float pitch_of(int key) { return 440 * semitones(static_cast<float>(key - 69)); }

}  // namespace motte::sound
