#include "ai/interpreter/wildcards.h"

#include "ai/script/names.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

enum class Seat : std::uint8_t { Any, Computer, Human };

struct Wildcard {
    Seat seat = Seat::Any;
    std::optional<Diplomacy> stance;
};

// In the order of their names' values.
constexpr std::array<Wildcard, any_wildcard_count> any_wildcards{{{Seat::Any, Diplomacy::Ally},
                                                                  {Seat::Computer},
                                                                  {Seat::Computer, Diplomacy::Ally},
                                                                  {Seat::Computer, Diplomacy::Enemy},
                                                                  {Seat::Computer, Diplomacy::Neutral},
                                                                  {Seat::Any, Diplomacy::Enemy},
                                                                  {Seat::Human},
                                                                  {Seat::Human, Diplomacy::Ally},
                                                                  {Seat::Human, Diplomacy::Enemy},
                                                                  {Seat::Human, Diplomacy::Neutral},
                                                                  {Seat::Any, Diplomacy::Neutral}}};
constexpr std::array<Wildcard, 5> every_wildcards{{{Seat::Any, Diplomacy::Ally},
                                                   {Seat::Computer},
                                                   {Seat::Any, Diplomacy::Enemy},
                                                   {Seat::Human},
                                                   {Seat::Any, Diplomacy::Neutral}}};

bool means_any(int name) { return name <= any_ally && name > any_ally - any_wildcard_count; }

PlayerMask players_matching(const Turn& turn, Wildcard wildcard) {
    PlayerMask players = 0;
    for (const PlayerId other : seats_of(turn.world)) {
        const Seat seat = turn.mind.lobby.controllers[other - 1] == Controller::Computer ? Seat::Computer : Seat::Human;
        if (other == turn.player || (wildcard.seat != Seat::Any && wildcard.seat != seat)) continue;
        if (!wildcard.stance || wildcard.stance == turn.world.players[turn.player].diplomacy[other])
            players |= mask_of(other);
    }
    return players;
}

}  // namespace

PlayerMask players_named(const Turn& turn, int name, const WildcardMatches& matches) {
    if (name >= 0 && name <= player_count(turn.world)) return mask_of(static_cast<PlayerId>(name));
    if (means_any(name)) return players_matching(turn, any_wildcards[any_ally - name]);
    if (means_every(name)) return players_matching(turn, every_wildcards[every_ally - name]);
    const int matched = name - this_any_ally;
    return matched >= 0 && matched < any_wildcard_count && matches[matched] != gaia ? mask_of(matches[matched]) : 0;
}

bool means_every(int name) { return name <= every_ally && name > every_ally - std::ssize(every_wildcards); }

void note_match(WildcardMatches& matches, int name, PlayerId player) {
    if (means_any(name)) matches[any_ally - name] = player;
}

}  // namespace motte
