#include "content/mods/clashes.h"

#include <fmt/core.h>

#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "content/concepts.h"
#include "content/toml_rules.h"
#include "files/files.h"

namespace motte {
namespace {

// A mod's say over one value.
struct ModClaim {
    const Mod* mod = nullptr;
    const Toml* value = nullptr;
    bool sets = true;  // Otherwise it adds or multiplies.
};

struct ClaimBook {
    const Rules& rules;
    Catalogue all;
    const Mod* mod = nullptr;                               // The one being read.
    std::map<std::string, std::vector<ModClaim>> claims{};  // By path: "units.militia.attack.melee".
    std::set<std::pair<const Toml*, const Toml*>> reported{};
    std::vector<std::string> clashes{};
};

bool builds_on(const Mods& mods, const Mod& mod, const Mod& other) {
    return &mod == &other || std::ranges::any_of(mod.required, [&](const Toml& name) {
        const auto needed = std::ranges::find_if(mods, [&](const auto& one) { return answers_to(*one, name.text); });
        return builds_on(mods, **needed, other);
    });
}

void weigh_claim(ClaimBook& book, const std::string& path, const Toml& value, const ModClaim& earlier) {
    if (builds_on(book.rules.mods, *book.mod, *earlier.mod) || (earlier.sets && is_same_value(value, *earlier.value)) ||
        !book.reported.emplace(&value, earlier.value).second)
        return;
    book.clashes.push_back(
        fmt::format("{}:{}: warning: '{}' sets {}, which clashes with '{}' at {}; the later mod wins", place_of(value),
                    value.place.column, book.mod->name, path, earlier.mod->name, place_of(*earlier.value)));
}

// Setting `price.gold` undoes a factor on the whole `price`, and `shield = false` all that was set within it.
void claim(ClaimBook& book, const std::string& path, const Toml& value, bool sets) {
    const auto weigh = [&](const std::vector<ModClaim>& earlier) {
        for (const ModClaim& one : earlier) weigh_claim(book, path, value, one);
    };
    if (sets) {
        for (std::size_t dot = path.find('.'); dot != path.npos; dot = path.find('.', dot + 1))
            if (const auto outer = book.claims.find(path.substr(0, dot)); outer != book.claims.end())
                weigh(outer->second);
        for (auto inner = book.claims.lower_bound(path + '.'); inner != book.claims.lower_bound(path + '/'); ++inner)
            weigh(inner->second);
        weigh(std::exchange(book.claims[path], {}));
    }
    book.claims[path].push_back({book.mod, &value, sets});
}

bool is_derived(const Toml& table) {
    return find_key(table, "like") != nullptr || find_key(table, "upgrades") != nullptr;
}

void claim_all_in(ClaimBook& book, const std::string& path, const Toml& value, bool sets) {
    constexpr auto undo_nothing = std::to_array<std::string_view>(
        {"id", "like", "upgrades", "lacks", "gains", "more_effects", "more_team_effects", "also"});
    if (value.kind != Toml::Kind::Table || value.key == "effects" || value.key == "team_effects")
        return claim(book, path, value, sets);
    // It was not there yet when an earlier mod changed its class or line.
    if (is_derived(value)) book.claims.erase(book.claims.lower_bound(path + '.'), book.claims.lower_bound(path + '/'));
    for (const Toml& item : value.items) {
        if (item.key == "add" || item.key == "multiply")
            claim_all_in(book, path, item, false);
        else if (std::ranges::count(undo_nothing, item.key) == 0)
            claim_all_in(book, path + '.' + item.key, item, sets);
    }
}

std::vector<std::string> paths_changed_by(const ClaimBook& book, const Toml& table) {
    std::vector<std::string> paths;
    for (const Change& subject : subjects_of(book.all, table)) {
        if (subject.kind == Change::Kind::Resource) paths.emplace_back("player");
        if (subject.tech != TechId::None) paths.push_back("techs." + book.rules.techs[index_of(subject.tech)].key);
        if (subject.kind != Change::Kind::Attribute) continue;
        for (const std::int16_t id : book.all.units.ids)
            if (const UnitRules& unit = *base_record(book.rules, UnitId{id});
                subject.unit != UnitId::None ? subject.unit == unit.id : subject.unit_class == unit.unit_class)
                paths.push_back("units." + unit.key);
    }
    const Toml* civs = find_key(table, "civ");
    if (civs == nullptr) return paths;
    std::vector<std::string> narrowed;
    for (const Toml& name : as_one_or_list(*civs)) {
        const std::string civ = "civs." + book.rules.civs[id_named(book.all.civs, name)].key;
        for (const std::string& path : paths) narrowed.push_back(path == "player" ? civ + ".player" : path + '.' + civ);
    }
    return narrowed;
}

void claim_changes(ClaimBook& book, const Toml& table) {
    std::vector<std::string> paths;
    try {
        paths = paths_changed_by(book, table);
    } catch (const DataError&) {
        return;  // A later mod has taken away what it names.
    }
    for (const std::string& path : paths)
        for (const std::string_view operation : {"set", "add", "multiply"})
            if (const Toml* figures = find_key(table, operation))
                claim_all_in(book, path, *figures, operation == "set");
}

void claim_tables(ClaimBook& book) {
    for (const Toml& document : book.mod->rules) {
        for (const Toml& heading : document.items) {
            if (heading.key == "changes") {
                for (const Toml& table : as_one_or_list(heading)) claim_changes(book, table);
            } else if (heading.key == "activities") {
                for (const Toml& graph : heading.items) claim(book, "activities." + graph.key, graph, true);
            } else if (heading.key != "templates" && heading.key != "slots") {
                claim_all_in(book, heading.key, heading, true);
            }
        }
    }
    for (const Toml& document : book.mod->strings)
        for (const Toml& item : document.items) claim_all_in(book, item.key, item, true);
}

// Calls `visit` with each [heading.section.thing] table, as in [pictures.units.militia].
template <class Visit>
void for_each_media_table(const Mod& mod, const Visit& visit) {
    for (const Toml& document : mod.media)
        for (const Toml& heading : document.items)
            for (const Toml& section : heading.items)
                for (const Toml& thing : section.items) {
                    const std::string path = fmt::format("{}.{}.{}", heading.key, section.key, thing.key);
                    if (section.key != "units") visit(path, thing);
                    if (section.key == "units")
                        for (const Toml& role : thing.items) visit(path + '.' + role.key, role);
                }
}

// Two mods' pictures or files differ even if they are named alike.
void compare_holdings(ClaimBook& book, const Mod& earlier) {
    const Mod& mod = *book.mod;
    for_each_media_table(mod, [&](const std::string& path, const Toml& value) {
        for_each_media_table(earlier, [&](const std::string& other_path, const Toml& other) {
            if (path == other_path) weigh_claim(book, path, value, {&earlier, &other, false});
        });
    });
    for (const std::string_view folder : folders_of_offerings)
        for (const std::filesystem::path& file : contents_of_mod(mod, folder))
            for (const std::filesystem::path& other : contents_of_mod(earlier, folder))
                if (equal_any_case(file.filename().string(), other.filename().string()))
                    book.clashes.push_back(fmt::format("{}: warning: this clashes with {}; the later mod wins",
                                                       file.string(), other.string()));
    if (mod.standalone && affects_play(earlier))
        book.clashes.push_back(fmt::format("{}: warning: '{}' is standalone, so it discards the rules of '{}' at {}",
                                           *mod.rules.front().file, mod.name, earlier.name,
                                           *earlier.rules.front().file));
}

template <class Visit>
void for_each_table_under(const Mod& mod, std::string_view heading, const Visit& visit) {
    for (const Toml& document : mod.rules)
        if (const Toml* tables = find_key(document, heading))
            for (const Toml& table : as_table(*tables)) visit(table);
}

void refuse_twin(const Toml& table, const Mod& earlier, const Toml& other) {
    const Toml* id = find_key(table, "id");
    const Toml* other_id = find_key(other, "id");
    if (table.key == other.key && is_derived(table) && (is_derived(other) || find_key(other, "kind") != nullptr))
        reject(table, fmt::format("'{}' clashes with the mod '{}', which defines it at {}", table.key, earlier.name,
                                  place_of(other)));
    if (table.key != other.key && id != nullptr && other_id != nullptr && is_same_value(*id, *other_id))
        reject(*id, fmt::format("this id clashes with the mod '{}', which gives it to '{}' at {}; with no 'id', a free "
                                "one is chosen",
                                earlier.name, other.key, place_of(*other_id)));
}

}  // namespace

std::vector<std::string> clashes_in(const Rules& rules) {
    if (rules.mods.size() < 2) return {};
    ClaimBook book{rules, catalogue_of(rules)};
    for (auto mod = rules.mods.begin(); mod != rules.mods.end(); ++mod) {
        book.mod = mod->get();
        for (auto earlier = rules.mods.begin(); earlier != mod; ++earlier)
            if (!builds_on(rules.mods, **mod, **earlier)) compare_holdings(book, **earlier);
        // Whole rules are a base, which others are meant to change.
        if (book.mod->standalone)
            book.claims.clear();
        else
            claim_tables(book);
    }
    return std::move(book.clashes);
}

void refuse_second_definitions(const Mod& mod, const Mods& below) {
    if (mod.standalone) return;
    for (const std::shared_ptr<const Mod>& earlier : std::views::reverse(below)) {
        for (const std::string_view heading : {"units", "techs", "civs", "terrains", "restrictions"})
            for_each_table_under(mod, heading, [&](const Toml& table) {
                for_each_table_under(*earlier, heading,
                                     [&](const Toml& other) { refuse_twin(table, *earlier, other); });
            });
        if (earlier->standalone) return;
    }
}

}  // namespace motte
