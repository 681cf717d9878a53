#include "ai/executor/placement.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/attack.h"
#include "ai/executor/village.h"
#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"

namespace motte {
namespace {

constexpr int served_haul = 3;      // A deposit this near a drop site needs no other.
constexpr int camp_reach = 5;       // How far from its deposit a camp's site is sought.
constexpr int camp_tries = 4;       // Deposits, when there is no room by the first.
constexpr int deposits_served = 8;  // A camp's site is judged by this many of the nearest.
constexpr int widest_town = 40;
constexpr int forward_standoff = 24;  // From the enemy's nearest building.

struct Candidate {
    TileRect site;
    Fixed cost;
};

template <class Rects>
bool touches_any(const Rects& rects, TileRect site) {
    return std::ranges::any_of(rects, [&](TileRect rect) { return !is_empty(overlap(rect, site)); });
}

// The tiles round the site, in order.
std::vector<Tile> ring_round(TileRect site) {
    const auto [begin, end] = site;
    std::vector<Tile> ring;
    for (int x = begin.x - 1; x < end.x; ++x) ring.push_back({x, begin.y - 1});
    for (int y = begin.y - 1; y < end.y; ++y) ring.push_back({end.x, y});
    for (int x = end.x; x >= begin.x; --x) ring.push_back({x, end.y});
    for (int y = end.y; y >= begin.y; --y) ring.push_back({begin.x - 1, y});
    return ring;
}

// Whoever could cross the site can walk round it, if its open neighbours form one unbroken run.
bool leaves_way_round(const Turn& turn, TileRect site, std::size_t most_closed) {
    const Layer& layer = land_layer(turn.world);
    const std::vector<Tile> ring = ring_round(site);
    // A foundation may not obstruct yet, but it will.
    const auto is_clear = [&](Tile tile) {
        return is_open(layer, tile) && std::ranges::none_of(turn.buildings, [&](const OwnBuilding& other) {
                   return !other.finished && other.rules->obstructs && contains(other.tiles, tile);
               });
    };
    std::size_t closed = 0;
    int runs = 0;
    bool was_clear = is_clear(ring.back());
    for (const Tile tile : ring) {
        const bool clear = is_clear(tile);
        if (!clear) ++closed;
        if (clear && !was_clear) ++runs;
        was_clear = clear;
    }
    return closed <= most_closed && runs <= 1;
}

// The cheapest that the rules allow and `suits` accepts.
template <class Suits>
std::optional<TileRect> best_site(const Turn& turn, const UnitRules& building, std::vector<Candidate> candidates,
                                  const Suits& suits) {
    const Region region = home_region(turn);
    std::erase_if(candidates,
                  [&](const Candidate& each) { return region_at(land_layer(turn.world), each.site.begin) != region; });
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    for (const auto& [site, cost] : candidates)
        if (check_site(turn.world, turn.player, building, site) == Refusal::None && suits(site) &&
            !is_dangerous(turn, centre_of(site)))
            return site;
    return std::nullopt;
}

template <class Cost>
std::vector<Candidate> sites_round(const Turn& turn, const UnitRules& building, Vec centre, int radius,
                                   const Cost& cost) {
    const TileRect middle = site_for(building, centre);
    std::vector<Candidate> candidates;
    for_each_tile(overlap(grown(rect_of(middle.begin), radius), bounds_of(turn.world.map)), [&](Tile begin) {
        if (!is_vacant(turn.world, begin)) return;
        const TileRect site{begin, begin + (middle.end - middle.begin)};
        candidates.push_back({site, cost(site)});
    });
    return candidates;
}

std::optional<TileRect> farm_site(const Turn& turn, const UnitRules& farm) {
    const TileRect size = site_for(farm, {});
    const std::vector<TileRect> fields = fields_of(turn);
    const auto commons = commons_of(turn);
    std::vector<Candidate> candidates;
    for (const TileRect plot : farm_plots(turn, size.end.x - size.begin.x)) {
        const int haul = haul_from(turn, plot, Resource::Food, Sites::FoundationsToo);
        const int trespass = touches_any(fields, plot) ? 0 : 4;
        candidates.push_back({plot, fixed(haul + trespass) + distance(centre_of(plot), home_of(turn)) / 4});
    }
    return best_site(turn, farm, std::move(candidates), [&](TileRect plot) { return !touches_any(commons, plot); });
}

// Leaves room for the camps and for those who work there.
std::vector<TileRect> workplaces_of(const Turn& turn) {
    std::vector<TileRect> places;
    for (const Deposit& deposit : turn.mind.atlas.deposits)
        if (deposit.worth_camp) places.push_back(grown(rect_of(deposit.tile), 2));
    return places;
}

std::optional<TileRect> town_site(const Turn& turn, const UnitRules& building, Vec centre) {
    std::vector<TileRect> kept = workplaces_of(turn);
    for (const TileRect rect : fields_of(turn)) kept.push_back(rect);
    for (const TileRect rect : commons_of(turn)) kept.push_back(rect);
    const auto suits = [&](TileRect site) { return !touches_any(kept, site) && leaves_way_round(turn, site, 0); };
    // A little chance keeps the lanes from looking ruled.
    const auto cost = [&](TileRect site) {
        return distance(centre_of(site), centre) + random_fraction(turn.mind.random) * 2;
    };

    for (const int radius : {widest_town / 3, widest_town})
        if (const auto site = best_site(turn, building, sites_round(turn, building, centre, radius, cost), suits))
            return site;
    return std::nullopt;
}

Fixed total_haul(TileRect site, const std::vector<Deposit>& deposits) {
    std::vector<Fixed> hauls;
    hauls.reserve(deposits.size());
    for (const Deposit& deposit : deposits) hauls.push_back(distance(centre_of(site), centre_of(deposit.tile)));
    std::ranges::sort(hauls);
    Fixed total;
    for (int i = 0; i < deposits_served && i < std::ssize(hauls); ++i) total += hauls[i];
    return total;
}

std::optional<TileRect> site_beside(const Turn& turn, const UnitRules& camp, const Deposit& deposit,
                                    std::vector<Deposit> nearby) {
    const Vec at = centre_of(deposit.tile);
    std::erase_if(nearby, [&](const Deposit& other) {
        return other.good != deposit.good || !is_within(centre_of(other.tile), at, 2 * camp_reach);
    });
    const auto cost = [&](TileRect site) {
        return total_haul(site, nearby) + distance(centre_of(site), home_of(turn)) / 2;
    };
    const auto commons = commons_of(turn);
    // A forest recedes, so its camp may touch it. A mine needs all its faces.
    const std::size_t most_closed = deposit.good == Resource::Wood ? 3 : 0;
    const auto suits = [&](TileRect site) {
        return !touches_any(commons, site) && leaves_way_round(turn, site, most_closed);
    };
    return best_site(turn, camp, sites_round(turn, camp, at, camp_reach, cost), suits);
}

// A camp that takes two goods goes to the one that is farther from a drop site, gold on a tie.
Resource good_for_camp(const Turn& turn, const GoodSet& taken) {
    const auto& haul = turn.mind.atlas.least_haul;
    const auto is_distant = [&](Resource good) { return haul[index_of(good)] > served_haul; };
    if (taken[index_of(Resource::Food)]) return Resource::Food;
    if (taken[index_of(Resource::Wood)]) return Resource::Wood;
    const bool stone_first = dial(turn, Sn::StoneGathererPercentage) > 0 && dial(turn, Sn::GoldGathererPercentage) == 0;
    return is_distant(Resource::Stone) && (stone_first || !is_distant(Resource::Gold)) ? Resource::Stone
                                                                                       : Resource::Gold;
}

std::optional<TileRect> camp_site(const Turn& turn, const UnitRules& camp, Resource good) {
    const int farthest = dial(turn, good == Resource::Food ? Sn::MillMaxDistance : Sn::CampMaxDistance);
    std::vector<Deposit> deposits = all_deposits(turn);
    std::erase_if(deposits, [&](const Deposit& each) { return each.good != good || !each.worth_camp; });
    std::vector<Deposit> unserved = deposits;
    std::erase_if(unserved, [&](const Deposit& each) {
        return !is_within(centre_of(each.tile), home_of(turn), farthest) ||
               haul_from(turn, rect_of(each.tile), good, Sites::FoundationsToo) <= served_haul;
    });
    for (int tries = 0; tries < camp_tries && !unserved.empty(); ++tries) {
        const Deposit nearest = *cheapest(
            unserved, [&](const Deposit& each) { return length_squared(centre_of(each.tile) - home_of(turn)); });
        if (const auto site = site_beside(turn, camp, nearest, deposits)) return site;
        std::erase_if(unserved, [&](const Deposit& each) {
            return distance_squared(each.tile, nearest.tile) < camp_reach * camp_reach;
        });
    }
    return std::nullopt;
}

// With room for a ring of farms.
std::optional<TileRect> farmstead_site(const Turn& turn, const UnitRules& building) {
    const auto cost = [&](TileRect site) { return distance(centre_of(site), home_of(turn)); };
    const auto suits = [&](TileRect site) {
        return haul_from(turn, site, Resource::Food, Sites::FoundationsToo) >= 6 && leaves_way_round(turn, site, 0) &&
               leaves_way_round(turn, grown(site, 1), 0) && !touches_any(commons_of(turn), site);
    };
    return best_site(turn, building, sites_round(turn, building, home_of(turn), widest_town / 2, cost), suits);
}

std::optional<TileRect> town_center_site(const Turn& turn, const UnitRules& building) {
    if (std::ranges::count(turn.buildings, every_good, &OwnBuilding::takes) > 0) return farmstead_site(turn, building);
    const auto cost = [&](TileRect site) { return distance(centre_of(site), home_of(turn)); };
    const auto suits = [&](TileRect site) { return leaves_way_round(turn, site, 0); };
    return best_site(turn, building, sites_round(turn, building, home_of(turn), widest_town, cost), suits);
}

}  // namespace

std::optional<TileRect> choose_site(const Turn& turn, UnitId building, Quarter quarter) {
    const UnitRules& rules = *find_rules(turn.world, turn.player, building);
    const GoodSet taken = goods_taken_by(turn, building);
    if (is_farm(rules)) return farm_site(turn, rules);
    if (taken == every_good) return town_center_site(turn, rules);
    if (taken != GoodSet{}) {
        const Resource good = good_for_camp(turn, taken);
        const std::optional<TileRect> site = camp_site(turn, rules, good);
        return !site && good == Resource::Food ? farmstead_site(turn, rules) : site;
    }
    if (quarter == Quarter::Forward) return town_site(turn, rules, short_of_enemy(turn, forward_standoff));
    // A tower stands over the green, where the soldiers make their stand.
    return town_site(turn, rules,
                     rules.unit_class == UnitClass::Tower ? green_of(turn) + Vec{1_fx, 0_fx} : home_of(turn));
}

}  // namespace motte
