#include "ai/executor/town/commerce.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int commerce_seconds = 2;
constexpr Fixed crowded_shoal = 5_fx;  // Tiles of sailing, for each other ship there.

int ships_on(const Turn& turn, Entity target) {
    return static_cast<int>(
        std::ranges::count(turn.carriers, target, [&](Entity unit) { return order_of(turn, unit).target; }));
}

std::vector<TileRect> docks_of(const Turn& turn, const UnitRules& ship) {
    std::vector<TileRect> docks;
    for (const OwnBuilding& building : turn.buildings)
        if (building.finished && std::ranges::count(ship.drop_sites, building.type) > 0)
            docks.push_back(building.tiles);
    return docks;
}

bool works_a_trap(Turn& turn, Entity ship) {
    return std::ranges::any_of(turn.buildings, [&](const OwnBuilding& trap) {
        if (!is_farm(*trap.rules) || !is_built_at_sea(turn.world, trap.entity) || ships_on(turn, trap.entity) > 0)
            return false;
        return obeyed(turn, Target{{ship}, trap.entity, trap.finished ? ActivityKind::Gather : ActivityKind::Build});
    });
}

void send_fishing(Turn& turn, Entity ship) {
    const std::vector<TileRect> docks = docks_of(turn, rules_of(turn.world, ship));
    if (docks.empty() || works_a_trap(turn, ship)) return;
    const Layer& water = layer_of(turn.world, ship);
    const Vec at = position_of(turn.world, ship);
    const Region sea = region_near(water, at);
    const int farthest = dial(turn, Sn::MaximumFishBoatDropDistance);
    std::vector<Deposit>& deposits = turn.mind.atlas.deposits;
    const Deposit* shoal = cheapest(deposits, [&](const Deposit& fish) -> std::optional<Fixed> {
        if (fish.kind != Deposit::Kind::Fish || region_near(water, centre_of(fish.tile)) != sea) return std::nullopt;
        int haul = no_haul;
        for (const TileRect dock : docks) haul = std::min(haul, tiles_between(dock, rect_of(fish.tile)));
        if ((farthest >= 0 && haul > farthest) || is_dangerous(turn, centre_of(fish.tile)) ||
            fish.entity == get<Activity>(turn.world, ship).unreachable)
            return std::nullopt;
        return fixed(haul) + rough_distance(centre_of(fish.tile), at) / 5 + crowded_shoal * ships_on(turn, fish.entity);
    });
    if (shoal && !obeyed(turn, Target{{ship}, shoal->entity, ActivityKind::Gather}))
        deposits.erase(deposits.begin() + (shoal - deposits.data()));
}

// The profit grows faster than the distance.
void send_trading(Turn& turn, Entity trader, UnitId market_type) {
    const Layer& layer = layer_of(turn.world, trader);
    const Region region = region_near(layer, position_of(turn.world, trader));
    const auto& known = turn.mind.atlas.foreign_buildings;
    const KnownBuilding* market = cheapest(known, [&](const KnownBuilding& each) -> std::optional<Fixed> {
        if (each.type != market_type || is_at_war_with(turn, each.owner)) return std::nullopt;
        if (region_near(layer, centre_of(each.tiles)) != region) return std::nullopt;
        return -rough_distance(centre_of(each.tiles), home_of(turn));
    });
    if (market) turn.issue(Target{{trader}, market->entity, ActivityKind::Trade});
}

}  // namespace

void run_commerce(Turn& turn) {
    if (!is_due(turn, commerce_seconds)) return;
    for (const Entity unit : turn.carriers) {
        if (!is_idle(turn.world, unit)) continue;
        const UnitRules& rules = rules_of(turn.world, unit);
        if (rules.unit_class == UnitClass::FishingShip) send_fishing(turn, unit);
        if (const Task* trade = task_of(rules, TaskAction::Trade)) send_trading(turn, unit, trade->target_unit);
    }
}

}  // namespace motte
