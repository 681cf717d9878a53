// The plan of the village. Its fields lie before the Town Center, where they hide nothing on screen; houses and halls
// stand behind and beside it, with lanes between; and a green is kept for the soldiers.
#pragma once

#include "ai/executor/turn.h"

namespace motte {

// Where sheep wait.
Vec pasture_of(const Turn& turn);
// Where soldiers wait.
Vec green_of(const Turn& turn);

// Places for a farm of this width, in rows round each Town Center and Mill. Some may be taken.
std::vector<TileRect> farm_plots(const Turn& turn, int width);

// The green and the square round the Town Center, where nothing is built.
std::array<TileRect, 2> commons_of(const Turn& turn);
// Where only farms are built.
std::vector<TileRect> fields_of(const Turn& turn);

}  // namespace motte
