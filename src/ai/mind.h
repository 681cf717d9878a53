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

// Plain data, so that it is saved, copied and hashed with the rest of the game.
struct Mind {
    Lobby lobby;
    Script script;
    Random random;
    Registers registers;
    Atlas atlas;
    Plans plans;
};
MOTTE_FIELDS(Mind, lobby, script, random, registers, atlas, plans)

// Checks a command of the thinking player's and carries it out at once.
using IssueCommand = std::function<Refusal(const Command&)>;

// Loads the seat's script. Throws DataError.
Mind make_mind(const World& world, const Setup& setup, PlayerId player);

// A chat that begins with a number is a taunt, which the script can detect. Other events are ignored.
void hear(Mind& mind, const Event& event);

// One pass of the rules and of the executor. Call it once a game second.
void think(Mind& mind, const World& world, const IssueCommand& issue);

}  // namespace motte
