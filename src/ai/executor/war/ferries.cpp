#include "ai/executor/war/ferries.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "sim/activity/abilities.h"
#include "sim/shelter/garrison.h"

namespace motte {
namespace {

constexpr int boarding_seconds = 40;  // Beyond the time that ship and passengers need to get to the berth.
constexpr int colony_seconds = 5;
constexpr int lodes_for_colony = 10;
constexpr int berths_apart = 4;
// What makes one stretch of shore worse than another, in tiles.
constexpr Fixed crowded_berth = 8_fx;
constexpr Fixed no_beach = 10_fx;
constexpr Fixed hot_landing = 40_fx;
constexpr Fixed worth_of_gold = 20_fx;

bool is_ferry(const Turn& turn, Entity unit) { return rules_of(turn.world, unit).unit_class == UnitClass::Transport; }

Region land_region_of(const Turn& turn, Entity unit) {
    return region_near(own_land(turn), position_of(turn.world, unit));
}

// Explored shore of the land round the point, as near to it as the ship can come in safety.
std::optional<Tile> find_shore(const Turn& turn, Entity ship, Vec point) {
    const Layer& land = own_land(turn);
    const Layer& water = layer_of(turn.world, ship);
    const Vec from = position_of(turn.world, ship);
    const Region sea = region_near(water, from);
    const Region ground = region_near(land, point);
    if (ground == no_region) return std::nullopt;
    std::optional<Tile> best;
    Fixed least;
    for_each_tile(bounds_of(turn.world.map), [&](Tile tile) {
        if (region_at(land, tile) != ground) return;
        for (const Tile side : {Tile{0, 0}, Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}}) {
            if (region_at(water, tile + side) != sea) continue;
            const Vec at = centre_of(tile + side);
            Fixed cost = rough_distance(at, point) + rough_distance(at, from) / 2 + (side == Tile{} ? 0_fx : no_beach);
            if ((best && cost >= least) || visibility_at(turn.world, turn.player, tile) == Visibility::Unexplored)
                return;
            if (fire_at(turn, at) > 0_fx || is_near(turn, at, near_enemy_soldiers)) cost += hot_landing;
            for (const Voyage& other : turn.mind.plans.voyages)
                if (distance_squared(other.berth, tile) < berths_apart * berths_apart) cost += crowded_berth;
            if (best && cost >= least) return;
            best = tile + side;
            least = cost;
            return;
        }
    });
    return best;
}

int seconds_to(const Turn& turn, Entity unit, Tile tile) {
    const Fixed speed = std::max(rules_of(turn.world, unit).speed, 0.5_fx);
    return ceil_int(rough_distance(position_of(turn.world, unit), centre_of(tile)) * 3 / 2 / speed);
}

bool is_booked(const Turn& turn, Entity unit) {
    return std::ranges::any_of(turn.mind.plans.voyages,
                               [&](const Voyage& voyage) { return std::ranges::count(voyage.passengers, unit) > 0; });
}

// Takes the first who waits, and as many as fit of those going the same way.
void book(Turn& turn, Entity ship, const Traveller& first) {
    const std::optional<Tile> berth = find_shore(turn, ship, position_of(turn.world, first.unit));
    if (!berth || !find_shore(turn, ship, first.to)) return grant_respite(turn, first.unit, boarding_seconds);
    Voyage voyage{.ship = ship, .berth = *berth, .destination = first.to};
    int seconds = seconds_to(turn, ship, *berth);
    for (const Traveller& other : turn.travellers) {
        if (std::ssize(voyage.passengers) >= room_in(turn.world, ship) || is_booked(turn, other.unit) ||
            land_region_of(turn, other.unit) != land_region_of(turn, first.unit) ||
            region_near(own_land(turn), other.to) != region_near(own_land(turn), first.to))
            continue;
        voyage.passengers.push_back(other.unit);
        seconds = std::max(seconds, seconds_to(turn, other.unit, *berth));
    }
    voyage.deadline = seconds_on(turn, seconds + boarding_seconds);
    turn.issue(Move{{ship}, centre_of(*berth)});
    // They wait a little inland, lest they keep the ship from the beach.
    const Vec inland = centre_of(*berth) + direction_of(position_of(turn.world, first.unit) - centre_of(*berth)) * 3_fx;
    turn.issue(Move{voyage.passengers, open_ground_near(own_land(turn), inland, land_region_of(turn, first.unit))});
    turn.mind.plans.voyages.push_back(std::move(voyage));
}

// With nowhere to land them, it puts its passengers back where they boarded.
void set_sail(Turn& turn, Voyage& voyage) {
    const std::optional<Tile> landing = find_shore(turn, voyage.ship, voyage.destination);
    voyage.berth = landing.value_or(voyage.berth);
    voyage.sailing = true;
    voyage.passengers.clear();
    turn.issue(WorkAt{{voyage.ship}, ActivityKind::Unload, centre_of(voyage.berth)});
}

// Says whether the voyage goes on.
bool conduct(Turn& turn, Voyage& voyage) {
    const World& world = turn.world;
    if (!is_alive_and_own(turn, voyage.ship)) return false;
    const bool is_laden = !occupants_of(world, voyage.ship).empty();
    if (voyage.sailing) {
        // The berth that it could not use now counts as crowded, so it tries another.
        if (is_laden && is_idle(world, voyage.ship)) set_sail(turn, voyage);
        return is_laden;
    }
    std::erase_if(voyage.passengers, [&](Entity unit) {
        return std::ranges::find(turn.travellers, unit, &Traveller::unit) == turn.travellers.end();
    });
    if (voyage.passengers.empty() || world.tick >= voyage.deadline || room_in(world, voyage.ship) <= 0) {
        if (is_laden) set_sail(turn, voyage);
        return is_laden;
    }
    if (!is_idle(world, voyage.ship)) return true;
    Units waiting = voyage.passengers;
    std::erase_if(waiting, [&](Entity unit) { return order_of(turn, unit).target == voyage.ship; });
    if (!waiting.empty()) turn.issue(Target{waiting, voyage.ship, ActivityKind::Garrison});
    return true;
}

// Where the colonists are; else by gold, or failing that by anything, on the nearest land that has enough.
std::optional<Vec> place_for_colony(const Turn& turn, Entity ship) {
    for (const Villager& villager : turn.villagers)
        if (villager.region != turn.home_region && !is_dangerous(turn, villager.at)) return villager.at;
    std::vector<std::pair<Region, int>> lodes;
    const auto count_in = [&](Region region) -> int& {
        const auto found = std::ranges::find(lodes, region, &std::pair<Region, int>::first);
        return found != lodes.end() ? found->second : lodes.emplace_back(region, 0).second;
    };
    const std::vector<Deposit>& deposits = turn.mind.atlas.deposits;
    const auto region_of = [&](const Deposit& each) {
        return each.kind == Deposit::Kind::Lode ? region_at(own_land(turn), each.access) : turn.home_region;
    };
    for (const Deposit& deposit : deposits) ++count_in(region_of(deposit));
    const Deposit* best = cheapest(deposits, [&](const Deposit& each) -> std::optional<Fixed> {
        if (region_of(each) == turn.home_region || count_in(region_of(each)) < lodes_for_colony ||
            is_dangerous(turn, centre_of(each.tile)) || has_respite(turn, each.entity))
            return std::nullopt;
        return rough_distance(centre_of(each.tile), home_of(turn)) -
               (each.good == Resource::Gold ? worth_of_gold : 0_fx);
    });
    if (!best) return std::nullopt;
    if (find_shore(turn, ship, centre_of(best->access))) return centre_of(best->access);
    grant_respite(turn, best->entity, 5 * boarding_seconds);
    return std::nullopt;
}

// A shipload at a time, so that the rest go on working.
void enlist_colonists(Turn& turn, Entity ship) {
    const auto abroad =
        std::ranges::count_if(turn.villagers, [&](const Villager& each) { return each.region != turn.home_region; });
    const auto wanted =
        std::min<std::ptrdiff_t>(dial(turn, Sn::NumberForwardBuilders) - abroad, room_in(turn.world, ship));
    Plans& plans = turn.mind.plans;
    if (wanted <= 0) return;
    const std::optional<Vec> colony = place_for_colony(turn, ship);
    while (colony && std::ssize(plans.colonists) < wanted) {
        Villager* next = cheapest(turn.villagers, [&](const Villager& each) -> std::optional<Fixed> {
            if (each.region != turn.home_region || each.duty > Villager::Duty::Gathering || each.farms)
                return std::nullopt;
            return rough_distance(each.at, *colony) + (each.duty == Villager::Duty::Idle ? 0_fx : 50_fx);
        });
        if (!next) return;
        next->duty = Villager::Duty::Other;
        plans.colonists.push_back(next->entity);
        plans.colony = *colony;
    }
}

}  // namespace

bool has_ferry(const Turn& turn) {
    return std::ranges::any_of(turn.carriers, [&](Entity unit) { return is_ferry(turn, unit); });
}

void run_colonists(Turn& turn) {
    Plans& plans = turn.mind.plans;
    const auto ship = std::ranges::find_if(turn.carriers, [&](Entity unit) { return is_ferry(turn, unit); });
    std::erase_if(plans.colonists, [&](Entity unit) {
        if (ship == turn.carriers.end() || !is_alive_and_own(turn, unit)) return true;
        return has<Body>(turn.world, unit) && land_region_of(turn, unit) != turn.home_region;
    });
    if (ship == turn.carriers.end()) return;
    if (plans.colonists.empty() && is_due(turn, colony_seconds)) enlist_colonists(turn, *ship);
    for (const Entity unit : plans.colonists)
        if (has<Body>(turn.world, unit)) turn.travellers.push_back({unit, plans.colony});
}

void run_ferries(Turn& turn) {
    std::vector<Voyage>& voyages = turn.mind.plans.voyages;
    for (Voyage& voyage : voyages)
        if (!conduct(turn, voyage)) voyage.ship = Entity::None;
    std::erase_if(voyages, [](const Voyage& voyage) { return voyage.ship == Entity::None; });

    const auto waits = [&](const Traveller& each) {
        return !is_booked(turn, each.unit) && !has_respite(turn, each.unit);
    };
    const auto first = std::ranges::find_if(turn.travellers, waits);
    if (first == turn.travellers.end()) return;
    const Entity* ship = cheapest(turn.carriers, [&](Entity unit) -> std::optional<Fixed> {
        if (!is_ferry(turn, unit) || std::ranges::count(voyages, unit, &Voyage::ship) > 0) return std::nullopt;
        return rough_distance(position_of(turn.world, unit), position_of(turn.world, first->unit));
    });
    if (ship) book(turn, *ship, *first);
}

}  // namespace motte
