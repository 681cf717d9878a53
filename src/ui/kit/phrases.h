// The interface's own text: what the string table has under "ui". assets/strings/interface.toml holds it.
#pragma once

#include <string>
#include <string_view>

namespace motte {

struct Strings;

// What takes the place of {0}, {1} and so on.
struct Filling {
    Filling(std::string words) : text{std::move(words)} {}
    Filling(std::string_view words) : text{words} {}
    Filling(const char* words) : text{words} {}
    Filling(int number) : text{std::to_string(number)} {}

    std::string text;
};
using Fillings = std::initializer_list<Filling>;

bool has_phrase(const Strings& strings, std::string_view key);
// A key that has no text gives itself, in brackets.
std::string say(const Strings& strings, std::string_view key, Fillings fillings = {});

// "order" and "stop" give "order.stop".
std::string dotted(std::string_view first, const Filling& second);

}  // namespace motte
