// A situation on flat grass, played by real orders on the free rules. Blue and red are enemies, and neither thinks.
#pragma once

#include <gtest/gtest.h>

#include "content/load.h"
#include "core/decimal.h"
#include "game/game.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "sim/sight/knowledge.h"

namespace motte {

inline constexpr PlayerId blue = 1;
inline constexpr PlayerId red = 2;

// GoogleTest finds these by name.
inline void PrintTo(Fixed value, std::ostream* out) {
    *out << to_double(value);
}  // NOLINT(readability-identifier-naming)
inline void PrintTo(Refusal value, std::ostream* out) {
    *out << describe(value);
}  // NOLINT(readability-identifier-naming)

inline Vec point(double x, double y) { return {to_fixed(x), to_fixed(y)}; }

inline const std::shared_ptr<const Rules>& free_rules() {
    static const std::shared_ptr<const Rules> rules = load_rules(find_data("free"));
    return rules;
}

// Franks against Saracens: neither has a bonus that touches the first two ages on land, farm technologies aside.
inline Setup scene_setup(bool reveal = true, Victory victory = Victory::None) {
    return {.map = "blank", .size = 48, .victory = victory, .reveal = reveal, .players = {{.civ = 2}, {.civ = 9}}};
}

struct Scene {
    Game game;
    World& world = game.world;
    std::vector<Event> events;  // All since the start.

    explicit Scene(const Setup& setup = scene_setup(), const std::shared_ptr<const Rules>& rules = free_rules())
        : game{new_game(rules, setup)} {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    [[nodiscard]] UnitId type(std::string_view key) const {
        const UnitId id = unit_by_key(*world.rules, key);
        if (id == UnitId::None) throw std::invalid_argument{"no unit " + std::string{key}};
        return id;
    }
    [[nodiscard]] TechId tech(std::string_view key) const { return tech_by_key(*world.rules, key); }

    Entity add(PlayerId player, std::string_view key, double x, double y) {
        EXPECT_EQ(execute(world, player, Spawn{type(key), point(x, y)}), Refusal::None) << key;
        return world.events.back().entity;
    }
    Units add_block(PlayerId player, std::string_view key, double x, double y, int columns, int rows) {
        Units units;
        for_each_tile({{0, 0}, {columns, rows}},
                      [&](Tile place) { units.push_back(add(player, key, x + 0.6 * place.x, y + 0.6 * place.y)); });
        return units;
    }
    void grant(PlayerId player, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys)
            EXPECT_EQ(execute(world, player, Grant{.techs = {tech(key)}}), Refusal::None) << key;
    }
    void enrich(PlayerId player) { execute(world, player, Grant{.stock = {5000_fx, 5000_fx, 5000_fx, 5000_fx}}); }

    void order(PlayerId player, const Command& command) { EXPECT_EQ(submit(game, player, command), Refusal::None); }
    void right_click(const Units& units, Entity target) { order(owner_of(world, units[0]), Target{units, target}); }

    void step() {
        tick(game);
        events.insert(events.end(), world.events.begin(), world.events.end());
    }
    void run_for(double seconds) {
        for (Tick left = ticks_in(to_fixed(seconds)); left > 0; --left) step();
    }
    // The seconds that it took; a failure if it did not happen in time.
    template <class Happened>
    double run_until(const Happened& happened, double most_seconds = 600) {
        const Tick start = world.tick;
        const auto seconds = [&] { return to_double(seconds_in(world.tick - start)); };
        bool has_happened = false;
        while (!has_happened && seconds() < most_seconds) {
            step();
            has_happened = happened();
        }
        EXPECT_TRUE(has_happened) << "not within " << most_seconds << " s";
        return seconds();
    }

    [[nodiscard]] double stock(PlayerId player, Resource good) const {
        return to_double(resource(world, player, good));
    }
    [[nodiscard]] bool alive(Entity entity) const { return has<Health>(world, entity); }
    [[nodiscard]] double hit_points(Entity entity) const {
        return alive(entity) ? to_double(get<Health>(world, entity).hit_points) : 0;
    }
    [[nodiscard]] double carried_by(Entity unit) const {
        return has<Load>(world, unit) ? to_double(get<Load>(world, unit).amount) : 0;
    }
    [[nodiscard]] double distance_to(Entity unit, double x, double y) const {
        return to_double(distance(position_of(world, unit), point(x, y)));
    }
    [[nodiscard]] int count(EventKind kind) const {
        return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
    }
    [[nodiscard]] Entity latest(EventKind kind) const {
        const auto found =
            std::find_if(events.rbegin(), events.rend(), [&](const Event& event) { return event.kind == kind; });
        return found != events.rend() ? found->entity : Entity::None;
    }
};

}  // namespace motte
