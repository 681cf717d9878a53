#include "core/error.h"

#include <fmt/core.h>

namespace motte {

DataError::DataError(std::string_view file, std::string_view cause)
    : runtime_error{fmt::format("{}: {}", file, cause)} {}

DataError::DataError(std::string_view file, std::size_t offset, std::string_view cause)
    : runtime_error{fmt::format("{}, offset {}: {}", file, offset, cause)} {}

DataError::DataError(std::string_view file, TextPlace place, std::string_view cause)
    : runtime_error{place.column > 0 ? fmt::format("{}:{}:{}: {}", file, place.line, place.column, cause)
                                     : fmt::format("{}:{}: {}", file, place.line, cause)} {}

}  // namespace motte
