// Keeps the atlas up to date: where home is, what there is to gather, whose buildings stand where, and what is safe.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

Atlas blank_atlas(const World& world, PlayerId player);

// Notes what is in sight, surveys the parts of the map that most need it, and completes the turn's census from that.
void update_atlas(Turn& turn);

// The listener learns of the speaker's enemy buildings on ground that it has not explored.
void share_sightings(const Atlas& speaker, Atlas& listener, const World& world, PlayerId listening);

// ---- The map is cut into patches, for exploring it and for searching it again. ----

inline constexpr int patch_width = 4;  // Tiles: about the least that a soldier sees.
inline int patches_across(const Map& map) { return (map.size + patch_width - 1) / patch_width; }
inline int patch_at(const Map& map, Tile tile) {
    return tile.y / patch_width * patches_across(map) + tile.x / patch_width;
}
Tile middle_of_patch(const Map& map, int patch);

// ---- Hauls ----

// Whole tiles between two rectangles: 0 when they touch.
int tiles_between(TileRect a, TileRect b);

// Tiles to the nearest drop site for the good on that ground; `no_haul` if there is none.
inline constexpr int no_haul = 255;
enum class Sites : std::uint8_t { Finished, FoundationsToo };
int haul_from(const Turn& turn, TileRect source, Region region, Resource good, Sites sites = Sites::Finished);

// The stretches of land on which the player has villagers.
std::vector<Region> settled_regions(const Turn& turn);

// ---- Safety ----

// Any of near_own_town, near_enemy_town and near_enemy_soldiers. The point may be off the map.
bool is_near(const Turn& turn, Vec point, std::uint8_t what);
// The strength of the enemy's forts that could shoot at the point.
Fixed fire_at(const Turn& turn, Vec point);
// No place for a villager.
bool is_dangerous(const Turn& turn, Vec point);

inline const UnitRules& rules_of(const Turn& turn, const KnownBuilding& building) {
    return *find_rules(turn.world, building.owner, building.type);
}
// As far as the player knows.
bool still_stands(const Turn& turn, const KnownBuilding& building);

}  // namespace motte
