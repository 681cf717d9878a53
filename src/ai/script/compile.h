// From a .per file, and those that it loads, to a Script.
#pragma once

#include "ai/script/lobby.h"
#include "ai/script/origin.h"
#include "ai/script/script.h"
#include "core/error.h"
#include "core/random.h"

namespace motte {

// A form of the script as its author wrote it.
struct ScriptSpot {
    std::string file;
    TextPlace place;
    int last_line = 0;
    std::string text;  // On one line, without comments.
};

// For the author's tools. They are no part of a game, so that editing a comment changes no digest.
struct ScriptNotes {
    std::vector<ScriptSpot> rules;         // For each of Script::rules.
    std::vector<ScriptSpot> instructions;  // For each of Script::code.
};

// `load-random` draws from `random`. The first fault is a DataError with its file, line and column.
Script compile_script(const ScriptOrigin& origin, const Lobby& lobby, Random& random, ScriptNotes* notes = nullptr);

// The first use of each `up-` command, in every file that the script might load.
std::vector<ScriptSpot> userpatch_commands_in(const ScriptOrigin& origin);

}  // namespace motte
