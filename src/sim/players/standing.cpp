#include "sim/players/standing.h"

#include "sim/caches.h"

namespace motte {

PlayerMask regarded_as(const World& world, PlayerId player, Diplomacy stance) {
    PlayerMask those = 0;
    for (PlayerId other = 0; other <= max_players; ++other)
        if (world.players[player].diplomacy[other] == stance) those |= mask_of(other);
    return those;
}

Refusal check_stock(const World& world, PlayerId player, const Goods& price) {
    constexpr std::array shortages{Refusal::NeedFood, Refusal::NeedWood, Refusal::NeedStone, Refusal::NeedGold};
    for (std::size_t good = 0; good < goods.size(); ++good)
        if (resource(world, player, goods[good]) < price[good]) return shortages[good];
    return Refusal::None;
}

void pay(World& world, PlayerId player, const Goods& price) {
    for (const Resource good : goods) resource(world, player, good) -= price[index_of(good)];
}

void refund(World& world, PlayerId player, const Goods& price) {
    for (const Resource good : goods) resource(world, player, good) += price[index_of(good)];
}

Fixed total_of(const Goods& amounts) { return amounts[0] + amounts[1] + amounts[2] + amounts[3]; }

int housing(const World& world, PlayerId player) {
    return floor_int(resource(world, player, Resource::PopulationRoom)) + population(world, player);
}

int population_limit(const World& world, PlayerId player) {
    return world.population_limit + floor_int(resource(world, player, Resource::BonusPopulationLimit));
}

int population_cap(const World& world, PlayerId player) {
    return std::min(housing(world, player), population_limit(world, player));
}

std::span<const Entity> possessions(const World& world, PlayerId player) { return world.caches->possessions[player]; }

Headcount headcount_of(const World& world, PlayerId player) {
    constexpr std::array civil{UnitClass::Villager, UnitClass::TradeCart, UnitClass::TradeShip, UnitClass::FishingShip};
    Headcount count;
    for (const Entity entity : possessions(world, player)) {
        const UnitRules& rules = rules_of(world, entity);
        if (rules.unit_class == UnitClass::Villager) ++count.villagers;
        if (std::ranges::count(civil, rules.unit_class) > 0) {
            ++count.civilians;
        } else if (rules.unit_class != UnitClass::King && rules.unit_class != UnitClass::Livestock &&
                   std::ranges::count(rules.storages, Resource::Population, &Storage::resource) > 0) {
            ++count.soldiers;
        }
    }
    return count;
}

bool has_king(const World& world, PlayerId player) {
    return std::ranges::any_of(possessions(world, player),
                               [&](Entity entity) { return rules_of(world, entity).unit_class == UnitClass::King; });
}

}  // namespace motte
