#include "app/check.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "ai/script/review.h"
#include "app/check_scenario.h"
#include "content/load.h"
#include "content/mods/clashes.h"
#include "content/mods/review.h"
#include "content/mods/stack.h"
#include "files/files.h"
#include "formats/scenario.h"
#include "mapgen/generate.h"
#include "ui/mod_media.h"

namespace motte {
namespace {

bool has_extension(const std::filesystem::path& path, std::initializer_list<const char*> extensions) {
    return !std::filesystem::is_directory(path) && std::ranges::any_of(extensions, [&](const char* extension) {
        return equal_any_case(path.extension().string(), extension);
    });
}

// A built-in map's name has no extension.
bool is_map_script(const std::filesystem::path& path) { return has_extension(path, {"", ".rms", ".inc", ".def"}); }

void check_map(const Rules& rules, const std::filesystem::path& path, Findings& findings) {
    for (const MapWarning& found : check_map_script(rules, path.string())) {
        if (found.kind == MapWarning::Kind::Slip)
            findings.warnings.push_back(text_at(found.place, "warning: " + found.cause));
        else
            findings.unsupported.push_back(text_at(found.place, "unsupported: " + found.cause));
    }
}

// Several seats of a scenario may have one script.
void add_review(const ScriptOrigin& script, Findings& findings) {
    const auto add = [](std::vector<std::string>& lines, const std::vector<std::string>& more) {
        for (const std::string& line : more)
            if (std::ranges::count(lines, line) == 0) lines.push_back(line);
    };
    const ScriptReview review = review_script(script);
    add(findings.errors, review.errors);
    add(findings.warnings, review.warnings);
    add(findings.unsupported, review.unsupported);
}

bool is_player_script(const std::filesystem::path& path) { return has_extension(path, {".per", ".ai"}); }

// A .ai file is an empty marker beside the script.
void check_player(const Rules& rules, const std::filesystem::path& path, Findings& findings) {
    std::filesystem::path script = path;
    if (has_extension(path, {".ai"})) script.replace_extension(".per");
    add_review(script_named(script, &rules), findings);
}

struct Checker {
    const char* kind;  // As the message for any other file lists it.
    bool (*accepts)(const std::filesystem::path& path);
    // A DataError that it throws is added to the errors.
    void (*check)(const Rules& rules, const std::filesystem::path& path, Findings& findings);
};

// The first that accepts a path checks it.
constexpr std::array checkers{
    Checker{"scenarios and campaigns (.scn, .scx, .cpn, .cpx, .toml)", names_scenario, check_scenarios},
    Checker{"map scripts (.rms)", is_map_script, check_map},
    Checker{"computer players' scripts (.per)", is_player_script, check_player},
};

const Checker& checker_for(const std::string& path) {
    std::string kinds;
    for (const Checker& checker : checkers) {
        if (checker.accepts(path)) return checker;
        kinds += (kinds.empty() ? "" : ", ") + std::string{checker.kind};
    }
    throw DataError{path, "only these can be checked: " + kinds + ", mods (a folder)"};
}

Findings findings_for(const Rules& rules, const std::string& path) {
    Findings findings;
    try {
        checker_for(path).check(rules, path, findings);
    } catch (const DataError& error) {
        findings.errors.emplace_back(error.what());
    }
    return findings;
}

void add_findings(Findings& findings, const Findings& more) {
    for (const auto list : {&Findings::errors, &Findings::warnings, &Findings::unsupported})
        std::ranges::copy(more.*list, back_inserter(findings.*list));
}

// Its rules over the others, then its media, and each script and scenario that it offers.
Findings findings_for_mod(const Rules& below, const std::string& path) {
    Findings findings;
    try {
        const std::shared_ptr<const Mod> mod = open_mod(path);
        const Rules rules = with_mods(below, {mod});
        findings.warnings = clashes_in(rules);
        std::ranges::copy(review_mod(rules, *mod), back_inserter(findings.warnings));
        for (const std::string_view folder : folders_of_offerings)
            for (const std::filesystem::path& file : contents_of_mod(*mod, folder))
                if (has_extension(file, {".rms", ".per"}) || names_scenario(file))
                    add_findings(findings, findings_for(rules, file.string()));
        try_mod_media(rules);
    } catch (const DataError& error) {
        findings.errors.emplace_back(error.what());
    }
    return findings;
}

// Any folder but a campaign's is taken for one, so that a missing mod.toml is what is reported.
bool names_mod(const std::filesystem::path& path) {
    std::error_code error;
    return equal_any_case(path.filename().string(), mod_file) ||
           (std::filesystem::is_directory(path, error) && (is_mod(path) || !names_scenario(path)));
}

}  // namespace

void check_scripts_in(const Rules& rules, const Scenario& scenario, const std::string& file, Findings& findings) {
    for (PlayerId player = 1; player <= max_players; ++player)
        if (const auto script = script_in_scenario(scenario, file, player, &rules)) add_review(*script, findings);
}

int run_check(const CheckOptions& options) {
    const std::shared_ptr<const Rules> rules = load_rules(find_data(options.data, options.mods));
    const auto [errors, warnings, unsupported] =
        names_mod(options.path) ? findings_for_mod(*rules, options.path) : findings_for(*rules, options.path);
    if (options.json) {
        const nlohmann::ordered_json json{{"errors", errors}, {"warnings", warnings}, {"unsupported", unsupported}};
        fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace));
    } else {
        for (const std::string& line : warnings) fmt::print("{}\n", line);
        for (const std::string& line : unsupported) fmt::print("{}\n", line);
        if (errors.empty())
            fmt::print("{}: {} warning{}, {} unsupported\n", options.path, warnings.size(),
                       warnings.size() == 1 ? "" : "s", unsupported.size());
    }
    for (const std::string& line : errors) fmt::print(stderr, "{}\n", line);
    return errors.empty() ? 0 : 1;
}

}  // namespace motte
