// Keeps the atlas up to date: where home is, what there is to gather, and whose buildings stand where.
#pragma once

#include "ai/executor/turn.h"
#include "grid/passability.h"

namespace motte {

Atlas blank_atlas(const World& world, PlayerId player);

// Looks over all that the player knows, if that is due.
void update_atlas(Turn& turn);

// Every deposit that the player knows and a villager can get to, where the atlas has only the handiest.
std::vector<Deposit> all_deposits(const Turn& turn);

// Whole tiles between two rectangles: 0 when they touch.
int tiles_between(TileRect a, TileRect b);

// Tiles to the nearest drop site for the good; `no_haul` if there is none.
inline constexpr int no_haul = 255;
enum class Sites : std::uint8_t { Finished, FoundationsToo };
int haul_from(const Turn& turn, TileRect source, Resource good, Sites sites = Sites::Finished);

// The ground that is joined to the town.
Region home_region(const Turn& turn);

// An enemy's building is known, or an enemy's soldier is in sight, near the point.
bool is_dangerous(const Turn& turn, Vec point);

}  // namespace motte
