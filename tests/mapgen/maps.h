// What the tests of generated maps share.
#pragma once

#include <gmock/gmock.h>

#include "content/load.h"
#include "mapgen/generate.h"
#include "mapgen/script_folder.h"
#include "mapgen/tiles.h"

namespace motte {

inline constexpr UnitId town_center{109};
inline constexpr TerrainId water = 1;
inline constexpr TerrainId dirt = 6;

inline std::shared_ptr<const Rules> rules_of(const std::string& data) { return load_rules(find_data(data)); }

inline const std::shared_ptr<const Rules>& free_map_rules() {
    static const std::shared_ptr<const Rules> rules = rules_of("free");
    return rules;
}

inline Setup setup_of(const std::string& map, int players = 2, std::uint64_t seed = 1, int size = 120) {
    return {.map = map, .size = size, .seed = seed, .players = std::vector<PlayerSetup>(players, {.civ = 1})};
}

// Of Gaia, or of the first civilisation.
inline const UnitRules& rules_for(const Rules& rules, const PlacedObject& object) {
    return *rules.civs[object.owner == gaia ? 0 : 1].units.at(index_of(object.type));
}

inline int placed_for(const Rules& rules, const GeneratedMap& made, int player, UnitClass unit_class) {
    int count = 0;
    for (const PlacedObject& object : made.objects)
        if (object.placed_for == player && rules_for(rules, object).unit_class == unit_class) ++count;
    return count;
}

inline int placed_for(const GeneratedMap& made, int player, UnitId type) {
    int count = 0;
    for (const PlacedObject& object : made.objects)
        if (object.placed_for == player && object.type == type) ++count;
    return count;
}

// Which tiles cannot be walked on. Fails the test where objects leave the map or share a tile.
inline std::vector<bool> blocked_tiles(const Rules& rules, const GeneratedMap& made) {
    const TerrainSet walkable = rules.restrictions[rules.civs[1].units[83]->restriction];
    std::vector<bool> blocked;
    for (const TerrainId terrain : made.map.terrain) blocked.push_back(!admits(walkable, terrain));
    std::vector<bool> held(blocked.size());
    for (const PlacedObject& object : made.objects) {
        const UnitRules& unit = rules_for(rules, object);
        for_each_tile(tiles_of_placed(unit, object), [&](Tile tile) {
            ASSERT_TRUE(contains(made.map, tile)) << unit.name;
            const std::size_t at = index_of(made.map, tile);
            EXPECT_FALSE(held[at]) << unit.name;
            held[at] = true;
            if (unit.obstructs && unit.speed == Fixed{} && unit.unit_class != UnitClass::Gate) blocked[at] = true;
        });
    }
    return blocked;
}

// Player 1's first villager can walk up to every Town Center, villager, animal and bush that is some player's.
inline void expect_open_ground(const Rules& rules, const GeneratedMap& made) {
    const Map& map = made.map;
    std::vector<bool> blocked = blocked_tiles(rules, made);
    std::vector<bool> reached(blocked.size());
    const auto is_villager = [&](const PlacedObject& at) {
        return rules_for(rules, at).unit_class == UnitClass::Villager;
    };
    std::vector open{tile_of(std::ranges::find_if(made.objects, is_villager)->at)};
    while (!open.empty()) {
        const Tile tile = open.back();
        open.pop_back();
        if (!contains(map, tile) || blocked[index_of(map, tile)]) continue;
        blocked[index_of(map, tile)] = reached[index_of(map, tile)] = true;
        for (const Tile step : side_steps) open.push_back(tile + step);
    }
    for (const PlacedObject& object : made.objects) {
        const UnitRules& unit = rules_for(rules, object);
        if (object.placed_for == gaia || unit.kind < UnitKind::Unit) continue;
        const TileRect around = overlap(grown(tiles_of_placed(unit, object), 1), bounds_of(map));
        EXPECT_TRUE(any_tile(around, [&](Tile tile) { return reached[index_of(map, tile)]; })) << unit.name;
    }
}

inline void expect_classic_starts(const Rules& rules, const GeneratedMap& made, int gold = 15) {
    for (int player = 1; player <= std::ssize(made.starts); ++player) {
        SCOPED_TRACE("player " + std::to_string(player));
        const Tile start = made.starts[player - 1];
        const auto owner = static_cast<PlayerId>(player);
        EXPECT_EQ(
            std::ranges::count(made.objects, PlacedObject{town_center, owner, {fixed(start.x), fixed(start.y)}, owner}),
            1);
        EXPECT_EQ(placed_for(rules, made, player, UnitClass::Villager), 3);
        for (const auto [type, count] : {std::array{448, 1}, {594, 8}, {48, 2}, {65, 4}, {59, 6}, {66, gold}, {102, 9}})
            EXPECT_EQ(placed_for(made, player, static_cast<UnitId>(type)), count) << "type " << type;
    }
}

// Its maps are 100 tiles a side, so that scaled figures stand as written.
struct MapGenerator : testing::Test {
    Rules rules = *free_map_rules();
    ScriptFolder folder;

    GeneratedMap generate(std::string_view script, int players = 2, std::uint64_t seed = 1) const {
        return generate_map(rules, setup_of(folder.write("test.rms", script).string(), players, seed, 100));
    }

    void expect_refusal(const motte::Setup& setup, const std::string& message) const {
        EXPECT_THAT([&] { generate_map(rules, setup); },
                    testing::ThrowsMessage<DataError>(testing::HasSubstr(message)));
    }
};

inline const std::string player_lands =
    "<LAND_GENERATION> create_player_lands { land_percent 10 } <OBJECTS_GENERATION> ";

}  // namespace motte
