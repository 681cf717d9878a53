// A player's state, and the copy of the rules that the player's technologies have changed.
#pragma once

#include "content/rules.h"
#include "core/game_time.h"

namespace motte {

// The original's numbering.
enum class Diplomacy : std::uint8_t { Ally = 0, Neutral = 1, Enemy = 3 };
enum class TechStatus : std::uint8_t { Open, Queued, Done };
enum class Fate : std::uint8_t { Playing, Won, Defeated };

struct Statistics {
    Goods gathered{};
    std::array<Tick, 4> age_began{0, -1, -1, -1};  // -1 until it does.
    int kills = 0;
    int losses = 0;
    Fixed value_destroyed;
    Fixed value_researched;
    int tiles_explored = 0;
};
MOTTE_FIELDS(Statistics, gathered, age_began, kills, losses, value_destroyed, value_researched, tiles_explored)

struct Player {
    std::int16_t civ = 0;
    std::uint8_t team = 0;
    Fate fate = Fate::Playing;
    std::array<Diplomacy, max_players + 1> diplomacy{};
    Resources resources{};
    std::vector<TechStatus> techs;       // By TechId.
    std::vector<TechId> completed;       // In order: replaying them rebuilds the PlayerRules.
    std::vector<std::uint8_t> explored;  // For each tile, 1 once seen.
    Tick last_alarm = -1;
    Statistics statistics;
};
MOTTE_FIELDS(Player, civ, team, fate, diplomacy, resources, techs, completed, explored, last_alarm, statistics)

struct TechTerms {
    Goods price{};
    Fixed time;
    bool disabled = false;
};

struct PlayerRules {
    UnitTable units;
    std::vector<TechTerms> techs;
};

}  // namespace motte
