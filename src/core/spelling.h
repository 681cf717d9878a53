// Words as people type them: near misses, replacements and numbers.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace motte {

// How many letters must be added, dropped, changed or swapped with the next. It is blind to their case, and to whether
// words are joined by '_', '-' or a space.
std::size_t spelling_distance(std::string_view from, std::string_view to);

void replace_each(std::string& text, std::string_view from, std::string_view to);

// None unless all of the text is a number that a T can hold.
template <class T = int>
std::optional<T> whole_in(std::string_view digits, int base = 10) {
    T number{};
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return error == std::errc{} && end == digits.data() + digits.size() ? std::optional{number} : std::nullopt;
}

}  // namespace motte
