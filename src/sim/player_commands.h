// The commands that a player gives for itself, and not to a unit.
#pragma once

#include <string>

#include "sim/player.h"

namespace motte {

// One lot of food, wood or stone, for gold. These and tribute need a Market.
struct Buy {
    Resource good = Resource::Food;
};
MOTTE_FIELDS(Buy, good)

struct Sell {
    Resource good = Resource::Food;
};
MOTTE_FIELDS(Sell, good)

struct Tribute {
    PlayerId to = gaia;
    Resource good = Resource::Food;
    int amount = 0;  // What arrives. The sender pays the fee on top.
};
MOTTE_FIELDS(Tribute, to, good, amount)

struct SetDiplomacy {
    PlayerId to = gaia;
    Diplomacy stance = Diplomacy::Enemy;
};
MOTTE_FIELDS(SetDiplomacy, to, stance)

struct SetAlliedVictory {
    bool on = true;
};
MOTTE_FIELDS(SetAlliedVictory, on)

// Chat and flares change nothing in the world: they only pass through its event log.
inline constexpr std::size_t longest_chat = 256;  // Bytes.
struct Chat {
    std::string text;
    PlayerMask to = 0;  // With none, everyone.
};
MOTTE_FIELDS(Chat, text, to)

struct Flare {
    Vec at;
    PlayerMask to = 0;  // With none, the player's allies.
};
MOTTE_FIELDS(Flare, at, to)

struct Cheat {
    std::string code;
};
MOTTE_FIELDS(Cheat, code)

}  // namespace motte
