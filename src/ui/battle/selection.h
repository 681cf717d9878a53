// What the player has picked out. It lives outside the world and has no cap.
#pragma once

#include <array>
#include <functional>

#include "sim/commands.h"
#include "sim/world.h"

namespace motte {

// Either any number of the viewer's own units, or of its own buildings, or one thing of anyone else's.
struct Selection {
    Units chosen;
    std::array<Units, 10> groups;
};

// A living unit or building of the viewer's. A spectator has none.
bool is_own(const World& world, PlayerId viewer, Entity entity);
// In sight or known to stand under the fog, and neither a corpse, a missile nor inside something.
bool is_selectable(const World& world, PlayerId viewer, Entity entity);
bool is_villager(const World& world, Entity entity);
// Of one line, as a double click sees it: villagers are alike whatever their work.
bool are_alike(const World& world, Entity a, Entity b);

// The chosen, if they take the viewer's orders.
Units commanded(const Selection& selection, const World& world, PlayerId viewer);

// Drops whatever has died, changed sides or gone out of sight.
void prune(Selection& selection, const World& world, PlayerId viewer);

// What a box round these units of the viewer's means: its sheep only if there is nobody else.
Units best_of_box(const World& world, Units inside);

// Adds those that may be chosen together with the present ones; otherwise they replace them.
void extend(Selection& selection, const World& world, PlayerId viewer, const Units& more);
// A shift-click.
void toggle(Selection& selection, const World& world, PlayerId viewer, Entity entity);

Units those_of(std::span<const Entity> things, const std::function<bool(Entity)>& test);

// By rising id. Idle traders and fishing ships count with the villagers, and monks with the soldiers.
Units idle_villagers(const World& world, PlayerId player);
Units army_of(const World& world, PlayerId player);
Units idle_soldiers(const World& world, PlayerId player);
// The player's buildings of a type, or upgraded from it, by rising id.
Units buildings_of_type(const World& world, PlayerId player, UnitId type);
// The one that follows the selection in the ring, or the first; None if the ring is empty.
Entity next_in(const Units& ring, const Selection& selection);

}  // namespace motte
