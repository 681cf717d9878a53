#include "audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace motte {
namespace {

// Two of one sound that are closer than this blur into one louder and hollower sound.
constexpr double least_seconds_apart = .06;
constexpr double news_seconds_apart = 2;
constexpr float mix_ceiling = 31'000;

// The share of the way that is gone in one frame, by something that takes `seconds` to settle.
constexpr float settling_step(float seconds) { return 1 / (seconds * speaker_rate); }

std::array<float, 2> gains_wanted(const Mixer& mixer, const Voice& voice) {
    const Emission& emission = voice.emission;
    const float gain = voice.is_ending ? 0 : emission.gain * mixer.bus_gains[index_of(emission.bus)];
    const float angle = (emission.pan + 1) * std::numbers::pi_v<float> / 4;
    return {gain * std::numbers::sqrt2_v<float> * std::cos(angle),
            gain * std::numbers::sqrt2_v<float> * std::sin(angle)};
}

double seconds_played(const Voice& voice) { return voice.place / voice.emission.take->rate; }

// Roughly how much is left to hear of it.
double weight_of(const Voice& voice) {
    const double left = 1 - seconds_played(voice) / seconds_of(*voice.emission.take);
    return voice.emission.gain * voice.emission.sound->peak * left * left;
}

bool make_room_in_field(Mixer& mixer, const Voice& newcomer) {
    Voice* faintest = nullptr;
    Voice* faintest_alike = nullptr;
    int count = 0;
    int alike = 0;
    for (Voice& voice : mixer.voices) {
        if (voice.is_ending || voice.emission.channel != Channel::Field) continue;
        ++count;
        if (faintest == nullptr || weight_of(voice) < weight_of(*faintest)) faintest = &voice;
        if (voice.emission.sound != newcomer.emission.sound) continue;
        if (seconds_played(voice) < least_seconds_apart) return false;
        ++alike;
        if (faintest_alike == nullptr || weight_of(voice) < weight_of(*faintest_alike)) faintest_alike = &voice;
    }
    Voice* yielding = alike >= most_of_one_sound ? faintest_alike : count >= most_field_voices ? faintest : nullptr;
    if (yielding == nullptr) return true;
    // Only to something much louder, or a battle would be all beginnings.
    yielding->is_ending = weight_of(*yielding) * 4 < weight_of(newcomer);
    return yielding->is_ending;
}

bool make_room(Mixer& mixer, const Voice& newcomer) {
    const Emission& emission = newcomer.emission;
    if (emission.channel == Channel::Field) return make_room_in_field(mixer, newcomer);
    for (Voice& voice : mixer.voices) {
        if (voice.is_ending || voice.emission.channel != emission.channel) continue;
        const bool is_same = voice.emission.sound == emission.sound;
        const double played = seconds_played(voice) / seconds_of(*voice.emission.take);
        if (emission.channel == Channel::Taunt) return false;
        if (emission.channel == Channel::News && is_same && played < .6 && seconds_played(voice) < news_seconds_apart)
            return false;
        // Quick clicks do not make a unit stutter.
        if (emission.channel == Channel::Reply && is_same && played < .7) return false;
    }
    // What began in this same instant is a part of the same answer.
    if (emission.channel == Channel::Reply)
        for (Voice& voice : mixer.voices)
            if (voice.emission.channel == Channel::Reply && voice.place > 0) voice.is_ending = true;
    return true;
}

// Catmull and Rom's cubic through the four nearest frames. Two channels are heard as one.
float sample_at(const Wav& take, std::size_t frames, double place, bool loops) {
    const auto whole = static_cast<std::size_t>(place);
    std::array<float, 4> p{};
    for (std::size_t k = 0; k < 4; ++k) {
        std::size_t frame = whole + k - 1;
        if (frame >= frames && loops) frame = (frame + frames) % frames;
        if (frame >= frames) continue;
        p[k] = take.channels == 1 ? static_cast<float>(take.samples[frame])
                                  : static_cast<float>(take.samples[2 * frame] + take.samples[2 * frame + 1]) / 2;
    }
    const auto x = static_cast<float>(place - static_cast<double>(whole));
    return p[1] +
           x / 2 * (p[2] - p[0] + x * (2 * p[0] - 5 * p[1] + 4 * p[2] - p[3] + x * (3 * (p[1] - p[2]) + p[3] - p[0])));
}

// Returns whether there is more of it.
bool add_voice(Mixer& mixer, Voice& voice) {
    const Wav& take = *voice.emission.take;
    const bool loops = voice.emission.channel == Channel::Loop;
    const std::size_t frames = frame_count(take);
    const double step = static_cast<double>(voice.emission.speed) * take.rate / speaker_rate;
    const float settling = loops ? settling_step(.5F) : settling_step(.008F);
    const std::array<float, 2> wanted = gains_wanted(mixer, voice);
    for (std::size_t i = 0; i + 1 < mixer.sum.size(); i += 2) {
        if (voice.place >= static_cast<double>(frames)) {
            if (!loops) return false;
            voice.place = std::fmod(voice.place, static_cast<double>(frames));
        }
        const float sample = sample_at(take, frames, voice.place, loops);
        voice.place += step;
        for (std::size_t side = 0; side < 2; ++side) {
            // The tiny offset keeps a gain that is falling to nothing out of the slow denormal numbers.
            voice.gains[side] += (wanted[side] + 1e-9F - voice.gains[side]) * settling;
            mixer.sum[i + side] += sample * voice.gains[side];
        }
    }
    return !voice.is_ending || voice.gains[0] + voice.gains[1] > .001F;
}

// The gain comes down over the 2 ms before a peak, as far as the block allows, and goes back up slowly.
void limit_into(Mixer& mixer, std::span<std::int16_t> out) {
    mixer.allowed.resize(out.size() / 2);
    float ahead = 1;
    for (std::size_t frame = mixer.allowed.size(); frame-- > 0;) {
        const float peak = std::max({std::abs(mixer.sum[2 * frame]), std::abs(mixer.sum[2 * frame + 1]), mix_ceiling});
        mixer.allowed[frame] = ahead = std::min(ahead + settling_step(.002F), mix_ceiling / peak);
    }
    for (std::size_t frame = 0; frame < mixer.allowed.size(); ++frame) {
        mixer.limiter = std::min(mixer.limiter + settling_step(.6F), mixer.allowed[frame]);
        for (const std::size_t i : {2 * frame, 2 * frame + 1})
            out[i] = static_cast<std::int16_t>(std::lrint(mixer.sum[i] * mixer.limiter));
    }
}

}  // namespace

void start_sounds(Mixer& mixer, std::span<const Emission> emissions) {
    for (const Emission& emission : emissions) {
        Voice voice{emission};
        if (mixer.bus_gains[index_of(emission.bus)] == 0 || !make_room(mixer, voice)) continue;
        voice.gains = gains_wanted(mixer, voice);
        mixer.voices.push_back(voice);
    }
}

void set_loops(Mixer& mixer, std::span<const Emission> loops) {
    for (Voice& voice : mixer.voices)
        if (voice.emission.channel == Channel::Loop) voice.is_ending = true;
    for (const Emission& loop : loops) {
        const auto playing = std::ranges::find_if(mixer.voices, [&](const Voice& voice) {
            return voice.emission.channel == Channel::Loop && voice.emission.sound == loop.sound;
        });
        Voice& voice = playing != mixer.voices.end() ? *playing : mixer.voices.emplace_back();
        voice.emission = loop;
        voice.is_ending = false;
    }
}

void mix_into(Mixer& mixer, std::span<std::int16_t> out) {
    mixer.sum.assign(out.begin(), out.end());
    std::size_t kept = 0;
    for (Voice& voice : mixer.voices)
        if (add_voice(mixer, voice)) mixer.voices[kept++] = voice;
    mixer.voices.resize(kept);
    limit_into(mixer, out);
}

}  // namespace motte
