// The words of the map script language.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace motte {

struct MapWord {
    std::string text;
    TextPlace place;
};

// Runs of bytes between white space. Braces and comment marks are words like any other.
std::vector<MapWord> split_map_words(std::string_view text);

// The whole number that a word begins with ("12.5" is 12), held to ten million either way.
std::optional<int> leading_number(std::string_view word);

struct MapKeyword {
    enum class Origin : std::uint8_t { Original, UserPatch, Unsupported };  // The last are UserPatch's too.

    std::string_view word;
    std::string_view arguments;  // A letter for each: n a number, c a constant, w any word.
    Origin origin = Origin::Original;
};

// Null for a word that the language lacks.
const MapKeyword* find_map_keyword(std::string_view word);

// "; did you mean 'x'?" for the nearest of the language's words or of some names. Empty if none is near.
std::string suggest_map_keyword(std::string_view word);
std::string suggest_among(std::string_view word, const std::vector<std::string_view>& names);

}  // namespace motte
