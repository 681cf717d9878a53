#include "mapgen/script.h"

#include <fmt/core.h>

#include <limits>

#include "mapgen/streams.h"

namespace motte {
namespace {

struct ScriptBuilder {
    MapWarnings& warnings;
    MapScript script;
    std::string_view section;
    bool in_braces = false;  // One flag, not a depth.
    bool has_item = false;   // Whether attributes have something to apply to.
};

// A number that is no terrain's becomes one that no rules have, and so gets its kin and a warning like any other.
TerrainId terrain_of(const MapStatement& statement) {
    constexpr int highest = std::numeric_limits<TerrainId>::max();
    const int number = statement.arguments[0];
    return static_cast<TerrainId>(number >= 0 && number < highest ? number : highest);
}

UnitId unit_of(const MapStatement& statement) {
    const int number = statement.arguments[0];
    return number >= 0 && number <= std::numeric_limits<std::int16_t>::max() ? static_cast<UnitId>(number)
                                                                             : UnitId::None;
}

// Each set_attribute is a table of its section's words, and says whether the word was one of them.
// clang-format off
bool set_attribute(LandRequest& land, const MapStatement& statement) {
    using enum LandRequest::Zoning;
    const std::string_view word = statement.word;
    const int number = std::max(0, statement.arguments[0]);
    const int percent = std::min(number, 100);
    if (word == "terrain_type")                       land.terrain = terrain_of(statement);
    else if (word == "land_percent")                  { land.percent = percent; land.tiles.reset(); }
    else if (word == "number_of_tiles")               land.tiles = number;
    else if (word == "base_size")                     land.base_size = number;
    else if (word == "left_border")                   land.left_border = percent;
    else if (word == "right_border")                  land.right_border = percent;
    else if (word == "top_border")                    land.top_border = percent;
    else if (word == "bottom_border")                 land.bottom_border = percent;
    else if (word == "land_position")                 land.position = Tile{number, statement.arguments[1]};
    else if (word == "border_fuzziness")              land.fuzziness = percent;
    else if (word == "clumping_factor")               land.clumping = statement.arguments[0];
    else if (word == "zone")                          { land.zoning = Numbered; land.zone = number; }
    else if (word == "set_zone_by_team")              land.zoning = ByTeam;
    else if (word == "set_zone_randomly")             land.zoning = AtRandom;
    else if (word == "other_zone_avoidance_distance") land.zone_avoidance = number;
    else if (word == "min_placement_distance")        land.placement_distance = number;
    else if (word == "land_id")                       land.id = number;
    else if (word == "assign_to_player")              land.player = number;
    else return false;
    return true;
}

bool set_attribute(PatchRequest& patch, const MapStatement& statement) {
    using enum PatchRequest::Scaling;
    const std::string_view word = statement.word;
    const int number = std::max(0, statement.arguments[0]);
    if (word == "base_terrain")                        patch.base = terrain_of(statement);
    else if (word == "land_percent")                   { patch.percent = std::min(number, 100); patch.tiles.reset(); }
    else if (word == "number_of_tiles")                { patch.tiles = number; patch.percent.reset(); }
    else if (word == "number_of_clumps")               patch.clumps = number;
    else if (word == "set_scale_by_size")              patch.scaling = Tiles;
    else if (word == "set_scale_by_groups")            patch.scaling = TilesAndClumps;
    else if (word == "spacing_to_other_terrain_types") patch.spacing = number;
    else if (word == "clumping_factor")                patch.clumping = statement.arguments[0];
    else if (word == "set_avoid_player_start_areas")   patch.avoids_starts = true;
    // No hills are raised, so limits of height would leave out the forests and meadows meant for them.
    else return word == "height_limits" || word == "set_flat_terrain_only" || word == "percent_of_land";
    return true;
}

bool set_attribute(ObjectRequest& object, const MapStatement& statement) {
    using Grouping = ObjectRequest::Grouping;
    using Scaling = ObjectRequest::Scaling;
    const std::string_view word = statement.word;
    const int number = std::max(0, statement.arguments[0]);
    const Grouping grouped = object.grouping == Grouping::None ? Grouping::Loose : object.grouping;
    if (word == "number_of_objects")                      object.count = number;
    else if (word == "number_of_groups")                  { object.groups = number; object.grouping = grouped; }
    else if (word == "set_loose_grouping")                object.grouping = Grouping::Loose;
    else if (word == "set_tight_grouping")                object.grouping = Grouping::Tight;
    else if (word == "group_placement_radius")            object.group_radius = number;
    else if (word == "group_variance")                    object.group_variance = number;
    else if (word == "set_scaling_to_map_size")           object.scaling = Scaling::MapSize;
    else if (word == "set_scaling_to_player_number")      object.scaling = Scaling::Players;
    else if (word == "set_place_for_every_player")        object.for_every_player = true;
    else if (word == "set_gaia_object_only")              object.gaia_only = true;
    else if (word == "place_on_specific_land_id")         object.land_id = number;
    else if (word == "terrain_to_place_on")               object.terrain = terrain_of(statement);
    else if (word == "min_distance_to_players")           object.min_distance = number;
    else if (word == "max_distance_to_players")           object.max_distance = number;
    else if (word == "max_distance_to_other_zones")       object.shore_distance = number;
    else if (word == "min_distance_group_placement")      object.lasting_gap = number;
    else if (word == "temp_min_distance_group_placement") object.own_gap = number;
    else return false;
    return true;
}
// clang-format on

template <class Request>
void create(ScriptBuilder& builder, std::vector<Request>& requests, const MapStatement& statement, Request request) {
    if (builder.in_braces) {
        warn(builder.warnings, statement.place, fmt::format("'{}' is ignored: a '}}' is missing", statement.word));
        return;
    }
    builder.has_item = !statement.faulty;
    if (builder.has_item) requests.push_back(std::move(request));
}

template <class Request>
bool alter(const ScriptBuilder& builder, std::vector<Request>& requests, const MapStatement& statement) {
    Request dropped;
    return set_attribute(builder.has_item && !statement.faulty ? requests.back() : dropped, statement);
}

bool add_to_lands(ScriptBuilder& builder, const MapStatement& statement) {
    if (statement.word == "base_terrain") {
        if (!statement.faulty) builder.script.base_terrain = terrain_of(statement);
    } else if (statement.word == "create_land" || statement.word == "create_player_lands") {
        create(builder, builder.script.lands, statement, {.for_every_player = statement.word != "create_land"});
    } else {
        return alter(builder, builder.script.lands, statement);
    }
    return true;
}

bool add_to_patches(ScriptBuilder& builder, const MapStatement& statement) {
    if (statement.word != "create_terrain") return alter(builder, builder.script.patches, statement);
    create(builder, builder.script.patches, statement, {.terrain = terrain_of(statement)});
    return true;
}

bool add_to_objects(ScriptBuilder& builder, const MapStatement& statement) {
    if (statement.word == "create_object")
        create(builder, builder.script.objects, statement, {.type = unit_of(statement), .place = statement.place});
    else if (builder.in_braces)
        return alter(builder, builder.script.objects, statement);
    else
        warn(builder.warnings, statement.place, fmt::format("'{}' is ignored outside braces", statement.word));
    return true;
}

void warn_of_skipped_pass(ScriptBuilder& builder, const MapStatement& statement) {
    const std::string_view word = statement.word;
    if (word == "create_elevation") warn(builder.warnings, statement.place, "hills are not generated");
    if (word == "<CLIFF_GENERATION>") warn(builder.warnings, statement.place, "cliffs are not generated");
    if (word.starts_with("create_connect")) warn(builder.warnings, statement.place, "connections are not generated");
}

// False for a word that means nothing in the open section.
bool add_to_section(ScriptBuilder& builder, const MapStatement& statement) {
    if (builder.section == "<LAND_GENERATION>") return add_to_lands(builder, statement);
    if (builder.section == "<TERRAIN_GENERATION>") return add_to_patches(builder, statement);
    if (builder.section == "<OBJECTS_GENERATION>") return add_to_objects(builder, statement);
    return !builder.section.empty();
}

void add_statement(ScriptBuilder& builder, const MapStatement& statement) {
    const std::string_view word = statement.word;
    warn_of_skipped_pass(builder, statement);
    if (word == "base_terrain" || word == "terrain_type" || word == "create_terrain")
        builder.script.terrain_places.try_emplace(terrain_of(statement), statement.place);

    if (word.starts_with('<')) {
        builder.section = word;
        builder.in_braces = builder.has_item = false;
    } else if (word == "{" || word == "}") {
        builder.in_braces = word == "{";
    } else if (!add_to_section(builder, statement)) {
        const std::string_view section = builder.section.empty() ? "the text before any section" : builder.section;
        warn(builder.warnings, statement.place, fmt::format("'{}' has no effect in {}", word, section));
    }
}

constexpr std::array stock_symbols{"DEFAULT_RESOURCES", "LOW_RESOURCES", "MEDIUM_RESOURCES", "HIGH_RESOURCES"};

// A size between two of the lobby's counts as the larger.
const char* size_symbol(int size) {
    if (size <= 120) return "TINY_MAP";
    if (size <= 144) return "SMALL_MAP";
    if (size <= 168) return "MEDIUM_MAP";
    if (size <= 200) return "LARGE_MAP";
    return size <= 220 ? "HUGE_MAP" : "GIGANTIC_MAP";
}

}  // namespace

MapScript read_map_script(const std::filesystem::path& file, const Setup& setup, MapWarnings& warnings) {
    Random random = map_random(setup.seed, MapStream::Script);
    MapNames names{
        {size_symbol(setup.size), {}}, {stock_symbols[index_of(setup.terms.resources)], {}}, {"FIXED_POSITIONS", {}}};
    if (setup.terms.mode == GameMode::Regicide) names.insert({"REGICIDE", {}});
    if (setup.terms.mode == GameMode::DeathMatch) names.insert({"DEATH_MATCH", {}});
    read_map_statements(map_include_folder() / "random_map.def", names, random, warnings);

    ScriptBuilder builder{.warnings = warnings, .script = {.predefined = names}};
    for (const MapStatement& statement : read_map_statements(file, names, random, warnings))
        add_statement(builder, statement);
    return std::move(builder.script);
}

}  // namespace motte
