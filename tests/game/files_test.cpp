// Saves and recordings.
#include "files/files.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "files/delta.h"
#include "game/files/parting.h"
#include "game/files/save.h"
#include "game/snapshot.h"
#include "sim/movement/state.h"
#include "support/data_error.h"
#include "support/scene.h"
#include "support/soak.h"
#include "support/temp_folder.h"

namespace motte {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

Game person_against_computer() {
    return new_game(
        free_rules(),
        {.size = 72, .seed = 5, .players = {{.controller = Controller::Human}, {.controller = Controller::Computer}}});
}

// The person walks a unit about. Keeps a digest of every 625th tick, if asked.
void play_recorded(Game& game, Recorder& recorder, int seconds, std::vector<std::uint64_t>* digests = nullptr) {
    for (Tick left = ticks_in(fixed(seconds)); left > 0; --left) {
        if (game.world.tick % 400 == 0)
            submit(game, blue,
                   Move{{all_with<Body>(game.world)[0], possessions(game.world, blue).back()},
                        point(20, 10 + game.world.tick % 37)});
        recorder.note(game);
        tick(game);
        if (digests != nullptr && game.world.tick % 625 == 0) digests->push_back(digest(game));
    }
}

Game record_to(const fs::path& file, int seconds, std::vector<std::uint64_t>* digests = nullptr) {
    Game game = person_against_computer();
    Recorder recorder{file, game, {}};
    play_recorded(game, recorder, seconds, digests);
    recorder.finish(game);
    EXPECT_EQ(recorder.take_failure(), std::nullopt);
    return game;
}

std::string refusal_of(const fs::path& file, const DataName& data = {}) {
    return data_error_of([&] { load_game(file, free_rules(), data); });
}

void limit_files_to(rlim_t bytes, bool fatally) {
    const rlimit limit{bytes, bytes};
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_FSIZE, &limit);
    setrlimit(RLIMIT_CORE, &no_core);
    std::signal(SIGXFSZ, fatally ? SIG_DFL : SIG_IGN);
}

std::shared_ptr<const Rules> rules_changed_by(const std::function<void(Rules&)>& change) {
    Rules rules = *free_rules();
    change(rules);
    return std::make_shared<const Rules>(std::move(rules));
}

TEST(Saves, HoldTheGameAsItWasWhenTheSaveBegan) {
    const TempFolder folder;
    Game game = person_against_computer();
    for (int step = 0; step < 3000; ++step) tick(game);
    const std::uint64_t then = digest(game);
    const auto rest = prepare_save(folder.path / "a.msav", game, {}, [] { return Thumbnail{2, 1, Bytes(8, 200)}; });
    for (int step = 0; step < 100; ++step) tick(game);
    rest();
    EXPECT_EQ(digest(load_game(folder.path / "a.msav", free_rules(), {})), then);

    const GameFile file = read_game_file("a.msav", read_file(folder.path / "a.msav"));
    EXPECT_EQ(header_of(file).tick, 3000);
    EXPECT_EQ(header_of(file).setup.players.size(), 2U);
    EXPECT_EQ(thumbnail_of(file).rgba, Bytes(8, 200));
}

TEST(Saves, NameTheDataOrTheModThatTheyLack) {
    const TempFolder folder;
    const fs::path file = folder.path / "a.msav";
    prepare_save(file, Scene{}.game, {"empires2.dat", 0xABC, {"Tough militia"}})();
    EXPECT_THAT(refusal_of(file),
                HasSubstr("a.msav: it was made with empires2.dat (checksum 0000000000000abc), but the free set"));
    EXPECT_THAT(refusal_of(file, {"renamed.dat", 0xABC}), HasSubstr("it needs the mod 'Tough militia'"));
    EXPECT_EQ(refusal_of(file, {"renamed.dat", 0xABC, {"Tough militia"}}), "");
}

TEST(Saves, CutShortOrWithAnyBitFlippedAreRefusedByName) {
    const TempFolder folder;
    prepare_save(folder.path / "a.msav", Scene{}.game, {})();
    const Bytes whole = read_file(folder.path / "a.msav");
    const auto refusal = [](const Bytes& bytes) { return data_error_of([&] { read_game_file("a.msav", bytes); }); };
    for (std::size_t at = 0; at < whole.size(); ++at) {
        Bytes flipped = whole;
        flipped[at] ^= 1 << at % 8;
        ASSERT_THAT(refusal(flipped), testing::StartsWith("a.msav")) << at;
        ASSERT_THAT(refusal({whole.begin(), whole.begin() + static_cast<std::ptrdiff_t>(at)}),
                    testing::StartsWith("a.msav"))
            << at;
    }
}

TEST(Saves, AFullDiskOrAKillInMidWriteLeavesTheEarlierSaveWhole) {
    const TempFolder folder;
    const fs::path file = folder.path / "a.msav";
    const Scene earlier;
    prepare_save(file, earlier.game, {})();
    const auto later = prepare_save(file, person_against_computer(), {});
    EXPECT_EXIT((limit_files_to(5000, true), later()), testing::KilledBySignal(SIGXFSZ), "");
    EXPECT_EXIT((limit_files_to(5000, false),
                 std::_Exit(data_error_of(later).find("a.msav: cannot be written") == std::string::npos)),
                testing::ExitedWithCode(0), "");
    EXPECT_EQ(digest(load_game(file, free_rules(), {})), digest(earlier.game));
}

TEST(Saves, OpenUnderRulesWhoseGraphsHaveBeenRearranged) {
    Scene scene;
    scene.add(blue, "town_center", 10, 10);
    const Units workers = scene.add_block(blue, "villager", 14, 10, 1, 2);
    scene.right_click({workers[0]}, scene.add(gaia, "gold_mine", 15.5, 10.5));
    scene.order(blue, Move{{workers[1]}, point(30, 30)});
    scene.run_for(5);

    std::string graphs = read_text_file(free_set_folder() / "rules" / "activities.toml");
    const std::string walk = "start = \"walk\"\nwalk = {";
    graphs.replace(
        graphs.find(walk), walk.size(),
        "start = \"ponder\"\nponder = { if = \"carries_load\", then = \"stroll\", else = \"stroll\" }\nstroll = {");
    const auto later = rules_changed_by([&](Rules& rules) { rules.activities = compile_activities(graphs, "later"); });
    scene.game = restore(later, snapshot(scene.game));
    scene.run_for(45);
    EXPECT_EQ(scene.stock(blue, Resource::Gold), 110);
    EXPECT_LT(scene.distance_to(workers[1], 30, 30), 0.1);
}

TEST(Saves, ValuesThatMakeNoSenseAreRefusedByField) {
    const auto refusal_after = [](const std::function<void(World&, Entity)>& spoil) {
        Scene scene;
        spoil(scene.world, scene.add(blue, "militia", 10, 10));
        return data_error_of([&] { restore(free_rules(), snapshot(scene.game), "a.msav"); });
    };
    EXPECT_EQ(refusal_after([](World& world, Entity unit) { get<Identity>(world, unit).owner = 7; }),
              "a.msav: entities.Identity.value.owner is 7, but must be from 0 to 2");
    EXPECT_EQ(refusal_after([](World& world, Entity unit) { get<Position>(world, unit).at.x = 50_fx; }),
              "a.msav: entities.Position[entity 0]: it is off the map");
    EXPECT_EQ(refusal_after([](World& world, Entity unit) { drop<Activity>(world, unit); }),
              "a.msav: entities.Body[entity 0]: it has no Activity");
    EXPECT_EQ(refusal_after([](World& world, Entity unit) { get<Identity>(world, unit).type = UnitId{349}; }),
              "a.msav: entities.Identity[entity 0]: its player's rules lack that type");
    EXPECT_EQ(refusal_after([](World& world, Entity) { world.tick = 2'000'000'000; }),
              "a.msav: world.tick is 2000000000, but must be from -1 to 1000000000");
    EXPECT_EQ(refusal_after([](World& world, Entity) { world.players[blue].statistics.tiles_explored = 1'000'000; }),
              "a.msav: world.players.statistics.tiles_explored is 1000000, but must be from 0 to 230400");
    Scene scene;
    get<Fixture>(scene.world, scene.add(blue, "house", 10, 10)).known_to = mask_of(5);
    EXPECT_EQ(data_error_of([&] { restore(free_rules(), snapshot(scene.game), "a.msav"); }),
              "a.msav: entities.Fixture.value.known_to is 32, but must be from 0 to 7");

    Scene march;
    march.order(blue, Move{march.add_block(blue, "militia", 5, 5, 3, 3), point(35, 35)});
    march.run_for(1);
    get<March>(march.world, all_with<March>(march.world).front()).pace = 1'000'000_fx;
    EXPECT_THAT(data_error_of([&] { restore(free_rules(), snapshot(march.game), "a.msav"); }),
                testing::EndsWith("it is too fast, or too wide"));
}

TEST(Saves, AWalkerWithNoReachGivesUpATargetThatIsGone) {
    Scene scene;
    const Entity militia = scene.add(blue, "militia", 5, 5);
    const Entity house = scene.add(red, "house", 30, 30);
    scene.order(blue, Move{{militia}, point(30, 5)});
    scene.order(red, Delete{{house}});
    scene.run_for(1);
    Walking& walking = get<Walking>(scene.world, militia);
    walking.target = house;
    walking.stage = Walking::Stage::Unplanned;
    scene.game = restore(free_rules(), snapshot(scene.game));
    scene.run_for(2);
    EXPECT_FALSE(has<Walking>(scene.world, militia));
}

// The checksums are right here, as they would be in a file that someone had tampered with.
TEST(Saves, AStateWithAnyByteChangedIsRefusedOrPlaysOn) {
    Scene scene{{.map = "blank",
                 .size = 24,
                 .victory = Victory::None,
                 .players = {{.civ = 1}, {.controller = Controller::Computer}}}};
    for (const PlayerId player : {blue, red}) {
        const double x = player == blue ? 4 : 20;
        const Entity town_center = scene.add(player, "town_center", x, 4);
        scene.right_click(scene.add_block(player, "villager", x, 8, 2, 1), scene.add(gaia, "oak", x + 0.5, 9.5));
        scene.right_click({scene.add(player, "villager", x, 7)}, town_center);
        scene.order(player, Train{town_center, scene.type("villager")});
        scene.order(player, Build{{scene.add(player, "villager", x, 11)}, scene.type("house"), point(x, 12)});
        for (const char* kind : {"archer", "knight", "monk"})
            scene.order(player,
                        AttackMove{scene.add_block(player, kind, x, 15 + kind[0] % 5, 2, 2), point(24 - x, 18)});
    }
    scene.run_for(5);
    const Bytes whole = snapshot(scene.game);
    // Most of a state is zeros, which say least.
    std::vector<std::size_t> places;
    for (std::size_t at = 1; at < whole.size(); ++at)
        if (whole[at] != 0 || whole[at - 1] != 0) places.push_back(at);

    Random random = seeded_random(1);
    const int rounds = 100 * soak_minutes(12);
    int refused = 0;
    for (int round = 0; round < rounds; ++round) {
        Bytes changed = whole;
        const std::size_t at = places[random_below(random, static_cast<int>(places.size()))];
        changed[at] ^= random_between(random, 1, round % 2 == 0 ? 3 : 255);
        const auto play_on = [&] {
            Game game = restore(free_rules(), changed);
            for (int step = 0; step < 70; ++step) tick(game);
        };
        refused += data_error_of(play_on).empty() ? 0 : 1;
    }
    EXPECT_GT(refused, rounds / 10);
    EXPECT_LT(refused, rounds * 9 / 10);
}

TEST(Saves, TheSampleOfEachFormatVersionOpensAndPlaysOn) {
    for (std::uint32_t version = 1; version <= format_version; ++version) {
        const fs::path sample =
            fs::path{MOTTE_SOURCE_DIR "/tests/game/samples"} / ("version-" + std::to_string(version));
        Game game = load_game(fs::path{sample}.replace_extension(save_extension), free_rules(), {});
        EXPECT_EQ(game.world.tick, ticks_in(16_fx * 60));
        const Goods gathered = game.world.players[blue].statistics.gathered;
        for (Tick left = ticks_in(60_fx); left > 0; --left) tick(game);
        EXPECT_GT(total_of(game.world.players[blue].statistics.gathered), total_of(gathered) + 200_fx);

        Playback playback =
            begin_playback(free_rules(), read_recording(fs::path{sample}.replace_extension(recording_extension), {}));
        const Tick first = playback.game.world.tick;
        while (step(playback)) {
        }
        EXPECT_EQ(playback.game.world.tick - first, ticks_in(60_fx));
        EXPECT_EQ(playback.game.world.players[blue].statistics.gathered, gathered);
    }
}

TEST(Recordings, AnySeekForwardsOrBackLandsOnTheGameAsItWasPlayed) {
    const TempFolder folder;
    std::vector<std::uint64_t> digests;
    const Game game = record_to(folder.path / "a.mrec", 400, &digests);
    Playback playback = begin_playback(free_rules(), read_recording(folder.path / "a.mrec", {}));
    for (const int place : {0, 28, 3, 4, 23, 24, 1, 29, 34, 35, 38}) {
        seek(playback, (place + 1) * 625);
        EXPECT_EQ(digest(playback.game), digests[place]) << place;
    }
    seek(playback, 0);
    while (step(playback)) {
    }
    EXPECT_EQ(digest(playback.game), digest(game));
    EXPECT_EQ(playback.diverged_at, std::nullopt);
    const FileChunk* whole = find_chunk(playback.recording->file, ChunkKind::State);
    EXPECT_LT(find_chunk(playback.recording->file, ChunkKind::StateDelta)->stored_size, whole->stored_size / 2);
}

TEST(Recordings, AnEndlessChainOfDeltasIsRefused) {
    const TempFolder folder;
    const fs::path file = folder.path / "a.mrec";
    const Game game = record_to(file, 1);
    Bytes bytes = read_file(file);
    for (int count = 0; count < most_deltas_in_a_row; ++count)
        write_chunk(bytes, ChunkKind::StateDelta, game.world.tick, {});
    write_file(file, bytes);
    EXPECT_THAT(refusal_of(file), testing::ContainsRegex("a.mrec, offset [0-9]+: more than 64 states in a row"));
}

TEST(Recordings, OneOfALoadedGameBeginsWhereThatDid) {
    const TempFolder folder;
    record_to(folder.path / "a.mrec", 11);
    Game game = load_game(folder.path / "a.mrec", free_rules(), {});
    Recorder recorder{folder.path / "b.mrec", game, {}};
    play_recorded(game, recorder, 30);
    recorder.finish(game);
    Playback playback = begin_playback(free_rules(), read_recording(folder.path / "b.mrec", {}));
    EXPECT_EQ(playback.game.world.tick, ticks_in(11_fx));
    while (step(playback)) {
    }
    EXPECT_EQ(digest(playback.game), digest(game));
    EXPECT_EQ(playback.diverged_at, std::nullopt);
}

TEST(Recordings, AKillOrAFullDiskLosesOnlyTheEndAndTheGameCanBeResumed) {
    const TempFolder folder;
    record_to(folder.path / "whole.mrec", 70);
    const auto whole = read_recording(folder.path / "whole.mrec", {});
    const FileChunk& torn = whole->keyframes[3];
    const fs::path file = folder.path / "a.mrec";
    const auto record_until_full = [&](bool fatally) {
        limit_files_to(torn.offset + torn.stored_size / 2, fatally);
        Game game = person_against_computer();
        Recorder recorder{file, game, {}};
        play_recorded(game, recorder, 70);
        recorder.finish(game);
        std::_Exit(recorder.take_failure().value_or("").find("a.mrec: cannot be written") == std::string::npos);
    };
    const auto expect_resumable = [&] {
        EXPECT_TRUE(read_recording(file, {})->file.cut_short);
        EXPECT_EQ(digest(load_game(file, free_rules(), {})), digest(game_at_keyframe(free_rules(), *whole, 3)));
    };
    EXPECT_EXIT(record_until_full(true), testing::KilledBySignal(SIGXFSZ), "");
    expect_resumable();
    EXPECT_EXIT(record_until_full(false), testing::ExitedWithCode(0), "");
    expect_resumable();

    Bytes flipped = whole->file.bytes;
    flipped[torn.offset + 5] ^= 4;
    write_file(file, flipped);
    EXPECT_THAT(refusal_of(file), testing::ContainsRegex("a.mrec, offset [0-9]+: the file is damaged"));
}

TEST(Recordings, UnderLaterRulesPlaybackSaysWhenItDivergedAndKeepsToTheKeyframes) {
    const TempFolder folder;
    const Game game = record_to(folder.path / "a.mrec", 70);
    const auto slower = rules_changed_by([](Rules& rules) {
        for (CivRules& civ : rules.civs)
            civ.tree.push_back({.unit_class = UnitClass::Villager, .attribute = Attribute::Speed, .amount = 0.5_fx});
    });
    Playback playback = begin_playback(slower, read_recording(folder.path / "a.mrec", {}));
    while (step(playback)) {
    }
    EXPECT_EQ(playback.diverged_at, ticks_in(20_fx));
    EXPECT_EQ(digest(playback.game), digest(game));
}

TEST(Recordings, TakingOverSeatsThePersonAndLetsTheComputerPlayTheRest) {
    const TempFolder folder;
    record_to(folder.path / "a.mrec", 10);
    Game game = begin_playback(free_rules(), read_recording(folder.path / "a.mrec", {}), 1).game;
    const int before = population(game.world, red);
    take_over(game, red);
    for (Tick left = ticks_in(90_fx); left > 0; --left) tick(game);
    EXPECT_EQ(game.setup.players[1].controller, Controller::Human);
    EXPECT_EQ(population(game.world, red), before);
    EXPECT_GT(population(game.world, blue), before);
}

TEST(Recordings, AgesAndBattlesAreMarked) {
    const TempFolder folder;
    Scene scene;
    Recorder recorder{folder.path / "a.mrec", scene.game, {}};
    for (int second = 0; second < 125; ++second) {
        if (second == 10) scene.order(red, Grant{.techs = {scene.tech("feudal_age")}});
        for (int file = 0; second == 62 && file < 16; ++file)
            scene.order(file % 2 == 0 ? blue : red,
                        Spawn{scene.type(file % 2 == 0 ? "knight" : "archer"), point(10 + file, 10)});
        for (int step = 0; step < 63; ++step) {
            recorder.note(scene.game);
            scene.step();
        }
    }
    recorder.finish(scene.game);
    const auto marks = milestones_of(begin_playback(free_rules(), read_recording(folder.path / "a.mrec", {})));
    ASSERT_EQ(marks.size(), 2U);
    EXPECT_EQ(std::tuple(marks[0].kind, marks[0].tick, marks[0].player), std::tuple(Milestone::Kind::Age, 630, red));
    EXPECT_EQ(marks[1].kind, Milestone::Kind::Battle);
    EXPECT_NEAR(to_double(seconds_in(marks[1].tick)), 60, 1);
}

// Two machines' recordings of one game, in which something befalls the second at a tick.
std::optional<Parting> parting_after(const std::function<void(Scene&, Entity)>& mishap) {
    const TempFolder folder;
    for (const char* name : {"a.mrec", "b.mrec"}) {
        Scene scene;
        const Entity soldier = scene.add(blue, "militia", 10, 10);
        Recorder recorder{folder.path / name, scene.game, {}};
        while (scene.world.tick < 4000) {
            if (name[0] == 'b' && scene.world.tick == 1777) mishap(scene, soldier);
            recorder.note(scene.game);
            scene.step();
        }
        recorder.finish(scene.game);
    }
    return find_parting(free_rules(), read_recording(folder.path / "a.mrec", {}),
                        read_recording(folder.path / "b.mrec", {}));
}

TEST(Diff, NamesTheFirstTickTheEntityTheFieldAndBothValues) {
    EXPECT_FALSE(parting_after([](Scene&, Entity) {}));

    const auto ordered =
        parting_after([](Scene& scene, Entity unit) { scene.order(blue, SetStance{{unit}, Stance::NoAttack}); });
    ASSERT_TRUE(ordered);
    EXPECT_EQ(std::pair(ordered->agreed_at, ordered->tick), std::pair(std::optional{1777}, 1778));
    EXPECT_THAT(ordered->differences, testing::Contains("entities.Fighter[entity 0].value.stance: 0 != 3"));
    EXPECT_THAT(ordered->differences, testing::Contains("entities.Watching[entity 0]: present != absent"));

    const auto corrupted =
        parting_after([](Scene& scene, Entity unit) { get<Health>(scene.world, unit).hit_points = 39_fx; });
    ASSERT_TRUE(corrupted);
    EXPECT_EQ(std::pair(corrupted->agreed_at, corrupted->tick), std::pair(std::optional{1250}, 2500));
    EXPECT_THAT(corrupted->differences, testing::ElementsAre("entities.Health[entity 0].value.hit_points: 40 != 39"));
}

TEST(Deltas, GiveBackAnyEditOfAnyBytes) {
    Random random = seeded_random(7);
    for (int round = 0; round < 60; ++round) {
        Bytes base(random_below(random, round * 100 + 1));
        for (std::uint8_t& byte : base) byte = random_below(random, 1 + round % 5 * 60);
        Bytes changed = base;
        for (int edit = random_below(random, 6); edit > 0; --edit) {
            const auto at = changed.begin() + random_below(random, static_cast<int>(changed.size()) + 1);
            const int length = random_below(random, 80);
            edit % 2 == 0 ? changed.insert(at, length, edit)
                          : changed.erase(at, at + std::min<std::ptrdiff_t>(length, changed.end() - at));
        }
        const Bytes delta = delta_between(base, changed);
        ByteReader in{"delta", delta};
        ASSERT_EQ(apply_delta(base, in, 1 << 20), changed);
        EXPECT_LT(delta.size(), 700U);
    }
}

}  // namespace
}  // namespace motte
