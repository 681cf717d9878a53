// Tests that are worth running for longer than the suite has time for.
#pragma once

#include <cstdlib>
#include <string>

namespace motte {

// What MOTTE_SOAK_MINUTES says, if it is set.
inline int soak_minutes(int usual) {
    const char* asked = std::getenv("MOTTE_SOAK_MINUTES");
    return asked != nullptr ? std::stoi(asked) : usual;
}

}  // namespace motte
