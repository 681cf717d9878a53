// 32.32 fixed point: the only fraction that the simulation knows, and the same on every processor.
#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "core/fields.h"

namespace motte {

__extension__ using Int128 = __int128;

struct Fixed {
    static constexpr int fraction_bits = 32;
    static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

    std::int64_t raw = 0;

    friend constexpr auto operator<=>(Fixed, Fixed) = default;
    friend constexpr Fixed operator-(Fixed a) { return {-a.raw}; }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return {a.raw + b.raw}; }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return {a.raw - b.raw}; }
    friend constexpr Fixed operator*(Fixed a, Fixed b) {
        return {static_cast<std::int64_t>((Int128{a.raw} * b.raw + one / 2) >> fraction_bits)};
    }
    friend constexpr Fixed operator/(Fixed a, Fixed b) {
        return {static_cast<std::int64_t>(Int128{a.raw} * one / b.raw)};
    }
    friend constexpr Fixed operator*(Fixed a, std::integral auto n) { return {a.raw * static_cast<std::int64_t>(n)}; }
    friend constexpr Fixed operator/(Fixed a, std::integral auto n) { return {a.raw / static_cast<std::int64_t>(n)}; }
    constexpr Fixed& operator+=(Fixed b) { return *this = *this + b; }
    constexpr Fixed& operator-=(Fixed b) { return *this = *this - b; }
    constexpr Fixed& operator*=(Fixed b) { return *this = *this * b; }
};
MOTTE_FIELDS(Fixed, raw)

constexpr Fixed fixed(std::integral auto whole) { return {static_cast<std::int64_t>(whole) * Fixed::one}; }
constexpr int floor_int(Fixed a) { return static_cast<int>(a.raw >> Fixed::fraction_bits); }
constexpr int ceil_int(Fixed a) { return -floor_int(-a); }
constexpr int round_int(Fixed a) { return floor_int(a + Fixed{Fixed::one / 2}); }
constexpr Fixed abs(Fixed a) { return a.raw < 0 ? -a : a; }

// The nearest Fixed to unsigned decimal digits with an optional point, such as "0.31".
constexpr Fixed fixed_from_digits(std::string_view digits) {
    constexpr std::int64_t finest = 1'000'000'000'000'000'000;
    Int128 numerator = 0;
    Int128 denominator = 1;
    bool past_point = false;
    for (const char digit : digits) {
        if (digit == '.') {
            past_point = true;
        } else if (digit != '\'' && denominator < finest) {
            numerator = numerator * 10 + (digit - '0');
            if (past_point) denominator *= 10;
        }
    }
    return {static_cast<std::int64_t>((numerator * Fixed::one + denominator / 2) / denominator)};
}

consteval Fixed operator""_fx(const char* digits) { return fixed_from_digits(digits); }

// Exact to 16 binary places, rounded down; 0 for a negative number.
Fixed sqrt(Fixed a);

}  // namespace motte
