#include "bake/sound/instruments.h"

#include <array>

#include "bake/sound/models.h"

namespace motte::sound {
namespace {

// A soundbox strengthens the pitches near its own.
Wave through_box(Wave wave, std::initializer_list<float> resonances) {
    const Wave string = wave;
    for (const float pitch : resonances) add(wave, filtered(string, {Pass::Band, pitch, 4}), 0, .9F);
    return wave;
}

// Two strings for each note, never quite in tune with each other.
Wave course(Random& r, const String& string, int key, float seconds) {
    Wave wave = plucked(r, string, pitch_of(key) * semitones(-.02F), seconds);
    add(wave, plucked(r, string, pitch_of(key) * semitones(.03F), seconds), 0, .55F);
    return wave;
}

Wave harp(Random& r, int key, float seconds) {
    return through_box(plucked(r, {3.4F, .55F, .3F}, pitch_of(key), seconds + .55F), {190, 330});
}
Wave lute(Random& r, int key, float seconds) {
    return through_box(course(r, {2.4F, .72F, .15F}, key, seconds + .16F), {130, 290, 520});
}
Wave psaltery(Random& r, int key, float seconds) {
    return through_box(course(r, {3.6F, 1, .12F}, key, seconds + .35F), {420, 900});
}

// Each note is tongued a little before the next.
float tongued(float seconds) { return std::max(seconds - .04F, seconds * .6F); }

Wave recorder(Random& r, int key, float seconds) {
    return blown(r, {{1, .1F, .24F, .04F, .06F, .012F, .012F}, .022F, .022F, .07F, .1F}, pitch_of(key),
                 tongued(seconds));
}
Wave flute(Random& r, int key, float seconds) {
    return blown(r, {{1, .42F, .2F, .08F, .04F, .015F}, .028F, .055F, .13F, .2F}, pitch_of(key), tongued(seconds));
}

// A reed's harmonics fall away slowly, and its bore strengthens those near two fixed pitches.
Curve reed_harmonics(float pitch, float first, float second) {
    Curve harmonics;
    for (int number = 1; number <= 40 && static_cast<float>(number) * pitch < 7000; ++number) {
        const float own = static_cast<float>(number) * pitch;
        const auto near = [&](float centre) { return 1 / (1 + std::pow((own - centre) / (centre * .3F), 2.F)); };
        const float rolled_off = 1 + std::pow(own / (second * 1.2F), 4.F);
        harmonics.push_back((1 + 3 * near(first) + 2 * near(second)) / static_cast<float>(number) / rolled_off);
    }
    return harmonics;
}
Wave shawm(Random& r, int key, float seconds) {
    const float pitch = pitch_of(key);
    return blown(r, {reed_harmonics(pitch, 1150, 2700), .008F, .025F, .05F, .3F}, pitch, tongued(seconds));
}
Wave drone(Random& r, int key, float seconds) {
    const float pitch = pitch_of(key);
    Wave wave = blown(r, {reed_harmonics(pitch, 480, 1300), .01F, .2F}, pitch, seconds + .12F);
    fade_out(wave, .2F);
    return wave;
}
Wave horn(Random& r, int key, float seconds) {
    const float pitch = pitch_of(key);
    return blown(r, {reed_harmonics(pitch, 520, 1200), .012F, .06F, .04F, .9F}, pitch, tongued(seconds));
}
Wave trumpet(Random& r, int key, float seconds) {
    const float pitch = pitch_of(key);
    return blown(r, {reed_harmonics(pitch, 1250, 2200), .008F, .035F, .04F, .6F}, pitch, tongued(seconds));
}
// Three singers on an open vowel.
Wave choir(Random& r, int key, float seconds) {
    Wave wave;
    for (const float apart : {0.F, -.06F, .06F}) {
        const float pitch = pitch_of(key) * semitones(apart);
        add(wave, blown(r, {reed_harmonics(pitch, 680, 1150), .03F, .16F, .16F, .3F}, pitch, seconds + .1F), 0,
            apart == 0 ? 1 : .5F);
    }
    fade_out(wave, .2F);
    return wave;
}

// In the middle, near the rim, and a tap of the finger.
Wave frame_drum(Random& r, int key, float /*seconds*/) {
    if (key == 60)
        return layered({{struck(membrane(r, 82, .55F), .003F, .2F)}, {burst(r, .04F, {Pass::Low, 900}), .2F}});
    const Wave edge = layered({{struck(membrane(r, 190, .2F), .0007F)}, {burst(r, .04F, {Pass::Band, 2200}), .35F}});
    return shaped(edge, {key == 62 ? .6F : .28F});
}
// A gut snare buzzes against its head.
Wave tabor(Random& r, int key, float /*seconds*/) {
    const Wave stroke = layered({{struck(membrane(r, 150, .24F), key == 60 ? .0014F : .0008F, .15F)},
                                 {burst(r, .2F, {Pass::Band, 2600, .8F}), .5F}});
    return shaped(stroke, {key == 60 ? 1 : key == 62 ? .55F : .3F});
}
Wave tambourine(Random& r, int key, float /*seconds*/) {
    Wave stroke =
        normalised(scatter(r, .05F, 9, 1.5F, [&] { return struck(bar(r, between(r, 3600, 6200), .2F), .0001F); }));
    if (key == 60) add(stroke, normalised(struck(membrane(r, 210, .12F), .001F)), 0, .8F);
    return shaped(stroke, {key == 60 ? 1 : key == 62 ? .6F : .3F});
}

constexpr auto band = std::to_array<Instrument>({
    {"harp", 36, 88, -5.5F, -.4F, false, harp},
    {"lute", 38, 81, -3, .4F, false, lute},
    {"psaltery", 53, 88, 0, .2F, false, psaltery},
    {"recorder", 60, 93, -2, .1F, false, recorder},
    {"flute", 55, 88, -2, -.2F, false, flute},
    {"shawm", 53, 84, -3, -.1F, false, shawm},
    {"drone", 36, 67, -14, 0, false, drone},
    {"horn", 43, 74, -4, -.25F, false, horn},
    {"trumpet", 55, 84, -3, .25F, false, trumpet},
    {"choir", 43, 79, -5, 0, false, choir},
    {"drum", 60, 64, -6, -.1F, true, frame_drum},
    {"tabor", 60, 64, -8, .25F, true, tabor},
    {"tambourine", 60, 64, -16, .55F, true, tambourine},
});

}  // namespace

std::span<const Instrument> instruments() { return band; }

}  // namespace motte::sound
