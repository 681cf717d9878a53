// Strategic numbers: the dials by which a script steers the executor.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace motte {

// Scripts keep data of their own under unused ids, so all are stored.
inline constexpr int strategic_number_count = 512;

// Those that the engine reads.
enum class Sn : std::int16_t {
    PercentCivilianExplorers = 0,
    CapCivilianExplorers = 3,
    CapCivilianBuilders = 4,
    MinimumAttackGroupSize = 16,
    TotalNumberExplorers = 18,
    PercentEnemySightedResponse = 19,
    EnemySightedResponseDistance = 20,
    MaximumAttackGroupSize = 26,
    PercentExplorationRequired = 32,
    NumberAttackGroups = 36,
    NumberExploreGroups = 42,
    MinimumBoatAttackGroupSize = 59,
    MaximumBoatAttackGroupSize = 60,
    MaximumTownSize = 74,
    CampMaxDistance = 86,
    MillMaxDistance = 87,
    InitialAttackDelay = 104,
    FoodGathererPercentage = 117,
    GoldGathererPercentage = 118,
    StoneGathererPercentage = 119,
    WoodGathererPercentage = 120,
    TaskUngroupedSoldiers = 143,
    FoodModifierPercentage = 156,
    WoodModifierPercentage = 157,
    StoneModifierPercentage = 158,
    GoldModifierPercentage = 159,
    MinimumBoarHuntGroupSize = 204,
    AllowCivilianDefense = 225,
    PercentAttackSoldiers = 227,
    PercentAttackBoats = 228,
    DoNotScaleForDifficultyLevel = 229,
    GatherDefenseUnits = 232,
    MaximumWoodDropDistance = 233,
    MaximumFoodDropDistance = 234,
    MaximumHuntDropDistance = 235,
    MaximumGoldDropDistance = 237,
    MaximumStoneDropDistance = 238,
};

struct NamedNumber {
    std::int16_t id = 0;
    std::string_view name;
    std::int16_t initial = 0;
};

std::span<const NamedNumber> named_numbers();

}  // namespace motte
