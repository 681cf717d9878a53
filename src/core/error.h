// Bad input is an error with a place. It is thrown where it is found and caught once, where loading began.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string_view>

namespace motte {

struct TextPlace {
    int line = 0;    // From 1.
    int column = 0;  // From 1; 0 when only the line is known.
};

struct DataError : std::runtime_error {
    DataError(std::string_view file, std::string_view cause);                      // "file: cause"
    DataError(std::string_view file, std::size_t offset, std::string_view cause);  // "file, offset 64: cause"
    DataError(std::string_view file, TextPlace place, std::string_view cause);     // "file:3:7: cause"
};

}  // namespace motte
