// The options that describe a match, as typed.
#pragma once

#include <string>
#include <vector>

#include "content/setup.h"

namespace motte {

struct Rules;

struct MatchOptions {
    std::string data;
    std::string map = Setup{}.map;
    std::string size = "tiny";
    std::uint64_t seed = Setup{}.seed;
    std::vector<std::string> players;
    int population = Setup{}.population;
    std::string victory = "standard";
    bool reveal = false;
};

// With no players named, `first` meets one computer player. Throws DataError.
Setup setup_from(const MatchOptions& options, const Rules& rules, Controller first);

}  // namespace motte
