#include "app/doctor.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "content/concepts.h"
#include "content/load.h"
#include "content/media.h"
#include "files/files.h"

namespace motte {
namespace {

struct Diagnosis {
    std::string edition;
    std::string why;
    std::vector<std::string> missing;
    std::vector<UnitId> without_art;
    std::vector<UnitId> heroes_as_kin;  // By design, a hero may wear the pictures of a common unit.
};

// Beside its dat.
constexpr std::array installed_files{"Data/gamedata.drs", "Data/graphics.drs", "Data/terrain.drs",
                                     "Data/interfac.drs", "Data/sounds.drs",   "Data/blendomatic.dat",
                                     "language.dll"};
constexpr std::array free_set_files{"media/pictures.toml", "media/graphics.drs", "media/terrain.drs",
                                    "media/interfac.drs",  "art/kin.toml",       "font.otf"};

bool has_own_art(const Media& media, UnitId type) {
    return !pictures_of(media, type, PictureRole::Stand).empty() && !media.units[index_of(type)].borrowed;
}

// The rest are markers, and corpses that are records of their own.
bool can_be_shown(const UnitRules& unit) {
    return unit.selectable || unit.obstructs || unit.kind == UnitKind::Missile ||
           unit.unit_class == UnitClass::Decoration ||
           std::ranges::count(unit.tasks, TaskAction::Fly, &Task::action) > 0;
}

std::vector<UnitId> types_without_art(const Media& media, const Rules& rules) {
    std::vector<UnitId> lacking;
    std::vector<UnitId> parts;  // Drawn with the whole, as a gate's posts are.
    for (std::size_t id = 0; id < rules.civs.front().units.size(); ++id) {
        const auto type = static_cast<UnitId>(id);
        const UnitRules* unit = base_record(rules, type);
        if (unit == nullptr || !can_be_shown(*unit)) continue;
        if (has_own_art(media, type)) {
            for (const Annex& annex : unit->annexes) parts.push_back(annex.unit);
        } else if (unit->becomes == UnitId::None || !has_own_art(media, unit->becomes)) {
            lacking.push_back(type);  // A site never stands finished: it turns into its building.
        }
    }
    std::erase_if(lacking, [&](UnitId type) { return std::ranges::count(parts, type) > 0; });
    return lacking;
}

// In either of its forms: only the unpacked one of a famous trebuchet is marked.
bool is_hero(const Rules& rules, UnitId type) {
    const UnitRules& unit = *base_record(rules, type);
    const UnitRules* other_form = base_record(rules, unit.transforms_into);
    return other_form != nullptr ? unit.hero || other_form->hero : unit.hero && unit.kind == UnitKind::Unit;
}

Diagnosis diagnose(const DataSource& source, const Rules& rules) {
    Diagnosis found{.edition = "free", .why = "no copy of the game is in use"};
    for (const char* file : free_set_files)
        if (!find_any_case(free_set_folder(), file)) found.missing.push_back((free_set_folder() / file).string());
    if (found.missing.empty()) {
        const Media media = load_media(rules, source);
        found.missing = media.faults;
        for (const UnitId type : types_without_art(media, rules)) {
            (is_hero(rules, type) ? found.heroes_as_kin : found.without_art).push_back(type);
        }
    }
    if (source.kind == DataSource::Kind::Free) return found;

    const bool expanded = rules.edition == Edition::Conquerors;
    const bool alone = source.kind == DataSource::Kind::LoneDat;
    found.edition = expanded ? "conquerors" : "age_of_kings";
    found.why = fmt::format("{} has the layout of {}{}", source.dat.string(),
                            expanded ? "The Conquerors" : "The Age of Kings", alone ? ", and is a dat by itself" : "");
    for (const char* file : installed_files)
        if (alone || !find_any_case(source.folder, file)) found.missing.emplace_back(file);
    return found;
}

std::string diagnosis_as_json(const Diagnosis& found) {
    nlohmann::ordered_json report{{"edition", found.edition}, {"why", found.why}, {"missing", found.missing}};
    report["without_art"] = found.without_art;
    report["heroes_as_kin"] = found.heroes_as_kin;
    // A path need not be UTF-8.
    return report.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

std::string diagnosis_as_text(const Diagnosis& found, const Rules& rules) {
    const auto count = [](std::size_t size) { return size == 0 ? "nothing" : std::to_string(size); };
    std::string text =
        fmt::format("Edition: {} ({})\nMissing: {}\n", found.edition, found.why, count(found.missing.size()));
    for (const std::string& file : found.missing) text += fmt::format("  {}\n", file);
    text += fmt::format("Without art of their own: {}\n", count(found.without_art.size()));
    for (const UnitId type : found.without_art)
        text += fmt::format("  {:4} {}\n", index_of(type), base_record(rules, type)->key);
    return text + fmt::format("Heroes drawn as their kin: {}\n", found.heroes_as_kin.size());
}

}  // namespace

std::string doctor_report(const DoctorOptions& options) {
    const DataSource source = find_data(options.data);
    const std::shared_ptr<const Rules> rules = load_rules(source);
    const Diagnosis found = diagnose(source, *rules);
    return options.json ? diagnosis_as_json(found) : diagnosis_as_text(found, *rules);
}

int run_doctor(const DoctorOptions& options) {
    fmt::print("{}", doctor_report(options));
    return 0;
}

}  // namespace motte
