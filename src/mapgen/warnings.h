// What a script's author would want to be told. No fault in a script stops it from giving a map.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "core/error.h"

namespace motte {

struct MapScriptPlace {
    std::string file;
    TextPlace text;
};

struct MapWarnings {
    std::vector<std::string> lines;
    std::set<std::string> causes;
};

// Each cause is told once, at the first place where it is met.
inline void warn(MapWarnings& warnings, const MapScriptPlace& place, const std::string& cause) {
    if (warnings.causes.insert(cause).second)
        warnings.lines.emplace_back(DataError{place.file, place.text, cause}.what());
}

}  // namespace motte
