// The computer players of a game.
#pragma once

#include "ai/mind.h"

namespace motte {

struct Minds {
    struct Seat {
        PlayerId player = gaia;
        Mind mind;
    };

    std::vector<Seat> seats;
};
MOTTE_FIELDS(Minds::Seat, player, mind)
MOTTE_FIELDS(Minds, seats)

}  // namespace motte
