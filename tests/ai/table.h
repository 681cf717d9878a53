// A match in which the test seats the computer players itself, so that it can look into their minds.
#pragma once

#include <gtest/gtest.h>

#include "ai/mind.h"
#include "content/load.h"
#include "files/files.h"
#include "game/game.h"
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
    int refusals = 0;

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
    void seat(std::string_view script) {
        const TempFolder folder;
        write_text_file(folder.path / "test.per", script);
        seat_file(1, folder.path / "test.per");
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

    void run(int seconds) {
        for (const Tick end = game.world.tick + ticks_in(fixed(seconds));
             game.world.tick < end && !game.world.decided;) {
            if (period_ends(game.world.tick, 1000))
                for (Mind& mind : minds)
                    think(mind, game.world, [&](const Command& command) {
                        const Refusal refusal = execute(game.world, mind.lobby.player, command);
                        if (refusal != Refusal::None) ++refusals;
                        return refusal;
                    });
            tick(game);
        }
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

}  // namespace motte
