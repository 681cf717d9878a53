#include "mapgen/kin.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/files.h"
#include "mapgen/words.h"

namespace motte {
namespace {

// Breadth first, so a thing's own kin come before theirs.
template <class Exists>
std::optional<int> nearest_existing(const MapKin::Table& table, int wanted, const Exists& exists) {
    std::vector<int> family{wanted};
    for (std::size_t next = 0; next < family.size(); ++next) {
        if (exists(family[next])) return family[next];
        const auto found = table.nearest.find(family[next]);
        if (found == table.nearest.end()) continue;
        for (const int relative : found->second)
            if (std::ranges::count(family, relative) == 0) family.push_back(relative);
    }
    return std::nullopt;
}

std::string kin_label(const MapKin::Table& table, int id) {
    const auto found = table.names.find(id);
    return found == table.names.end() ? std::to_string(id) : fmt::format("{} ({})", id, found->second);
}

// "SNOW DIRT_SNOW -> GRASS2 GRASS"
void add_kin_line(MapKin::Table& table, const std::vector<MapWord>& words, const MapNames& names,
                  const std::string& file) {
    std::vector<int> lacking;
    bool past_arrow = false;
    for (const MapWord& word : words) {
        if (word.text == "->") {
            past_arrow = true;
            continue;
        }
        const auto named = names.find(word.text);
        const std::optional<int> id = named != names.end() ? named->second : leading_number(word.text);
        if (!id) throw DataError{file, word.place, fmt::format("unknown constant '{}'", word.text)};
        if (named != names.end()) table.names.try_emplace(*id, word.text);
        if (past_arrow)
            for (const int key : lacking) table.nearest[key].push_back(*id);
        else
            lacking.push_back(*id);
    }
    if (!past_arrow) throw DataError{file, words.front().place, "this line has no '->'"};
}

}  // namespace

MapKin read_map_kin(const MapNames& predefined) {
    const std::filesystem::path file = map_include_folder() / "kin.txt";
    std::map<int, std::vector<MapWord>> lines;
    for (const MapWord& word : split_map_words(read_text_file(file))) lines[word.place.line].push_back(word);

    MapKin kin;
    MapKin::Table* table = &kin.terrains;
    for (const auto& [number, words] : lines) {
        const std::string& first = words.front().text;
        if (first == "[terrains]" || first == "[objects]")
            table = first == "[terrains]" ? &kin.terrains : &kin.objects;
        else if (!first.starts_with('#'))
            add_kin_line(*table, words, predefined, file.string());
    }
    return kin;
}

TerrainId terrain_or_kin(const MapKin& kin, const Rules& rules, TerrainId terrain, const MapScriptPlace& place,
                         MapWarnings& warnings) {
    const auto exists = [&](int id) { return id >= 0 && id < std::ssize(rules.terrains) && rules.terrains[id].exists; };
    const int found = nearest_existing(kin.terrains, terrain, exists).value_or(0);
    if (found != terrain)
        warn(warnings, place,
             fmt::format("these rules lack terrain {}; {} stands in", kin_label(kin.terrains, terrain),
                         kin_label(kin.terrains, found)),
             MapWarning::Kind::Unsupported);
    return static_cast<TerrainId>(found);
}

UnitId object_or_kin(const MapKin& kin, const UnitTable& units, UnitId type, const MapScriptPlace& place,
                     MapWarnings& warnings) {
    const auto exists = [&](int id) { return find_unit(units, static_cast<UnitId>(id)) != nullptr; };
    const std::optional<int> found = nearest_existing(kin.objects, number_of(type), exists);
    if (found != number_of(type))
        warn(warnings, place,
             fmt::format("these rules lack object {}; {}", kin_label(kin.objects, number_of(type)),
                         found ? kin_label(kin.objects, *found) + " stands in" : "it is left out"),
             MapWarning::Kind::Unsupported);
    return found ? static_cast<UnitId>(*found) : UnitId::None;
}

}  // namespace motte
