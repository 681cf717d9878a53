#include "ai/executor/war/scouting.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/war/ferries.h"
#include "ai/executor/war/objectives.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int homeland_radius = 26;  // Tiles: map scripts put a player's sheep and mines within about this.
constexpr Tick homeland_time = ticks_in(400_fx);
constexpr int stray_detour = 14;  // How far out of its way an explorer goes for a sheep.
// A patch seen this much longer ago is worth one more tile's walk.
constexpr Tick ticks_per_tile = ticks_in(4_fx);
constexpr int unseen_bonus = 100;  // Tiles, over a patch seen at the very start.
constexpr int last_choice = 1000;
constexpr Tick freshly_seen = ticks_in(60_fx);
constexpr Tick long_unseen = ticks_in(420_fx);

// ---- Searching ----

int tiles_apart(Tile a, Tile b) {
    const int across = std::abs(a.x - b.x);
    const int along = std::abs(a.y - b.y);
    return std::max(across, along) + std::min(across, along) / 2;
}

// Its middle, or else a tile near enough to see the middle from.
std::optional<Tile> way_into(const Layer& layer, Region region, Tile middle) {
    for (const Tile offset : {Tile{0, 0}, Tile{-2, -1}, Tile{1, -2}, Tile{-1, 1}, Tile{1, 1}})
        if (region_at(layer, middle + offset) == region) return middle + offset;
    return std::nullopt;
}

// Calls visit(int patch, Tile middle).
template <class Visit>
void for_each_patch_middle(const Map& map, const Visit& visit) {
    int patch = 0;
    for (int y = 0; y < map.size; y += patch_width)
        for (int x = 0; x < map.size; x += patch_width)
            visit(patch++,
                  Tile{std::min(x + patch_width / 2, map.size - 1), std::min(y + patch_width / 2, map.size - 1)});
}

std::vector<Tile> goals_of_searchers(const Turn& turn) {
    std::vector<Tile> goals;
    const auto add = [&](const std::vector<Explorer>& searchers) {
        for (const Explorer& searcher : searchers)
            if (searcher.patch >= 0) goals.push_back(middle_of_patch(turn.world.map, searcher.patch));
    };
    add(turn.mind.plans.explorers);
    for (const AttackGroup& group : turn.mind.plans.groups) add(group.members);
    return goals;
}

// -1 if there is none.
int next_patch(const Turn& turn, const Layer& layer, Vec from, SearchFocus focus, bool armed) {
    const std::vector<Tick>& looked_at = turn.mind.atlas.looked_at;
    const std::vector<Tile> taken = goals_of_searchers(turn);
    const Region region = region_near(layer, from);
    const bool goes_again = armed || dial(turn, Sn::BlotExplorationMap) != 0;
    const int apart = dial(turn, Sn::BlotSize);
    int best = -1;
    int least = 0;
    for_each_patch_middle(turn.world.map, [&](int patch, Tile tile) {
        const Tick seen = looked_at[patch];
        int cost = tiles_apart(tile, tile_of(from)) + round_int(focus.pull * tiles_apart(tile, tile_of(focus.point))) +
                   (seen < 0 ? -unseen_bonus : seen / ticks_per_tile);
        if (seen >= 0 && turn.world.tick - seen < freshly_seen) cost += last_choice;
        if ((best >= 0 && cost >= least) || (seen >= 0 && !goes_again) || !way_into(layer, region, tile)) return;
        if (armed ? fire_at(turn, centre_of(tile)) > 0_fx : is_dangerous(turn, centre_of(tile))) cost += last_choice;
        for (const Tile other : taken) cost += 4 * std::max(0, apart - tiles_apart(tile, other));
        if (best >= 0 && cost >= least) return;
        best = patch;
        least = cost;
    });
    return best;
}

// ---- Explorers ----

// Half as many, once much is known.
int thinned(const Turn& turn, int explorers) {
    return percent_known(turn) >= dial(turn, Sn::PercentHalfExploration) ? (explorers + 1) / 2 : explorers;
}

int civilian_explorers_wanted(const Turn& turn) {
    if (percent_known(turn) >= dial(turn, Sn::PercentExplorationRequired)) return 0;
    const int share = static_cast<int>(turn.villagers.size()) * dial(turn, Sn::PercentCivilianExplorers) / 100;
    const int wanted = std::max(share, dial(turn, Sn::MinimumCivilianExplorers));
    const int cap = dial(turn, Sn::CapCivilianExplorers);
    return thinned(turn, cap < 0 ? wanted : std::min(wanted, cap));
}

// Brings the explorers who are among the candidates to the number wanted. The first candidates are the best.
void muster_explorers(Turn& turn, const std::vector<Entity>& candidates, int wanted) {
    std::vector<Explorer>& explorers = turn.mind.plans.explorers;
    auto serving = std::ranges::count_if(candidates, [&](Entity unit) { return is_explorer(turn, unit); });
    for (const Entity unit : candidates) {
        if (serving < wanted && !is_explorer(turn, unit)) {
            explorers.push_back({unit});
            turn.issue(SetStance{{unit}, Stance::NoAttack});
            if (Soldier* soldier = soldier_of(turn, unit)) soldier->on_errand = true;
            ++serving;
        } else if (serving > std::max(wanted, 0) && is_explorer(turn, unit)) {
            std::erase_if(explorers, [&](const Explorer& explorer) { return explorer.unit == unit; });
            turn.issue(SetStance{{unit}, Stance::Aggressive});
            turn.issue(Stop{{unit}});
            --serving;
        }
    }
}

// The quickest first.
std::vector<Entity> soldiers_to_spare(const Turn& turn, bool at_sea) {
    std::vector<const Soldier*> spare;
    for (const Soldier& soldier : turn.soldiers) {
        const bool is_fit =
            !is_siege(*soldier.rules) && !has<Monk>(turn.world, soldier.entity) && soldier.region != no_region;
        if (soldier.at_sea == at_sea && !soldier.grouped && (is_fit || is_explorer(turn, soldier.entity)))
            spare.push_back(&soldier);
    }
    std::ranges::stable_sort(spare, std::greater{}, [](const Soldier* soldier) { return soldier->rules->speed; });
    std::vector<Entity> units;
    for (const Soldier* soldier : spare) units.push_back(soldier->entity);
    return units;
}

void choose_explorers(Turn& turn) {
    std::erase_if(turn.mind.plans.explorers,
                  [&](const Explorer& explorer) { return !is_alive_and_own(turn, explorer.unit); });
    const int most = dial(turn, Sn::TotalNumberExplorers) < 0 ? population(turn.world, turn.player)
                                                              : dial(turn, Sn::TotalNumberExplorers);
    const std::vector<Entity> soldiers = soldiers_to_spare(turn, false);
    const int scouts =
        std::min({thinned(turn, dial(turn, Sn::NumberExploreGroups)), most, static_cast<int>(soldiers.size())});
    muster_explorers(turn, soldiers, scouts);
    muster_explorers(turn, soldiers_to_spare(turn, true), dial(turn, Sn::NumberBoatExploreGroups));

    std::vector<Entity> villagers;
    for (const Villager& villager : turn.villagers)
        if (villager.duty != Villager::Duty::Building && villager.duty != Villager::Duty::Other)
            villagers.push_back(villager.entity);
    muster_explorers(turn, villagers, std::min(civilian_explorers_wanted(turn), most - scouts));
    for (Villager& villager : turn.villagers)
        if (is_explorer(turn, villager.entity)) villager.duty = Villager::Duty::Exploring;
}

bool knows_homeland(const Turn& turn) {
    bool known = true;
    for_each_patch_middle(turn.world.map, [&](int patch, Tile tile) {
        known = known &&
                (turn.mind.atlas.looked_at[patch] >= 0 || tiles_apart(tile, tile_of(home_of(turn))) > homeland_radius ||
                 !way_into(own_land(turn), turn.home_region, tile));
    });
    return known;
}

SearchFocus scouting_focus(const Turn& turn) {
    if (turn.world.tick < homeland_time && !knows_homeland(turn)) return {home_of(turn), 1.5_fx};
    if (!nearest_enemy_building(turn, home_of(turn))) return {likely_enemy_home(turn), 0.9_fx};
    return {home_of(turn), 0.2_fx};
}

// A sheep becomes the player's when one of its units comes near.
bool fetches_stray(Turn& turn, Explorer& explorer) {
    const Vec at = position_of(turn.world, explorer.unit);
    const Sighting* stray = cheapest(turn.strangers, [&](const Sighting& unit) -> std::optional<Fixed> {
        if (unit.owner != gaia || !is_within(unit.at, at, stray_detour)) return std::nullopt;
        if (rules_of(turn.world, unit).unit_class != UnitClass::Livestock ||
            !can_get_to(turn.world, explorer.unit, unit.entity))
            return std::nullopt;
        return length_squared(unit.at - at);
    });
    if (!stray) return false;
    explorer.patch = -1;
    return obeyed(turn, Move{{explorer.unit}, stray->at});
}

// A scout who has seen all of its island asks for a ferry to the next.
bool goes_overseas(Turn& turn, Explorer& explorer) {
    const Soldier* scout = soldier_of(turn, explorer.unit);
    if (!scout || scout->at_sea || !has_ferry(turn) || has_unseen_patch(turn, own_land(turn), scout->region))
        return false;
    const std::optional<Vec> prospect = prospect_overseas(turn, scout->region, false);
    if (!prospect) return false;
    explorer.patch = -1;
    turn.travellers.push_back({explorer.unit, *prospect});
    return true;
}

}  // namespace

void run_scouting(Turn& turn) {
    choose_explorers(turn);
    if (turn.mind.plans.explorers.empty()) return;
    const SearchFocus focus = scouting_focus(turn);
    for (Explorer& explorer : turn.mind.plans.explorers)
        if (has<Body>(turn.world, explorer.unit) && !fetches_stray(turn, explorer) && !goes_overseas(turn, explorer))
            search(turn, explorer, focus, false);
}

int percent_known(const Turn& turn) {
    const auto explored = static_cast<std::size_t>(turn.world.players[turn.player].statistics.tiles_explored);
    return turn.world.reveal ? 100 : static_cast<int>(explored * 100 / tile_count(turn.world.map));
}

void search(Turn& turn, Explorer& explorer, SearchFocus focus, bool armed) {
    const World& world = turn.world;
    if (explorer.patch >= 0 && turn.mind.atlas.looked_at[explorer.patch] != world.tick) {
        const Vec goal = centre_of(middle_of_patch(world.map, explorer.patch));
        const bool is_safe = armed || !is_dangerous(turn, goal);
        if (is_safe && !is_idle(world, explorer.unit)) return;
        if (is_safe) write_off(turn, goal, 0);
    }
    if (turn.searches_left == 0) return;
    --turn.searches_left;
    const Layer& layer = layer_of(world, explorer.unit);
    const Vec at = position_of(world, explorer.unit);
    explorer.patch = -1;
    explorer.patch = next_patch(turn, layer, at, focus, armed);
    if (explorer.patch < 0) return;
    const Vec goal = centre_of(*way_into(layer, region_near(layer, at), middle_of_patch(world.map, explorer.patch)));
    turn.issue(armed ? Command{AttackMove{{explorer.unit}, goal}} : Command{Move{{explorer.unit}, goal}});
}

bool has_unseen_patch(const Turn& turn, const Layer& layer, Region region, Tick since) {
    bool found = false;
    for_each_patch_middle(turn.world.map, [&](int patch, Tile tile) {
        found = found || (turn.mind.atlas.looked_at[patch] < since && region_at(layer, tile) == region);
    });
    return found;
}

std::optional<Vec> prospect_overseas(const Turn& turn, Region from, bool or_stale) {
    const Map& map = turn.world.map;
    const Layer& land = own_land(turn);
    const Tile focus = tile_of(likely_enemy_home(turn));
    std::optional<Vec> best;
    int least = 0;
    for_each_patch_middle(map, [&](int /*patch*/, Tile tile) {
        const Region region = region_at(land, tile);
        if (region == from || region == no_region ||
            visibility_at(turn.world, turn.player, tile) == Visibility::Unexplored)
            return;
        for (const Tile side :
             {Tile{patch_width, 0}, Tile{0, patch_width}, Tile{-patch_width, 0}, Tile{0, -patch_width}}) {
            if (region_at(land, tile + side) != region) continue;
            const Tick seen = turn.mind.atlas.looked_at[patch_at(map, tile + side)];
            if (seen >= 0 && (!or_stale || turn.world.tick - seen < long_unseen)) continue;
            const int cost = 3 * tiles_apart(tile, focus) + (seen < 0 ? -last_choice : seen / ticks_per_tile);
            if (best && cost >= least) continue;
            best = centre_of(tile);
            least = cost;
        }
    });
    return best;
}

void write_off(const Turn& turn, Vec point, int tiles) {
    for_each_patch_middle(turn.world.map, [&](int patch, Tile tile) {
        if (tiles_apart(tile, tile_of(point)) <= tiles) turn.mind.atlas.looked_at[patch] = turn.world.tick;
    });
}

}  // namespace motte
