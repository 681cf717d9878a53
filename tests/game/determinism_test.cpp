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
    play(game, 30_fx);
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

// Any command, with fields that are often but not always sensible.
struct Monkey {
    const World& world;
    Random random;

    int below(std::size_t count) { return random_below(random, static_cast<int>(count)); }
    bool seldom() { return random_chance(random, 8); }
    Entity any_of(std::span<const Entity> entities) {
        return entities.empty() || seldom() ? Entity{random_bits(random) % 4096} : entities[below(entities.size())];
    }
    Entity any_target() {
        return any_of(random_chance(random, 50) ? all_with<Sight>(world) : all_with<Identity>(world));
    }
    Vec any_point() {
        const Fixed x = random_fraction(random) * (world.map.size + 2) - 1_fx;
        return {x, random_fraction(random) * (world.map.size + 2) - 1_fx};
    }
    template <class Id>
    Id any_id(const std::vector<Id>& offered) {
        return offered.empty() || seldom() ? static_cast<Id>(below(900) - 20) : offered[below(offered.size())];
    }

    Command any_command(PlayerId player) {
        Units units(1 + below(4));
        for (Entity& unit : units) unit = any_of(possessions(world, player));
        const Entity one = units[0];
        const bool queue = seldom();
        switch (below(16)) {
            case 0: return Move{units, any_point(), queue};
            case 1: return AttackMove{units, any_point(), queue};
            case 2: return Target{units, any_target(), static_cast<ActivityKind>(below(10)), queue};
            case 3:
            case 4:
            case 5: return Build{units, any_id(units_offered_by(world, one)), any_point(), queue};
            case 6: return seldom() ? Command{Delete{{one}}} : Command{Stop{{one}}};
            case 7: return SetStance{units, static_cast<Stance>(below(5))};
            case 8:
            case 9:
            case 10: return Train{one, any_id(units_offered_by(world, one))};
            case 11: return Research{one, any_id(techs_offered_by(world, one))};
            case 12: return Cancel{one, below(8) - 2};
            case 13: return SetRally{units, any_point(), any_target()};
            default: return Target{units, any_target(), std::nullopt, queue};
        }
    }
};

void expect_sound(const World& world) {
    for (const PlayerId player : seats_of(world)) {
        for (const Resource good : goods) ASSERT_GE(resource(world, player, good), 0_fx);
        int heads = 0;
        for (const Entity entity : possessions(world, player))
            if (has<Body>(world, entity) && rules_of(world, entity).unit_class != UnitClass::Livestock) ++heads;
        ASSERT_EQ(population(world, player), heads);
    }
    for (const Entity unit : all_with<Body>(world))
        ASSERT_TRUE(is_open(layer_of(world, unit), tile_of(position_of(world, unit)))) << rules_of(world, unit).key;
}

void play_at_random(const std::shared_ptr<const Rules>& rules, std::uint64_t seed) {
    const Setup setup{.size = 72,
                      .seed = seed,
                      .victory = Victory::None,
                      .reveal = seed % 2 == 0,
                      .players = std::vector<PlayerSetup>(4)};
    Game game = new_game(rules, setup);
    Monkey monkey{game.world, seeded_random(seed)};
    int accepted = 0;
    for (int minute = 0; minute < 12; ++minute) {
        Game loaded = restore(rules, snapshot(game));
        for (int step = 0; step < ticks_in(60_fx); ++step) {
            if (step % 12 == 0) {
                const auto player = static_cast<PlayerId>(1 + monkey.below(4));
                const Grant gift{{age_techs[minute / 3]}, {900_fx, 900_fx, 900_fx, 900_fx}};
                const Command command = step % 240 == 0 ? Command{gift} : monkey.any_command(player);
                const Refusal refusal = submit(game, player, command);
                ASSERT_EQ(submit(loaded, player, command), refusal);
                accepted += refusal == Refusal::None ? 1 : 0;
            }
            tick(game);
            tick(loaded);
            if (step % 250 != 0) continue;
            ASSERT_NO_FATAL_FAILURE(expect_sound(game.world));
        }
        ASSERT_EQ(digest(loaded), digest(game)) << testing::PrintToString(differences(game, loaded));
    }
    EXPECT_GT(accepted, 800);
}

TEST(RandomOrders, BreakNothingOnTheFreeRules) {
    for (const std::uint64_t seed : {1, 2}) play_at_random(free_rules(), seed);
}

TEST(RandomOrders, BreakNothingOnEitherDat) {
    SKIP_WITHOUT_CORPUS();
    play_at_random(load_rules(find_data(corpus_file("dat/aok.dat").string())), 4);
    play_at_random(load_rules(find_data(corpus_file("dat/aoc1.0c.dat").string())), 6);
}

}  // namespace
}  // namespace motte
