// language.dll and its kin: Windows libraries whose string tables hold the game's text. No code in them is run.
#pragma once

#include <map>
#include <string>

#include "core/bytes.h"

namespace motte {

struct StringDll {
    std::map<std::int32_t, std::string> strings;  // UTF-8, by id; none is empty. Of several languages, the first.
    std::vector<std::uint32_t> languages;         // Windows language ids, rising: 1033 is US English.
    std::size_t block_count = 0;                  // Strings are stored sixteen to a block.
};

bool looks_like_dll(ByteSpan bytes);
StringDll read_string_dll(std::string_view file, ByteSpan bytes);

}  // namespace motte
