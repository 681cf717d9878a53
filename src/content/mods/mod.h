// A mod: a folder with a mod.toml. docs/modding.md describes it. Everything here throws DataError.
#pragma once

#include <array>
#include <filesystem>
#include <optional>

#include "content/rules.h"
#include "content/toml.h"

namespace motte {

inline constexpr std::string_view mod_file = "mod.toml";
// What a mod adds to the game's lists. The TOML in these is not rules.
inline constexpr std::array<std::string_view, 4> folders_of_offerings{"maps", "ai", "scenarios", "campaigns"};

struct Mod {
    std::filesystem::path folder;  // As it was given.
    std::string name;
    std::string version;
    std::string author;
    std::string about;
    std::vector<Toml> required;  // Names of mods that must come before it.
    bool standalone = false;     // Its rules take the place of all below it.

    std::vector<Toml> rules;    // Each file's tables of rules,
    std::vector<Toml> media;    // and of pictures and sounds.
    std::vector<Toml> strings;  // Its [strings] tables, and the files in its `strings` folder.
    std::uint64_t hash = 0;     // Of its rules, whatever its layout and comments.
};

// Otherwise it holds only pictures, sounds, words, maps and the like, and saves and network games take no notice of it.
bool affects_play(const Mod& mod);
// By its name or its folder's, in any letter case.
bool answers_to(const Mod& mod, std::string_view name);

bool is_mod(const std::filesystem::path& folder);

// Takes the folder or its mod.toml. What its tables mean is not known until it is laid over some rules.
std::shared_ptr<const Mod> open_mod(const std::filesystem::path& path);

// One that is only this mod.toml, for tests and programs.
std::shared_ptr<const Mod> mod_from_text(std::string_view text, std::string_view file = mod_file);

// A file that the mod names, in any letter case and with either kind of slash. It must lie within the folder.
std::filesystem::path file_named_by(const Mod& mod, const Toml& name);

// "maps/Ford.rms" in the last of the mods that has it.
std::optional<std::filesystem::path> find_in_mods(const Mods& mods, std::string_view relative);

// What lies directly in that subfolder, sorted; and the same for all the mods, where a later one's hides its namesake.
std::vector<std::filesystem::path> contents_of_mod(const Mod& mod, std::string_view subfolder);
std::vector<std::filesystem::path> contents_of_mods(const Mods& mods, std::string_view subfolder);

// Null if the file is in none of their folders. What such a file names must lie in that folder too.
const Mod* mod_holding(const Mods& mods, const std::filesystem::path& file);

}  // namespace motte
