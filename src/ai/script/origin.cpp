#include "ai/script/origin.h"

#include <fmt/core.h>

#include <algorithm>

#include "ai/script/tokens.h"
#include "content/mods/mod.h"
#include "files/files.h"
#include "formats/scenario.h"
#include "formats/typed_text.h"

namespace motte {
namespace {

// The archive has only ids, and the original keeps their names in its program. These are as its modders list them.
constexpr int first_script_id = 60001;
constexpr auto resource_names = std::to_array<std::string_view>({
    "ai petersen rules",  "petersen deathmatch", "petersen upgrades",   "petersen fishboat",
    "petersen dip liar",  "petersen warboat",    "petersen supplement", "petersen difficulty loads",
    "petersen full tech", "petersen map loads",  "petersen civ loads",  "petersen tower",
    "petersen diplomacy", "petersen castle",     "petersen resign",     "petersen wonder",
    "petersen market",    "petersen dip boomer", "petersen gather",     "petersen dip feeder",
    "petersen groups",    "petersen dip insult", "petersen dip bully",  "petersen warboat island",
    "petersen rush",      "randomgame",          "petersen constants",  "wonder rush",
    "wonder kill",
});

std::string per_file_name(std::string_view name) {
    std::string file{name};
    std::ranges::replace(file, '\\', '/');
    if (!equal_any_case(std::filesystem::path{file}.extension().string(), ".per")) file += ".per";
    return file;
}

std::optional<ScriptFile> find_resource(const Rules* rules, std::string_view file) {
    if (rules == nullptr) return std::nullopt;
    for (const GameScript& script : rules->scripts) {
        const auto place = static_cast<std::size_t>(script.id - first_script_id);
        const std::string number = std::to_string(script.id);
        const std::string_view name = place < resource_names.size() ? resource_names[place] : number;
        if (equal_any_case(file, number + ".per") || equal_any_case(file, per_file_name(name)))
            return ScriptFile{fmt::format("gamedata.drs/{}.per", name), typed_text(script.text)};
    }
    return std::nullopt;
}

std::filesystem::path folder_of(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

// A mod's script loads from its own folder, from any mod's scripts and from the free set's, and from nowhere else.
std::optional<ScriptFile> find_for_mod(const ScriptOrigin& origin, const Mod& mod, const std::string& file) {
    const std::filesystem::path free = free_set_folder() / "ai";
    std::optional<std::filesystem::path> path = find_any_case(origin.folder, file);
    if (!path || !lies_within(*path, mod.folder)) path = find_in_mods(origin.rules->mods, "ai/" + file);
    if (const auto ours = find_any_case(free, file); !path && ours && lies_within(*ours, free)) path = ours;
    return path ? ScriptFile{path->string(), read_typed_text(*path)} : find_resource(origin.rules, file);
}

// A slip in a file is an error only for a game that loads it.
std::vector<ScriptToken> tokens_if_readable(const ScriptFile& file) {
    try {
        return script_tokens(file.text, file.name);
    } catch (const DataError&) {
        return {};
    }
}

}  // namespace

ScriptOrigin script_named(const std::filesystem::path& file, const Rules* rules) {
    if (file.empty()) return script_named(free_set_folder() / "ai" / "steward.per", rules);
    std::filesystem::path path = file;
    if (std::error_code error; rules != nullptr && !std::filesystem::exists(file, error)) {
        if (const auto modded = find_in_mods(rules->mods, "ai/" + file.string()))
            path = *modded;
        else if (auto resource = find_resource(rules, file.string()))
            return {.main = std::move(*resource), .rules = rules};
    }
    return {.main = {path.string(), read_typed_text(path)}, .folder = folder_of(path), .rules = rules};
}

std::optional<ScriptOrigin> script_in_scenario(const Scenario& scenario, const std::filesystem::path& file,
                                               PlayerId player, const Rules* rules) {
    const ScenarioPlayer& seat = scenario.players[player - 1];
    if (seat.ai_script.empty()) return std::nullopt;
    ScriptOrigin origin{
        .main = {fmt::format("{}/{}", file.string(), per_file_name(seat.ai_name)), typed_text(seat.ai_script)},
        .folder = folder_of(file),
        .rules = rules};
    for (const ScenarioFile& included : scenario.included_files)
        origin.carried.push_back({per_file_name(included.name), typed_text(included.text)});
    return origin;
}

std::optional<ScriptFile> find_script(const ScriptOrigin& origin, std::string_view name) {
    const std::string file = per_file_name(name);
    for (const ScriptFile& carried : origin.carried)
        if (equal_any_case(carried.name, file)) return carried;
    if (const Mod* mod = origin.rules != nullptr ? mod_holding(origin.rules->mods, origin.folder) : nullptr)
        return find_for_mod(origin, *mod, file);
    if (!origin.folder.empty())
        if (const auto path = find_any_case(origin.folder, file))
            return ScriptFile{path->string(), read_typed_text(*path)};
    return find_resource(origin.rules, file);
}

std::vector<ScriptFile> every_file_of(const ScriptOrigin& origin) {
    std::vector<ScriptFile> files{origin.main};
    for (std::size_t next = 0; next < files.size(); ++next) {
        const ScriptFile loader = files[next];  // A copy, since the list grows.
        const std::vector<ScriptToken> tokens = tokens_if_readable(loader);
        bool loads = false;
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            if (tokens[at - 1].kind == ScriptToken::Kind::Open) loads = tokens[at].text.starts_with("load");
            if (!loads || tokens[at].kind != ScriptToken::Kind::String) continue;
            const std::optional<ScriptFile> file = find_script(origin, tokens[at].text);
            if (file && std::ranges::count(files, file->name, &ScriptFile::name) == 0) files.push_back(*file);
        }
    }
    return files;
}

std::string describe_missing(const ScriptOrigin& origin, std::string_view name) {
    return fmt::format("cannot find {} in {}", per_file_name(name),
                       origin.folder.empty() ? "gamedata.drs" : origin.folder.string());
}

}  // namespace motte
