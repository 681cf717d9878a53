// A match's ground and starting objects, made from its map script and seed.
#pragma once

#include <string>
#include <vector>

#include "content/rules.h"
#include "content/setup.h"
#include "grid/map.h"

namespace motte {

struct PlacedObject {
    UnitId type = UnitId::None;  // Always in its owner's table of units.
    PlayerId owner = gaia;
    Vec at;                      // Its centre.
    PlayerId placed_for = gaia;  // The player whose land it was placed for, whoever owns it.

    friend bool operator==(const PlacedObject&, const PlacedObject&) = default;
};

struct GeneratedMap {
    Map map;
    std::vector<PlacedObject> objects;  // No two hold the same tile.
    std::vector<Tile> starts;           // One for each player, player 1 first.
    std::vector<std::string> warnings;  // "file:line:column: cause", for whoever wrote the script.
};

// The same rules and setup always give the same map. The setup's civilisations must already be chosen.
// A faulty script still gives a map, with warnings; one that cannot be found or read throws DataError.
GeneratedMap generate_map(const Rules& rules, const Setup& setup);

}  // namespace motte
