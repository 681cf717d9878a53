// A player's state, and the copy of the rules that the player's technologies have changed.
#pragma once

#include "content/rules.h"
#include "core/game_time.h"
#include "sim/components.h"

namespace motte {

// The original's numbering.
enum class Diplomacy : std::uint8_t { Ally = 0, Neutral = 1, Enemy = 3 };
inline constexpr std::array diplomacies{Diplomacy::Ally, Diplomacy::Neutral, Diplomacy::Enemy};
constexpr const char* name_of(Diplomacy stance) { return std::array{"ally", "neutral", "", "enemy"}[index_of(stance)]; }

enum class TechStatus : std::uint8_t { Open, Queued, Done };
enum class Fate : std::uint8_t { Playing, Won, Defeated };

struct TimelineSample {
    Tick tick = 0;
    int civilians = 0;
    int soldiers = 0;
    int losses = 0;  // Units and buildings, so far: a battle is a step in it.
    int score = 0;
};
MOTTE_FIELDS(TimelineSample, tick, civilians, soldiers, losses, score)

struct Statistics {
    Goods gathered{};
    std::array<Tick, 4> age_began{0, -1, -1, -1};  // -1 until it does.
    int kills = 0;
    int losses = 0;
    Fixed value_destroyed;
    Fixed value_researched;
    int tiles_explored = 0;
    int buildings_razed = 0;
    int buildings_lost = 0;
    int conversions = 0;
    int largest_army = 0;
    int most_villagers = 0;
    int castles_built = 0;
    int wonders_built = 0;
    Fixed trade_profit;
    Fixed relic_gold;
    std::array<Goods, max_players + 1> tribute_to{};
    std::vector<TimelineSample> timeline;
};
MOTTE_FIELDS(Statistics, gathered, age_began, kills, losses, value_destroyed, value_researched, tiles_explored,
             buildings_razed, buildings_lost, conversions, largest_army, most_villagers, castles_built, wonders_built,
             trade_profit, relic_gold, tribute_to, timeline)

// A fight that its player has been told of.
struct Alarm {
    Vec at;
    Tick last_blow = 0;
};
MOTTE_FIELDS(Alarm, at, last_blow)

struct Player {
    std::int16_t civ = 0;
    std::uint8_t team = 0;
    Fate fate = Fate::Playing;
    bool resigned = false;
    bool allied_victory = false;  // Will share a victory with allies who say the same.
    PlayerMask eyes_lent_to = 0;  // Others who see what its units see.
    std::array<Diplomacy, max_players + 1> diplomacy{};
    Resources resources{};
    std::vector<TechStatus> techs;       // By TechId.
    std::vector<TechId> completed;       // In order: replaying them rebuilds the PlayerRules.
    std::vector<std::uint8_t> explored;  // For each tile, 1 once seen.
    std::vector<Alarm> alarms;
    Statistics statistics;
};
MOTTE_FIELDS(Player, civ, team, fate, resigned, allied_victory, eyes_lent_to, diplomacy, resources, techs, completed,
             explored, alarms, statistics)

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
