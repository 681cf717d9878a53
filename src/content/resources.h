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
    RelicsHeld = 7,
    Population = 11,
    ConvertsMonks = 27,
    ConvertsBuildings = 28,  // And siege.
    BonusPopulationLimit = 32,
    FaithRate = 35,
    FarmFood = 36,
    TributeFee = 46,
    GoldYield = 47,
    SeesWithAllies = 50,
    MayConvert = 67,
    ConversionResistance = 77,
    MarketFee = 78,
    StoneYield = 79,
    StartingVillagers = 84,
    ResearchPriceFactor = 85,  // 0 means none.
    ConvertsShips = 87,
    FishTrapFood = 88,
    HealFactor = 89,  // 0 means none.
    HealRange = 90,
    StartingFood = 91,  // Then wood, stone and gold.
    BerserkSecondsPerHitPoint = 96,
    KeepsSheep = 97,
    LeastConversionDelay = 178,  // Intervals added to those of an enemy's monk.
    MostConversionDelay = 179,
    BuildingLeastIntervals = 180,
    BuildingMostIntervals = 181,
    BuildingConversionChance = 182,
    SeesWithEnemies = 183,
    RelicGoldPerMinute = 191,  // The Conquerors only.
    ConvertsDie = 192,         // Heresy.
    OneMonkRests = 193,        // Theocracy.
    InfantryManWalls = 194,    // Crenellations.
};
inline constexpr std::size_t resource_count = 256;

inline constexpr std::array goods{Resource::Food, Resource::Wood, Resource::Stone, Resource::Gold};
inline constexpr std::array<const char*, goods.size()> good_names{"food", "wood", "stone", "gold"};
constexpr bool is_good(Resource resource) { return index_of(resource) < goods.size(); }

// An amount of each good, by index_of(Resource).
using Goods = std::array<Fixed, goods.size()>;
using Resources = std::array<Fixed, resource_count>;

}  // namespace motte
