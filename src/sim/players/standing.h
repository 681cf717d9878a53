// Where a player stands: friends and foes, stock, population, age and score.
#pragma once

#include "sim/commands.h"
#include "sim/world.h"

namespace motte {

inline int player_count(const World& world) { return static_cast<int>(world.players.size()) - 1; }

inline bool is_enemy(const World& world, PlayerId player, PlayerId other) {
    return world.players[player].diplomacy[other] == Diplomacy::Enemy;
}
// A player is its own friend.
inline bool is_friend(const World& world, PlayerId player, PlayerId other) {
    return world.players[player].diplomacy[other] == Diplomacy::Ally;
}
PlayerMask enemies_of(const World& world, PlayerId player);

inline Fixed resource(const World& world, PlayerId player, Resource which) {
    return world.players[player].resources[index_of(which)];
}
inline Fixed& resource(World& world, PlayerId player, Resource which) {
    return world.players[player].resources[index_of(which)];
}

// Names the first good that is short.
[[nodiscard]] Refusal check_stock(const World& world, PlayerId player, const Goods& price);
void pay(World& world, PlayerId player, const Goods& price);
void refund(World& world, PlayerId player, const Goods& price);
Fixed total_of(const Goods& amounts);

inline int age_of(const World& world, PlayerId player) { return floor_int(resource(world, player, Resource::Age)); }
inline int population(const World& world, PlayerId player) {
    return floor_int(resource(world, player, Resource::Population));
}
// What the player's buildings can house, whatever the limit.
int housing(const World& world, PlayerId player);
int population_limit(const World& world, PlayerId player);
// The lesser of the two.
int population_cap(const World& world, PlayerId player);

// The player's living units and buildings, foundations too, by rising id. Gaia's are not listed.
std::span<const Entity> possessions(const World& world, PlayerId player);

int score(const World& world, PlayerId player);

}  // namespace motte
