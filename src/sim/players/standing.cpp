#include "sim/players/standing.h"

#include "sim/caches.h"

namespace motte {

PlayerMask enemies_of(const World& world, PlayerId player) {
    PlayerMask enemies = 0;
    for (PlayerId other = 0; other <= max_players; ++other)
        if (is_enemy(world, player, other)) enemies |= mask_of(other);
    return enemies;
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

// A fifth of all that was destroyed, researched or is standing, a tenth of the stock, and 10 for each 1% explored.
int score(const World& world, PlayerId player) {
    const Statistics& statistics = world.players[player].statistics;
    Fixed value = statistics.value_destroyed + statistics.value_researched;
    for (const Entity entity : possessions(world, player))
        if (!has<Foundation>(world, entity)) value += total_of(rules_of(world, entity).price);
    Fixed stock;
    for (const Resource good : goods) stock += resource(world, player, good);
    return floor_int(value / 5 + stock / 10 + fixed(statistics.tiles_explored) * 1000 / tile_count(world.map));
}

}  // namespace motte
