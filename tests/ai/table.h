// A match in which the test seats the computer players itself, so that it can look into their minds.
#pragma once

#include <gtest/gtest.h>

#include "ai/mind.h"
#include "content/load.h"
#include "files/files.h"
#include "game/game.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"
#include "support/temp_folder.h"

namespace motte {

inline std::shared_ptr<const Rules> free_rules_for_ai() {
    static const std::shared_ptr<const Rules> rules = load_rules(find_data("free"));
    return rules;
}

struct Table {
    Game game;
    std::vector<Mind> minds;
    std::vector<Command> commands;  // Those of player 1's that were obeyed.
    int refusals = 0;
    RuleTrace trace{.player = gaia};

    // Britons, blue, against Franks, red, neither of whom is played yet.
    explicit Table(Setup setup = {.map = "blank", .size = 64, .victory = Victory::None},
                   std::shared_ptr<const Rules> rules = free_rules_for_ai()) {
        if (setup.players.empty()) setup.players = {{.civ = 1}, {.civ = 2}};
        game = new_game(std::move(rules), std::move(setup));
    }

    void seat_file(PlayerId player, const std::filesystem::path& script) {
        Setup setup = game.setup;
        setup.players[player - 1].controller = Controller::Computer;
        setup.players[player - 1].script = script.string();
        minds.push_back(make_mind(game.world, setup, player));
    }
    void seat_steward(PlayerId player) { seat_file(player, {}); }
    void seat(std::string_view script, PlayerId player = 1) {
        const TempFolder folder;
        write_text_file(folder.path / "test.per", script);
        seat_file(player, folder.path / "test.per");
    }

    void spawn(PlayerId player, std::string_view key, int x, int y, int count = 1) {
        for (int i = 0; i < count; ++i) {
            const Spawn order{unit_by_key(*game.world.rules, key), centre_of(Tile{x + i % 4, y + i / 4})};
            ASSERT_EQ(execute(game.world, player, order), Refusal::None) << key;
        }
    }
    void stock(int food, int wood, int stone, int gold) {
        execute(game.world, 1, Grant{.stock = {fixed(food), fixed(wood), fixed(stone), fixed(gold)}});
    }
    void grant(std::string_view tech) {
        execute(game.world, 1, Grant{.techs = {tech_by_key(*game.world.rules, tech)}});
    }

    // Water over the tiles, inside a beach.
    void flood(TileRect tiles) {
        constexpr TerrainId water = 1;
        constexpr TerrainId beach = 2;
        execute(game.world, gaia,
                Paint{.tiles = overlap(grown(tiles, 1), bounds_of(game.world.map)), .terrain = beach});
        execute(game.world, gaia, Paint{.tiles = tiles, .terrain = water});
    }

    void take_turn(Mind& mind) {
        const auto issue = [&](const Command& command) {
            const Refusal refusal = execute(game.world, mind.lobby.player, command);
            if (refusal != Refusal::None) ++refusals;
            if (refusal == Refusal::None && mind.lobby.player == 1) commands.push_back(command);
            return refusal;
        };
        think(mind, game.world, issue, &trace);
        for (Mind& other : minds)
            if (&other != &mind) confer(mind, other, game.world);
    }
    void run(int seconds) {
        for (const Tick end = game.world.tick + ticks_in(fixed(seconds));
             game.world.tick < end && !game.world.decided;) {
            if (period_ends(game.world.tick, 1000))
                for (Mind& mind : minds) take_turn(mind);
            tick(game);
        }
    }

    const Plans& plans() const { return minds.front().plans; }
    Vec place_of(PlayerId player, std::string_view key) const {
        return position_of(game.world, owned(player, key).at(0));
    }
    int busy_with(ActivityKind work) const {
        int total = 0;
        for (const Entity entity : possessions(game.world, 1))
            if (const Activity* activity = find<Activity>(game.world, entity))
                total += activity->order.kind == work ? 1 : 0;
        return total;
    }
    int goal(int number) const { return minds.front().registers.goals[number - 1]; }

    // Foundations too, and whatever they have been upgraded to.
    std::vector<Entity> owned(PlayerId player, std::string_view key) const {
        std::vector<Entity> found;
        const UnitId type = unit_by_key(*game.world.rules, key);
        for (const Entity entity : possessions(game.world, player))
            if (get<Identity>(game.world, entity).type == type) found.push_back(entity);
        return found;
    }
    int count(PlayerId player, UnitClass unit_class) const {
        int total = 0;
        for (const Entity entity : possessions(game.world, player))
            if (rules_of(game.world, entity).unit_class == unit_class) ++total;
        return total;
    }
    int gathered(Resource good) const { return floor_int(game.world.players[1].statistics.gathered[index_of(good)]); }
};

// Sets strategic numbers, given as "name value" without "sn-", and keeps villagers from exploring.
inline std::string dials(std::initializer_list<std::string> settings) {
    std::string rule = "(defrule (true) => (set-strategic-number sn-percent-civilian-explorers 0)";
    for (const std::string& setting : settings) rule += "(set-strategic-number sn-" + setting + ")";
    return rule + "(disable-self))";
}

inline Table hamlet(int villagers, bool reveal = true) {
    Table table{{.map = "blank", .size = 64, .victory = Victory::None, .reveal = reveal}};
    table.spawn(1, "town_center", 20, 20);
    table.spawn(1, "villager", 24, 18, villagers);
    return table;
}

}  // namespace motte
