// What happened during the last tick, for the interface, the sound and the computer players. Never saved or hashed.
#pragma once

#include "core/geometry.h"
#include "core/ids.h"

namespace motte {

enum class EventKind : std::uint8_t {
    Trained,
    Placed,  // A foundation.
    Built,
    Researched,
    Housed,    // Training stopped for lack of population room.
    Attacked,  // The alarm: at most one for each player in ten seconds.
    Shot,
    Hit,
    Died,
    Exhausted,  // A farm, tree, bush, mine or carcass.
    Captured,   // `player` is the new owner.
    Defeated,
    Won,
    Spawned,  // By the privileged command.
};

struct Event {
    EventKind kind = EventKind::Trained;
    PlayerId player = gaia;  // Whose unit, or whose news, it is.
    Entity entity = Entity::None;
    UnitId type = UnitId::None;
    TechId tech = TechId::None;
    Vec at;
};

}  // namespace motte
