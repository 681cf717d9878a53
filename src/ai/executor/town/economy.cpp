#include "ai/executor/town/economy.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "ai/executor/atlas.h"
#include "ai/executor/town/village.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

using Duty = Villager::Duty;

constexpr int transfer_seconds = 3;
constexpr int postings_a_turn = 12;
constexpr int seconds_per_unit = 3;    // Of a good, with the walking.
constexpr Fixed small_load = 3_fx;     // What may be thrown away by changing job.
constexpr int forage_near = 8;         // Tiles, as sheep-and-forage-too-far has it.
constexpr int pasture_near = 3;        // A sheep this near a drop site is ready to eat.
constexpr Fixed food_in_hand = 50_fx;  // A villager's price.
constexpr Fixed worth_hurrying = 11_fx;
constexpr int room_at_carcass = 7;
constexpr Fixed lure_of_meat = 6_fx;
constexpr int needless_haul = 6;  // A gatherer who could save this much is moved.

// By index_of(Resource).
constexpr std::array share_dials{Sn::FoodGathererPercentage, Sn::WoodGathererPercentage, Sn::StoneGathererPercentage,
                                 Sn::GoldGathererPercentage};
constexpr std::array modifier_dials{Sn::FoodModifierPercentage, Sn::WoodModifierPercentage, Sn::StoneModifierPercentage,
                                    Sn::GoldModifierPercentage};
constexpr std::array haul_dials{Sn::MaximumFoodDropDistance, Sn::MaximumWoodDropDistance, Sn::MaximumStoneDropDistance,
                                Sn::MaximumGoldDropDistance};
constexpr std::array liked_haul_dials{Sn::FoodDropsiteDistance, Sn::WoodDropsiteDistance, Sn::StoneDropsiteDistance,
                                      Sn::GoldDropsiteDistance};

// The best that a villager has been offered so far. Costs are in tiles of haul.
struct Offer {
    Entity source = Entity::None;
    Fixed cost = 1000_fx;
};

int workers_on(const Turn& turn, Entity target) {
    return static_cast<int>(std::ranges::count(turn.villagers, target, &Villager::target));
}

bool is_idle_farm(const Turn& turn, const OwnBuilding& building) {
    return is_farm(*building.rules) && building.finished && !is_farm_taken(turn.world, building.entity) &&
           !is_built_at_sea(turn.world, building.entity);
}

// The walk there is made once, the haul many times.
Fixed walking_cost(const Turn& turn, const Villager& villager, Vec at, Resource good, int haul) {
    return fixed(haul + excess_haul(turn, good, haul)) + rough_distance(at, villager.at) / 5;
}

void consider(const Turn& turn, const Villager& villager, Offer& best, Entity source, Vec at, Fixed cost) {
    if (cost < best.cost && !is_dangerous(turn, at) && source != get<Activity>(turn.world, villager.entity).unreachable)
        best = {source, cost};
}

// Meat rots, so a carcass comes first and has room for many.
Fixed crowding_cost(const Turn& turn, const Deposit& deposit, const Sighting& source) {
    const int workers = workers_on(turn, deposit.entity);
    if (deposit.kind != Deposit::Kind::Game) return fixed(workers * workers);
    if (source.role == Role::Fallen) return workers < room_at_carcass ? -lure_of_meat : 20_fx;
    return workers > 0 && workers < 4 ? Fixed{} : 3_fx;
}

void consider_deposits(const Turn& turn, const Villager& villager, Resource good, Offer& best) {
    const Layer& land = own_land(turn);
    for (const Deposit& deposit : turn.mind.atlas.deposits) {
        if (deposit.good != good || deposit.kind == Deposit::Kind::Fish || deposit.haul == no_haul) continue;
        const bool is_game = deposit.kind == Deposit::Kind::Game;
        const Fixed cost = walking_cost(turn, villager, centre_of(deposit.tile), good, deposit.haul);
        if (cost - (is_game ? lure_of_meat : 0_fx) >= best.cost || region_at(land, deposit.access) != villager.region)
            continue;
        const int farthest = dial(turn, is_game ? Sn::MaximumHuntDropDistance : haul_dials[index_of(good)]);
        const bool is_at_the_door = is_game && deposit.haul <= pasture_near && has<Carcass>(turn.world, deposit.entity);
        if (farthest >= 0 && deposit.haul > farthest && !is_at_the_door) continue;
        const std::optional<Sighting> source = sighting_of(turn.world, turn.player, deposit.entity);
        if (source && source->role != Role::Decay)
            consider(turn, villager, best, deposit.entity, source->at, cost + crowding_cost(turn, deposit, *source));
    }
}

void consider_own_food(const Turn& turn, const Villager& villager, Offer& best) {
    const auto haul_of = [&](TileRect tiles) { return haul_from(turn, tiles, villager.region, Resource::Food); };
    // The sheep keep while there is other meat, so spare hands go to the bushes and fields.
    bool has_meat = false;
    for (const Villager& other : turn.villagers) {
        if (other.good != Resource::Food || !has<Carcass>(turn.world, other.target)) continue;
        const Vec at = position_of(turn.world, other.target);
        if (haul_of(rect_of(tile_of(at))) > pasture_near) continue;
        has_meat = true;
        if (workers_on(turn, other.target) < room_at_carcass)
            consider(turn, villager, best, other.target, at,
                     walking_cost(turn, villager, at, Resource::Food, 0) - lure_of_meat);
    }
    for (const Entity sheep : turn.livestock) {
        const Vec at = position_of(turn.world, sheep);
        const int haul = haul_of(rect_of(tile_of(at)));
        if (haul > pasture_near) continue;
        const int cost = workers_on(turn, sheep) > 0 ? -4 : haul + (has_meat ? 10 : -1);
        consider(turn, villager, best, sheep, at, walking_cost(turn, villager, at, Resource::Food, 0) + fixed(cost));
    }
    for (const OwnBuilding& farm : turn.buildings) {
        const Vec at = centre_of(farm.tiles);
        if (is_idle_farm(turn, farm) && region_at(own_land(turn), tile_of(at)) == villager.region)
            consider(turn, villager, best, farm.entity, at,
                     walking_cost(turn, villager, at, Resource::Food, haul_of(farm.tiles)));
    }
}

// How long a villager should keep to a good before it may be moved to another.
int seconds_to_stay(const Turn& turn, Resource good) {
    const int most = dial(turn, Sn::MaxRetaskGatherAmount);
    const bool is_dug = good == Resource::Gold || good == Resource::Stone;
    const int amount =
        dial(turn, Sn::RetaskGatherAmount) * (is_dug && dial(turn, Sn::UseByTypeMaxGathering) == 1 ? 2 : 1);
    return std::min(amount, most) * seconds_per_unit;
}

bool send_to_gather(Turn& turn, Villager& villager, Resource good) {
    Offer best;
    if (good == Resource::Food) consider_own_food(turn, villager, best);
    consider_deposits(turn, villager, good, best);
    if (best.source == Entity::None) return false;
    if (!obeyed(turn, Target{{villager.entity}, best.source, ActivityKind::Gather})) {
        std::erase_if(turn.mind.atlas.deposits, [&](const Deposit& deposit) { return deposit.entity == best.source; });
        return false;
    }
    if (villager.good != good && seconds_to_stay(turn, good) > 0)
        grant_respite(turn, villager.entity, seconds_to_stay(turn, good));
    villager.duty = Duty::Gathering;
    villager.good = good;
    villager.target = best.source;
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

bool employ(Turn& turn, Villager& villager) {
    const int cap = dial(turn, Sn::CapCivilianGatherers);
    if (cap >= 0 && std::ranges::count(turn.villagers, Duty::Gathering, &Villager::duty) >= cap) return false;
    const auto shares = shares_of(turn);
    const auto lacking = gatherers_lacking(turn);
    const auto order = goods_by_need(lacking);
    const auto takes = [&](Resource good) { return send_to_gather(turn, villager, good); };
    // Failing what is wanted, wood: it buys the farms and camps that make other work.
    return shares != decltype(shares){} &&
           (std::ranges::any_of(order, [&](Resource good) { return lacking[index_of(good)] > 0 && takes(good); }) ||
            takes(Resource::Wood) ||
            std::ranges::any_of(order, [&](Resource good) { return lacking[index_of(good)] <= 0 && takes(good); }));
}

void transfer_one(Turn& turn) {
    const auto lacking = gatherers_lacking(turn);
    Villager* spare = cheapest(turn.villagers, [&](const Villager& villager) -> std::optional<Fixed> {
        if (villager.duty != Duty::Gathering || villager.carried > small_load) return std::nullopt;
        // A sown field is not left for a small gain.
        if (lacking[index_of(villager.good)] >= (villager.farms ? -2 : 0) || has_respite(turn, villager.entity) ||
            has<Foundation>(turn.world, villager.target))
            return std::nullopt;
        return fixed(lacking[index_of(villager.good)] * 10 + (villager.farms ? 15 : 0)) + villager.carried +
               random_fraction(turn.mind.random);
    });
    if (!spare) return;
    for (const Resource good : goods_by_need(lacking))
        if (lacking[index_of(good)] > 0 && send_to_gather(turn, *spare, good)) return;
}

// A gatherer moves on to like resources by itself, and so may stray far from the camps.
bool has_strayed(const Turn& turn, const Villager& villager) {
    if (villager.duty != Duty::Gathering || villager.farms || villager.carried > 1_fx) return false;
    const TileRect source = rect_of(tile_of(order_of(turn, villager.entity).point));
    const int haul = haul_from(turn, source, villager.region, villager.good, Sites::FoundationsToo);
    return haul > std::max(turn.least_haul[index_of(villager.good)], 0) + needless_haul;
}

// Hunters carry much and so deliver seldom, which would keep the Town Center waiting.
void hurry_food(Turn& turn) {
    if (resource(turn.world, turn.player, Resource::Food) >= food_in_hand) return;
    for (const Villager& villager : turn.villagers) {
        if (villager.good != Resource::Food || villager.carried < worth_hurrying ||
            !has<Carcass>(turn.world, villager.target))
            continue;
        const OwnBuilding* site = cheapest(turn.drop_sites, [&](const OwnBuilding& each) -> std::optional<Fixed> {
            if (!each.finished || !each.takes[index_of(Resource::Food)]) return std::nullopt;
            return length_squared(centre_of(each.tiles) - villager.at);
        });
        if (site && is_within(centre_of(site->tiles), villager.at, forage_near) &&
            has<Gathering>(turn.world, villager.entity) &&
            obeyed(turn, Target{{villager.entity}, site->entity, ActivityKind::Deliver}))
            turn.issue(Target{{villager.entity}, villager.target, ActivityKind::Gather, true});
    }
}

void herd_livestock(Turn& turn) {
    if (turn.livestock.empty() || shares_of(turn)[index_of(Resource::Food)] == 0) return;
    const Vec pasture = pasture_of(turn);
    for (const Entity sheep : turn.livestock) {
        const Vec at = position_of(turn.world, sheep);
        if (is_idle(turn.world, sheep) && !is_within(at, pasture, 2) && workers_on(turn, sheep) == 0 &&
            region_near(own_land(turn), at) == turn.home_region)
            turn.issue(Move{{sheep}, pasture});
    }
}

}  // namespace

void run_economy(Turn& turn) {
    herd_livestock(turn);
    hurry_food(turn);
    // Each turn begins with another, lest those for whom there is no work keep the rest waiting.
    int postings = 0;
    for (std::size_t i = 0; i < turn.villagers.size() && postings < postings_a_turn; ++i) {
        Villager& villager = turn.villagers[(i + turn.mind.turns * postings_a_turn) % turn.villagers.size()];
        if (villager.duty != Duty::Idle) continue;
        ++postings;
        if (!employ(turn, villager) && is_dangerous(turn, villager.at) &&
            !is_within(villager.at, home_of(turn), forage_near))
            turn.issue(Move{{villager.entity}, pasture_of(turn)});
    }

    if (turn.world.tick < turn.mind.plans.next_transfer) return;
    turn.mind.plans.next_transfer = seconds_on(turn, transfer_seconds);
    transfer_one(turn);
    for (Villager& villager : turn.villagers)
        if (has_strayed(turn, villager) && ++postings <= postings_a_turn) send_to_gather(turn, villager, villager.good);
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

int excess_haul(const Turn& turn, Resource good, int haul) {
    const int liked = dial(turn, liked_haul_dials[index_of(good)]);
    return liked < 0 ? 0 : std::max(0, haul - liked);
}

int idle_farm_count(const Turn& turn) {
    return static_cast<int>(std::ranges::count_if(
        turn.buildings, [&](const OwnBuilding& building) { return is_idle_farm(turn, building); }));
}

bool sheep_and_forage_too_far(const Turn& turn) {
    const int forage = turn.least_haul[index_of(Resource::Food)];
    return (forage < 0 || forage > forage_near) && std::ranges::none_of(turn.livestock, [&](Entity sheep) {
               const TileRect tile = rect_of(tile_of(position_of(turn.world, sheep)));
               return haul_from(turn, tile, turn.home_region, Resource::Food) <= forage_near;
           });
}

}  // namespace motte
