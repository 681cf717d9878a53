#include "mapgen/generate.h"

#include <fmt/core.h>

#include <algorithm>

#include "files/files.h"
#include "mapgen/objects.h"
#include "mapgen/patches.h"
#include "mapgen/streams.h"

namespace motte {
namespace {

void check_map_setup(const Rules& rules, const Setup& setup) {
    if (setup.size < min_map_size || setup.size > max_map_size)
        throw DataError{setup.map,
                        fmt::format("a map has {} to {} tiles a side, not {}", min_map_size, max_map_size, setup.size)};
    if (setup.players.empty() || std::ssize(setup.players) > max_players)
        throw DataError{setup.map, fmt::format("a map has 1 to {} players, not {}", max_players, setup.players.size())};
    for (const PlayerSetup& player : setup.players)
        if (player.civ < 0 || player.civ >= std::ssize(rules.civs))
            throw DataError{setup.map, fmt::format("these rules have no civilisation {}", player.civ)};
}

std::filesystem::path find_map_script(const std::string& name) {
    if (std::filesystem::path{name}.has_extension() || std::filesystem::path{name}.has_parent_path()) return name;
    const std::filesystem::path folder = free_set_folder() / "maps";
    if (const auto found = find_any_case(folder, name + ".rms")) return *found;

    std::set<std::string> built_in;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored})
        if (entry.path().extension() == ".rms") built_in.insert(entry.path().stem().string());
    std::string choices = "blank";
    for (const std::string& choice : built_in) choices += ", " + choice;
    throw DataError{name, fmt::format("no such map; give a .rms file or one of: {}", choices)};
}

// Where a player has several lands, the first counts.
std::vector<Tile> starts_of(const std::vector<Land>& lands, int players) {
    std::vector<Tile> starts;
    for (int player = 1; player <= players; ++player)
        starts.push_back(std::ranges::find(lands, player, &Land::player)->origin);
    return starts;
}

Map paint_ground(const MapScript& script, const std::vector<Land>& lands, const Setup& setup, Random& land_random) {
    Map map = flat_map(setup.size, script.base_terrain);
    grow_lands(map, lands, static_cast<int>(setup.players.size()), land_random);

    std::vector<Tile> origins;
    for (const Land& land : lands)
        if (land.player != gaia) origins.push_back(land.origin);
    Random random = map_random(setup.seed, MapStream::Patches);
    for (const PatchRequest& patch : script.patches) paint_patches(map, patch, origins, random);
    paint_beaches(map);
    return map;
}

// Only now, so that a script may use any terrain as scaffolding and paint it over.
Map with_kin_terrains(Map map, const Rules& rules, const MapScript& script, const MapKin& kin,
                      const MapScriptPlace& file, MapWarnings& warnings) {
    std::array<std::optional<TerrainId>, 256> stand_ins;
    for (TerrainId& terrain : map.terrain) {
        std::optional<TerrainId>& stand_in = stand_ins[terrain];
        if (!stand_in) {
            const auto named = script.terrain_places.find(terrain);
            const MapScriptPlace& place = named != script.terrain_places.end() ? named->second : file;
            stand_in = terrain_or_kin(kin, rules, terrain, place, warnings);
        }
        terrain = *stand_in;
    }
    return map;
}

}  // namespace

GeneratedMap generate_map(const Rules& rules, const Setup& setup) {
    check_map_setup(rules, setup);
    const int players = static_cast<int>(setup.players.size());
    const Map blank = flat_map(setup.size);
    Random land_random = map_random(setup.seed, MapStream::Lands);
    if (setup.map == "blank")
        return {.map = blank, .starts = starts_of(site_lands(blank, {}, setup, land_random), players)};

    MapWarnings warnings;
    const MapScriptPlace file{find_map_script(setup.map).string(), {.line = 1}};
    const MapScript script = read_map_script(file.file, setup, warnings);
    const MapKin kin = read_map_kin(script.predefined);

    std::vector<Land> lands = site_lands(blank, script.lands, setup, land_random);
    const Map scripted = paint_ground(script, lands, setup, land_random);
    const Map map = with_kin_terrains(scripted, rules, script, kin, file, warnings);

    Random random = map_random(setup.seed, MapStream::Objects);
    MapGround ground = plant_ground(rules, map, scripted, random);
    ObjectPass pass{rules, setup, kin, lands, std::move(ground), random, warnings};
    settle_landless_players(pass, file);
    for (const ObjectRequest& request : script.objects) place_objects(pass, request);
    place_plants(pass);
    return {map, std::move(pass.objects), starts_of(lands, players), std::move(warnings.lines)};
}

}  // namespace motte
