// The finished terrain as the object pass sees it: what grows on each tile, what is taken, and what joins what.
#pragma once

#include <map>
#include <optional>

#include "content/rules.h"
#include "core/random.h"
#include "mapgen/cliffs.h"

namespace motte {

struct MapGround {
    struct Cell {
        TerrainId scripted = 0;       // The terrain that the script asked for, which its kin may have replaced.
        UnitId plant = UnitId::None;  // Gives way to an object placed here.
        Vec plant_at;
        bool wooded = false;    // The plant is in the way.
        bool enclosed = false;  // A glade too small to be of use.
        bool blocked = false;   // By a cliff, or by an object that cannot be walked through and will not walk off.
        bool taken = false;
        bool reserved = false;  // No later group may be centred here.
    };

    const Map& map;
    std::vector<Cell> cells;
    TerrainSet walkable = 0;
    std::map<TerrainSet, std::vector<int>> regions;  // Filled as they are asked for.
};

TerrainSet terrains_for_walking(const Rules& rules);

// Plants each terrain's trees, except on the cliffs.
MapGround plant_ground(const Rules& rules, const Map& map, const Map& scripted, const std::vector<CliffPiece>& cliffs,
                       Random& random);

// Steps on foot from a start, by way of the tiles of `area` only.
struct Walks {
    TileRect area;
    std::vector<int> steps;
};
Walks walks_within(const MapGround& ground, Tile start, TileRect area);
// None where there is no way.
std::optional<int> steps_to(const Walks& walks, Tile tile);

// Whether a group of tiles that has just been blocked closes a gap or shuts something in. If it does not, any empty
// nook that it seals is marked as enclosed.
bool pinches_ground(MapGround& ground, const std::vector<Tile>& group);

// For each tile, a number shared by all the tiles joined to it over these terrains; 0 on any other terrain.
const std::vector<int>& regions_over(MapGround& ground, TerrainSet terrains);

inline MapGround::Cell& cell_at(MapGround& ground, Tile tile) { return ground.cells[index_of(ground.map, tile)]; }
inline const MapGround::Cell& cell_at(const MapGround& ground, Tile tile) {
    return ground.cells[index_of(ground.map, tile)];
}

}  // namespace motte
