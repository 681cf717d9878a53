// A sitting for one situation at a time.
#pragma once

#include "ui/sitting.h"

namespace motte {

constexpr Vec spot(int x, int y) { return centre_of(Tile{x, y}); }

// Open grass, all in sight, with the view on its middle. Things are put there before the hands start.
struct Field : Sitting {
    explicit Field(Point size = {1280, 720}, Controller first = Controller::Human)
        : Sitting{{.map = "blank",
                   .size = 60,
                   .victory = Victory::None,
                   .reveal = true,
                   .players = {{.controller = first, .civ = 1}, {.civ = 2}}},
                  size} {
        enter_game(shell, new_game(rules, shell.setup));
        set_stock(1000);
    }

    Entity put(std::string_view key, Vec at, PlayerId player = 1) {
        EXPECT_EQ(execute(battle.game.world, player, Spawn{type(key), at}), Refusal::None) << key;
        return all_with<Identity>(world).back();
    }
    void grant(std::initializer_list<std::string_view> techs) {
        for (const std::string_view key : techs)
            EXPECT_EQ(execute(battle.game.world, 1, Grant{.techs = {tech_by_key(*rules, key)}}), Refusal::None) << key;
    }
    void flood(TileRect tiles) { execute(battle.game.world, 1, Paint{tiles, TerrainId{1}}); }
    void set_stock(int amount) {
        Grant grant;
        grant.stock.fill(fixed(amount));
        execute(battle.game.world, 1, grant);
    }
    void box(Vec left, Vec right, Modifiers modifiers = {}) {
        drag(to_screen(battle.camera, left) - Point{0, 120}, to_screen(battle.camera, right) + Point{0, 120},
             MouseButton::Left, modifiers);
    }
    const Order& order_of(Entity unit) {
        wait(0.1);
        return get<Activity>(world, unit).order;
    }
    std::size_t queued_at(Entity building) {
        wait(0.1);
        return has<Production>(world, building) ? get<Production>(world, building).queue.size() : 0;
    }
    Vec looking_at() const { return from_plane(battle.camera.centre); }
};

}  // namespace motte
