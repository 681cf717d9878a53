#include "core/decimal.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace motte {
namespace {

template <std::floating_point Real>
Fixed through_shortest_decimal(Real value) {
    const Real size = std::min(std::abs(value), Real{1e9});
    if (std::isnan(value) || size < Real(1e-12)) return {};
    std::array<char, 64> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), size, std::chars_format::fixed).ptr;
    const Fixed magnitude = fixed_from_digits({text.data(), end});
    return value < 0 ? -magnitude : magnitude;
}

}  // namespace

Fixed to_fixed(float value) { return through_shortest_decimal(value); }
Fixed to_fixed(double value) { return through_shortest_decimal(value); }

}  // namespace motte
