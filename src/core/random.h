// xorshift64*: a small generator whose whole state is one saved number.
#pragma once

#include <cstdint>

#include "core/fixed.h"

namespace motte {

struct Random {
    std::uint64_t state = 1;  // Never 0.
};
MOTTE_FIELDS(Random, state)

// The streams that a match draws from its seed, apart from the map generator's and the computer players'.
inline constexpr std::uint64_t world_stream = 2000;
inline constexpr std::uint64_t lobby_stream = 2001;

// Streams of one seed are unrelated, so one part of the game can draw more without disturbing another.
constexpr Random seeded_random(std::uint64_t seed, std::uint64_t stream = 0) {
    std::uint64_t mixed = seed + 0x9e3779b97f4a7c15 * (stream + 1);  // SplitMix64's finaliser.
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return {(mixed ^ mixed >> 31) | 1};
}

constexpr std::uint32_t random_bits(Random& random) {
    random.state ^= random.state >> 12;
    random.state ^= random.state << 25;
    random.state ^= random.state >> 27;
    return static_cast<std::uint32_t>(random.state * 0x2545f4914f6cdd1d >> 32);
}

// From 0 to count - 1.
constexpr int random_below(Random& random, int count) {
    return static_cast<int>(std::uint64_t{random_bits(random)} * static_cast<std::uint32_t>(count) >> 32);
}
constexpr int random_between(Random& random, int least, int most) {
    return least + random_below(random, most - least + 1);
}
constexpr bool random_chance(Random& random, int percent) { return random_below(random, 100) < percent; }
// At least 0 and less than 1.
constexpr Fixed random_fraction(Random& random) { return {random_bits(random)}; }

}  // namespace motte
