#include "sim/economy/placement.h"

#include "sim/caches.h"
#include "sim/lifecycle.h"
#include "sim/sight/knowledge.h"

namespace motte {

bool is_vacant(const World& world, Tile tile) {
    return contains(world.map, tile) && world.caches->held[index_of(world.map, tile)] == 0;
}

Refusal check_site(const World& world, PlayerId player, const UnitRules& building, TileRect site) {
    if (overlap(site, bounds_of(world.map)) != site) return Refusal::OffTheMap;
    const TerrainSet terrains = terrains_for(*world.rules, building);
    bool explored = true;
    bool firm = true;
    bool vacant = true;
    int lowest = elevation_at(world.map, site.begin);
    int highest = lowest;
    for_each_tile(site, [&](Tile tile) {
        explored = explored && visibility_at(world, player, tile) != Visibility::Unexplored;
        firm = firm && admits(terrains, terrain_at(world.map, tile));
        vacant = vacant && is_vacant(world, tile);
        lowest = std::min(lowest, elevation_at(world.map, tile));
        highest = std::max(highest, elevation_at(world.map, tile));
    });
    const bool too_steep = (building.hill_mode == HillMode::Flat && highest > lowest) ||
                           (building.hill_mode == HillMode::OneLevel && highest > lowest + 1);
    if (!explored) return Refusal::Unexplored;
    if (!firm || too_steep) return Refusal::BadGround;
    return vacant ? Refusal::None : Refusal::Occupied;
}

}  // namespace motte
