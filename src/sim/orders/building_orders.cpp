#include "sim/activity/abilities.h"
#include "sim/economy/production.h"
#include "sim/economy/reseeding.h"
#include "sim/orders/handlers.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "sim/shelter/garrison.h"
#include "sim/shelter/gates.h"
#include "sim/sight/knowledge.h"

namespace motte {
namespace {

Refusal check_workshop(const World& world, PlayerId player, Entity building) {
    if (!commands(world, player, building)) return Refusal::NotYours;
    if (!has<Fixture>(world, building)) return Refusal::CannotDoThat;
    if (has<Foundation>(world, building)) return Refusal::Unfinished;
    const Production* production = find<Production>(world, building);
    return production != nullptr && production->queue.size() >= longest_queue ? Refusal::QueueFull : Refusal::None;
}

Units leaving(const World& world, PlayerId player, const Ungarrison& order) {
    Units units;
    for (const Entity unit : occupants_of(world, order.host)) {
        const bool is_named = order.units.empty() || std::ranges::count(order.units, unit) > 0;
        if (is_named && (commands(world, player, order.host) || commands(world, player, unit))) units.push_back(unit);
    }
    return units;
}

auto is_gate(const World& world) {
    return [&world](Entity entity) { return has<Gate>(world, entity); };
}

auto is_building(const World& world) {
    return [&world](Entity entity) { return rules_of(world, entity).kind == UnitKind::Building; };
}

}  // namespace

Refusal check_order(const World& world, PlayerId player, const Train& order) {
    if (const Refusal refusal = check_workshop(world, player, order.building); refusal != Refusal::None) return refusal;
    if (!is_available(world, player, order.unit) || !can_make(world, order.building, order.unit))
        return Refusal::NotAvailable;
    return check_stock(world, player, price_of(world, player, order.unit));
}
void apply_order(World& world, PlayerId player, const Train& order) {
    queue_job(world, order.building, {.unit = order.unit, .paid = price_of(world, player, order.unit)});
}

Refusal check_order(const World& world, PlayerId player, const Research& order) {
    if (const Refusal refusal = check_workshop(world, player, order.building); refusal != Refusal::None) return refusal;
    if (!is_available(world, player, order.tech) ||
        !serves_as(world, order.building, world.rules->techs[index_of(order.tech)].researched_at))
        return Refusal::NotAvailable;
    return check_stock(world, player, price_of(world, player, order.tech));
}
void apply_order(World& world, PlayerId player, const Research& order) {
    queue_job(world, order.building, {.tech = order.tech, .paid = price_of(world, player, order.tech)});
}

Refusal check_order(const World& world, PlayerId player, const Cancel& order) {
    if (!commands(world, player, order.building)) return Refusal::NotYours;
    const Production* production = find<Production>(world, order.building);
    const bool is_queued = production != nullptr && static_cast<std::size_t>(order.place) < production->queue.size();
    return is_queued ? Refusal::None : Refusal::CannotDoThat;
}
void apply_order(World& world, PlayerId /*player*/, const Cancel& order) {
    cancel_job(world, order.building, static_cast<std::size_t>(order.place));
}

Refusal check_order(const World& world, PlayerId player, const SetRally& order) {
    if (!is_on_map(world, order.point)) return Refusal::OffTheMap;
    if (order.target != Entity::None && !sighting_of(world, player, order.target)) return Refusal::UnknownTarget;
    return check_units(world, player, order.buildings, is_building(world));
}
void apply_order(World& world, PlayerId player, const SetRally& order) {
    for (const Entity building : able_units(world, player, order.buildings, is_building(world)))
        put(world, building, Rally{order.point, order.target});
}

Refusal check_order(const World& world, PlayerId player, const Ungarrison& order) {
    if (!leaving(world, player, order).empty()) return Refusal::None;
    return commands(world, player, order.host) ? Refusal::CannotDoThat : Refusal::NotYours;
}
void apply_order(World& world, PlayerId player, const Ungarrison& order) {
    turn_out(world, order.host, leaving(world, player, order));
}

Refusal check_order(const World& world, PlayerId player, const RingBell& order) {
    if (!commands(world, player, order.building)) return Refusal::NotYours;
    if (has<Foundation>(world, order.building)) return Refusal::Unfinished;
    return is_town_center(rules_of(world, order.building)) ? Refusal::None : Refusal::CannotDoThat;
}
void apply_order(World& world, PlayerId /*player*/, const RingBell& order) { ring_town_bell(world, order.building); }

Refusal check_order(const World& world, PlayerId player, const LockGate& order) {
    return check_units(world, player, order.gates, is_gate(world));
}
void apply_order(World& world, PlayerId player, const LockGate& order) {
    for (const Entity gate : able_units(world, player, order.gates, is_gate(world)))
        lock_gate(world, gate, order.locked);
}

Refusal check_order(const World& world, PlayerId player, const QueueFarm& order) {
    if (!commands(world, player, order.mill)) return Refusal::NotYours;
    if (order.cancel) return has<FarmQueue>(world, order.mill) ? Refusal::None : Refusal::CannotDoThat;
    return check_farm_queue(world, order.mill);
}
void apply_order(World& world, PlayerId /*player*/, const QueueFarm& order) {
    (order.cancel ? unqueue_farm : queue_farm)(world, order.mill);
}

}  // namespace motte
