// The two rings of wall round the town. Perimeters are numbered 1 and 2, as scripts do.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Of the rings at that distance, takes the one that forest, water and the map's edge close the most.
void plan_perimeter(Turn& turn, int perimeter);

// All 0 for a ring that is not planned.
struct WallSurvey {
    int percent_closed = 0;
    int percent_unseen = 0;
    int pieces_lacking = 0;
    int gates = 0;
};
WallSurvey survey_wall(const Turn& turn, int perimeter);

// Until the ring has a gate, the place for one is left open, so that the town is never shut in.
bool has_room_for_wall(const Turn& turn, int perimeter, UnitId wall);
bool has_room_for_gate(const Turn& turn, int perimeter);

// Lays one stretch, nearest the enemy first. Does nothing while much is still unbuilt.
void build_wall(Turn& turn, int perimeter, UnitId wall, int most_pieces);
// One for each side, at most.
void build_gate(Turn& turn, int perimeter);

}  // namespace motte
