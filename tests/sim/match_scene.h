// What the tests of the match share.
#pragma once

#include "game/snapshot.h"
#include "support/scene.h"

namespace motte {

inline constexpr PlayerId green = 3;

// Blue and green are a team, against red.
inline Setup three_player_setup(bool reveal = true, Victory victory = Victory::None) {
    Setup setup = scene_setup(reveal, victory);
    setup.players = {{.civ = 2, .team = 1}, {.civ = 1}, {.civ = 3, .team = 1}};
    return setup;
}

inline void do_now(Scene& scene, PlayerId player, const Command& command) {
    scene.order(player, command);
    scene.step();
}

inline Fate fate_of(const Scene& scene, PlayerId player) { return scene.world.players[player].fate; }

// A loaded copy sees the same tiles, and is still equal after some seconds.
inline void expect_same_after_load(Scene& scene, double seconds) {
    Game loaded = restore(scene.world.rules, snapshot(scene.game));
    const auto expect_same_sight = [&] {
        int unlike = 0;
        for (const PlayerId player : seats_of(scene.world))
            for_each_tile(bounds_of(scene.world.map), [&](Tile tile) {
                if (visibility_at(loaded.world, player, tile) != visibility_at(scene.world, player, tile)) ++unlike;
            });
        EXPECT_EQ(unlike, 0);
    };
    expect_same_sight();
    scene.run_for(seconds);
    while (loaded.world.tick < scene.world.tick) tick(loaded);
    expect_same_sight();
    EXPECT_EQ(differences(scene.game, loaded), std::vector<std::string>{});
}

}  // namespace motte
