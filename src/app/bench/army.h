// What the workloads of soldiers share: an empty field, and blocks of spearmen and archers to put on it.
#pragma once

#include "app/bench/bench.h"
#include "game/game.h"

namespace motte {

// Flat grass under fog, for two enemies who give no orders of their own.
Game empty_field(const BenchOptions& options, int size);

// Throws DataError if the rules have none.
UnitId needed_type(const World& world, PlayerId player, std::string_view key);

inline constexpr Fixed soldier_spacing = 0.5_fx;

struct Block {
    PlayerId player = gaia;
    int count = 0;
    int files = 0;
    Vec front;    // The middle of its front rank.
    Vec forward;  // Of length 1.
};

// Spearmen in its front half and archers in its back half.
Units raise_block(World& world, const Block& block);

// In no formation.
void send_to_attack(Game& game, const Units& units, Vec to);

}  // namespace motte
