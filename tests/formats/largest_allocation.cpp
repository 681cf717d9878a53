#include "formats/largest_allocation.h"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

// operator new can be handed nothing, so what it sees has to be kept here.
thread_local std::size_t largest_request = 0;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    largest_request = std::max(largest_request, size);
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

std::size_t motte::largest_allocation(const std::function<void()>& action) {
    largest_request = 0;
    action();
    return largest_request;
}
