// A player's resources: the four goods, and the many other figures that the rules keep in the same table.
#pragma once

#include <array>

#include "core/fixed.h"
#include "core/ids.h"

namespace motte {

// The dat's numbering. Only those that the engine reads have names.
enum class Resource : std::int16_t {
    None = -1,
    Food = 0,
    Wood = 1,
    Stone = 2,
    Gold = 3,
    PopulationRoom = 4,  // Housing less population.
    Age = 6,             // 0 Dark to 3 Imperial.
    Population = 11,
    BonusPopulationLimit = 32,
    FarmFood = 36,
    StartingVillagers = 84,
    ResearchPriceFactor = 85,  // 0 means none.
    StartingFood = 91,         // Then wood, stone and gold.
};
inline constexpr std::size_t resource_count = 256;

inline constexpr std::array goods{Resource::Food, Resource::Wood, Resource::Stone, Resource::Gold};
inline constexpr std::array<const char*, goods.size()> good_names{"food", "wood", "stone", "gold"};
constexpr bool is_good(Resource resource) { return index_of(resource) < goods.size(); }

// An amount of each good, by index_of(Resource).
using Goods = std::array<Fixed, goods.size()>;
using Resources = std::array<Fixed, resource_count>;

}  // namespace motte
