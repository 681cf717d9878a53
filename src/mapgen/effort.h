// A script may come from a stranger, so what it can cost is bounded. Past a limit it is refused with a DataError.
#pragma once

#include <cstdint>

#include "mapgen/warnings.h"

namespace motte {

inline constexpr int most_map_includes = 1000;
inline constexpr std::size_t deepest_map_include = 32;
inline constexpr std::size_t most_script_bytes = 4'000'000;  // With all that it includes.
inline constexpr int most_map_count = 1'000'000;             // Real scripts say 99999 for "as many as fit".
inline constexpr std::size_t most_map_commands = 4000;       // Of each kind.
inline constexpr std::size_t most_map_lands = 500;
inline constexpr int most_steps_a_tile = 4000;

// Counted in tiles looked at, not in time, so that every machine refuses the same scripts.
struct MapEffort {
    std::int64_t steps_left = 0;
    MapScriptPlace place;  // Of the command in hand.
};

inline void spend(MapEffort& effort, std::size_t steps) {
    effort.steps_left -= static_cast<std::int64_t>(steps);
    if (effort.steps_left < 0)
        throw DataError{effort.place.file, effort.place.text,
                        "this asks for too much work: the limit is " + std::to_string(most_steps_a_tile) +
                            " steps for each tile of the map"};
}

}  // namespace motte
