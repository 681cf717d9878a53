// The border between floating point and Fixed. Only loading and presentation cross it.
#pragma once

#include "core/fixed.h"

namespace motte {

// By way of the shortest decimal, so that a dat's 0.31f and TOML's 0.31 are one number.
// What Fixed cannot hold is clamped to a billion either way, and NaN is 0.
Fixed to_fixed(float value);
Fixed to_fixed(double value);

constexpr double to_double(Fixed value) { return static_cast<double>(value.raw) / static_cast<double>(Fixed::one); }
constexpr float to_float(Fixed value) { return static_cast<float>(to_double(value)); }

}  // namespace motte
