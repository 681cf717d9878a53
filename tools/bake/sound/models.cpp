#include "bake/sound/models.h"

#include <algorithm>
#include <array>
#include <complex>

namespace motte::sound {
namespace {

// In most solids a mode dies the sooner the higher it is.
Modes modes_at(Random& random, float pitch, float decay, const Curve& ratios, float spread) {
    Modes modes;
    for (const float ratio : ratios) {
        const float own = modes.empty() ? pitch : about(random, pitch * ratio, spread);
        const float gain = modes.empty() ? 1 : between(random, .45F, 1);
        modes.push_back({own, decay / std::pow(ratio, .6F), gain / std::pow(ratio, .3F)});
    }
    return modes;
}

// One period of the harmonics below the highest pitch, with its first sample repeated at the end.
Wave period_of(const Curve& harmonics, float pitch, float dulling) {
    constexpr std::size_t size = 512;
    Wave table(size + 1);
    for (std::size_t h = 0; h < harmonics.size(); ++h) {
        const auto number = static_cast<float>(h + 1);
        if (number * pitch > highest_pitch) break;
        const float gain = harmonics[h] * std::pow(dulling, number - 1);
        // Schroeder's phases keep the peaks low.
        for (std::size_t i = 0; i <= size; ++i)
            table[i] += gain * std::sin(tau * number * share_of(i, size) + .4F * number * number);
    }
    return table;
}

}  // namespace

Wave struck(const Modes& modes, float contact, float glide) {
    Wave ring(samples_in(std::ranges::max(modes, {}, &Mode::decay).decay));
    for (const Mode& mode : modes) {
        if (mode.pitch * (1 + glide) > highest_pitch) continue;
        const std::size_t count = std::min(ring.size(), samples_in(mode.decay * 1.4F));
        const float kept = left_after(1 / rate, mode.decay);
        float x = mode.gain;
        float y = 0;
        std::complex<float> turn;
        for (std::size_t i = 0; i < count; ++i) {
            if (i == 0 || (glide != 0 && i % 16 == 0))
                turn = std::polar(kept, tau * mode.pitch * (1 + glide * left_after(seconds_at(i), .25F)) / rate);
            ring[i] += y;
            const float next = x * turn.real() - y * turn.imag();
            y = x * turn.imag() + y * turn.real();
            x = next;
        }
    }
    fade_out(ring, seconds_at(ring.size()) / 8);
    return filtered(std::move(ring), {Pass::Low, 1 / contact, .6F});
}

Modes bar(Random& random, float pitch, float decay) {
    // Euler and Bernoulli's series, and a second one for bending the other way.
    return modes_at(random, pitch, decay, {1, 1.47F, 2.756F, 4.05F, 5.404F, 7.94F, 8.933F, 13.34F}, .02F);
}

Modes membrane(Random& random, float pitch, float decay) {
    // The zeros of the Bessel functions.
    return modes_at(random, pitch, decay, {1, 1.594F, 2.136F, 2.296F, 2.653F, 2.918F, 3.156F, 3.501F, 4.06F}, .006F);
}

Modes lump(Random& random, float pitch, float decay) {
    return modes_at(random, pitch, decay, {1, 1.35F, 1.8F, 2.3F, 2.9F, 3.6F, 4.5F, 5.7F, 7.1F}, .1F);
}

Modes bell(float pitch, float decay) {
    // Hum, prime, tierce, quint, nominal and those above. Each has a twin a little apart, which makes a bell warble.
    const Modes partials{{.5F, 1, .5F},    {1, .7F, .6F},  {1.2F, .6F, .7F},   {1.5F, .3F, .25F},  {2, .45F, 1},
                         {2.5F, .2F, .3F}, {3, .22F, .6F}, {4.07F, .13F, .4F}, {5.3F, .08F, .25F}, {6.6F, .05F, .2F}};
    Modes modes;
    for (const Mode& partial : partials)
        for (const float apart : {0.F, 1.3F})
            modes.push_back({pitch * partial.pitch + apart, decay * partial.decay, partial.gain / (1 + apart)});
    return modes;
}

Wave rush(Random& random, float seconds, const Curve& centre, float q, const Curve& envelope) {
    Wave wave(samples_in(seconds));
    Filter band{Pass::Band, centre[0], q};
    Filter top{Pass::Low, centre[0]};
    for (std::size_t i = 0; i < wave.size(); ++i) {
        if (i % 32 == 0) {
            const float pitch = along(centre, share_of(i, wave.size()));
            band.tune(pitch, q);
            top.tune(pitch * 3, .6F);
        }
        wave[i] = top(band(white(random)));
    }
    return shaped(std::move(wave), envelope);
}

Wave burst(Random& random, float decay, Filter filter) {
    Wave wave(samples_in(decay));
    const float kept = left_after(1 / rate, decay);
    float level = 1;
    for (float& sample : wave) sample = filter(white(random)) * (level *= kept);
    return wave;
}

Wave creak(Random& random, float seconds, const Curve& slips, float body) {
    const Wave knock = struck(lump(random, body, .035F), .0003F);
    Wave wave;
    for (float at = 0; at < seconds;) {
        add(wave, knock, at, about(random, std::sin(tau / 2 * at / seconds), .3F));
        at += about(random, 1 / along(slips, at / seconds), .07F);
    }
    return wave;
}

Wave whistle(float seconds, const Curve& pitch, const Curve& envelope) {
    Wave wave(samples_in(seconds));
    float phase = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        wave[i] = std::sin(tau * phase);
        phase += along(pitch, share_of(i, wave.size())) / rate;
        phase -= std::floor(phase);
    }
    return shaped(std::move(wave), envelope);
}

Wave bubble(float pitch) { return whistle(30 / pitch + .015F, {pitch, pitch * 1.5F}, {0, 1, .5F, .25F, .1F, .04F, 0}); }

Wave scatter(Random& random, float seconds, int count, float crowding, const std::function<Wave()>& grain) {
    Wave wave;
    for (int i = 0; i < count; ++i) {
        const float share = std::pow(between(random, 0, 1), crowding);
        const float gain = std::pow(between(random, .3F, 1), 2.F) * std::pow(1 - .7F * share, crowding - 1);
        add(wave, normalised(grain()), share * seconds, gain);
    }
    return wave;
}

// Karplus and Strong's string with Jaffe and Smith's additions. The loop is a delay, a symmetric low-pass that delays
// by exactly one sample, and an all-pass for the fraction of a sample that puts it in tune.
Wave plucked(Random& random, const String& string, float pitch, float seconds) {
    const float period = rate / pitch;
    const float step = tau / period;
    const auto length = static_cast<std::size_t>(period - 1.5F);
    const float fraction = period - 1 - static_cast<float>(length);
    const float allpass = std::sin((1 - fraction) * step / 2) / std::sin((1 + fraction) * step / 2);
    const float kept = left_after(1 / pitch, string.decay * std::pow(220 / pitch, .45F));
    // The low-pass may take no more from the fundamental than the decay allows.
    const float side = std::min(.2F * (1.1F - string.brightness), .7F * (1 - kept) / (2 - 2 * std::cos(step)));
    const float gain = kept / (1 - 2 * side * (1 - std::cos(step)));

    // The force on the bridge of a string pulled aside at one place is a pulse of that width.
    const float place = about(random, string.place, .12F);
    Wave wave(std::max(samples_in(seconds), length + 3));
    for (std::size_t i = 0; i < length; ++i)
        wave[i] = (share_of(i, length) < place ? 1 - place : -place) + .12F * white(random);
    wave = filtered(std::move(wave), {Pass::Low, pitch + 900 + 5000 * string.brightness * string.brightness, .55F});

    float newer = 0, older = 0, fed = 0, passed = 0;
    for (std::size_t i = length; i < wave.size(); ++i) {
        const float newest = wave[i - length];
        const float dulled = gain * (side * (newest + older) + (1 - 2 * side) * newer);
        older = newer;
        newer = newest;
        passed = allpass * (dulled - passed) + fed;
        fed = dulled;
        wave[i] += passed;
    }
    wave = filtered(std::move(wave), {Pass::High, pitch * .4F});
    fade_out(wave, std::min(.12F, seconds / 2));
    return wave;
}

// A pipe's upper harmonics grow faster than its tone, so a note goes from a dull period to a bright one as it swells.
Wave blown(Random& random, const Pipe& pipe, float pitch, float seconds) {
    constexpr float release = .05F;
    const Wave dull = period_of(pipe.harmonics, pitch, .6F);
    const Wave bright = period_of(pipe.harmonics, pitch, 1);
    const float size = 1 / peak_of(bright);
    const float vibrato_rate = about(random, 5.1F, .08F);
    Filter air{Pass::Band, pitch * 2.2F, 1.2F};
    Filter waver{Pass::Low, 3};
    Wave wave(samples_in(seconds + release));
    float phase = 0, step = 0, swell = 0, chiff = 0;
    for (std::size_t i = 0; i < wave.size(); ++i) {
        const float time = seconds_at(i);
        const float unsteady = waver(white(random)) * 100;
        if (i % 16 == 0) {
            const float shake = std::sin(tau * vibrato_rate * time) * std::clamp(time * 2 - .4F, 0.F, 1.F);
            chiff = left_after(time, pipe.attack * 4);
            step = pitch / rate * semitones(pipe.vibrato * shake + .02F * unsteady - pipe.scoop * chiff);
            swell = 1 + .1F * std::sin(tau / 2 * time / seconds) + .6F * pipe.vibrato * shake + .03F * unsteady;
        }
        const float x = std::min(time / pipe.attack, 1.F);
        const float level = x * x * (3 - 2 * x);
        const float place = phase * static_cast<float>(dull.size() - 1);
        const auto at = static_cast<std::size_t>(place);
        const auto read = [&](const Wave& table) {
            return table[at] + (table[at + 1] - table[at]) * (place - static_cast<float>(at));
        };
        const float low = read(dull);
        const float tone = (low + (read(bright) - low) * level * swell * .85F) * size;
        wave[i] = level * swell * (tone + air(white(random)) * pipe.breath * (3 + 14 * chiff));
        phase += step;
        if (phase >= 1) phase -= 1;
    }
    fade_out(wave, release * 1.4F);
    return wave;
}

}  // namespace motte::sound
