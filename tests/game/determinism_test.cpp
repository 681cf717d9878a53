#include <gmock/gmock.h>

#include "files/files.h"
#include "game/snapshot.h"
#include "support/corpus.h"
#include "support/data_error.h"
#include "support/scene.h"

namespace motte {
namespace {

using testing::IsEmpty;

Setup computer_match(std::uint64_t seed) {
    return {.seed = seed, .players = {{.controller = Controller::Computer}, {.controller = Controller::Computer}}};
}

void play(Game& game, Fixed minutes) {
    for (Tick left = ticks_in(minutes * 60); left > 0 && !game.world.decided; --left) tick(game);
}

// A second game is loaded from the first at each of many ticks, and plays on beside it to the next.
TEST(Snapshots, AGameLoadedAtAnyTickOfAFullMatchStaysEqualToTheFirst) {
    motte::Setup setup = computer_match(2);
    setup.players[1].level = Difficulty::Easiest;
    Game game = new_game(free_rules(), setup);
    Random random = seeded_random(1);
    int loads = 0;
    while (!game.world.decided && game.world.tick < ticks_in(90_fx * 60)) {
        Game loaded = restore(free_rules(), snapshot(game));
        ++loads;
        for (int left = random_between(random, 1, 2000); left > 0; --left) {
            tick(game);
            tick(loaded);
        }
        ASSERT_EQ(digest(loaded), digest(game)) << testing::PrintToString(differences(game, loaded));
    }
    EXPECT_TRUE(game.world.decided);
    EXPECT_GT(loads, 80);
}

TEST(Snapshots, SavedWithBuildersAtWorkAndOrdersPendingItPlaysOnTheSame) {
    Scene scene;
    scene.order(blue, Build{scene.add_block(blue, "villager", 8, 8, 3, 1), scene.type("house"), point(10, 10)});
    scene.run_for(6);
    scene.order(red, AttackMove{scene.add_block(red, "archer", 30, 30, 4, 4), point(10, 10)});
    Game loaded = restore(free_rules(), snapshot(scene.game));
    Game copied = scene.game;
    for (int step = 0; step < 5000; ++step)
        for (Game* game : {&scene.game, &loaded, &copied}) tick(*game);
    EXPECT_EQ(population(loaded.world, blue), 0);
    EXPECT_THAT(differences(scene.game, loaded), IsEmpty());
    EXPECT_THAT(differences(scene.game, copied), IsEmpty());
}

TEST(Snapshots, ADifferenceIsNamedByEntityAndField) {
    Scene scene;
    const Entity soldier = scene.add(blue, "militia", 10, 10);
    Game other = scene.game;
    get<Health>(other.world, soldier).hit_points = 39.5_fx;
    EXPECT_NE(digest(scene.game), digest(other));
    EXPECT_THAT(differences(scene.game, other),
                testing::ElementsAre("entities.Health[entity 0].value.hit_points: 40 != 39.5"));
}

TEST(Snapshots, OneCutShortIsRefusedWithItsPlace) {
    const Bytes bytes = snapshot(Scene{}.game);
    EXPECT_THAT(data_error_of([&] { restore(free_rules(), ByteSpan{bytes}.first(bytes.size() / 2)); }),
                testing::StartsWith("snapshot, offset "));
}

// tools/golden checks the same digest under each compiler and level of optimisation, and renews it.
TEST(Golden, TheReferenceMatchEndsInItsKnownDigest) {
    Game game = new_game(free_rules(), computer_match(1));
    play(game, 40_fx);
    EXPECT_GT(game.world.players[blue].statistics.kills + game.world.players[red].statistics.kills, 0);
    std::printf("Golden match: %s\n", digest_text(game).c_str());
    EXPECT_EQ(digest_text(game) + "\n", read_text_file(MOTTE_SOURCE_DIR "/tests/game/golden_digest.txt"));
}

TEST(Matches, TheComputerConquersAnIdlePlayerOnARealMapWithEitherRules) {
    SKIP_WITHOUT_CORPUS();
    motte::Setup setup = computer_match(1);
    setup.map = corpus_file("rms/CM_Burning Plains_v2.rms").string();
    setup.victory = Victory::Conquest;
    setup.players[1].controller = Controller::Idle;
    for (const auto& rules : {free_rules(), load_rules(find_data(corpus_file("dat/aok.dat").string()))}) {
        Game game = new_game(rules, setup);
        play(game, 60_fx);
        EXPECT_EQ(game.world.players[blue].fate, Fate::Won);
    }
}

TEST(Determinism, OneCommandLogGivesOneDigestWhoeverLooksOn) {
    const auto digest_seen_by = [](std::optional<PlayerId> viewer) {
        Game game = new_game(free_rules(), computer_match(3));
        std::vector<Sighting> seen;
        for (int second = 0; second < 240; ++second) {
            submit(game, blue, Move{{possessions(game.world, blue).back()}, point(second % 100, 60)});
            play(game, 1_fx / 60);
            if (viewer) collect_sightings(game.world, *viewer, bounds_of(game.world.map), seen);
        }
        EXPECT_EQ(seen.empty(), !viewer);
        return digest(game);
    };
    const auto unwatched = digest_seen_by(std::nullopt);
    for (const PlayerId viewer : {gaia, blue, red}) EXPECT_EQ(digest_seen_by(viewer), unwatched);
}

}  // namespace
}  // namespace motte
