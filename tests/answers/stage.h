// The ground on which a known answer is played: homes along the edges, open grass, and a sea in one corner.
#pragma once

#include "answers/cases.h"
#include "sim/lifecycle.h"
#include "support/scene.h"

namespace motte {

inline constexpr PlayerId ally = 3;
inline constexpr int shore_x = 44;
inline const Vec field = point(20, 36);
inline const Vec sea = point(54, 40);

// A case, and the rules that it is tried on.
struct Trial : Case {
    std::shared_ptr<const Rules> rules;

    [[nodiscard]] bool says(std::string_view words) const { return situation.find(words) != std::string::npos; }
};

struct Stage : Scene {
    explicit Stage(const Trial& trial, bool reveal = true) : Scene{setup_for(trial, reveal), trial.rules} {
        const int size = world.map.size;
        execute(world, gaia, Paint{.tiles = {{shore_x - 1, 23}, {size, size}}, .terrain = TerrainId{2}});
        execute(world, gaia, Paint{.tiles = {{shore_x, 24}, {size, size}}, .terrain = TerrainId{1}});
        settle(blue, trial.first, point(6, 6));
        settle(red, trial.second, point(38, 6));
        if (player_count(world) == ally) settle(ally, {}, point(6, 58));
    }

    [[nodiscard]] const UnitRules& figures_of(int type, PlayerId player = blue) const {
        return *find_rules(world, rightful_owner(world, player, id_of(type)), id_of(type));
    }
    [[nodiscard]] bool floats(int type) const { return !admits(terrains_for(*world.rules, figures_of(type)), 0); }
    // The middle of the action for that type: a Dock's is against the shore.
    [[nodiscard]] Vec place_for(int type) const {
        if (!floats(type)) return field;
        return figures_of(type).kind == UnitKind::Building ? point(shore_x + 1.5, 40.5) : sea;
    }

    // It picks no fights.
    Entity place(PlayerId player, int type, Vec at) {
        EXPECT_EQ(execute(world, player, Spawn{id_of(type), at}), Refusal::None) << type;
        const Entity entity = world.events.back().entity;
        if (player != gaia) execute(world, player, SetStance{{entity}, Stance::NoAttack});
        return entity;
    }
    // Just touching the side of the tiles that is away from the sea, and then the other side.
    Units place_beside(TileRect tiles, int type, int count) {
        constexpr int most_in_line = 7;
        Units units;
        for (int index = 0; index < count; ++index) {
            const double x = index < most_in_line ? tiles.begin.x - 0.26 : tiles.end.x + 0.26;
            units.push_back(place(blue, type, point(x, tiles.begin.y + 0.3 + 0.55 * (index % most_in_line))));
        }
        return units;
    }
    // Blue's first building of the type.
    [[nodiscard]] Entity own(int type) const {
        for (const Entity entity : possessions(world, blue))
            if (serves_as(world, entity, id_of(type))) return entity;
        throw std::invalid_argument{"blue owns no " + std::to_string(type)};
    }
    void garrison(const Units& units, Entity host) {
        order(blue, Target{units, host, ActivityKind::Garrison});
        run_until([&] { return has<Garrison>(world, host); });
    }

    void wait_for(EventKind kind, double most_seconds = 600) {
        run_until([&] { return happened(kind); }, most_seconds);
    }
    [[nodiscard]] bool happened(EventKind kind) const {
        return std::ranges::count(world.events, kind, &Event::kind) > 0;
    }
    [[nodiscard]] double now() const { return to_double(seconds_in(world.tick)); }
    // What blue is short of the stock that it began with.
    [[nodiscard]] Figures spent() const {
        Figures figures;
        for (const Resource good : goods) figures[good_names[index_of(good)]] = ample - stock(blue, good);
        return figures;
    }

    static UnitId id_of(int type) { return static_cast<UnitId>(type); }
    static constexpr int ample = 20'000;

private:
    static Setup setup_for(const Trial& trial, bool reveal) {
        const auto seat = [](int civ, std::uint8_t team) {
            return PlayerSetup{.civ = static_cast<std::int16_t>(civ), .team = team};
        };
        Setup setup{.map = "blank",
                    .size = trial.says("map 120x120") ? 120 : 64,
                    .victory = trial.says("Standard victory") ? Victory::Standard : Victory::None,
                    .reveal = reveal,
                    .players = {seat(trial.first.civ, 1), seat(trial.second.civ, 2)}};
        if (trial.first.ally || trial.says("an all"))
            setup.players.push_back(seat(trial.first.ally.value_or(trial.first.civ), 1));
        return setup;
    }

    void settle(PlayerId player, const CaseSeat& seat, Vec home) {
        place(player, 109, home);
        Vec next = home + point(0, 8);
        for (const int type : seat.built) {
            place(player, type, floats(type) ? point(shore_x + 1.5, 30.5) : next);
            next.x += 6_fx;
        }
        for (const int tech : seat.techs) execute(world, player, Grant{.techs = {static_cast<TechId>(tech)}});
        execute(world, player, Grant{.stock = {fixed(ample), fixed(ample), fixed(ample), fixed(ample)}});
    }
};

// A kind of situation: its words, with # for each number, and how to play it and take its figures.
struct Situation {
    std::string_view words;
    Figures (*play)(const Trial& trial, const Numbers& numbers);
};
std::vector<Situation> situations_of_war();
std::vector<Situation> situations_of_peace();

}  // namespace motte
