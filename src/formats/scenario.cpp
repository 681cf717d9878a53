// A scenario from end to end, with its map and objects.
#include "formats/scenario.h"

#include <fmt/core.h>

#include "core/error.h"
#include "files/compression.h"
#include "formats/scenario_sections.h"

namespace motte {
namespace {

constexpr std::size_t max_inflated_scenario = std::size_t{32} << 20;  // One with 5,800 triggers is under 3 MiB.
constexpr std::uint32_t scenario_owner_count = scenario_player_count + 1;
constexpr std::size_t scenario_object_size = 29;
constexpr std::size_t scenario_stock_size = 24;  // Six resources, as floats.

[[noreturn]] void refuse_scenario(std::string_view file, std::string_view game) {
    throw DataError{
        file, fmt::format("this is a scenario of {}; Motte reads those of The Age of Kings and The Conquerors", game)};
}

// Leaves the reader at the compressed body.
void read_scenario_header(ByteReader& in, Scenario& scenario) {
    scenario.version = read_chars(in, 4, "version");
    if (const std::string game = foreign_scenario_game(scenario.version); !game.empty()) refuse_scenario(in.file, game);
    const std::uint32_t size = read_u32(in, "header size");
    ByteReader header = in;
    skip_bytes(in, size, "header");
    if (read_u32(header, "header version") >= 2) scenario.saved_at = read_u32(header, "time saved");
    read_long_text(header, "instructions");  // A copy, for the list of scenarios.
    read_fields(header, "header", UnusedBytes{4}, scenario.header_player_count);
}

void check_data_version(std::string_view file, const Scenario& scenario) {
    if (scenario.data_version == (is_conquerors(scenario) ? 1.22F : 1.20F)) return;
    if (is_conquerors(scenario) && scenario.data_version > 1.22F && scenario.data_version < 1.27F)
        refuse_scenario(file, "the HD Edition");
    refuse_scenario(file,
                    fmt::format("an unknown edition (version {}, data {})", scenario.version, scenario.data_version));
}

void read_scenario_map(ByteReader& in, Scenario& scenario) {
    read_fields(in, "editor's view", scenario.view_x, scenario.view_y);
    if (is_conquerors(scenario)) scenario.map_type = read_i32(in, "map type");
    const ByteReader start = in;
    read_fields(in, "map size", scenario.width, scenario.height);
    if (scenario.width < 1 || scenario.height < 1)
        fail(start, fmt::format("the map is {} x {} tiles", scenario.width, scenario.height));
    scenario.tiles.resize(checked_count(in, std::int64_t{scenario.width} * scenario.height, 3, "tiles"));
    for (ScenarioTile& tile : scenario.tiles) read_fields(in, "tile", tile.terrain, tile.elevation, UnusedBytes{1});
}

void read_owner_count(ByteReader& in) {
    const ByteReader start = in;
    const std::uint32_t count = read_u32(in, "player count");
    if (count != scenario_owner_count)
        fail(start, fmt::format("the player count is {}, not {} (with Gaia)", count, scenario_owner_count));
}

// Whether the objects, if each player's record before them has this size, end where the player count comes again.
bool objects_line_up(ByteReader in, std::size_t player_record_size) {
    in.offset += scenario_player_count * player_record_size;
    for (std::uint32_t owner = 0; owner < scenario_owner_count && bytes_left(in) >= 4; ++owner) {
        const std::size_t count = read_u32(in, "object count");
        if (count > bytes_left(in) / scenario_object_size) return false;
        in.offset += count * scenario_object_size;
    }
    return bytes_left(in) >= 4 && read_u32(in, "player count") == scenario_owner_count;
}

// Galactic Battlegrounds has both of The Conquerors' version numbers, but not its population limits.
bool is_battlegrounds(const ByteReader& in, const Scenario& scenario) {
    return is_conquerors(scenario) && !objects_line_up(in, scenario_stock_size + 4) &&
           objects_line_up(in, scenario_stock_size);
}

ScenarioObject read_scenario_object(ByteReader& in) {
    ScenarioObject object;
    read_fields(in, "object", object.x, object.y, object.z, object.id, object.unit, object.state, object.rotation,
                object.frame, object.garrisoned_in);
    return object;
}

void read_scenario_objects(ByteReader& in, Scenario& scenario) {
    for (ScenarioPlayer& player : scenario.players) {
        skip_bytes(in, scenario_stock_size, "resources");  // A copy of those in the settings.
        if (is_conquerors(scenario)) player.population_limit = read_f32(in, "population limit");
    }
    for (std::vector<ScenarioObject>& owned : scenario.objects) {
        owned = read_list(in, read_u32(in, "object count"), scenario_object_size, "objects", read_scenario_object);
        for (ScenarioObject& object : owned)
            if (!is_conquerors(scenario) && object.garrisoned_in == 0) object.garrisoned_in = -1;
    }
}

void skip_scenario_list(ByteReader& in, std::uint32_t count, std::size_t item_size, std::string_view what) {
    skip_bytes(in, checked_count(in, count, item_size, what) * item_size, what);
}

// The 1997 game's way of winning, which triggers replaced.
void skip_victory_conditions(ByteReader& in) {
    float version = 0;
    std::uint32_t count = 0;
    read_fields(in, "victory conditions", version, count, UnusedBytes{1});
    skip_scenario_list(in, count, 44, "victory conditions");
    read_fields(in, "victory points", UnusedBytes{4}, count, UnusedBytes{version >= 2 ? 8U : 0U});
    skip_scenario_list(in, count, version >= 2 ? 32 : 24, "victory points");
}

// Most of this record repeats the settings.
void read_player_view_and_colour(ByteReader& in, ScenarioPlayer& player) {
    read_short_text(in, "player name");
    read_fields(in, "player's view", player.view_x, player.view_y, UnusedBytes{5});
    skip_bytes(in, read_u16(in, "stance count"), "stances");
    read_fields(in, "player's colour", UnusedBytes{std::size_t{4} * scenario_owner_count}, player.colour);
    skip_victory_conditions(in);
}

ScenarioFile read_included_file(ByteReader& in) {
    return {read_long_text(in, "script name"), read_long_text(in, "script")};
}

void read_included_files(ByteReader& in, Scenario& scenario) {
    constexpr std::size_t script_error_size = 396;
    const bool has_files = read_u32(in, "included files") != 0;
    if (read_u32(in, "included files") != 0) skip_bytes(in, script_error_size, "script error");
    if (has_files)
        scenario.included_files = read_list(in, read_u32(in, "script count"), 8, "scripts", read_included_file);
}

void read_scenario_body(std::string_view file, ByteSpan body, Scenario& scenario) {
    const std::string name = fmt::format("{} (inflated)", file);
    ByteReader in{name, body};
    read_fields(in, "data version", scenario.next_object_id, scenario.data_version);
    check_data_version(file, scenario);
    read_scenario_settings(in, scenario);
    read_scenario_map(in, scenario);
    read_owner_count(in);
    if (is_battlegrounds(in, scenario)) refuse_scenario(file, "Star Wars: Galactic Battlegrounds");
    read_scenario_objects(in, scenario);
    read_owner_count(in);
    for (ScenarioPlayer& player : scenario.players) read_player_view_and_colour(in, player);
    read_scenario_triggers(in, scenario);
    read_included_files(in, scenario);
}

}  // namespace

bool looks_like_scenario(ByteSpan bytes) {
    const std::string_view version = text_of(bytes).substr(0, 4);
    return version.size() == 4 && version.starts_with("1.") && version != "1.00" &&
           version.find_first_not_of("0123456789", 2) == std::string_view::npos;
}

std::string foreign_scenario_game(std::string_view version) {
    if (version == "1.18" || version == "1.21") return {};
    if (version <= "1.11") return "Age of Empires (1997)";
    if (version == "1.22") return "the HD Edition";
    if (version >= "1.30") return "the Definitive Edition";
    return fmt::format("an unknown edition (version {})", version);
}

Scenario read_scenario(std::string_view file, ByteSpan bytes) {
    ByteReader in{file, bytes};
    if (!looks_like_scenario(bytes)) fail(in, "not a scenario: it does not begin with a version such as 1.18");
    Scenario scenario;
    read_scenario_header(in, scenario);
    const Bytes body = read_deflated(in, max_inflated_scenario);
    scenario.inflated_size = body.size();
    scenario.bytes_after_stream = bytes_left(in);
    read_scenario_body(file, body, scenario);
    return scenario;
}

}  // namespace motte
