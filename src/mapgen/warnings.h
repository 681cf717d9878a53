// What a script's author would want to be told. No slip in a script stops it from giving a map.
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

struct MapWarning {
    enum class Kind : std::uint8_t { Slip, Unsupported };

    MapScriptPlace place;
    std::string cause;
    Kind kind = Kind::Slip;  // Unsupported: the script is right, but Motte or the loaded rules cannot do it.
};

struct MapWarnings {
    bool at_every_place = false;  // Otherwise each cause is told once, at the first place where it is met.
    std::vector<MapWarning> list;
    std::set<std::string> told;
};

// A file that is no script at all would give one for each word.
inline constexpr std::size_t most_map_warnings = 1000;

// "file:line:column: cause"
inline std::string text_at(const MapScriptPlace& place, std::string_view cause) {
    return DataError{place.file, place.text, cause}.what();
}

inline void warn(MapWarnings& warnings, const MapScriptPlace& place, const std::string& cause,
                 MapWarning::Kind kind = MapWarning::Kind::Slip) {
    if (warnings.list.size() < most_map_warnings &&
        warnings.told.insert(warnings.at_every_place ? text_at(place, cause) : cause).second)
        warnings.list.push_back({place, cause, kind});
}

inline std::vector<std::string> lines_of(const MapWarnings& warnings) {
    std::vector<std::string> lines;
    lines.reserve(warnings.list.size());
    for (const MapWarning& warning : warnings.list) lines.push_back(text_at(warning.place, warning.cause));
    return lines;
}

}  // namespace motte
