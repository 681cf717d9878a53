// Hills, cliffs, connections and walls, and the order of the passes that scripts rely on.
#include "mapgen/cliffs.h"
#include "mapgen/fairness.h"
#include "mapgen/maps.h"
#include "mapgen/preview.h"

namespace motte {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

constexpr TerrainId shallows = 4;
constexpr TerrainId road = 24;

const std::string hills = "<ELEVATION_GENERATION> create_elevation 4 { number_of_tiles 2000 number_of_clumps 5 } ";
const std::string cliffs = "<CLIFF_GENERATION> min_number_of_cliffs 6 max_number_of_cliffs 7 ";
// Players 1 and 2 face each other across a channel that runs from edge to edge.
const std::string two_shores = R"(<PLAYER_SETUP> direct_placement <LAND_GENERATION> base_terrain WATER
    create_land { assign_to_player 1 land_position 15 50 right_border 60 border_fuzziness 100 }
    create_land { assign_to_player 2 land_position 85 50 left_border 60 border_fuzziness 100 } )";

int raised_tiles(const Map& map) {
    return static_cast<int>(std::ssize(map.elevation) - std::ranges::count(map.elevation, 0));
}

std::vector<Tile> cliff_cells(const Rules& rules, const GeneratedMap& made) {
    std::vector<Tile> middles;
    for (const PlacedObject& object : made.objects)
        if (const Tile at = tile_of(object.at); rules_for(rules, object).unit_class == UnitClass::Cliff)
            middles.push_back({at.x / 3 * 3 + 1, at.y / 3 * 3 + 1});
    return middles;
}

bool players_meet(const Rules& rules, const GeneratedMap& made) {
    return survey_starts(rules, setup_of("", static_cast<int>(made.starts.size())), made).front().meets_everyone;
}

TEST_F(MapGenerator, HillsHaveTheirSizeAndHeightSlopeGentlyAndKeepOffTheStarts) {
    const GeneratedMap made = generate(player_lands + hills);
    const Map& map = made.map;
    EXPECT_THAT(raised_tiles(map), AllOf(Ge(2000), Le(2200)));
    EXPECT_EQ(std::ranges::max(map.elevation), 4);
    EXPECT_FALSE(any_tile(bounds_of(map), [&](Tile at) {
        return height_range(map, overlap({at, at + Tile{2, 2}}, bounds_of(map))) > 1;
    }));
    for (const Tile start : made.starts) EXPECT_EQ(height_range(map, square_around(map, start, 6)), 0);
}

TEST_F(MapGenerator, HillsScaleTheirTilesByGroupsAndNotBySize) {
    const auto raised = [&](const std::string& scaling) {
        const auto file = folder.write(
            "test.rms", "<ELEVATION_GENERATION> create_elevation 1 { number_of_tiles 500 " + scaling + " }");
        return raised_tiles(generate_map(rules, setup_of(file.string(), 1, 1, 200)).map);
    };
    EXPECT_THAT(raised("set_scale_by_groups"), AllOf(Ge(2000), Le(2200)));
    EXPECT_THAT(raised("set_scale_by_groups set_scale_by_size"), AllOf(Ge(500), Le(600)));
}

TEST_F(MapGenerator, PatchesSeeTheHillsButHillsDoNotSeeThePatchesWhateverTheScriptsOrder) {
    const Map map = generate(R"(<TERRAIN_GENERATION>
        create_terrain DIRT { land_percent 100 number_of_clumps 99 height_limits 2 3 }
        create_terrain DESERT { land_percent 100 number_of_clumps 99 spacing_to_other_terrain_types 1 set_flat_terrain_only }
        <ELEVATION_GENERATION> create_elevation 7 { base_terrain DIRT number_of_tiles 5000 } )" +
                             hills)
                        .map;
    EXPECT_EQ(std::ranges::max(map.elevation), 4);
    EXPECT_GT(std::ranges::count(map.terrain, dirt), 300);
    EXPECT_GT(std::ranges::count(map.terrain, 14), 3000);
    for_each_tile(bounds_of(map), [&](Tile at) {
        EXPECT_TRUE(terrain_at(map, at) != dirt || elevation_at(map, at) == 2 || elevation_at(map, at) == 3);
        EXPECT_TRUE(terrain_at(map, at) != 14 || height_range(map, square_around(map, at, 2)) == 0);
    });
}

TEST_F(MapGenerator, HillsAndCliffsDrawOnStreamsOfTheirOwn) {
    const std::string patches = "<TERRAIN_GENERATION> create_terrain DIRT { land_percent 20 number_of_clumps 9 } ";
    const GeneratedMap all = generate(player_lands + hills + patches);
    EXPECT_TRUE(all.map.terrain == generate(player_lands + patches).map.terrain);
    EXPECT_TRUE(all.map.elevation == generate(player_lands + hills + cliffs).map.elevation);
    EXPECT_EQ(cliff_cells(rules, generate(player_lands + cliffs)),
              cliff_cells(rules, generate(player_lands + cliffs + patches)));
}

TEST_F(MapGenerator, ALandStandsAtItsBaseElevation) {
    const GeneratedMap made =
        generate("<LAND_GENERATION> create_player_lands { land_percent 20 base_size 9 base_elevation 3 }");
    EXPECT_EQ(elevation_at(made.map, made.starts[0]), 3);
    EXPECT_THAT(raised_tiles(made.map), AllOf(Ge(2000), Le(2300)));
}

TEST_F(MapGenerator, CliffsAreUnbrokenChainsOnDryLevelGroundFarFromTheStarts) {
    const std::string script = R"(<LAND_GENERATION> create_player_lands { land_percent 10 }
        create_land { terrain_type WATER land_percent 8 } )" +
                               hills + cliffs + "min_length_of_cliff 3 max_length_of_cliff 8 cliff_curliness 60";
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const GeneratedMap made = generate(script, 2, seed);
        const Map& map = made.map;
        const std::vector<bool> blocked = blocked_tiles(rules, made);
        const std::vector<Tile> middles = cliff_cells(rules, made);
        int ends = 0;
        for (const Tile middle : middles) {
            EXPECT_EQ(height_range(map, cliff_tiles(middle)), 0);
            EXPECT_FALSE(any_tile(square_around(map, middle, 7), [&](Tile at) { return is_wet(terrain_at(map, at)); }));
            for (const Tile start : made.starts) EXPECT_GE(distance_squared(start, middle), 22 * 22);
            int neighbours = 0;
            for (const Tile step : side_steps) {
                if (std::ranges::count(middles, middle + step + step + step) == 0) continue;
                ++neighbours;
                EXPECT_TRUE(blocked[index_of(map, middle)] && blocked[index_of(map, middle + step)]) << "a gap";
            }
            EXPECT_THAT(neighbours, testing::AnyOf(1, 2));
            ends += neighbours == 1 ? 1 : 0;
        }
        EXPECT_EQ(ends, 2 * 6);
        EXPECT_EQ(std::ranges::count(map.terrain, 16), 0) << "the terrain under them is painted over";
    }
}

TEST_F(MapGenerator, AnEmptyCliffSectionGivesCliffsAndTooShortOnesAreLeftOut) {
    EXPECT_GE(cliff_cells(rules, generate(player_lands + "<CLIFF_GENERATION>")).size(), 9U);
    EXPECT_TRUE(
        cliff_cells(rules, generate(player_lands + cliffs + "min_length_of_cliff 1 max_length_of_cliff 2")).empty());
}

TEST_F(MapGenerator, AConnectionFordsWaterUnlessItIsForbiddenOrOnlyForAllies) {
    const auto connected = [&](const std::string& command, const std::string& more = "") {
        return generate(two_shores + "<CONNECTION_GENERATION> " + command + " { replace_terrain WATER SHALLOW " + more +
                        " }");
    };
    EXPECT_FALSE(players_meet(rules, generate(two_shores)));
    const GeneratedMap narrow = connected("create_connect_all_players_land", "terrain_size WATER 0 0");
    const GeneratedMap wide = connected("create_connect_same_land_zones", "terrain_size WATER 3 0");
    EXPECT_TRUE(players_meet(rules, narrow));
    EXPECT_THAT(std::ranges::count(narrow.map.terrain, shallows), AllOf(Ge(20), Le(50)));
    EXPECT_THAT(std::ranges::count(wide.map.terrain, shallows), AllOf(Ge(140), Le(220)));
    EXPECT_FALSE(players_meet(rules, connected("create_connect_all_players_land", "terrain_cost WATER 0")));
    EXPECT_FALSE(players_meet(rules, connected("create_connect_teams_lands")));
}

TEST_F(MapGenerator, ARoadGoesRoundDearGroundAndTheDefaultReplacementOverridesEarlierLines) {
    const auto road_in_the_middle = [&](const std::string& cost) {
        const Map map = generate(R"(<PLAYER_SETUP> direct_placement <LAND_GENERATION>
            create_land { assign_to_player 1 land_position 15 50 number_of_tiles 0 }
            create_land { assign_to_player 2 land_position 85 50 number_of_tiles 0 }
            create_land { terrain_type DIRT land_position 50 50 base_size 20 number_of_tiles 0 }
            <CONNECTION_GENERATION> create_connect_all_players_land {
                replace_terrain GRASS DESERT default_terrain_replacement ROAD terrain_cost DIRT )" +
                                 cost + " }")
                            .map;
        EXPECT_EQ(std::ranges::count(map.terrain, 14), 0);
        EXPECT_EQ(terrain_at(map, {15, 50}), road);
        EXPECT_EQ(terrain_at(map, {85, 50}), road);
        return any_tile(square_around(map, {50, 50}, 18), [&](Tile at) { return terrain_at(map, at) == road; });
    };
    EXPECT_TRUE(road_in_the_middle("1"));
    EXPECT_FALSE(road_in_the_middle("9"));
}

TEST_F(MapGenerator, AWallClosesRoundItsPlayerBetweenItsDistancesWithFourGates) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        GeneratedMap made = generate(player_lands + R"(create_object STONE_WALL {
            set_place_for_every_player number_of_objects 2 min_distance_to_players 6 max_distance_to_players 9 })",
                                     2, seed);
        blocked_tiles(rules, made);
        EXPECT_EQ(placed_for(rules, made, 1, UnitClass::Gate), 4);
        for (const PlacedObject& piece : made.objects)
            EXPECT_THAT(square_distance(tile_of(piece.at), made.starts[piece.owner - 1]), AllOf(Ge(6), Le(9)));
        EXPECT_TRUE(players_meet(rules, made));
        for (const PlacedObject& piece : std::vector{made.objects})
            for_each_tile(tiles_of_placed(rules_for(rules, piece), piece),
                          [&](Tile at) { made.objects.push_back({UnitId{117}, piece.owner, centre_of(at)}); });
        EXPECT_FALSE(players_meet(rules, made)) << "with its gates walled up";
    }
}

TEST_F(MapGenerator, MinesKeepOutOfTheOnlyWayThroughAWoodWhileThereIsOtherRoom) {
    const std::string script =
        R"(<LAND_GENERATION> base_terrain FOREST create_player_lands { base_size 5 number_of_tiles 0 }
        <CONNECTION_GENERATION> create_connect_all_players_land { replace_terrain FOREST GRASS }
        <OBJECTS_GENERATION> create_object GOLD { number_of_groups 12 number_of_objects 4 set_tight_grouping })";
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        const GeneratedMap made = generate(script, 2, seed);
        EXPECT_EQ(placed_for(made, gaia, UnitId{66}), 48);
        EXPECT_TRUE(players_meet(rules, made));
    }
}

TEST_F(MapGenerator, EightPlayersOnATinyMapSpreadOutAndHuddledAlliesDoNot) {
    motte::Setup setup = setup_of(folder.write("test.rms", player_lands).string(), 8);
    const auto nearest_to_first = [&] {
        const std::vector<Tile> starts = generate_map(rules, setup).starts;
        int nearest = setup.size;
        for (const Tile other : std::span{starts}.subspan(1))
            nearest = std::min(nearest, square_distance(starts[0], other));
        return nearest;
    };
    for (; setup.seed <= 8; ++setup.seed) EXPECT_GE(nearest_to_first(), 36);
    setup.players[0].team = setup.players[5].team = 1;
    folder.write("test.rms", "<PLAYER_SETUP> grouped_by_team " + player_lands);
    EXPECT_LE(nearest_to_first(), 7);
}

TEST_F(MapGenerator, TooManyLandsOrTooMuchWorkIsRefusedAtTheCommand) {
    std::string lands = "<LAND_GENERATION> ";
    for (int land = 0; land < 501; ++land) lands += "create_land { } ";
    expect_refusal(setup_of(folder.write("test.rms", lands).string()), "too many lands: the limit is 500");
    std::string patches = "<TERRAIN_GENERATION>\n";
    for (int patch = 0; patch < 600; ++patch) patches += "create_terrain DIRT { base_terrain ICE } ";
    expect_refusal(setup_of(folder.write("test.rms", patches).string()), "test.rms:2:");
}

TEST_F(MapGenerator, TheSurveyMeasuresTheWalkAndCountsWhatIsCutOffOrUnplaced) {
    GeneratedMap made = generate(two_shores + R"(<OBJECTS_GENERATION>
        create_object GOLD { set_place_for_every_player number_of_objects 3 min_distance_to_players 99 })");
    ASSERT_EQ(made.shortfalls.size(), 2U);
    EXPECT_EQ(made.shortfalls[1].player, 2);
    EXPECT_EQ(made.shortfalls[1].missing, 3);
    made.objects = {{UnitId{66}, gaia, centre_of(Tile{25, 50}), 1}, {UnitId{102}, gaia, centre_of(Tile{85, 57}), 1}};
    const std::vector<StartSurvey> surveys = survey_starts(rules, setup_of(""), made);
    EXPECT_THAT(surveys[0].distances, ElementsAre(std::nullopt, std::nullopt, std::nullopt, 10));
    EXPECT_THAT(surveys[1].distances, ElementsAre(std::nullopt, std::nullopt, 7, std::nullopt));
    EXPECT_EQ(surveys[0].out_of_reach, 1);
    EXPECT_EQ(surveys[1].out_of_reach, 0);
}

TEST_F(MapGenerator, ThePreviewIsADiamondWithEachStartMarked) {
    motte::Setup setup = setup_of(folder.write("test.rms", two_shores).string(), 2, 1, 100);
    setup.players[1].civ = 0;
    const MapPreview picture = preview_map(rules, setup, 200, 100);
    ASSERT_EQ(picture.rgba.size(), 200U * 100 * 4);
    const auto pixel = [&](std::size_t x, std::size_t y) {
        return std::span{picture.rgba}.subspan((y * 200 + x) * 4, 4);
    };
    EXPECT_EQ(pixel(3, 3)[3], 0);
    EXPECT_THAT(pixel(100, 50), ElementsAre(Le(100), Le(150), Ge(160), 255)) << "water";
    EXPECT_THAT(pixel(65, 67), ElementsAre(Le(80), Le(80), 255, 255)) << "blue";
    EXPECT_THAT(pixel(135, 32), ElementsAre(255, Le(80), Le(80), 255)) << "red";
}

TEST_F(MapGenerator, CheckNamesEachSkippedWordInEveryBranchWithASuggestion) {
    const auto file = folder.write("test.rms", R"(<OBJECTS_GENERATION>
if NEVER create_object GOLD { group_varience 2 } endif
create_object STOEN { group_varience 2 }
create_object GOLD { resource_delta 5 if UP_AVAILABLE resource_delta 5 endif }
if REGICIDE create_object KING { create_object CASTLE } endif
/*note */ if TINY_MAP)");
    EXPECT_THAT(lines_of({.list = check_map_script(rules, file.string())}),
                ElementsAre(HasSubstr(":2:31: unknown word 'group_varience'; did you mean 'group_variance'?"),
                            HasSubstr(":3:15: unknown constant 'STOEN'; did you mean 'STONE'?"),
                            HasSubstr(":3:23: unknown word 'group_varience'"),
                            HasSubstr(":4:22: 'resource_delta' is a UserPatch word"),
                            HasSubstr(":5:34: 'create_object' is ignored: a '}' is missing"),
                            HasSubstr(":6:1: unknown word '/*note'; '/*' needs a space on each side"),
                            HasSubstr(":6:8: '*/' ends no comment"), HasSubstr(":6:11: this 'if' has no 'endif'")));
}

}  // namespace
}  // namespace motte
