// For tests of what bad input is answered with.
#pragma once

#include <string>

#include "core/error.h"

namespace motte {

// The message of the DataError that `action` throws, or "" if it throws none.
template <typename Action>
std::string data_error_of(Action action) {
    try {
        action();
    } catch (const DataError& error) {
        return error.what();
    }
    return {};
}

}  // namespace motte
