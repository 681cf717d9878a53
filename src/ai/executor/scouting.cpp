#include "ai/executor/scouting.h"

#include <algorithm>

#include "ai/executor/attack.h"
#include "ai/executor/patches.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int homeland_radius = 26;  // Tiles: map scripts put a player's sheep and mines within about this.
constexpr Tick homeland_time = ticks_in(420_fx);
constexpr int stray_detour = 14;  // How far out of its way an explorer goes for a sheep.

int civilian_explorers_wanted(const Turn& turn) {
    const auto explored = static_cast<std::size_t>(turn.world.players[turn.player].statistics.tiles_explored);
    if (static_cast<int>(explored * 100 / tile_count(turn.world.map)) >= dial(turn, Sn::PercentExplorationRequired))
        return 0;
    const int share = static_cast<int>(turn.villagers.size()) * dial(turn, Sn::PercentCivilianExplorers) / 100;
    const int cap = dial(turn, Sn::CapCivilianExplorers);
    return cap < 0 ? share : std::min(share, cap);
}

// Brings the explorers who are among the candidates to the number wanted. The first candidates are the best.
void muster_explorers(Turn& turn, const std::vector<Entity>& candidates, int wanted) {
    std::vector<Explorer>& explorers = turn.mind.plans.explorers;
    auto serving = std::ranges::count_if(candidates, [&](Entity unit) { return is_explorer(turn, unit); });
    for (const Entity unit : candidates) {
        if (serving < wanted && !is_explorer(turn, unit)) {
            explorers.push_back({unit});
            turn.issue(SetStance{{unit}, Stance::NoAttack});
            ++serving;
        } else if (serving > std::max(wanted, 0) && is_explorer(turn, unit)) {
            std::erase_if(explorers, [&](const Explorer& explorer) { return explorer.unit == unit; });
            turn.issue(SetStance{{unit}, Stance::Aggressive});
            turn.issue(Stop{{unit}});
            --serving;
        }
    }
}

void choose_explorers(Turn& turn) {
    const World& world = turn.world;
    std::erase_if(turn.mind.plans.explorers,
                  [&](const Explorer& explorer) { return !is_alive_and_own(turn, explorer.unit); });
    const int most = dial(turn, Sn::TotalNumberExplorers) < 0 ? population(world, turn.player)
                                                              : dial(turn, Sn::TotalNumberExplorers);

    std::vector<Entity> soldiers = turn.soldiers;
    std::erase_if(soldiers, [&](Entity unit) { return is_in_attack_group(turn, unit); });
    std::ranges::stable_sort(soldiers, std::greater{}, [&](Entity unit) { return rules_of(world, unit).speed; });
    const int scouts = std::min({dial(turn, Sn::NumberExploreGroups), most, static_cast<int>(soldiers.size())});
    muster_explorers(turn, soldiers, scouts);

    std::vector<Entity> villagers;
    for (const Villager& villager : turn.villagers)
        if (villager.duty != Villager::Duty::Building) villagers.push_back(villager.entity);
    muster_explorers(turn, villagers, std::min(civilian_explorers_wanted(turn), most - scouts));
    for (Villager& villager : turn.villagers)
        if (is_explorer(turn, villager.entity)) villager.duty = Villager::Duty::Exploring;
}

SearchFocus scouting_focus(const Turn& turn) {
    if (turn.world.tick < homeland_time && has_unseen_patch(turn, home_of(turn), homeland_radius))
        return {home_of(turn), 1.5_fx};
    if (!nearest_enemy_building(turn, home_of(turn))) return {likely_enemy_home(turn), 0.9_fx};
    return {home_of(turn), 0.2_fx};
}

// A sheep becomes the player's when one of its units comes near.
bool fetches_stray(Turn& turn, Explorer& explorer) {
    const Vec at = position_of(turn.world, explorer.unit);
    const Sighting* stray = cheapest(turn.strangers, [&](const Sighting& unit) -> std::optional<Fixed> {
        if (unit.owner != gaia || rules_of(turn.world, unit).unit_class != UnitClass::Livestock) return std::nullopt;
        if (!is_within(unit.at, at, stray_detour) || !can_get_to(turn.world, explorer.unit, unit.entity))
            return std::nullopt;
        return length_squared(unit.at - at);
    });
    if (!stray) return false;
    explorer.patch = -1;
    return obeyed(turn, Move{{explorer.unit}, stray->at});
}

}  // namespace

void run_scouting(Turn& turn) {
    choose_explorers(turn);
    for (Explorer& explorer : turn.mind.plans.explorers)
        if (!fetches_stray(turn, explorer)) search(turn, explorer, scouting_focus(turn), false);
}

Vec likely_enemy_home(const Turn& turn) {
    return Vec{fixed(turn.world.map.size), fixed(turn.world.map.size)} - home_of(turn);
}

}  // namespace motte
