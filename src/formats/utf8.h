// Turning the text of the original's files into UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace motte {

// Half of a surrogate pair on its own becomes the replacement character.
std::string utf8_of_utf16(std::u16string_view text);

// One character for each byte: loses nothing, and is right for most text in Western European languages.
std::string utf8_of_latin1(std::string_view text);

}  // namespace motte
