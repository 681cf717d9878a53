// Watches this test program's allocations.
#pragma once

#include <cstddef>
#include <functional>

namespace motte {

// The most bytes that `action` asked for at once.
std::size_t largest_allocation(const std::function<void()>& action);

}  // namespace motte
