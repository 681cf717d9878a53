// One client's conversation in the control protocol, which docs/control.md describes.
#pragma once

#include <map>

#include "game/game.h"

namespace motte {

struct Session {
    std::shared_ptr<const Rules> rules;
    std::optional<Game> game;
    std::map<std::string, Game, std::less<>> checkpoints;
};

// One line of JSON for one line. A bad request is answered with an error and changes nothing.
std::string answer(Session& session, std::string_view request);

}  // namespace motte
