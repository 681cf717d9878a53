// The finished terrain as the object pass sees it: what grows on each tile, what is taken, and what joins what.
#pragma once

#include <map>
#include <optional>

#include "content/rules.h"
#include "core/random.h"
#include "grid/map.h"

namespace motte {

struct MapGround {
    struct Cell {
        TerrainId scripted = 0;       // The terrain that the script asked for, which its kin may have replaced.
        UnitId plant = UnitId::None;  // Gives way to an object placed here.
        Vec plant_at;
        bool wooded = false;    // The plant is in the way.
        bool enclosed = false;  // A glade too small to be of use.
        int clearing = 0;       // Shared by the tiles that one can walk between; 0 on trees, cliffs and water.
        bool barred = false;    // By a cliff, or by a wood that the script placed tree by tree.
        bool taken = false;
        bool reserved = false;  // No later group may be centred here.
    };

    const Map& map;
    std::vector<Cell> cells;
    std::map<TerrainSet, std::vector<int>> regions;  // Filled as they are asked for.
};

TerrainSet terrains_for_walking(const Rules& rules);

// Plants each terrain's trees, except on the cliffs.
MapGround plant_ground(const Rules& rules, const Map& map, const Map& scripted, const std::vector<Tile>& cliffs,
                       Random& random);

// Numbers the clearings afresh, after more trees have been put in the way.
void find_clearings(MapGround& ground, const Rules& rules);

// For each tile, a number shared by all the tiles joined to it over these terrains; 0 on any other terrain.
const std::vector<int>& regions_over(MapGround& ground, TerrainSet terrains);

inline MapGround::Cell& cell_at(MapGround& ground, Tile tile) { return ground.cells[index_of(ground.map, tile)]; }
inline const MapGround::Cell& cell_at(const MapGround& ground, Tile tile) {
    return ground.cells[index_of(ground.map, tile)];
}

}  // namespace motte
