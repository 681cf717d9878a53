// Training, research and building by a script's names, and the escrow that saves up for them.
#pragma once

#include "ai/executor/placement.h"

namespace motte {

enum class Purse : std::uint8_t { Free, WithEscrow };

// Puts aside the script's share of what has been delivered since the last pass.
void update_escrow(Turn& turn);

// The type that the name stands for and that the player may make now, or None.
UnitId available_type(const Turn& turn, int name);

bool can_afford_type(const Turn& turn, int name, Purse purse);
bool can_afford_research(const Turn& turn, int tech, Purse purse);

bool can_train(const Turn& turn, int name, Purse purse);
bool can_research(const Turn& turn, int tech, Purse purse);
bool can_build(const Turn& turn, int name, Purse purse);

// Each does nothing unless it can be done from the free stock.
void train_named(Turn& turn, int name);
void research_named(Turn& turn, int tech);
void build_named(Turn& turn, int name, Quarter quarter);

// Destroys one of the player's own.
void delete_named(Turn& turn, int name);

}  // namespace motte
