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

// For minds that were read from a file. Throws a DataError that begins with `name`.
void require_sound(const Minds& minds, const World& world, std::string_view name);

}  // namespace motte
