// The Market's prices and the fee on tribute.
#pragma once

#include "sim/world.h"

namespace motte {

inline constexpr int lot_size = 100;
inline constexpr std::array commodities{Resource::Food, Resource::Wood, Resource::Stone};
constexpr bool is_commodity(Resource good) { return index_of(good) < commodities.size(); }

bool has_market(const World& world, PlayerId player);

// Gold for one lot of a commodity, with the player's fee.
int buying_price(const World& world, PlayerId player, Resource good);
int selling_price(const World& world, PlayerId player, Resource good);

inline constexpr int largest_tribute = 1'000'000;
// What the player pays so that this much arrives.
Fixed tribute_cost(const World& world, PlayerId player, int amount);

}  // namespace motte
