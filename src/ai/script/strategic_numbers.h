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
    CapCivilianGatherers = 5,
    MinimumAttackGroupSize = 16,
    TotalNumberExplorers = 18,
    PercentEnemySightedResponse = 19,
    EnemySightedResponseDistance = 20,
    SentryDistance = 22,
    MaximumAttackGroupSize = 26,
    PercentExplorationRequired = 32,
    ZeroPriorityDistance = 34,
    MinimumCivilianExplorers = 35,
    NumberAttackGroups = 36,
    AttackGroupGatherSpacing = 41,
    NumberExploreGroups = 42,
    NumberBoatAttackGroups = 58,
    MinimumBoatAttackGroupSize = 59,
    MaximumBoatAttackGroupSize = 60,
    NumberBoatExploreGroups = 61,
    SentryDistanceVariation = 72,
    MinimumTownSize = 73,
    MaximumTownSize = 74,
    GroupCommanderSelectionMethod = 75,
    ConsecutiveIdleUnitLimit = 76,
    CampMaxDistance = 86,
    MillMaxDistance = 87,
    ScaleMinimumAttackGroupSize = 93,
    ScaleMaximumAttackGroupSize = 94,
    AttackGroupSizeRandomness = 98,
    ScalingFrequency = 99,
    MaximumGaiaAttackResponse = 100,
    AttackIntelligence = 103,
    InitialAttackDelay = 104,
    SpecialAttackType1 = 106,
    SpecialAttackType2 = 107,
    SpecialAttackType3 = 108,
    SpecialAttackInfluence1 = 109,
    SpecialAttackInfluence2 = 110,
    SpecialAttackInfluence3 = 111,
    MinimumWaterBodySizeForDock = 112,
    FoodGathererPercentage = 117,
    GoldGathererPercentage = 118,
    StoneGathererPercentage = 119,
    WoodGathererPercentage = 120,
    GroupLeaderDefenseDistance = 131,
    InitialAttackDelayType = 134,
    BlotExplorationMap = 135,
    BlotSize = 136,
    AddStartingResourceFood = 138,
    AddStartingResourceGold = 139,
    AddStartingResourceStone = 140,
    AddStartingResourceWood = 141,
    TaskUngroupedSoldiers = 143,
    RetaskGatherAmount = 148,
    MaxRetaskGatherAmount = 149,
    FoodModifierPercentage = 156,
    WoodModifierPercentage = 157,
    StoneModifierPercentage = 158,
    GoldModifierPercentage = 159,
    FoodDropsiteDistance = 163,
    WoodDropsiteDistance = 164,
    StoneDropsiteDistance = 165,
    GoldDropsiteDistance = 166,
    InitialExplorationRequired = 167,
    RandomPlacementFactor = 168,
    PercentHalfExploration = 179,
    AttackWinningPlayer = 188,
    CoopShareInformation = 194,
    AttackWinningPlayerFactor = 195,
    CoopShareAttacking = 196,
    CoopShareAttackingInterval = 197,
    UseByTypeMaxGathering = 203,
    MinimumBoarHuntGroupSize = 204,
    EasiestReactionPercentage = 218,
    EasierReactionPercentage = 219,
    AllowCivilianDefense = 225,
    NumberForwardBuilders = 226,
    PercentAttackSoldiers = 227,
    PercentAttackBoats = 228,
    DoNotScaleForDifficultyLevel = 229,
    GroupFormDistance = 230,
    IgnoreAttackGroupUnderAttack = 231,
    GatherDefenseUnits = 232,
    MaximumWoodDropDistance = 233,
    MaximumFoodDropDistance = 234,
    MaximumHuntDropDistance = 235,
    MaximumFishBoatDropDistance = 236,
    MaximumGoldDropDistance = 237,
    MaximumStoneDropDistance = 238,
    GatherIdleSoldiersAtCenter = 239,
    GarrisonRams = 240,
};

struct NamedNumber {
    std::int16_t id = 0;
    std::string_view name;
    std::int16_t initial = 0;
    bool steers = true;  // The others do nothing in the original either.
};

std::span<const NamedNumber> named_numbers();

}  // namespace motte
