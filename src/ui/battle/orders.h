// From what the player means to the commands that say it. A refusal becomes a complaint on the screen.
#pragma once

#include "ui/battle/battle.h"

namespace motte {

// A place that the player has pointed to, and the thing there if there is one.
struct Pointing {
    Vec at;
    Entity entity = Entity::None;
    bool on_minimap = false;
};

// True if it was accepted.
bool issue(Battle& battle, Command command);

// What a right click would have the selection do: Move if nothing else.
ActivityKind meaning_of(const Battle& battle, Pointing pointing);
// An order passes through what it could mean nothing to, so a miner never hides the mine from the next.
bool is_worth_pointing_at(const Battle& battle, Entity entity);
// A right click.
void order_to(Battle& battle, Pointing pointing, bool queue);
bool order_aimed(Battle& battle, contexts::Aim aim, Pointing pointing, bool queue);

// Each goes to the selected building with the least to do.
void order_training(Battle& battle, UnitId unit, int count);
void order_research(Battle& battle, TechId tech);

// A building that trains units must be asked for twice: one stray key should not lose a game.
void order_deletion(Battle& battle, const Units& units);

// Where the buildings would stand with the pointer here: one, or each piece of a dragged wall.
std::vector<Ghost> plan_buildings(const Battle& battle, const contexts::Place& place, Vec pointer);
// True if one at least was accepted.
bool order_buildings(Battle& battle, const std::vector<Ghost>& plan, bool queue);

// Straight along the longer way, then diagonally to the end.
std::vector<Tile> wall_between(Tile from, Tile to);

}  // namespace motte
