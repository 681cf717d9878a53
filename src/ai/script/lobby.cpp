#include "ai/script/lobby.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

#include "ai/script/names.h"
#include "files/files.h"
#include "sim/players/opening.h"

namespace motte {
namespace {

constexpr std::int16_t custom_map_type = 44;
constexpr std::array map_widths{120, 144, 168, 200, 220};  // Anything wider is giant.

// Our maps whose classic counterparts go by other names.
constexpr auto map_kin = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"meadows", "arabia"}, {"open-desert", "arabia"}, {"dense-forest", "black-forest"}, {"inland-sea", "baltic"}});

std::int16_t map_type_of(const std::string& map) {
    std::string name = std::filesystem::path{map}.stem().string();
    std::ranges::replace(name, '_', '-');
    std::ranges::replace(name, ' ', '-');
    for (const auto& [ours, classic] : map_kin)
        if (equal_any_case(ours, name)) name = classic;
    for (const ScriptName& type : map_type_names())
        if (equal_any_case(type.name, name)) return type.value;
    return custom_map_type;
}

std::string symbol_for(std::span<const ScriptName> names, int value) {
    const auto found = std::ranges::find(names, value, &ScriptName::value);
    std::string symbol{found == names.end() ? "custom" : found->name};
    for (char& letter : symbol)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    return symbol;
}

}  // namespace

Lobby lobby_of(const Setup& setup, PlayerId player) {
    const PlayerSetup& seat = setup.players[player - 1];
    Lobby lobby{
        .player = player,
        .civ = seat.civ,
        .level = seat.level,
        .victory = setup.victory,
        .population = static_cast<std::int16_t>(setup.population),
        .map_size = static_cast<std::int16_t>(std::ranges::lower_bound(map_widths, setup.size) - map_widths.begin()),
        .map_type = map_type_of(setup.map),
        .terms = settled_terms(setup.terms)};
    for (const PlayerSetup& other : setup.players) lobby.controllers.push_back(other.controller);
    return lobby;
}

std::vector<std::string> symbols_of(const Lobby& lobby) {
    constexpr std::array victories{"VICTORY-STANDARD",   "VICTORY-CONQUEST", "VICTORY-CUSTOM",
                                   "VICTORY-TIME-LIMIT", "VICTORY-SCORE",    "VICTORY-CUSTOM"};
    constexpr std::array modes{"RANDOM-MAP",       "REGICIDE",    "DEATH-MATCH",
                               "KING-OF-THE-HILL", "WONDER-RACE", "DEFEND-WONDER"};
    constexpr std::array ages{"DARK", "DARK", "FEUDAL", "CASTLE", "IMPERIAL", "POST-IMPERIAL"};
    constexpr std::array stocks{"LOW", "LOW", "MEDIUM", "HIGH"};
    std::vector<std::string> symbols{
        modes[index_of(lobby.terms.mode)],
        fmt::format("{}-AGE-START", ages[index_of(lobby.terms.age)]),
        fmt::format("{}-RESOURCES-START", stocks[index_of(lobby.terms.resources)]),
        symbol_for(map_size_names(), lobby.map_size) + "-MAP",
        lobby.map_type == scenario_map_type ? "SCENARIO-MAP" : symbol_for(map_type_names(), lobby.map_type) + "-MAP",
        victories[index_of(lobby.victory)],
        "DIFFICULTY-" + symbol_for(difficulty_names(), number_of(lobby.level)),
        fmt::format("POPULATION-CAP-{}", std::clamp((lobby.population + 12) / 25 * 25, 25, 200)),
        symbol_for(civ_names(), lobby.civ) + "-CIV"};
    // The manual and the game spell it differently.
    if (std::ranges::count(symbols, "SCANDANAVIA-MAP") > 0) symbols.emplace_back("SCANDINAVIA-MAP");
    if (lobby.terms.lock_teams) symbols.emplace_back("TEAMS-LOCKED");
    return symbols;
}

}  // namespace motte
