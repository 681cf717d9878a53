// What a map script asks for, as it arrives in a match.
#include "game/minds.h"
#include "mapgen/generate.h"
#include "mapgen/script_folder.h"
#include "support/scene.h"

namespace motte {
namespace {

TEST(RandomMap, HillsAndCliffsReachTheWorld) {
    const motte::Setup setup{.map = "highland", .reveal = true, .players = {{.civ = 2}, {.civ = 9}}};
    const Scene scene{setup};
    EXPECT_TRUE(scene.world.map.elevation == generate_map(*free_rules(), setup).map.elevation);
    EXPECT_GE(std::ranges::max(scene.world.map.elevation), 4);
    std::vector<Sighting> things;
    collect_sightings(scene.world, blue, bounds_of(scene.world.map), things);
    const auto class_of = [&](const Sighting& thing) { return rules_of(scene.world, thing).unit_class; };
    EXPECT_GE(std::ranges::count(things, UnitClass::Cliff, class_of), 9);
}

TEST(RandomMap, AScriptEnrichesMinesAndNomadsAndTellsComputersItsType) {
    const ScriptFolder folder;
    motte::Setup setup = scene_setup();
    setup.players[1].controller = Controller::Computer;
    setup.map = folder
                    .write("test.rms", R"(<PLAYER_SETUP> nomad_resources ai_info_map_type ISLANDS 1 0 0
        <LAND_GENERATION> create_player_lands { } <OBJECTS_GENERATION> create_object GOLD { resource_delta 200 })")
                    .string();
    const Scene scene{setup};
    std::vector<Sighting> things;
    collect_sightings(scene.world, blue, bounds_of(scene.world.map), things);
    const auto mine = std::ranges::find(things, UnitId{66}, &Sighting::type);
    ASSERT_NE(mine, things.end());
    EXPECT_EQ(get<Supply>(scene.world, mine->entity).left, 1000_fx);
    EXPECT_EQ(scene.world.players[blue].resources[index_of(Resource::Wood)], 475_fx);
    EXPECT_EQ(scene.game.minds->seats.at(0).mind.lobby.map_type, 19);
}

}  // namespace
}  // namespace motte
