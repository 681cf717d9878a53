// A computer player. Its script decides what to train, research and build; its executor, steered by the script's
// strategic numbers, decides where things stand, who gathers what, and how to explore and fight.
#pragma once

#include <functional>

#include "ai/executor/plans.h"
#include "ai/interpreter/registers.h"
#include "ai/script/lobby.h"
#include "ai/script/script.h"
#include "content/setup.h"
#include "core/random.h"
#include "sim/commands.h"
#include "sim/events.h"

namespace motte {

struct ScriptNotes;   // ai/script/compile.h
struct ScriptOrigin;  // ai/script/origin.h

// Plain data, so that it is saved, copied and hashed with the rest of the game.
struct Mind {
    Lobby lobby;
    Script script;
    Random random;
    std::int32_t turns = 0;
    Registers registers;
    Atlas atlas;
    Plans plans;
};
MOTTE_FIELDS(Mind, lobby, script, random, turns, registers, atlas, plans)

// Checks a command of the thinking player's and carries it out at once.
using IssueCommand = std::function<Refusal(const Command&)>;

// How one rule fared in one pass.
struct RuleVerdict {
    std::size_t rule = 0;
    std::optional<std::size_t> failed;  // The place in Script::code of the first fact that did not hold.
    std::optional<int> figure;          // What that fact came to, if it is a comparison.
};

// For a script's author: is told of every rule that one player tries.
struct RuleTrace {
    PlayerId player = 1;
    std::function<void(const RuleVerdict&)> note;
};

// Loads the script that the setup names for the seat. Throws DataError.
Mind make_mind(const World& world, const Setup& setup, PlayerId player, ScriptNotes* notes = nullptr);
// For a script from anywhere, such as a scenario.
Mind make_mind(const World& world, const Lobby& lobby, const ScriptOrigin& origin, std::uint64_t seed,
               ScriptNotes* notes = nullptr);

// A chat that begins with a number is a taunt, which the script can detect. An ally's flare is a call for help.
void hear(Mind& mind, const World& world, const Event& event);

// One pass of the rules and of the executor. Call it once a game second.
void think(Mind& mind, const World& world, const IssueCommand& issue, const RuleTrace* trace = nullptr);

// Call it with each other mind after the speaker's turn. All computer players have the shared goals in common, and
// allied ones pass on sightings and calls for help.
void confer(const Mind& speaker, Mind& listener, const World& world);

}  // namespace motte
