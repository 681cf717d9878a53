// Chance that depends only on a place or an id, so that the same world always looks the same.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace motte {

// Folds a number into a running hash.
constexpr std::uint64_t stirred(std::uint64_t hash, std::uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15;
    return hash ^ hash >> 29;
}

constexpr std::uint32_t scrambled(int x, int y, int seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8da6b343U + static_cast<std::uint32_t>(y) * 0xd8163841U +
                         static_cast<std::uint32_t>(seed) * 0xcb1ab31fU;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (bits ^ bits >> 12) * 0x297a2d39U >> 8;
}

// From 0 to 1, unrelated from one cell to the next.
constexpr float chance_at(int x, int y, int seed) { return static_cast<float>(scrambled(x, y, seed)) / (1 << 24); }

// Far quicker than std::floor on the baseline x86-64.
constexpr int rounded_down(float value) {
    const int whole = static_cast<int>(value);
    return value < static_cast<float>(whole) ? whole - 1 : whole;
}
constexpr int divided_down(int value, int divisor) { return (value < 0 ? value - divisor + 1 : value) / divisor; }
constexpr float fraction_of(float value) { return value - static_cast<float>(rounded_down(value)); }
inline constexpr float full_turn = 2 * std::numbers::pi_v<float>;
// The nearest of so many directions, from 0.
constexpr int sector_of(float turns, int sectors) {
    return rounded_down(fraction_of(turns) * static_cast<float>(sectors) + 0.5F) % sectors;
}
constexpr float between(float a, float b, float share) { return a + (b - a) * share; }

// Eases from 0 at `from` to 1 at `to`, which may be the lesser.
constexpr float eased(float from, float to, float value) {
    const float t = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return t * t * (3 - 2 * t);
}

// From 0 to 1, smooth, with features about 1 apart.
constexpr float smooth_noise(float x, float y, int seed) {
    const int column = rounded_down(x);
    const int row = rounded_down(y);
    const float across = eased(0, 1, x - static_cast<float>(column));
    return between(between(chance_at(column, row, seed), chance_at(column + 1, row, seed), across),
                   between(chance_at(column, row + 1, seed), chance_at(column + 1, row + 1, seed), across),
                   eased(0, 1, y - static_cast<float>(row)));
}

// Two octaves, each turned so that no edge follows the tiles.
constexpr float cloudy_noise(float x, float y, int seed) {
    return 0.62F * smooth_noise(0.87F * x + 0.5F * y, 0.87F * y - 0.5F * x, seed) +
           0.38F * smooth_noise(2.2F * x - 0.8F * y, 2.2F * y + 0.8F * x, seed + 100);
}

}  // namespace motte
