// Training, research and building by a script's names, and the escrow that saves up for them.
#pragma once

#include "ai/executor/town/placement.h"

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
bool can_build_wall(const Turn& turn, int perimeter, int name, Purse purse);
bool can_build_gate(const Turn& turn, int perimeter, Purse purse);
bool can_afford_whole_wall(const Turn& turn, int perimeter, int name);

// Each does nothing unless it can be done from the free stock.
void train_named(Turn& turn, int name);
void research_named(Turn& turn, int tech);
void build_named(Turn& turn, int name, Quarter quarter);
void build_wall_named(Turn& turn, int perimeter, int name);
void build_gate_if_able(Turn& turn, int perimeter);

// Destroys one of the player's own.
void delete_named(Turn& turn, int name);

}  // namespace motte
