#include "sim/economy/reseeding.h"

#include "sim/activity/abilities.h"
#include "sim/economy/construction.h"
#include "sim/economy/placement.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

// The Conquerors' program, not its dat, ties these two together and limits the queue.
constexpr UnitId mill_type{68};
constexpr UnitId farm_type{50};
constexpr std::size_t longest_farm_queue = 40;

Goods take_farm_from(World& world, Entity mill) {
    std::vector<Goods>& paid = get<FarmQueue>(world, mill).paid;
    const Goods last = paid.back();
    paid.pop_back();
    if (paid.empty()) drop<FarmQueue>(world, mill);
    return last;
}

}  // namespace

Refusal check_farm_queue(const World& world, Entity mill) {
    const PlayerId player = owner_of(world, mill);
    if (!plays_by(world, LaterRule::FarmQueue) || !is_available(world, player, farm_type)) return Refusal::NotAvailable;
    if (!serves_as(world, mill, mill_type)) return Refusal::CannotDoThat;
    if (has<Foundation>(world, mill)) return Refusal::Unfinished;
    const FarmQueue* queue = find<FarmQueue>(world, mill);
    if (queue != nullptr && queue->paid.size() >= longest_farm_queue) return Refusal::QueueFull;
    return check_stock(world, player, price_of(world, player, farm_type));
}

void queue_farm(World& world, Entity mill) {
    const Goods price = price_of(world, owner_of(world, mill), farm_type);
    pay(world, owner_of(world, mill), price);
    if (!has<FarmQueue>(world, mill)) put(world, mill, FarmQueue{});
    get<FarmQueue>(world, mill).paid.push_back(price);
}

void unqueue_farm(World& world, Entity mill) { refund(world, owner_of(world, mill), take_farm_from(world, mill)); }

Entity reseed_farm(World& world, Entity farmer) {
    const Activity& activity = get<Activity>(world, farmer);
    if (activity.gathers != UnitClass::Farm || is_ship(rules_of(world, farmer))) return Entity::None;
    const PlayerId player = owner_of(world, farmer);
    const std::span<const Entity> mills = all_with<FarmQueue>(world);
    const auto mill = std::ranges::find(mills, player, [&](Entity entity) { return owner_of(world, entity); });
    if (mill == mills.end()) return Entity::None;

    const UnitRules& farm = *find_rules(world, player, farm_type);
    const TileRect site = site_for(farm, activity.order.point);
    if (check_site(world, player, farm, site) != Refusal::None) return Entity::None;
    return place_foundation(world, player, farm_type, site, take_farm_from(world, *mill));
}

}  // namespace motte
