// Adds up the sounds that are playing. It knows no device and no clock but the samples that it has made.
#pragma once

#include <span>

#include "audio/sound_set.h"
#include "platform/speaker.h"

namespace motte {

// Each has a volume of its own.
enum class Bus : std::uint8_t { Effects, Voices, Ambience };

// What a sound competes with.
enum class Channel : std::uint8_t {
    Field,  // Made somewhere on the map. When there are too many, the faintest give way.
    News,   // Never gives way, but the same news is not sounded twice at once.
    Reply,  // A unit's answer, which cuts short the one before.
    Taunt,  // One at a time.
    Loop,   // Repeats, and glides to each new gain.
};

struct Emission {
    const Sound* sound = nullptr;
    const Wav* take = nullptr;
    Channel channel = Channel::Field;
    Bus bus = Bus::Effects;
    float gain = 1;
    float pan = 0;    // From -1, the left, to 1.
    float speed = 1;  // Raises its pitch too.
};

struct Voice {
    Emission emission;
    double place = 0;              // In the take's frames.
    std::array<float, 2> gains{};  // Left and right, on their way to what the emission asks.
    bool is_ending = false;        // It is fading out, and no longer counts against any limit.
};

inline constexpr int most_field_voices = 20;
inline constexpr int most_of_one_sound = 4;

struct Mixer {
    std::array<float, 3> bus_gains{1, 1, 1};  // By Bus.
    std::vector<Voice> voices;
    float limiter = 1;  // The gain that keeps the sum from clipping.
    std::vector<float> sum;
    std::vector<float> allowed;
};

// Starts what its channel has room for.
void start_sounds(Mixer& mixer, std::span<const Emission> emissions);
// These loops play, and all others fade away.
void set_loops(Mixer& mixer, std::span<const Emission> loops);

// Adds the next stretch to what `out` holds: pairs of left and right at speaker_rate.
void mix_into(Mixer& mixer, std::span<std::int16_t> out);

}  // namespace motte
