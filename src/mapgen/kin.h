// What stands in for a terrain or an object that the rules lack, as maps/include/kin.txt lists it.
#pragma once

#include "content/rules.h"
#include "mapgen/reader.h"

namespace motte {

struct MapKin {
    struct Table {
        std::map<int, std::vector<int>> nearest;
        std::map<int, std::string> names;
    };

    Table terrains;
    Table objects;
};

// A fault in the table is a DataError.
MapKin read_map_kin(const MapNames& predefined);

// The thing itself if the rules have it. Otherwise, with a warning, its nearest kin, or else grass and no object.
TerrainId terrain_or_kin(const MapKin& kin, const Rules& rules, TerrainId terrain, const MapScriptPlace& place,
                         MapWarnings& warnings);
UnitId object_or_kin(const MapKin& kin, const UnitTable& units, UnitId type, const MapScriptPlace& place,
                     MapWarnings& warnings);

}  // namespace motte
