#include "content/load.h"

#include <utility>

#include "content/concepts.h"
#include "content/dat_rules.h"
#include "content/strings.h"
#include "content/toml_rules.h"
#include "files/files.h"
#include "formats/dat.h"
#include "formats/drs.h"
#include "formats/string_dll.h"

namespace motte {
namespace {

void put_key(std::vector<std::string>& keys, std::size_t id, const std::string& key) {
    if (keys.size() <= id) keys.resize(id + 1);
    if (!key.empty()) keys[id] = key;
}

// From the free rules, and from a list for what only a dat holds.
KeysById free_keys(const Rules& free) {
    const std::filesystem::path file = free_set_folder() / "rules" / dat_keys_file;
    const Toml listed = parse_toml(read_text_file(file), file.string());
    allow_keys(listed, {"units", "techs", "civs", "terrains"});
    KeysById keys;
    const auto take_listed = [&](std::string_view heading, std::vector<std::string>& into) {
        for (const Toml& id : as_table(need_key(listed, heading)))
            put_key(into, static_cast<std::size_t>(as_whole(id, 0, 9999)), id.key);
    };
    take_listed("units", keys.units);
    take_listed("techs", keys.techs);
    take_listed("civs", keys.civs);
    take_listed("terrains", keys.terrains);

    for (const auto& unit : free.civs.front().units)
        if (unit) put_key(keys.units, index_of(unit->id), unit->key);
    for (std::size_t id = 0; id < free.techs.size(); ++id) put_key(keys.techs, id, free.techs[id].key);
    for (std::size_t id = 0; id < free.civs.size(); ++id) put_key(keys.civs, id, free.civs[id].key);
    for (std::size_t id = 0; id < free.terrains.size(); ++id) put_key(keys.terrains, id, free.terrains[id].key);
    return keys;
}

// A dat says which of the original's strings names each unit and technology. The civilisations' are in a row.
void number_names(Strings& strings, const Rules& rules, const Dat& dat) {
    constexpr std::int32_t before_first_civ = 10230;
    for (std::size_t civ = 0; civ < rules.civs.size(); ++civ) {
        if (civ != gaia) strings.numbers[text_key(rules.civs[civ], "name")] = before_first_civ + static_cast<int>(civ);
        for (const auto& unit : rules.civs[civ].units)
            if (unit && (civ == gaia || !rules.civs[gaia].units[index_of(unit->id)]))
                if (const std::optional<DatUnit>& record = dat.civs[civ].units[index_of(unit->id)])
                    strings.numbers[text_key(*unit, "name")] = record->name_string;
    }
    for (std::size_t id = 0; id < rules.techs.size(); ++id)
        if (rules.techs[id].exists) strings.numbers[text_key(rules.techs[id], "name")] = dat.techs[id].name_string;
    std::erase_if(strings.numbers, [](const auto& entry) { return entry.second == 0; });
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
    Rules rules = rules_from_folder(free_set_folder() / "rules");
    Strings strings;
    lay_over(strings, free_set_folder() / "strings");
    if (source.kind != DataSource::Kind::Free) {
        const Dat dat = read_dat(source.dat.string(), read_file(source.dat));
        Rules free = std::exchange(rules, rules_from_dat(dat, source.dat.string(), free_keys(rules)));
        rules.activities = std::move(free.activities);
        if (rules.edition == Edition::Conquerors) lay_over(strings, free_set_folder() / "strings" / "conquerors");
        number_names(strings, rules, dat);
    }
    if (source.kind == DataSource::Kind::Installation) {
        rules.scripts = read_game_scripts(source.folder);
        if (const auto file = find_any_case(source.folder, "language.dll"))
            lay_over(strings, read_string_dll(file->string(), read_file(*file)));
    }
    adopt_strings(rules, std::move(strings));
    rules.concepts = std::make_shared<const Concepts>(concepts_of(rules));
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
