#include "content/load.h"

#include "content/dat_rules.h"
#include "content/toml_rules.h"
#include "files/files.h"
#include "formats/dat.h"
#include "formats/drs.h"

namespace motte {
namespace {

void put_label(std::vector<Label>& labels, std::size_t id, Label label) {
    if (labels.size() <= id) labels.resize(id + 1);
    labels[id] = std::move(label);
}

void read_labels(const Section& section, std::vector<Label>& labels) {
    for (std::size_t i = 0; i < section.tables.size(); ++i) {
        const Toml& table = *section.tables[i];
        allow_keys(table, {"id", "name", "help"});
        const Toml* name = find_key(table, "name");
        const Toml* help = find_key(table, "help");
        put_label(labels, static_cast<std::size_t>(section.ids[i]),
                  {table.key, name != nullptr ? as_text(*name) : name_from_key(table.key),
                   help != nullptr ? as_text(*help) : ""});
    }
}

// From the free rules, and from names.toml for what only a dat holds.
Labels free_labels(const Rules& free) {
    const std::filesystem::path file = free_set_folder() / "strings" / "names.toml";
    const Toml names = parse_toml(read_text_file(file), file.string());
    allow_keys(names, {"units", "techs", "civs", "terrains"});
    const Catalogue named = catalogue_of({&names, 1});
    Labels labels;
    read_labels(named.units, labels.units);
    read_labels(named.techs, labels.techs);
    read_labels(named.civs, labels.civs);
    read_labels(named.terrains, labels.terrains);

    for (const auto& unit : free.civs.front().units)
        if (unit) put_label(labels.units, index_of(unit->id), {unit->key, unit->name, unit->help});
    for (std::size_t id = 0; id < free.techs.size(); ++id)
        if (const TechRules& tech = free.techs[id]; tech.exists)
            put_label(labels.techs, id, {tech.key, tech.name, tech.help});
    for (std::size_t id = 0; id < free.civs.size(); ++id)
        put_label(labels.civs, id, {free.civs[id].key, free.civs[id].name});
    for (std::size_t id = 0; id < free.terrains.size(); ++id)
        if (free.terrains[id].exists) put_label(labels.terrains, id, {free.terrains[id].key});
    return labels;
}

GameScripts read_game_scripts(const std::filesystem::path& folder) {
    const auto file = find_any_case(folder, "data/gamedata.drs");
    if (!file) return {};
    const Drs drs = read_drs(file->string(), read_file(*file));
    GameScripts scripts;
    for (const DrsTable& table : drs.tables) {
        if (table.type != drs_bina) continue;
        for (const DrsEntry& entry : table.entries) {
            const ByteSpan text = contents_of(drs, entry);
            scripts.push_back({entry.id, {text.begin(), text.end()}});
        }
    }
    return scripts;
}

template <class Id, class Record>
std::optional<Id> place_by_key(const std::vector<Record>& records, std::string_view key) {
    // A blank slot's key is empty.
    for (std::size_t id = 0; id < records.size() && !key.empty(); ++id)
        if (equal_any_case(records[id].key, key)) return static_cast<Id>(id);
    return {};
}

}  // namespace

DataSource find_data(std::string_view option) {
    if (option.empty() || option == "free") return {};
    const std::filesystem::path path{option};
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(path, error);
    if (error)
        throw DataError{option, error.message() + "; the data must be a game's folder, a .dat file or the word 'free'"};
    if (!std::filesystem::is_directory(status)) return {.kind = DataSource::Kind::LoneDat, .dat = path};
    if (const auto dat = find_any_case(path, "data/empires2.dat"))
        return {.kind = DataSource::Kind::Installation, .dat = *dat, .folder = path};
    // The Data folder itself is an easy one to pick.
    if (const auto dat = find_any_case(path, "empires2.dat")) {
        const std::filesystem::path data = std::filesystem::absolute(*dat).lexically_normal().parent_path();
        if (!equal_any_case(data.filename().string(), "data")) return {.kind = DataSource::Kind::LoneDat, .dat = *dat};
        return {.kind = DataSource::Kind::Installation, .dat = *dat, .folder = data.parent_path()};
    }
    throw DataError{option, "this is not the game's folder: it holds no Data/empires2.dat"};
}

std::shared_ptr<const Rules> load_rules(const DataSource& source) {
    Rules free = rules_from_folder(free_set_folder() / "rules");
    if (source.kind == DataSource::Kind::Free) return std::make_shared<const Rules>(std::move(free));
    const std::string file = source.dat.string();
    Rules rules = rules_from_dat(read_dat(file, read_file(source.dat)), file, free_labels(free));
    rules.activities = std::move(free.activities);
    if (source.kind == DataSource::Kind::Installation) rules.scripts = read_game_scripts(source.folder);
    return std::make_shared<const Rules>(std::move(rules));
}

UnitId unit_by_key(const Rules& rules, std::string_view key) {
    for (const CivRules& civ : rules.civs)
        for (const auto& unit : civ.units)
            if (unit && equal_any_case(unit->key, key)) return unit->id;
    return UnitId::None;
}

TechId tech_by_key(const Rules& rules, std::string_view key) {
    return place_by_key<TechId>(rules.techs, key).value_or(TechId::None);
}

std::optional<std::int16_t> civ_by_key(const Rules& rules, std::string_view key) {
    return place_by_key<std::int16_t>(rules.civs, key);
}

std::optional<TerrainId> terrain_by_key(const Rules& rules, std::string_view key) {
    return place_by_key<TerrainId>(rules.terrains, key);
}

}  // namespace motte
