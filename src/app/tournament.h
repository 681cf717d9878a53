// motte tournament: plays scripts against each other, two at a time, over maps and seeds.
#pragma once

#include <array>
#include <optional>

#include "app/match_options.h"

namespace motte {

struct TournamentOptions {
    MatchOptions match;  // Its players are the entrants, and its seed is the first.
    std::vector<std::string> maps;
    int seeds = 10;
    int minutes = 120;  // A game that lasts this long is undecided.
    int jobs = 0;       // 0 is one for each core.
    std::string journal;
    bool json = false;
};

// One game. Its arrays are by seat.
struct Bout {
    std::array<int, 2> entrants{};  // Places in the list of players.
    std::string map;
    std::uint64_t seed = 0;

    int winner = -1;  // A seat, or -1.
    int seconds = 0;
    double cpu_seconds = 0;
    std::array<int, 2> civs{};
    std::array<std::array<int, 3>, 2> age_seconds{};  // Feudal, Castle and Imperial; -1 if not reached.
    std::array<double, 2> idle_percent{};             // Of its villagers' time; sheltering counts as idle.
};

// Each pair meets once for each map and seed, and changes seats from one seed to the next. Throws DataError.
std::vector<Bout> play_tournament(const TournamentOptions& options);

// Wilson's 95% interval for a share of successes.
std::array<double, 2> confidence_interval(int successes, int trials);

// As a table, or as JSON.
std::string tournament_report(const TournamentOptions& options, const std::vector<Bout>& bouts);

int run_tournament(const TournamentOptions& options);

}  // namespace motte
