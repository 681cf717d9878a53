// Runs a map script's flow (comments, names, conditions, random blocks, includes) and yields the commands that remain.
#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>

#include "content/rules.h"
#include "core/random.h"
#include "mapgen/warnings.h"

namespace motte {

// A name from #define or the lobby has no number.
using MapNames = std::map<std::string, std::optional<int>, std::less<>>;

struct MapStatement {
    std::string_view word;
    std::array<int, 4> arguments{};
    std::string name;     // An argument that may be any word.
    bool faulty = false;  // An argument was missing or unknown.
    MapScriptPlace place;
};

// Where the standard includes and the table of kin are.
std::filesystem::path map_include_folder();

// "gamedata.drs#54201": how a script of the player's copy is named in messages, and in place of a file.
std::string name_of_map_resource(int id);

// The player's own random_map.def if there is one, then ours, which adds the names that only later editions have.
void read_predefined_names(const GameScripts& game, MapNames& names);

// Adds the names that the script defines to `names`. Throws DataError past the limits in effort.h.
std::vector<MapStatement> read_map_statements(const std::filesystem::path& file, const GameScripts& game,
                                              MapNames& names, Random& random, MapWarnings& warnings);

// Reads every branch, whatever its condition, for the warnings alone.
void proofread_map_script(const std::filesystem::path& file, const GameScripts& game, MapNames names,
                          MapWarnings& warnings);

}  // namespace motte
