// The words of the map script language.
#pragma once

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

// The whole number that a word begins with ("12.5" is 12), held to a million either way.
std::optional<int> leading_number(std::string_view word);

struct MapKeyword {
    std::string_view word;
    std::string_view arguments;  // A letter for each: n a number, c a constant, w any word.
    bool later = false;          // Added by UserPatch.
};

// Null for a word that the language lacks.
const MapKeyword* find_map_keyword(std::string_view word);

}  // namespace motte
