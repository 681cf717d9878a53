// Rules from TOML files. docs/rules-files.md describes the keys. Everything here throws DataError.
#pragma once

#include <filesystem>

#include "content/toml_catalogue.h"

namespace motte {

// In the rules' folder: the keys of what only a dat holds.
inline constexpr std::string_view dat_keys_file = "dat_keys.toml";

// In the folder and below it, sorted.
std::vector<std::filesystem::path> toml_files_under(const std::filesystem::path& folder);

// From activities.toml and every other .toml file in the folder and below it. It has no strings or concepts yet.
Rules rules_from_folder(const std::filesystem::path& folder);

// All but the activity graphs. `origin` names the set in a complaint that no one file can answer for.
Rules rules_from_toml(std::span<const Toml> documents, std::string_view origin);

struct UnitTables {
    UnitTable of_gaia;
    UnitTable of_players;
};
UnitTables read_units(const Catalogue& all);

// The named unit, and every unit that comes from it by `upgrades`.
std::vector<UnitId> read_line(const Catalogue& all, const Toml& name);

Effect read_effects(const Catalogue& all, const Toml& list);

}  // namespace motte
