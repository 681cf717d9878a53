#include "bake/sound/wave.h"

#include <algorithm>
#include <array>

namespace motte::sound {
namespace {

constexpr float ceiling = .84F;  // -1.5 dB: room for the peaks that resampling finds between samples.
constexpr float lowest_pitch = 35;

std::int16_t quantised(float sample) { return static_cast<std::int16_t>(std::lrint(sample * 32767)); }

void trim(Wave& wave) {
    const float faint = peak_of(wave) * from_decibels(-54);
    while (!wave.empty() && std::abs(wave.back()) < faint) wave.pop_back();
    fade_out(wave, std::min(.04F, seconds_at(wave.size()) / 4));
    constexpr std::size_t rise = 8;
    for (std::size_t i = 0; i < std::min(rise, wave.size()); ++i) wave[i] *= share_of(i, rise);
}

// The filter is run over the loop once beforehand, so that it meets the start as it leaves the end.
Wave loop_without_rumble(Wave wave) {
    Filter filter{Pass::High, lowest_pitch};
    for (const float sample : wave) filter(sample);
    return filtered(std::move(wave), filter);
}

}  // namespace

float along(const Curve& curve, float share) {
    const float place = std::clamp(share, 0.F, 1.F) * static_cast<float>(curve.size() - 1);
    const auto before = static_cast<std::size_t>(place);
    if (before + 1 >= curve.size()) return curve.back();
    const float x = place - static_cast<float>(before);
    return curve[before] + (curve[before + 1] - curve[before]) * x * x * (3 - 2 * x);
}

void Filter::tune(float pitch, float q) {
    slope = std::tan(tau / 2 * std::min(pitch, highest_pitch) / rate);
    damping = 1 / q;
    scale = 1 / (1 + slope * (slope + damping));
}

Wave filtered(Wave wave, Filter filter) {
    // The tiny offset keeps a silence from sinking into denormal numbers, which are very slow.
    for (float& sample : wave) sample = filter(sample + 1e-15F);
    return wave;
}

Wave shaped(Wave wave, const Curve& envelope) {
    for (std::size_t i = 0; i < wave.size(); ++i) wave[i] *= along(envelope, share_of(i, wave.size()));
    return wave;
}

Wave normalised(Wave wave) {
    const float gain = 1 / std::max(peak_of(wave), 1e-12F);
    for (float& sample : wave) sample *= gain;
    return wave;
}

void fade_out(Wave& wave, float seconds) {
    const std::size_t count = std::min(samples_in(seconds), wave.size());
    for (std::size_t i = 0; i < count; ++i) {
        const float x = share_of(i, count);
        wave[wave.size() - 1 - i] *= x * x * (3 - 2 * x);
    }
}

void add(Wave& into, const Wave& wave, float at, float gain) {
    const std::size_t start = samples_in(at);
    into.resize(std::max(into.size(), start + wave.size()));
    for (std::size_t i = 0; i < wave.size(); ++i) into[start + i] += wave[i] * gain;
}

Wave layered(std::initializer_list<Layer> layers) {
    Wave sum;
    for (const Layer& layer : layers) add(sum, normalised(layer.wave), layer.at, layer.gain);
    return sum;
}

// Jot's feedback delay network: eight delays of prime lengths, mixed by a Householder matrix, behind two all-passes
// that smear the first echoes.
Stereo echoes_of(const Wave& wave, float decay) {
    struct Delay {
        Wave line;
        std::size_t at = 0;
        float gain = 0;
        float dulled = 0;

        void push(float sample) {
            line[at] = sample;
            if (++at == line.size()) at = 0;
        }
    };
    std::vector<Delay> walls;
    for (const std::size_t length : {601U, 743U, 887U, 1039U, 1229U, 1423U, 1619U, 1867U})
        walls.push_back({.line = Wave(length), .gain = left_after(seconds_at(length), decay)});
    std::array smears{Delay{.line = Wave(113)}, Delay{.line = Wave(337)}};

    const std::size_t count = wave.size() + samples_in(decay);
    Stereo out{Wave(count), Wave(count)};
    for (std::size_t i = 0; i < count; ++i) {
        float in = (i < wave.size() ? wave[i] : 0) + 1e-15F;
        for (Delay& smear : smears) {
            const float held = smear.line[smear.at];
            const float fed = in + .6F * held;
            smear.push(fed);
            in = held - .6F * fed;
        }
        float sum = 0;
        for (Delay& wall : walls) {
            wall.dulled += .72F * (wall.line[wall.at] * wall.gain - wall.dulled);
            sum += wall.dulled;
        }
        out.left[i] = (walls[0].dulled - walls[2].dulled + walls[5].dulled - walls[7].dulled) / 2;
        out.right[i] = (walls[1].dulled - walls[3].dulled + walls[4].dulled - walls[6].dulled) / 2;
        for (Delay& wall : walls) wall.push(in + wall.dulled - sum / 4);
    }
    return out;
}

Wave in_room(Wave wave, float decay, float share) {
    const Stereo echoes = echoes_of(wave, decay);
    add(wave, echoes.left, 0, share);
    return wave;
}

Wave looped(Wave wave, float seconds) {
    const std::size_t overlap = samples_in(seconds);
    const std::size_t length = wave.size() - overlap;
    for (std::size_t i = 0; i < overlap; ++i) {
        const float angle = tau / 4 * share_of(i, overlap);
        wave[i] = wave[i] * std::sin(angle) + wave[length + i] * std::cos(angle);
    }
    wave.resize(length);
    return wave;
}

float peak_of(const Wave& wave) {
    float peak = 0;
    for (const float sample : wave) peak = std::max(peak, std::abs(sample));
    return peak;
}

float loudness_of(const Wave& wave, float seconds) {
    const Wave heard = filtered(wave, {Pass::High, 120, .5F});
    const std::size_t span = samples_in(seconds);
    double sum = 0;
    double most = 0;
    for (std::size_t i = 0; i < heard.size(); ++i) {
        sum += heard[i] * heard[i] - (i >= span ? heard[i - span] * heard[i - span] : 0);
        most = std::max(most, sum);
    }
    return static_cast<float>(std::sqrt(most / static_cast<double>(span)));
}

Wav mastered(Wave wave, float loudness, bool loops) {
    wave = loops ? loop_without_rumble(std::move(wave)) : filtered(std::move(wave), {Pass::High, lowest_pitch});
    if (!loops) trim(wave);
    const float gain = std::min(from_decibels(loudness) / loudness_of(wave, .2F), ceiling / peak_of(wave));
    Wav wav{sample_rate, 1};
    for (const float sample : wave) wav.samples.push_back(quantised(sample * gain));
    return wav;
}

Wav mastered(Stereo music, float loudness) {
    float level = 0;
    float peak = 0;
    for (Wave* side : {&music.left, &music.right}) {
        *side = filtered(std::move(*side), {Pass::High, lowest_pitch});
        fade_out(*side, 1);
        level += loudness_of(*side, 10) / 2;
        peak = std::max(peak, peak_of(*side));
    }
    const float gain = std::min(from_decibels(loudness) / level, ceiling / peak);
    Wav wav{sample_rate, 2, std::vector<std::int16_t>(music.left.size() * 2)};
    for (std::size_t i = 0; i < music.left.size(); ++i) {
        wav.samples[2 * i] = quantised(music.left[i] * gain);
        wav.samples[2 * i + 1] = quantised(music.right[i] * gain);
    }
    return wav;
}

}  // namespace motte::sound
