// A value kept on the heap, so that a widely included header need not define its type.
#pragma once

#include <memory>

namespace motte {

// Copies as a value and passes on constness. Its owner defines its special members where T is complete.
template <class T>
class Box {
public:
    Box() : value{std::make_unique<T>()} {}
    Box(const Box& other) : value{std::make_unique<T>(*other)} {}
    Box(Box&&) noexcept = default;
    Box& operator=(const Box& other) {
        if (this != &other) value = std::make_unique<T>(*other);
        return *this;
    }
    Box& operator=(Box&&) noexcept = default;
    ~Box() = default;

    T& operator*() { return *value; }
    const T& operator*() const { return *value; }
    T* operator->() { return value.get(); }
    const T* operator->() const { return value.get(); }

private:
    std::unique_ptr<T> value;
};

}  // namespace motte
