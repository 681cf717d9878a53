// What a map script asks for, once its conditions and random blocks are settled. Defaults are the original's.
#pragma once

#include "content/setup.h"
#include "core/geometry.h"
#include "core/ids.h"
#include "mapgen/reader.h"

namespace motte {

struct LandRequest {
    enum class Zoning : std::uint8_t { Default, Numbered, ByTeam, AtRandom };

    bool for_every_player = false;
    int player = gaia;
    TerrainId terrain = 0;
    int percent = 100;         // Of the whole map, shared between the players.
    std::optional<int> tiles;  // Instead of `percent`: growth beyond the starting square.
    int base_size = 3;
    int left_border = 0;  // The borders and the position are in percent of the map's side.
    int right_border = 0;
    int top_border = 0;
    int bottom_border = 0;
    std::optional<Tile> position;
    int fuzziness = 20;
    int clumping = 8;
    Zoning zoning = Zoning::Default;
    int zone = 0;
    int zone_avoidance = 0;
    std::optional<int> placement_distance;
    std::optional<int> id;
};

struct PatchRequest {
    enum class Scaling : std::uint8_t { None, Tiles, TilesAndClumps };

    TerrainId terrain = 0;
    TerrainId base = 0;
    std::optional<int> percent;  // Of the whole map.
    std::optional<int> tiles;    // With neither, as many as the map's side.
    int clumps = 1;
    Scaling scaling = Scaling::None;
    int spacing = 0;
    int clumping = 20;
    bool avoids_starts = false;
};

struct ObjectRequest {
    enum class Grouping : std::uint8_t { None, Loose, Tight };
    enum class Scaling : std::uint8_t { None, MapSize, Players };

    UnitId type = UnitId::None;
    std::optional<int> count;
    int groups = 1;
    Grouping grouping = Grouping::None;
    int group_radius = 3;
    int group_variance = 0;
    Scaling scaling = Scaling::None;
    bool for_every_player = false;
    bool gaia_only = false;
    std::optional<int> land_id;
    std::optional<TerrainId> terrain;
    int min_distance = 0;
    std::optional<int> max_distance;
    int shore_distance = 0;  // From ground that the object cannot be on.
    int lasting_gap = 0;     // Kept round each group by this request and all later ones.
    int own_gap = 0;         // Kept by this request only.
    MapScriptPlace place;
};

struct MapScript {
    MapNames predefined;
    TerrainId base_terrain = 0;
    std::vector<LandRequest> lands;
    std::vector<PatchRequest> patches;
    std::vector<ObjectRequest> objects;
    std::map<TerrainId, MapScriptPlace> terrain_places;  // Where each terrain is first asked for.
};

MapScript read_map_script(const std::filesystem::path& file, const Setup& setup, MapWarnings& warnings);

}  // namespace motte
