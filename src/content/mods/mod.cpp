#include "content/mods/mod.h"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "content/toml_catalogue.h"
#include "core/archive.h"
#include "files/files.h"

namespace motte {
namespace {

namespace fs = std::filesystem;

// Editors, archivers and version control leave these.
bool is_hidden(const fs::path& path) {
    return path.filename().string().starts_with('.') || path.filename() == "__MACOSX";
}

// Every file but the hidden ones, sorted. It refuses a link that leads out of the folder.
std::vector<fs::path> files_of_mod(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry{folder, error}; !error && entry != end(entry); entry.increment(error)) {
        const fs::path& path = entry->path();
        if (is_hidden(path)) {
            entry.disable_recursion_pending();
            continue;
        }
        std::error_code broken;
        if (entry->is_symlink(broken) && !lies_within(path, folder))
            throw DataError{path.string(), "this is a link to somewhere outside the mod's folder"};
        if (entry->is_other(broken)) throw DataError{path.string(), "a mod can hold only plain files and folders"};
        if (!entry->is_directory(broken)) files.push_back(path);
    }
    if (error) throw DataError{folder.string(), fmt::format("cannot list the files: {}", error.message())};
    std::ranges::sort(files, {}, [](const fs::path& file) { return file.generic_string(); });
    return files;
}

void take_manifest(Mod& mod, Toml& document) {
    const Toml& name = need_key(document, "name");
    mod.name = as_text(name);
    if (mod.name.empty()) reject(name, "a mod needs a name");
    for (const Toml& item : document.items) {
        if (item.key == "version") mod.version = item.kind == Toml::Kind::Number ? value_as_text(item) : as_text(item);
        if (item.key == "author") mod.author = as_text(item);
        if (item.key == "about") mod.about = as_text(item);
        if (item.key == "standalone") mod.standalone = as_flag(item);
        if (item.key == "requires")
            for (const Toml& other : as_one_or_list(item)) as_text(mod.required.emplace_back(other));
    }
}

void take_document(Mod& mod, Toml document, bool is_manifest) {
    constexpr auto manifest_keys =
        std::to_array<std::string_view>({"name", "version", "author", "about", "requires", "standalone"});
    constexpr auto media_keys = std::to_array<std::string_view>({"pictures", "sounds"});
    std::vector<std::string_view> known{rule_headings.begin(), rule_headings.end()};
    known.insert(known.end(), media_keys.begin(), media_keys.end());
    known.emplace_back("strings");
    if (is_manifest) known.insert(known.end(), manifest_keys.begin(), manifest_keys.end());
    for (const Toml& item : document.items) key_index(item, "key", known);
    if (is_manifest) take_manifest(mod, document);

    std::vector<Toml> items = std::exchange(document.items, {});
    Toml& rules = mod.rules.emplace_back(document);
    Toml& media = mod.media.emplace_back(document);
    for (Toml& item : items) {
        if (std::ranges::count(manifest_keys, item.key) > 0) continue;
        if (item.key == "strings")
            mod.strings.push_back(std::move(item));
        else
            (std::ranges::count(media_keys, item.key) > 0 ? media : rules).items.push_back(std::move(item));
    }
}

std::uint64_t hash_of_rules(const Mod& mod) {
    std::string text = mod.standalone ? "standalone" : "";
    for (const Toml& document : mod.rules)
        for (const Toml& item : document.items) text += item.key + value_as_text(item);
    return hash_of(bytes_of(text));
}

}  // namespace

bool affects_play(const Mod& mod) {
    return std::ranges::any_of(mod.rules, [](const Toml& document) { return !document.items.empty(); });
}

bool answers_to(const Mod& mod, std::string_view name) {
    if (equal_any_case(mod.name, name)) return true;
    std::error_code error;
    return !mod.folder.empty() && equal_any_case(fs::canonical(mod.folder, error).filename().string(), name);
}

bool is_mod(const fs::path& folder) { return find_any_case(folder, mod_file).has_value(); }

std::shared_ptr<const Mod> open_mod(const fs::path& path) {
    Mod mod{.folder = path};
    if (equal_any_case(path.filename().string(), mod_file))
        mod.folder = path.has_parent_path() ? path.parent_path() : ".";
    std::error_code error;
    if (!fs::is_directory(mod.folder, error))
        throw DataError{path.string(), fs::exists(path, error) ? "a mod is a folder with a mod.toml in it"
                                                               : "there is no such folder"};
    const std::vector<fs::path> files = files_of_mod(mod.folder);
    const std::optional<fs::path> manifest = find_any_case(mod.folder, mod_file);
    if (!manifest)
        throw DataError{path.string(), find_any_case(mod.folder, "mod.toml.txt")
                                           ? "it has a mod.toml.txt; rename that mod.toml"
                                           : "it has no mod.toml, so it is not a mod"};

    take_document(mod, read_toml(*manifest), true);
    for (const fs::path& file : files) {
        const auto is_under = [&](std::string_view name) {
            return equal_any_case(file.lexically_relative(mod.folder).begin()->string(), name);
        };
        if (file == *manifest || !equal_any_case(file.extension().string(), ".toml")) continue;
        if (is_under("strings"))
            mod.strings.push_back(read_toml(file));
        else if (std::ranges::none_of(folders_of_offerings, is_under))
            take_document(mod, read_toml(file), false);
    }
    mod.hash = hash_of_rules(mod);
    return std::make_shared<const Mod>(std::move(mod));
}

std::shared_ptr<const Mod> mod_from_text(std::string_view text, std::string_view file) {
    Mod mod;
    take_document(mod, parse_toml(text, file), true);
    mod.hash = hash_of_rules(mod);
    return std::make_shared<const Mod>(std::move(mod));
}

fs::path file_named_by(const Mod& mod, const Toml& name) {
    std::string relative = as_text(name);
    std::ranges::replace(relative, '\\', '/');
    const auto refuse_outside = [&] {
        reject(name, fmt::format("'{}' is outside the mod's folder; a mod reads only its own files", name.text));
    };
    const fs::path plain = fs::path{relative}.lexically_normal();
    if (plain.has_root_path() || relative.find(':') != std::string_view::npos ||
        (!plain.empty() && *plain.begin() == ".."))
        refuse_outside();
    const std::optional<fs::path> file =
        mod.folder.empty() ? std::nullopt : find_any_case(mod.folder, plain.generic_string());
    if (file && !lies_within(*file, mod.folder)) refuse_outside();
    if (std::error_code error; file && fs::is_regular_file(*file, error)) return *file;

    std::vector<std::string> held;
    if (!mod.folder.empty())
        for (const fs::path& other : files_of_mod(mod.folder))
            held.push_back(other.lexically_relative(mod.folder).generic_string());
    reject_word(name, "file", std::vector<std::string_view>(held.begin(), held.end()));
}

std::optional<fs::path> find_in_mods(const Mods& mods, std::string_view relative) {
    for (const std::shared_ptr<const Mod>& mod : std::views::reverse(mods)) {
        if (mod->folder.empty()) continue;
        if (auto found = find_any_case(mod->folder, relative); found && lies_within(*found, mod->folder)) return found;
    }
    return std::nullopt;
}

std::vector<fs::path> contents_of_mod(const Mod& mod, std::string_view subfolder) {
    std::vector<fs::path> paths;
    const std::optional<fs::path> folder = mod.folder.empty() ? std::nullopt : find_any_case(mod.folder, subfolder);
    if (!folder) return paths;
    std::error_code error;
    for (fs::directory_iterator each{*folder, error}; !error && each != end(each); each.increment(error))
        if (!is_hidden(each->path()) && lies_within(each->path(), mod.folder)) paths.push_back(each->path());
    std::ranges::sort(paths);
    return paths;
}

std::vector<fs::path> contents_of_mods(const Mods& mods, std::string_view subfolder) {
    std::vector<fs::path> paths;
    for (const std::shared_ptr<const Mod>& mod : mods) {
        for (const fs::path& path : contents_of_mod(*mod, subfolder)) {
            std::erase_if(paths, [&](const fs::path& old) {
                return equal_any_case(old.filename().string(), path.filename().string());
            });
            paths.push_back(path);
        }
    }
    return paths;
}

const Mod* mod_holding(const Mods& mods, const fs::path& file) {
    const auto holder = std::ranges::find_if(mods, [&](const auto& mod) { return lies_within(file, mod->folder); });
    return holder != mods.end() ? holder->get() : nullptr;
}

}  // namespace motte
