#include "ai/executor/town/placement.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/town/economy.h"
#include "ai/executor/town/village.h"
#include "ai/executor/war/objectives.h"
#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"

namespace motte {
namespace {

// Distances are in tiles.
constexpr int served_haul = 3;      // A deposit this near a drop site needs no other.
constexpr int camp_reach = 5;       // How far from its deposit a camp's site is sought.
constexpr int camp_tries = 5;       // Deposits, when there is no room by the first.
constexpr int deposits_served = 8;  // A camp's site is judged by this many of the nearest.
constexpr int widest_town = 44;
constexpr int band_width = 5;         // Sites are sought outwards, a band at a time.
constexpr int forward_standoff = 22;  // From the enemy's nearest building.
constexpr int centers_apart = 9;
constexpr int docks_apart = 4;
constexpr int longest_terrace = 3;   // Houses.
constexpr int open_water_guess = 8;  // Tiles of water taken to lie beyond each at the edge of what is explored.

struct Candidate {
    TileRect site;
    Fixed cost;
};

// ---- Whether a site will do ----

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
    const Layer& layer = own_land(turn);
    const std::vector<Tile> ring = ring_round(site);
    // A foundation may not obstruct yet, but it will.
    const auto is_clear = [&](Tile tile) {
        if (!is_open(layer, tile)) return false;
        return is_vacant(turn.world, tile) || std::ranges::none_of(turn.buildings, [&](const OwnBuilding& other) {
                   return !other.finished && other.rules->obstructs && contains(other.tiles, tile);
               });
    };
    std::size_t closed = 0;
    int runs = 0;
    bool was_clear = is_clear(ring.back());
    for (const Tile tile : ring) {
        const bool clear = is_clear(tile);
        if (!clear && ++closed > most_closed) return false;
        if (clear && !was_clear) ++runs;
        was_clear = clear;
    }
    return runs <= 1;
}

// A lane is kept on both sides of where the walls will run.
bool is_on_perimeter(const Turn& turn, TileRect site) {
    return std::ranges::any_of(turn.mind.plans.perimeters, [&](TileRect ring) {
        return !is_empty(ring) && !is_empty(overlap(grown(ring, 1), site)) && overlap(grown(ring, -2), site) != site;
    });
}

bool is_allowed(const Turn& turn, const UnitRules& building, TileRect site) {
    return !is_on_perimeter(turn, site) && check_site(turn.world, turn.player, building, site) == Refusal::None &&
           !is_dangerous(turn, centre_of(site));
}

// For each tile, whether it is kept for fields, for the commons, or for camps and those who work there.
std::vector<bool> ground_kept(const Turn& turn) {
    const Map& map = turn.world.map;
    std::vector<bool> kept(tile_count(map));
    const auto keep = [&](TileRect tiles) {
        for_each_tile(overlap(tiles, bounds_of(map)), [&](Tile tile) { kept[index_of(map, tile)] = true; });
    };
    for (const Deposit& deposit : turn.mind.atlas.deposits)
        if (deposit.kind == Deposit::Kind::Lode && (deposit.good != Resource::Wood || deposit.haul <= 2 * served_haul))
            keep(grown(rect_of(deposit.tile), 2));
    std::ranges::for_each(fields_of(turn), keep);
    std::ranges::for_each(commons_of(turn), keep);
    return kept;
}

bool is_off(const Turn& turn, const std::vector<bool>& kept, TileRect site) {
    bool off = true;
    for_each_tile(site, [&](Tile tile) { off = off && !kept[index_of(turn.world.map, tile)]; });
    return off;
}

// ---- Searching ----

// The cheapest that the rules allow and `suits` accepts.
template <class Suits>
std::optional<TileRect> best_site(const Turn& turn, const UnitRules& building, std::vector<Candidate>& candidates,
                                  const Suits& suits) {
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    for (const auto& [site, cost] : candidates)
        if (is_allowed(turn, building, site) && suits(site)) return site;
    return std::nullopt;
}

using SiteCost = std::function<std::optional<Fixed>(TileRect)>;
using SiteTest = std::function<bool(TileRect)>;

// The best site in the nearest band that has one. The cost is asked first, so it should make the quick refusals.
std::optional<TileRect> site_round(const Turn& turn, const UnitRules& building, Vec centre, int radius,
                                   const SiteCost& cost, const SiteTest& suits) {
    const TileRect middle = site_for(building, centre);
    const Tile size = middle.end - middle.begin;
    const TileRect corners{{0, 0}, bounds_of(turn.world.map).end - size + Tile{1, 1}};
    std::vector<Candidate> candidates;
    for (int inner = 0; inner < radius; inner += band_width) {
        const int outer = std::min(inner + band_width, radius);
        candidates.clear();
        for_each_tile(overlap(grown(rect_of(middle.begin), outer), corners), [&](Tile begin) {
            const int away = distance_squared(begin, middle.begin);
            if (away < inner * inner || away >= outer * outer || !is_vacant(turn.world, begin)) return;
            if (const auto price = cost({begin, begin + size})) candidates.push_back({{begin, begin + size}, *price});
        });
        if (const auto site = best_site(turn, building, candidates, suits)) return site;
    }
    return std::nullopt;
}

bool stands_in(const Turn& turn, TileRect site, Region region) {
    return region_at(own_land(turn), site.begin) == region && is_vacant(turn.world, site.end - Tile{1, 1});
}

// ---- The town ----

std::optional<TileRect> farm_site(const Turn& turn, const UnitRules& farm) {
    const TileRect size = site_for(farm, {});
    const std::vector<TileRect> fields = fields_of(turn);
    const std::vector<Region> settled = settled_regions(turn);
    const auto commons = commons_of(turn);
    std::vector<Candidate> candidates;
    for (const TileRect plot : farm_plots(turn, size.end.x - size.begin.x)) {
        const Region region = region_at(own_land(turn), plot.begin);
        if (std::ranges::count(settled, region) == 0 || !is_vacant(turn.world, plot.begin)) continue;
        const int haul = haul_from(turn, plot, region, Resource::Food, Sites::FoundationsToo);
        const int trespass = touches_any(fields, plot) ? 0 : 2;
        candidates.push_back({plot, fixed(haul + trespass) + rough_distance(centre_of(plot), home_of(turn)) / 6});
    }
    return best_site(turn, farm, candidates, [&](TileRect plot) { return !touches_any(commons, plot); });
}

// How many of the type stand wall to wall in a line from the site, along x.
int terrace_beside(const Turn& turn, const UnitRules& building, TileRect site) {
    for (const int way : {1, -1}) {
        const Tile step{(site.end.x - site.begin.x) * way, 0};
        int houses = 0;
        for (Tile at = site.begin + step; !is_vacant(turn.world, at); at = at + step, ++houses)
            if (std::ranges::none_of(turn.buildings, [&](const OwnBuilding& other) {
                    return other.tiles.begin == at && other.rules->id == building.id;
                }))
                break;
        if (houses > 0) return houses;
    }
    return 0;
}

std::optional<TileRect> town_site(const Turn& turn, const UnitRules& building, Vec centre, Region region) {
    const std::vector<bool> kept = ground_kept(turn);
    const Layer& land = own_land(turn);
    const bool forms_terraces = building.unit_class == UnitClass::Building && building.footprint.x <= 1_fx;
    const auto is_terraced = [&](TileRect site) {
        const int houses = forms_terraces ? terrace_beside(turn, building, site) : 0;
        return houses > 0 && houses < longest_terrace;
    };
    const Fixed spread = fixed(std::max(0, dial(turn, Sn::RandomPlacementFactor))) / 25;
    const auto cost = [&](TileRect site) -> std::optional<Fixed> {
        if (!stands_in(turn, site, region) || !is_open(land, site.begin - Tile{1, 1}) || !is_open(land, site.end) ||
            !is_off(turn, kept, site))
            return std::nullopt;
        const Fixed chance = random_fraction(turn.mind.random) * spread;
        return rough_distance(centre_of(site), centre) + chance - (is_terraced(site) ? 4_fx : 0_fx);
    };
    const auto suits = [&](TileRect site) {
        return leaves_way_round(turn, site, is_terraced(site) ? site.end.y - site.begin.y : 0);
    };
    return site_round(turn, building, centre, widest_town, cost, suits);
}

// Round the first Town Center, and when that is full or overrun, round a drop site on other ground.
std::optional<TileRect> site_at_home(const Turn& turn, const UnitRules& building) {
    const std::vector<Region> settled = settled_regions(turn);
    if (std::ranges::count(settled, turn.home_region) > 0)
        if (const auto site = town_site(turn, building, home_of(turn), turn.home_region)) return site;
    for (const OwnBuilding& other : turn.drop_sites)
        if (other.region != turn.home_region && std::ranges::count(settled, other.region) > 0)
            return town_site(turn, building, centre_of(other.tiles), other.region);
    return std::nullopt;
}

// Forts stand on the town's inner edge: the first towards the enemy, and the next to either side.
std::optional<TileRect> fort_site(const Turn& turn, const UnitRules& building) {
    const Vec ahead = direction_of(enemy_bearing(turn) - home_of(turn));
    const std::array ways{ahead, perpendicular(ahead), -perpendicular(ahead), -ahead};
    const auto forts =
        std::ranges::count(turn.buildings, building.id, [](const OwnBuilding& each) { return each.rules->id; });
    const Vec post = home_of(turn) + ways[forts % ways.size()] * fixed(std::max(0, dial(turn, Sn::MinimumTownSize)));
    const auto site =
        town_site(turn, building, open_ground_near(own_land(turn), post, turn.home_region), turn.home_region);
    return site ? site : site_at_home(turn, building);
}

std::optional<TileRect> forward_site(const Turn& turn, const UnitRules& building) {
    const Vec enemy = enemy_bearing(turn);
    const Villager* nearest =
        cheapest(turn.villagers, [&](const Villager& villager) { return rough_distance(villager.at, enemy); });
    if (!nearest) return std::nullopt;
    const Vec post = short_of(enemy, home_of(turn), forward_standoff);
    return town_site(turn, building, open_ground_near(own_land(turn), post, nearest->region), nearest->region);
}

// ---- Drop sites ----

Fixed total_haul(TileRect site, const std::vector<Vec>& lodes) {
    std::array<Fixed, deposits_served> hauls{};
    hauls.fill(fixed(2 * camp_reach));
    for (const Vec lode : lodes) {
        Fixed& longest = *std::ranges::max_element(hauls);
        longest = std::min(longest, rough_distance(centre_of(site), lode));
    }
    Fixed total;
    for (const Fixed haul : hauls) total += haul;
    return total;
}

std::optional<TileRect> site_beside(const Turn& turn, const UnitRules& camp, const Deposit& lode, Region region) {
    const Vec at = centre_of(lode.access);
    std::vector<Vec> nearby;
    for (const Deposit& other : turn.mind.atlas.deposits)
        if (other.good == lode.good && other.kind == Deposit::Kind::Lode &&
            is_within(centre_of(other.tile), at, camp_reach + 3) && region_at(own_land(turn), other.access) == region)
            nearby.push_back(centre_of(other.tile));
    const auto commons = commons_of(turn);
    const auto cost = [&](TileRect site) -> std::optional<Fixed> {
        if (!stands_in(turn, site, region) || touches_any(commons, site)) return std::nullopt;
        return total_haul(site, nearby) + rough_distance(centre_of(site), home_of(turn)) / 2;
    };
    // A forest recedes, so its camp may touch it. A mine needs all its faces.
    const std::size_t most_closed = lode.good == Resource::Wood ? 3 : 0;
    const auto suits = [&](TileRect site) { return leaves_way_round(turn, site, most_closed); };
    return site_round(turn, camp, at, camp_reach + round_int(camp.footprint.x * 2) - 2, cost, suits);
}

// Beside the nearest lode that has no drop site. Ground with none at all comes first.
std::optional<TileRect> site_by_lode(const Turn& turn, const UnitRules& camp, Resource good, int farthest,
                                     const std::function<bool(const Deposit&)>& is_wanted) {
    const std::vector<Region> settled = settled_regions(turn);
    std::vector<std::pair<Fixed, Deposit>> unserved;
    for (const Deposit& lode : turn.mind.atlas.deposits) {
        if (lode.good != good || lode.kind != Deposit::Kind::Lode || lode.haul <= served_haul) continue;
        const Region region = region_at(own_land(turn), lode.access);
        const Vec at = centre_of(lode.tile);
        if (std::ranges::count(settled, region) == 0 || is_dangerous(turn, at)) continue;
        Fixed away = rough_distance(at, home_of(turn));
        for (const OwnBuilding& center : turn.drop_sites)
            if (center.takes == every_good) away = std::min(away, rough_distance(at, centre_of(center.tiles)));
        if (away <= fixed(farthest)) unserved.emplace_back(lode.haul == no_haul ? away - 500_fx : away, lode);
    }
    std::erase_if(unserved, [&](const auto& each) { return !is_wanted(each.second); });
    for (int tries = 0; tries < camp_tries && !unserved.empty(); ++tries) {
        const Deposit nearest = cheapest(unserved, [](const auto& each) { return each.first; })->second;
        if (const auto site = site_beside(turn, camp, nearest, region_at(own_land(turn), nearest.access))) return site;
        std::erase_if(unserved, [&](const auto& each) {
            return distance_squared(each.second.tile, nearest.tile) < camp_reach * camp_reach;
        });
    }
    return std::nullopt;
}

// A camp that takes two goods goes to the one whose haul most exceeds what the script likes, if that is being mined.
Resource good_for_camp(const Turn& turn, const GoodSet& taken) {
    if (taken[index_of(Resource::Food)]) return Resource::Food;
    if (taken[index_of(Resource::Wood)]) return Resource::Wood;
    const auto need = [&](Resource good, Sn share) {
        const int haul = turn.least_haul[index_of(good)];
        return std::tuple{haul > served_haul, dial(turn, share) > 0, excess_haul(turn, good, haul) > 0};
    };
    return need(Resource::Stone, Sn::StoneGathererPercentage) > need(Resource::Gold, Sn::GoldGathererPercentage)
               ? Resource::Stone
               : Resource::Gold;
}

// With room for a ring of farms.
std::optional<TileRect> farmstead_site(const Turn& turn, const UnitRules& building) {
    const auto commons = commons_of(turn);
    const auto cost = [&](TileRect site) -> std::optional<Fixed> {
        if (!stands_in(turn, site, turn.home_region) || touches_any(commons, grown(site, 2)) ||
            haul_from(turn, site, turn.home_region, Resource::Food, Sites::FoundationsToo) < 6)
            return std::nullopt;
        return rough_distance(centre_of(site), home_of(turn));
    };
    const auto suits = [&](TileRect site) {
        return leaves_way_round(turn, site, 0) && leaves_way_round(turn, grown(site, 1), 0);
    };
    return site_round(turn, building, home_of(turn), widest_town * 2 / 3, cost, suits);
}

std::optional<TileRect> camp_site(const Turn& turn, const UnitRules& camp, Resource good) {
    const int farthest = dial(turn, good == Resource::Food ? Sn::MillMaxDistance : Sn::CampMaxDistance);
    const auto site = site_by_lode(turn, camp, good, farthest, [&](const Deposit& lode) {
        const Region region = region_at(own_land(turn), lode.access);
        return haul_from(turn, rect_of(lode.tile), region, good, Sites::FoundationsToo) > served_haul;
    });
    return !site && good == Resource::Food ? farmstead_site(turn, camp) : site;
}

// Another goes to a mine or forest that has no drop site, which it then both serves and guards.
std::optional<TileRect> town_center_site(const Turn& turn, const UnitRules& building) {
    if (std::ranges::count(turn.drop_sites, every_good, &OwnBuilding::takes) == 0) {
        const std::vector<Region> settled = settled_regions(turn);
        const auto cost = [&](TileRect site) -> std::optional<Fixed> {
            if (std::ranges::count(settled, region_at(own_land(turn), site.begin)) == 0) return std::nullopt;
            return rough_distance(centre_of(site), home_of(turn));
        };
        return site_round(turn, building, home_of(turn), widest_town, cost,
                          [&](TileRect site) { return leaves_way_round(turn, site, 0); });
    }
    const auto is_apart = [&](const Deposit& lode) {
        return std::ranges::none_of(turn.drop_sites, [&](const OwnBuilding& other) {
            return other.takes == every_good && tiles_between(other.tiles, rect_of(lode.tile)) < centers_apart + 3;
        });
    };
    const bool has_colony = settled_regions(turn).size() > 1;
    for (const Resource good : {Resource::Gold, Resource::Wood})
        if (const auto site = site_by_lode(turn, building, good, has_colony ? no_haul : widest_town / 2, is_apart))
            return site;
    return farmstead_site(turn, building);
}

// ---- The shore ----

bool is_known_water(const Turn& turn, Tile tile) {
    return visibility_at(turn.world, turn.player, tile) != Visibility::Unexplored &&
           !admits(land_layer(turn.world).terrains, terrain_at(turn.world.map, tile));
}

// Judged by what is explored. `ponds` holds the tiles already found to be of too small a water.
bool is_wide_water(const Turn& turn, Tile from, std::vector<bool>& ponds) {
    const Map& map = turn.world.map;
    const int wanted = dial(turn, Sn::MinimumWaterBodySizeForDock);
    if (ponds[index_of(map, from)]) return false;
    std::vector<Tile> water{from};
    ponds[index_of(map, from)] = true;
    int beyond = 0;
    for (std::size_t next = 0; next < water.size() && std::ssize(water) + beyond < wanted; ++next) {
        for (const Tile side : {Tile{1, 0}, Tile{0, 1}, Tile{-1, 0}, Tile{0, -1}}) {
            const Tile tile = water[next] + side;
            if (!contains(map, tile) || ponds[index_of(map, tile)]) continue;
            if (visibility_at(turn.world, turn.player, tile) == Visibility::Unexplored) beyond += open_water_guess;
            if (!is_known_water(turn, tile)) continue;
            ponds[index_of(map, tile)] = true;
            water.push_back(tile);
        }
    }
    return std::ssize(water) + beyond >= wanted;
}

std::optional<TileRect> dock_site(const Turn& turn, const UnitRules& dock) {
    std::vector<bool> ponds(tile_count(turn.world.map));
    const auto cost = [&](TileRect site) -> std::optional<Fixed> {
        if (!is_known_water(turn, tile_of(centre_of(site)))) return std::nullopt;
        int quay = 0;
        int water = 0;
        for_each_tile(grown(site, 1), [&](Tile tile) {
            quay += region_at(own_land(turn), tile) == turn.home_region && !contains(site, tile) ? 1 : 0;
            water += !contains(site, tile) && is_known_water(turn, tile) && is_vacant(turn.world, tile) ? 1 : 0;
        });
        if (quay < 2 || water < 7) return std::nullopt;
        return rough_distance(centre_of(site), home_of(turn)) - fixed(water) / 2;
    };
    const auto suits = [&](TileRect site) {
        const auto is_close = [&](const OwnBuilding& other) {
            return other.rules->needs_beside != 0 && tiles_between(other.tiles, site) < docks_apart;
        };
        return std::ranges::none_of(turn.buildings, is_close) && is_wide_water(turn, tile_of(centre_of(site)), ponds);
    };
    return site_round(turn, dock, home_of(turn), widest_town + widest_town / 3, cost, suits);
}

// Clear of the Dock's doors, and of one another.
std::optional<TileRect> trap_site(const Turn& turn, const UnitRules& trap) {
    for (const OwnBuilding& dock : turn.buildings) {
        if (!dock.finished || dock.rules->needs_beside == 0) continue;
        const auto cost = [&](TileRect site) -> std::optional<Fixed> {
            bool clear = true;
            for_each_tile(grown(site, 1), [&](Tile tile) {
                clear = clear && is_known_water(turn, tile) && is_vacant(turn.world, tile);
            });
            return clear ? std::optional{rough_distance(centre_of(site), centre_of(dock.tiles))} : std::nullopt;
        };
        if (const auto site =
                site_round(turn, trap, centre_of(dock.tiles), 2 * band_width, cost, [](TileRect) { return true; }))
            return site;
    }
    return std::nullopt;
}

}  // namespace

std::optional<TileRect> choose_site(const Turn& turn, UnitId building, Quarter quarter) {
    const UnitRules& rules = *find_rules(turn.world, turn.player, building);
    const GoodSet taken = goods_taken_by(turn, building);
    if (is_built_by_ships(turn, rules)) return trap_site(turn, rules);
    if (rules.needs_beside != 0) return dock_site(turn, rules);
    if (is_farm(rules)) return farm_site(turn, rules);
    if (taken == every_good) return town_center_site(turn, rules);
    if (taken != GoodSet{}) return camp_site(turn, rules, good_for_camp(turn, taken));
    if (quarter == Quarter::Forward) return forward_site(turn, rules);
    return shoots(rules) || rules.unit_class == UnitClass::Tower ? fort_site(turn, rules) : site_at_home(turn, rules);
}

bool is_built_by_ships(const Turn& turn, const UnitRules& building) {
    const UnitRules* builder = find_rules(turn.world, turn.player, building.trained_at);
    return builder != nullptr && is_ship(*builder);
}

}  // namespace motte
