// What a script can store.
#pragma once

#include <array>
#include <vector>

#include "ai/script/strategic_numbers.h"
#include "content/resources.h"
#include "core/game_time.h"

namespace motte {

inline constexpr int goal_count = 40;
inline constexpr int shared_goal_count = 256;
inline constexpr int timer_count = 10;
inline constexpr int signal_count = 256;
inline constexpr Tick timer_off = -1;

// What set-difficulty-parameter sets, in the numbering of its names.
enum class Skill : std::uint8_t { MaintainDistance, DodgeMissiles };

struct Registers {
    std::array<std::int16_t, goal_count> goals{};  // Goal 1 first.
    std::array<std::int16_t, shared_goal_count> shared_goals{};
    std::array<std::int16_t, strategic_number_count> numbers{};
    std::array<Tick, timer_count> timers{};  // When each runs out; timer 1 first.
    std::int16_t doctrine = -1;
    std::int16_t random_number = 0;
    std::array<std::int16_t, goods.size()> escrow_percent{};
    Goods escrow{};    // The part of the stock that is put aside.
    Goods gathered{};  // By the last pass: escrow takes its share of what has come in since.
    // By the player from whom they came.
    std::array<std::array<int, goods.size()>, max_players + 1> tribute_forgotten{};
    std::array<std::vector<std::int16_t>, max_players + 1> taunts;  // Heard, and not yet acknowledged.
    // For a scenario's triggers: they read the signals and raise the events.
    std::array<bool, signal_count> signals{};
    std::array<bool, signal_count> events{};
    std::array<std::int16_t, 2> clumsiness{100, 100};  // By Skill: 0 is the most skilful.
};
MOTTE_FIELDS(Registers, goals, shared_goals, numbers, timers, doctrine, random_number, escrow_percent, escrow, gathered,
             tribute_forgotten, taunts, signals, events, clumsiness)

Registers initial_registers();

}  // namespace motte
