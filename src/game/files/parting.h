// Where two recordings or saves part.
#pragma once

#include "game/files/playback.h"

namespace motte {

struct Parting {
    Tick tick = 0;  // The first at which they are known to differ.
    // The last at which they are known to agree. It is more than one tick earlier when their commands do not explain
    // the difference, as after a desync; and None if they never agree.
    std::optional<Tick> agreed_at;
    std::vector<std::string> differences;
};

// Over the time that both cover; None if they agree all through it. Two that share no time are compared where they
// are nearest. Throws DataError.
std::optional<Parting> find_parting(const std::shared_ptr<const Rules>& rules,
                                    const std::shared_ptr<const Recording>& first,
                                    const std::shared_ptr<const Recording>& second);

}  // namespace motte
