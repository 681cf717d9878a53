#include "ai/script/names.h"

#include "ai/script/strategic_numbers.h"

namespace motte {
namespace {

// clang-format off
constexpr auto named_civs = std::to_array<ScriptName>({
    {"gaia", 0}, {"briton", 1}, {"frankish", 2}, {"gothic", 3}, {"teutonic", 4}, {"japanese", 5}, {"chinese", 6},
    {"byzantine", 7}, {"persian", 8}, {"saracen", 9}, {"turkish", 10}, {"viking", 11}, {"mongol", 12}, {"celtic", 13},
    {"spanish", 14}, {"aztec", 15}, {"mayan", 16}, {"hun", 17}, {"korean", 18},
});

constexpr auto named_map_types = std::to_array<ScriptName>({
    {"scenario-map", -1}, {"arabia", 9}, {"archipelago", 10}, {"baltic", 11}, {"black-forest", 12}, {"coastal", 13},
    {"continental", 14}, {"crater-lake", 15}, {"fortress", 16}, {"gold-rush", 17}, {"highland", 18}, {"islands", 19},
    {"mediterranean", 20}, {"migration", 21}, {"rivers", 22}, {"team-islands", 23}, {"scandanavia", 25},
    {"mongolia", 26}, {"yucatan", 27}, {"salt-marsh", 28}, {"arena", 29}, {"king-of-the-hill", 30}, {"oasis", 31},
    {"ghost-lake", 32}, {"nomad", 33}, {"scandinavia", 25},
});

constexpr auto named_map_sizes = std::to_array<ScriptName>({
    {"tiny", 0}, {"small", 1}, {"medium", 2}, {"normal", 3}, {"large", 4}, {"giant", 5},
});

constexpr auto named_difficulties = std::to_array<ScriptName>({
    {"hardest", 0}, {"hard", 1}, {"moderate", 2}, {"easy", 3}, {"easiest", 4},
});

constexpr auto named_players = std::to_array<ScriptName>({
    {"any-ally", -101}, {"any-computer", -102}, {"any-computer-ally", -103}, {"any-computer-enemy", -104},
    {"any-computer-neutral", -105}, {"any-enemy", -106}, {"any-human", -107}, {"any-human-ally", -108},
    {"any-human-enemy", -109}, {"any-human-neutral", -110}, {"any-neutral", -111}, {"every-ally", -201},
    {"every-computer", -202}, {"every-enemy", -203}, {"every-human", -204}, {"every-neutral", -205},
    {"this-any-ally", 101}, {"this-any-computer", 102}, {"this-any-computer-ally", 103},
    {"this-any-computer-enemy", 104}, {"this-any-computer-neutral", 105}, {"this-any-enemy", 106},
    {"this-any-human", 107}, {"this-any-human-ally", 108}, {"this-any-human-enemy", 109},
    {"this-any-human-neutral", 110}, {"this-any-neutral", 111},
});

constexpr auto named_operators = std::to_array<ScriptName>({
    {"<", 0}, {"less-than", 0}, {"<=", 1}, {"less-or-equal", 1}, {">", 2}, {"greater-than", 2}, {">=", 3},
    {"greater-or-equal", 3}, {"==", 4}, {"equal", 4}, {"!=", 5}, {"not-equal", 5},
});

constexpr auto named_settings = std::to_array<ScriptName>({
    {"dark-age", 0}, {"feudal-age", 1}, {"castle-age", 2}, {"imperial-age", 3}, {"post-imperial-age", 105}, {"food", 0},
    {"wood", 1}, {"stone", 2}, {"gold", 3}, {"ability-to-maintain-distance", 0}, {"ability-to-dodge-missiles", 1},
    {"ally", 0}, {"neutral", 1}, {"enemy", 3}, {"low-resources", 1}, {"medium-resources", 2}, {"high-resources", 3},
    {"standard", 0}, {"conquest", 1}, {"time-limit", 2}, {"score", 3}, {"custom", 4}, {"trigger", 0},
});
// clang-format on

struct UniqueIds {
    std::int16_t unit = 0;
    std::int16_t upgrade = 0;
    std::int16_t research = 0;  // The Conquerors' unique technology.
};

// By civilisation, from 1.
constexpr auto unique_ids = std::to_array<UniqueIds>({
    {8, 360, 3},      // Briton
    {281, 363, 83},   // Frankish
    {41, 365, 16},    // Gothic
    {25, 364, 11},    // Teutonic
    {291, 366, 59},   // Japanese
    {73, 362, 52},    // Chinese
    {40, 361, 61},    // Byzantine
    {239, 367, 7},    // Persian
    {282, 368, 9},    // Saracen
    {46, 369, 10},    // Turkish
    {692, 398, 49},   // Viking
    {11, 371, 6},     // Mongol
    {232, 370, 5},    // Celtic
    {771, 60, 440},   // Spanish
    {725, 432, 24},   // Aztec
    {763, 27, 4},     // Mayan
    {755, 2, 21},     // Hun
    {827, 450, 445},  // Korean
});

void add_seat_names(std::vector<ScriptName>& names, const Lobby& lobby) {
    const bool listed = lobby.civ >= 1 && lobby.civ <= std::ssize(unique_ids);
    const UniqueIds unique = listed ? unique_ids[lobby.civ - 1] : UniqueIds{-1, -1, -1};
    const ScriptLine* line = line_with(unique.unit);
    names.insert(names.end(), {{"my-player-number", lobby.player},
                               {"my-civ", lobby.civ},
                               {"my-unique-unit", unique.unit},
                               {"my-elite-unique-unit", line ? line->members[1] : unique.unit},
                               {"my-unique-unit-line", line ? line->value : unique.unit},
                               {"my-unique-unit-upgrade", unique.upgrade},
                               {"my-unique-research", unique.research}});
}

}  // namespace

std::span<const ScriptName> civ_names() { return named_civs; }
std::span<const ScriptName> map_type_names() { return named_map_types; }
std::span<const ScriptName> map_size_names() { return named_map_sizes; }
std::span<const ScriptName> difficulty_names() { return named_difficulties; }

std::vector<ScriptName> predefined_names(const Lobby& lobby) {
    const std::array<std::span<const ScriptName>, 9> tables{unit_names(),    research_names(), named_civs,
                                                            named_map_types, named_map_sizes,  named_difficulties,
                                                            named_players,   named_operators,  named_settings};
    std::vector<ScriptName> names;
    for (const auto table : tables) names.insert(names.end(), table.begin(), table.end());
    for (const ScriptLine& line : script_lines()) names.push_back({line.name, line.value});
    for (const NamedNumber& number : named_numbers()) names.push_back({number.name, number.id});
    add_seat_names(names, lobby);
    return names;
}

}  // namespace motte
