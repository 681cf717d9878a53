// Objects in the text form: one at a point, or by tiles one, a block or a line.
#include <fmt/core.h>

#include <algorithm>
#include <numbers>

#include "content/concepts.h"
#include "content/scenario/figures.h"
#include "content/scenario/sections.h"

namespace motte {
namespace {

// As seen on the screen, from a rotation of 0 on.
constexpr auto facing_words = std::to_array<std::string_view>(
    {"north_east", "east", "south_east", "south", "south_west", "west", "north_west", "north"});

Vec half_size_of(const Rules& rules, std::uint16_t type) {
    const UnitRules* unit = base_record(rules, static_cast<UnitId>(type));
    if (unit == nullptr || unit->speed > 0_fx) return {};
    return unit->kind == UnitKind::Building ? unit->footprint : unit->radius;
}

Tile tile_given(const Toml& value, const Scenario& scenario) {
    const auto items = list_of(value, 2, "[x, y]");
    return {as_whole(items[0], 0, scenario.width - 1), as_whole(items[1], 0, scenario.height - 1)};
}

// From corner to corner, as walls are built.
std::vector<Tile> tiles_along(const Toml& corners, const Scenario& scenario) {
    std::vector<Tile> tiles;
    for (const Toml& corner : as_list(corners)) {
        const Tile end = tile_given(corner, scenario);
        for_each_tile_along(tiles.empty() ? end : tiles.back(), end, [&](Tile tile) {
            if (tiles.empty() || tile != tiles.back()) tiles.push_back(tile);
        });
    }
    return tiles;
}

std::vector<Tile> tiles_in_block(Tile middle, int count) {
    int columns = 1;
    while (columns * columns < count) ++columns;
    const Tile corner = middle - Tile{(columns - 1) / 2, (count - 1) / columns / 2};
    std::vector<Tile> tiles;
    for (int place = 0; place < count; ++place) tiles.push_back(corner + Tile{place % columns, place / columns});
    return tiles;
}

void pass_object_details(Entries& entries, ScenarioObject& object) {
    entries.real("rotation", object.rotation);
    entries.number("frame", object.frame);
    entries.real("z", object.z);
    entries.number("state", object.state, ScenarioObject{}.state);
}

struct ObjectReader {
    const ScenarioWords& words;
    Scenario& scenario;
    ScenarioNames& names;
    struct Lodger {
        std::size_t owner, place;
        const Toml* host;
    };
    std::vector<Lodger> lodgers;

    // One of an even size has the tile's own corner at its middle.
    void put_on_tile(ScenarioObject& object, Tile tile) const {
        set_place(object, centre_of(tiles_under(centre_of(tile) - Vec{0.25_fx, 0.25_fx},
                                                half_size_of(words.rules, object.unit))));
    }

    // A line leaves out the tiles on which its owner already has something, such as a gate.
    std::vector<ScenarioObject> placed(Entries& entries, ScenarioObject object, std::size_t owner) const {
        const Toml* at = entries.take("at");
        const Toml* tile = entries.take("tile");
        const Toml* line = entries.take("line");
        const Toml* count = entries.take("count");
        if (at != nullptr) {
            object.x = real_in(list_of(*at, 2, "[x, y]")[0]);
            object.y = real_in(at->items[1]);
            if (count != nullptr) reject(*count, "'count' goes with 'tile', not with 'at'");
            return {object};
        }
        std::vector<Tile> tiles;
        if (tile != nullptr) tiles = tiles_in_block(tile_given(*tile, scenario), count ? as_whole(*count, 1, 1000) : 1);
        std::vector<ScenarioObject> objects;
        for (const Tile each : line != nullptr ? tiles_along(*line, scenario) : tiles) {
            const auto holds = [&](const ScenarioObject& old) {
                return contains(tiles_of_object(words.rules, old), each);
            };
            if (line != nullptr &&
                (std::ranges::any_of(scenario.objects[owner], holds) || std::ranges::any_of(objects, holds)))
                continue;
            put_on_tile(object, each);
            objects.push_back(object);
        }
        return objects;
    }

    void read(const Toml& table, std::size_t owner) {
        Entries entries{words, &table};
        ScenarioObject model;
        need_key(table, "type");
        entries.number("type", model.unit, 0, words.units);
        if (const Toml* facing = entries.take("facing"))
            model.rotation =
                static_cast<float>(word_index(*facing, "direction", facing_words)) * std::numbers::pi_v<float> / 4;
        pass_object_details(entries, model);
        const Toml* id = entries.take("id");
        const Toml* name = entries.take("name");
        const Toml* host = entries.take("inside");
        std::vector<ScenarioObject> objects = placed(entries, model, owner);
        entries.finish();
        if (objects.empty()) reject(table, "an object needs a place: 'at', 'tile', or a 'line' with room on it");
        if (id != nullptr && objects.size() > 1) reject(*id, "several objects cannot share an id; give them a name");
        for (ScenarioObject& object : objects) {
            if (id == nullptr && scenario.next_object_id == INT32_MAX) reject(table, "no id is left for this object");
            object.id = id != nullptr ? int_in(*id) : scenario.next_object_id++;
            if (name != nullptr) names.objects[as_text(*name)].push_back(object.id);
            if (host != nullptr) lodgers.push_back({owner, scenario.objects[owner].size(), host});
            scenario.objects[owner].push_back(object);
        }
    }
};

}  // namespace

TileRect tiles_of_object(const Rules& rules, const ScenarioObject& object) {
    return tiles_under(place_of(object), half_size_of(rules, object.unit));
}

std::vector<std::int32_t> objects_named(const Toml& value, const ScenarioNames& names) {
    if (value.kind != Toml::Kind::Text) return {int_in(value)};
    if (const auto found = names.objects.find(value.text); found != names.objects.end()) return found->second;
    if (!value.text.empty() && value.text.find_first_not_of("-0123456789") == std::string::npos) return {int_in(value)};
    std::vector<std::string_view> known;
    for (const auto& entry : names.objects) known.push_back(entry.first);
    reject_word(value, "object", known);
}

void read_object_lists(std::span<const Toml* const> lists, const ScenarioWords& words, Scenario& scenario,
                       ScenarioNames& names) {
    const auto tables_of = [&](std::size_t owner) {
        return lists[owner] != nullptr ? as_list(*lists[owner]) : std::span<const Toml>{};
    };
    for (std::size_t owner = 0; owner < lists.size(); ++owner)
        for (const Toml& table : tables_of(owner))
            if (const Toml* id = find_key(table, "id"))
                scenario.next_object_id = std::max(scenario.next_object_id, std::min(int_in(*id), INT32_MAX - 1) + 1);
    ObjectReader reader{words, scenario, names};
    for (std::size_t owner = 0; owner < lists.size(); ++owner)
        for (const Toml& table : tables_of(owner)) reader.read(table, owner);
    for (const auto& [owner, place, host] : reader.lodgers)
        scenario.objects[owner][place].garrisoned_in = objects_named(*host, names).front();
}

std::string object_list_text(const std::vector<ScenarioObject>& objects, const ScenarioWords& words) {
    std::vector<std::string> rows;
    for (ScenarioObject object : objects) {
        Entries entries{words};
        entries.note("id", number_text(object.id));
        entries.note("type", number_text(object.unit, words.units));
        entries.note("at", list_text({real_text(object.x), real_text(object.y)}));
        pass_object_details(entries, object);
        entries.number("inside", object.garrisoned_in, -1);
        rows.push_back(entries.inline_table());
    }
    return tall_list_text(rows);
}

}  // namespace motte
