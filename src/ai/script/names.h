// The names that every script knows. Each stands for a number.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "ai/script/lobby.h"

namespace motte {

struct ScriptName {
    std::string_view name;
    std::int16_t value = 0;
};

// A unit and its upgrades.
struct ScriptLine {
    std::string_view name;
    std::int16_t value = 0;
    std::array<std::int16_t, 5> members{};  // 0 after the last.
};

// In the numbering of the operators' names.
enum class Comparison : std::uint8_t { Less, LessOrEqual, Greater, GreaterOrEqual, Equal, NotEqual };

// The first of each run of player wildcards.
inline constexpr int any_ally = -101;
inline constexpr int every_ally = -201;
inline constexpr int this_any_ally = 101;

// Counting facts take this plus a class's number.
inline constexpr int first_class_name = 900;

std::span<const ScriptName> unit_names();
std::span<const ScriptName> research_names();
std::span<const ScriptName> civ_names();
std::span<const ScriptName> map_type_names();
std::span<const ScriptName> map_size_names();
std::span<const ScriptName> difficulty_names();
std::span<const ScriptLine> script_lines();

// The line with this value, or null.
const ScriptLine* line_named(int value);
// The line that the unit belongs to, or null.
const ScriptLine* line_with(int unit);

// All of them, with those that depend on the seat, such as my-unique-unit.
std::vector<ScriptName> predefined_names(const Lobby& lobby);

}  // namespace motte
