// Sampled sound, and the filters and sums that every model is made of. Times are in seconds and pitches in hertz.
#pragma once

#include <cmath>
#include <numbers>
#include <vector>

#include "core/random.h"
#include "formats/wav.h"

namespace motte::sound {

inline constexpr int sample_rate = 24'000;
inline constexpr float rate = sample_rate;
inline constexpr float highest_pitch = .46F * rate;
inline constexpr float tau = 2 * std::numbers::pi_v<float>;

using Wave = std::vector<float>;

inline std::size_t samples_in(float seconds) { return static_cast<std::size_t>(std::max(seconds, 0.F) * rate); }
inline float seconds_at(std::size_t sample) { return static_cast<float>(sample) / rate; }
inline float share_of(std::size_t part, std::size_t whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}
inline float from_decibels(float level) { return std::pow(10.F, level / 20); }
inline float semitones(float steps) { return std::exp2(steps / 12); }
// What is left after `seconds` of something that takes `decay` to fall by 60 dB.
inline float left_after(float seconds, float decay) { return std::exp(-6.908F * seconds / decay); }

// From -1 to 1.
inline float white(Random& random) { return static_cast<float>(random_bits(random)) * 0x1p-31F - 1; }
inline float between(Random& random, float least, float most) {
    return least + (most - least) * (white(random) + 1) / 2;
}
// The value, give or take a share of it.
inline float about(Random& random, float value, float share) { return value * (1 + share * white(random)); }

// Values spread evenly over a sound's length, and joined smoothly.
using Curve = std::vector<float>;
float along(const Curve& curve, float share);

// A state-variable filter (Simper's trapezoidal form), which stays stable while it is swept.
struct Filter {
    enum class Pass : std::uint8_t { Low, Band, High };

    Filter(Pass kind, float pitch, float q = .707F) : pass{kind} { tune(pitch, q); }
    void tune(float pitch, float q);
    float operator()(float in) {
        const float band = scale * (first + slope * (in - second));
        const float low = second + slope * band;
        first = 2 * band - first;
        second = 2 * low - second;
        return pass == Pass::Low ? low : pass == Pass::Band ? damping * band : in - damping * band - low;
    }

    Pass pass;
    float slope = 0, damping = 0, scale = 0;
    float first = 0, second = 0;
};
using Pass = Filter::Pass;

Wave filtered(Wave wave, Filter filter);
Wave shaped(Wave wave, const Curve& envelope);
// Scaled to a peak of 1.
Wave normalised(Wave wave);
void fade_out(Wave& wave, float seconds);
// Lengthens `into` as needed.
void add(Wave& into, const Wave& wave, float at = 0, float gain = 1);

struct Layer {
    Wave wave;
    float gain = 1;  // Its peak.
    float at = 0;
};
Wave layered(std::initializer_list<Layer> layers);

struct Stereo {
    Wave left, right;
};

// What a room gives back, without the sound itself. Its echoes die by 60 dB in `decay`, the high ones sooner.
Stereo echoes_of(const Wave& wave, float decay);
Wave in_room(Wave wave, float decay, float share);

// Lays the last `seconds` over the first, so that it repeats without a seam.
Wave looped(Wave wave, float seconds);

float peak_of(const Wave& wave);
// The root mean square of the loudest stretch of that length, with the bass discounted as the ear does.
float loudness_of(const Wave& wave, float seconds);

// Without rumble, at a loudness in dB below full scale, or as near as leaves its peak room. Unless it loops, it also
// loses its silent tail, and begins and ends at rest.
Wav mastered(Wave wave, float loudness, bool loops = false);
Wav mastered(Stereo music, float loudness);

}  // namespace motte::sound
