#include "core/fixed.h"

#include <cmath>

namespace motte {

Fixed sqrt(Fixed a) {
    if (a.raw <= 0) return {};
    // The processor's root is only a first guess: the integer steps make the result exact everywhere.
    const auto square = static_cast<std::uint64_t>(a.raw);
    auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(a.raw)));
    while (root * root > square) --root;
    while ((root + 1) * (root + 1) <= square) ++root;
    return {static_cast<std::int64_t>(root << (Fixed::fraction_bits / 2))};
}

}  // namespace motte
