// The language's facts and actions: one row each gives the compiler its parameters and the interpreter its meaning.
// A snapshot stores a word's place in its table, so add new ones at the end.
#pragma once

#include <span>
#include <string_view>

#include "ai/script/script.h"
#include "core/ids.h"

namespace motte {

struct Turn;

struct ScriptWord {
    std::string_view name;
    // A letter for each: c comparison, e signal or event, g goal, G shared goal, k strategic number, m resource, n any
    // value, p player, r research, s string, t timer, u unit or building, w perimeter. The interpreter does the
    // comparing for a fact that ends in "cn", and the work of wildcards for any word that begins with "p": `ask` gives
    // the figure, and `ask` and `act` are given one real player.
    std::string_view parameters;
    // A fact gives its figure, or whether it holds. An action with no `act` does nothing in the original either.
    int (*ask)(Turn& turn, const ScriptArguments& arguments) = nullptr;
    void (*act)(Turn& turn, const ScriptArguments& arguments) = nullptr;
};

// For a word that begins with a player.
inline PlayerId seat_in(const ScriptArguments& arguments) { return static_cast<PlayerId>(arguments[0]); }

std::span<const ScriptWord> fact_words();
std::span<const ScriptWord> action_words();

}  // namespace motte
