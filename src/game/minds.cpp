#include "game/minds.h"

#include "ai/soundness.h"
#include "core/error.h"
#include "game/files/playback.h"
#include "sim/players/standing.h"

namespace motte {

void require_sound(const Minds& minds, const World& world, std::string_view name) {
    for (const Minds::Seat& seat : minds.seats) {
        require_sound(seat.mind, world, name);
        if (seat.player != seat.mind.lobby.player) throw DataError{name, "minds.seats.player: its mind is another's"};
    }
}

void take_over(Game& game, PlayerId player) {
    std::vector<Minds::Seat>& seats = game.minds->seats;
    std::erase_if(seats, [&](const Minds::Seat& seat) { return seat.player == player; });
    for (const PlayerId other : seats_of(game.world)) {
        Controller& controller = game.setup.players[other - 1].controller;
        if (other == player) {
            controller = Controller::Human;
        } else if (controller == Controller::Human) {
            controller = Controller::Computer;
            seats.push_back({other, make_mind(game.world, game.setup, other)});
        }
    }
    game.pending.clear();
}

}  // namespace motte
