// A script's text cut into parentheses, symbols and strings.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/error.h"

namespace motte {

struct ScriptToken {
    enum class Kind : std::uint8_t { Open, Close, Symbol, String, End };

    Kind kind = Kind::End;
    std::string_view text;  // Part of the script's text; a string's is without its quotes.
    TextPlace place;
};

// The last token is always End. Throws DataError for a string that is not closed on its line.
std::vector<ScriptToken> script_tokens(std::string_view text, std::string_view file);

}  // namespace motte
