// Things that make a sound, each after the physics of it. A `decay` is the time to fall by 60 dB.
#pragma once

#include <functional>

#include "bake/sound/wave.h"

namespace motte::sound {

// One of the ways in which a solid rings.
struct Mode {
    float pitch = 0;
    float decay = 0;
    float gain = 1;
};
using Modes = std::vector<Mode>;

// The longer the striker stays in `contact`, the duller the sound. A drumhead or a bowstring starts sharp by the share
// `glide`, as the blow stretches it.
Wave struck(const Modes& modes, float contact, float glide = 0);

// These begin at their lowest mode, and no two are quite alike.
Modes bar(Random& random, float pitch, float decay);       // Free at both ends: a blade, a plank.
Modes membrane(Random& random, float pitch, float decay);  // Round, and fixed at the rim.
Modes lump(Random& random, float pitch, float decay);      // Of no regular shape: a rock, a trunk, a helmet.
// A church bell with a minor third. Its pitch is the strike note's.
Modes bell(float pitch, float decay);

// Noise through a band that follows `centre`.
Wave rush(Random& random, float seconds, const Curve& centre, float q, const Curve& envelope);
// Noise that starts at once and dies away.
Wave burst(Random& random, float decay, Filter filter);
// Stick and slip: so many `slips` in a second, through a body of wood.
Wave creak(Random& random, float seconds, const Curve& slips, float body);
// Minnaert's resonance, which rises as the bubble nears the surface.
Wave bubble(float pitch);
// A pure tone, as a bird's.
Wave whistle(float seconds, const Curve& pitch, const Curve& envelope);
// Many small sounds at random times, crowding towards the start as `crowding` rises from 1, and growing fainter with
// it.
Wave scatter(Random& random, float seconds, int count, float crowding, const std::function<Wave()>& grain);

struct String {
    float decay = 3;        // At 220 Hz. Higher notes die sooner.
    float brightness = .5;  // From 0, a fingertip on gut, to 1, a quill on wire.
    float place = .2F;      // Where it is plucked, as a share of its length.
};
Wave plucked(Random& random, const String& string, float pitch, float seconds);

struct Pipe {
    Curve harmonics;      // The strength of each, from the first.
    float breath = .03F;  // Noise beside the tone.
    float attack = .03F;
    float vibrato = 0;  // In semitones. It comes in as a note is held.
    float scoop = 0;    // How many semitones flat a note begins.
};
Wave blown(Random& random, const Pipe& pipe, float pitch, float seconds);

}  // namespace motte::sound
