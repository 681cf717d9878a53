#include "ai/executor/economy.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ai/executor/atlas.h"
#include "ai/executor/village.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

using Duty = Villager::Duty;

constexpr int transfer_seconds = 3;
constexpr Fixed small_load = 3_fx;     // What may be thrown away by changing job.
constexpr int forage_near = 8;         // Tiles, as sheep-and-forage-too-far has it.
constexpr int pasture_near = 3;        // A sheep this near a drop site is ready to eat.
constexpr Fixed food_in_hand = 50_fx;  // A villager's price.
constexpr Fixed worth_hurrying = 11_fx;
constexpr int too_close = 5;  // For an enemy soldier.
constexpr int room_at_carcass = 7;
constexpr int needless_haul = 6;  // A gatherer who could save this much is moved.

// By index_of(Resource).
constexpr std::array share_dials{Sn::FoodGathererPercentage, Sn::WoodGathererPercentage, Sn::StoneGathererPercentage,
                                 Sn::GoldGathererPercentage};
constexpr std::array modifier_dials{Sn::FoodModifierPercentage, Sn::WoodModifierPercentage, Sn::StoneModifierPercentage,
                                    Sn::GoldModifierPercentage};
constexpr std::array haul_dials{Sn::MaximumFoodDropDistance, Sn::MaximumWoodDropDistance, Sn::MaximumStoneDropDistance,
                                Sn::MaximumGoldDropDistance};

// Something to gather from. Its cost is in tiles of haul.
struct Source {
    Entity entity = Entity::None;
    Vec at;
    Fixed cost;
};

int workers_on(const Turn& turn, Entity target) {
    return static_cast<int>(std::ranges::count(turn.villagers, target, &Villager::target));
}

bool is_idle_farm(const Turn& turn, const OwnBuilding& building) {
    return is_farm(*building.rules) && building.finished && !is_farm_taken(turn.world, building.entity);
}

// Meat rots, so a carcass comes first and has room for many.
Fixed crowding_cost(const Turn& turn, const Deposit& deposit, const Sighting& source) {
    const int workers = workers_on(turn, deposit.entity);
    if (deposit.good != Resource::Food || deposit.worth_camp) return fixed(workers * workers);
    if (source.role == Role::Fallen) return workers < room_at_carcass ? -6_fx : 20_fx;
    return workers > 0 && workers < 4 ? Fixed{} : 3_fx;
}

void add_deposits(const Turn& turn, Resource good, std::vector<Source>& sources) {
    for (const Deposit& deposit : turn.mind.atlas.deposits) {
        if (deposit.good != good) continue;
        const std::optional<Sighting> source = sighting_of(turn.world, turn.player, deposit.entity);
        if (!source || source->role == Role::Decay) continue;
        const bool is_game = rules_of(turn.world, *source).unit_class == UnitClass::Prey;
        const int farthest = dial(turn, is_game ? Sn::MaximumHuntDropDistance : haul_dials[index_of(good)]);
        if (farthest != -1 && deposit.haul > farthest) continue;
        sources.push_back({deposit.entity, source->at, fixed(deposit.haul) + crowding_cost(turn, deposit, *source)});
    }
}

void add_own_food(const Turn& turn, std::vector<Source>& sources) {
    // The sheep keep while there is other meat, so spare hands go to the bushes and fields.
    const bool has_meat = std::ranges::any_of(
        turn.villagers, [&](const Villager& villager) { return has<Carcass>(turn.world, villager.target); });
    const Fixed slaughter_cost = has_meat ? 10_fx : -1_fx;
    for (const Entity sheep : turn.livestock) {
        const Vec at = position_of(turn.world, sheep);
        const int haul = haul_from(turn, rect_of(tile_of(at)), Resource::Food);
        if (haul <= pasture_near)
            sources.push_back({sheep, at, workers_on(turn, sheep) > 0 ? -4_fx : fixed(haul) + slaughter_cost});
    }
    for (const OwnBuilding& farm : turn.buildings)
        if (is_idle_farm(turn, farm))
            sources.push_back({farm.entity, centre_of(farm.tiles), fixed(haul_from(turn, farm.tiles, Resource::Food))});
}

bool send_to_gather(Turn& turn, Villager& villager, Resource good) {
    std::vector<Source> sources;
    add_deposits(turn, good, sources);
    if (good == Resource::Food) add_own_food(turn, sources);

    const Entity unreachable = get<Activity>(turn.world, villager.entity).unreachable;
    const Source* source = cheapest(sources, [&](const Source& each) -> std::optional<Fixed> {
        if (each.entity == unreachable || is_dangerous(turn, each.at)) return std::nullopt;
        return each.cost + distance(each.at, villager.at) / 5;  // The walk there is made once, the haul many times.
    });
    if (!source) return false;
    if (!obeyed(turn, Target{{villager.entity}, source->entity, ActivityKind::Gather})) {
        // Only remembered, and no longer there.
        std::erase_if(turn.mind.atlas.deposits,
                      [&](const Deposit& deposit) { return deposit.entity == source->entity; });
        return false;
    }
    villager.duty = Duty::Gathering;
    villager.good = good;
    villager.target = source->entity;
    return true;
}

std::array<int, goods.size()> shares_of(const Turn& turn) {
    std::array<int, goods.size()> shares{};
    for (std::size_t good = 0; good < goods.size(); ++good)
        shares[good] = std::max(0, dial(turn, share_dials[good]) + dial(turn, modifier_dials[good]));
    return shares;
}

std::array<Resource, goods.size()> goods_by_need(const std::array<int, goods.size()>& lacking) {
    std::array order{Resource::Food, Resource::Wood, Resource::Gold, Resource::Stone};
    std::ranges::stable_sort(order, std::greater{}, [&](Resource good) { return lacking[index_of(good)]; });
    return order;
}

void employ(Turn& turn, Villager& villager) {
    const auto shares = shares_of(turn);
    for (const Resource good : goods_by_need(gatherers_lacking(turn)))
        if (shares[index_of(good)] > 0 && send_to_gather(turn, villager, good)) return;
    // Wood buys the farms and camps that make other work.
    if (shares != decltype(shares){}) send_to_gather(turn, villager, Resource::Wood);
}

void transfer_one(Turn& turn) {
    const auto lacking = gatherers_lacking(turn);
    Villager* spare = cheapest(turn.villagers, [&](const Villager& villager) -> std::optional<Fixed> {
        if (villager.duty != Duty::Gathering || villager.carried > small_load) return std::nullopt;
        if (lacking[index_of(villager.good)] >= 0 || has<Foundation>(turn.world, villager.target)) return std::nullopt;
        return fixed(lacking[index_of(villager.good)]) * 10 + villager.carried;
    });
    if (!spare) return;
    for (const Resource good : goods_by_need(lacking))
        if (lacking[index_of(good)] > 0 && send_to_gather(turn, *spare, good)) return;
}

// A gatherer moves on to like resources by itself, and so may stray far from the camps.
bool should_move(const Turn& turn, const Villager& villager) {
    if (villager.duty != Duty::Gathering) return false;
    const std::optional<Sighting> source = sighting_of(turn.world, turn.player, villager.target);
    if (!source || is_farm(rules_of(turn.world, *source))) return false;
    const int haul = haul_from(turn, rect_of(tile_of(source->at)), villager.good, Sites::FoundationsToo);
    const int least = turn.mind.atlas.least_haul[index_of(villager.good)];
    return villager.carried == Fixed{} && haul > std::max(least, 0) + needless_haul;
}

// It should find work somewhere safer.
bool is_beset(const Turn& turn, const Villager& villager) {
    if (villager.duty != Duty::Gathering || !has<Gathering>(turn.world, villager.entity)) return false;
    return std::ranges::any_of(turn.strangers, [&](const Sighting& unit) {
        return unit.role == Role::Attack && is_within(unit.at, villager.at, too_close) && is_menace(turn, unit);
    });
}

// Hunters carry much and so deliver seldom, which would keep the Town Center waiting.
void hurry_food(Turn& turn) {
    if (resource(turn.world, turn.player, Resource::Food) >= food_in_hand) return;
    for (const Villager& villager : turn.villagers) {
        if (villager.good != Resource::Food || villager.carried < worth_hurrying ||
            !has<Carcass>(turn.world, villager.target))
            continue;
        const OwnBuilding* site = cheapest(turn.buildings, [&](const OwnBuilding& each) -> std::optional<Fixed> {
            if (!each.finished || !each.takes[index_of(Resource::Food)]) return std::nullopt;
            return length_squared(centre_of(each.tiles) - villager.at);
        });
        if (site && has<Gathering>(turn.world, villager.entity) &&
            obeyed(turn, Target{{villager.entity}, site->entity, ActivityKind::Deliver}))
            turn.issue(Target{{villager.entity}, villager.target, ActivityKind::Gather, true});
    }
}

void herd_livestock(Turn& turn) {
    const Vec pasture = pasture_of(turn);
    for (const Entity sheep : turn.livestock)
        if (is_idle(turn.world, sheep) && !is_within(position_of(turn.world, sheep), pasture, 2) &&
            workers_on(turn, sheep) == 0)
            turn.issue(Move{{sheep}, pasture});
}

}  // namespace

void run_economy(Turn& turn) {
    herd_livestock(turn);
    hurry_food(turn);
    for (Villager& villager : turn.villagers)
        if (villager.duty == Duty::Idle || is_beset(turn, villager)) employ(turn, villager);

    if (turn.world.tick < turn.mind.plans.next_transfer) return;
    turn.mind.plans.next_transfer = seconds_on(turn, transfer_seconds);
    transfer_one(turn);
    for (Villager& villager : turn.villagers)
        if (should_move(turn, villager)) send_to_gather(turn, villager, villager.good);
}

std::array<int, goods.size()> gatherers_lacking(const Turn& turn) {
    std::array<int, goods.size()> lacking{};
    int gatherers = 0;
    for (const Villager& villager : turn.villagers) {
        if (villager.duty == Duty::Gathering) --lacking[index_of(villager.good)];
        if (villager.duty == Duty::Gathering || villager.duty == Duty::Idle) ++gatherers;
    }
    // Rounding the running total makes the parts add up to the whole.
    const auto shares = shares_of(turn);
    const int whole = std::max(1, std::reduce(shares.begin(), shares.end()));
    int share_so_far = 0;
    int placed = 0;
    for (std::size_t good = 0; good < goods.size(); ++good) {
        share_so_far += shares[good];
        const int due = (gatherers * share_so_far + whole / 2) / whole;
        lacking[good] += due - std::exchange(placed, due);
    }
    return lacking;
}

int idle_farm_count(const Turn& turn) {
    return static_cast<int>(std::ranges::count_if(
        turn.buildings, [&](const OwnBuilding& building) { return is_idle_farm(turn, building); }));
}

bool sheep_and_forage_too_far(const Turn& turn) {
    const int forage = turn.mind.atlas.least_haul[index_of(Resource::Food)];
    return (forage < 0 || forage > forage_near) && std::ranges::none_of(turn.livestock, [&](Entity sheep) {
               return haul_from(turn, rect_of(tile_of(position_of(turn.world, sheep))), Resource::Food) <= forage_near;
           });
}

}  // namespace motte
