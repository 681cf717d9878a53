#include "ai/executor/patches.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "sim/activity/abilities.h"

namespace motte {
namespace {

constexpr int patch_width = 4;  // Tiles: the least that a soldier sees.
// A patch seen this much longer ago is worth one more tile's walk.
constexpr Tick ticks_per_tile = ticks_in(4_fx);
constexpr int unseen_bonus = 100;  // Tiles, over a patch seen at the very start.
constexpr int danger_cost = 1000;
constexpr int searchers_apart = 12;

int patches_across(const Map& map) { return (map.size + patch_width - 1) / patch_width; }

Tile middle_of(const Map& map, int patch) {
    const auto middle = [&](int place) { return std::min(place * patch_width + patch_width / 2, map.size - 1); };
    return {middle(patch % patches_across(map)), middle(patch / patches_across(map))};
}

int rough_distance(Tile a, Tile b) {
    const int across = std::abs(a.x - b.x);
    const int along = std::abs(a.y - b.y);
    return std::max(across, along) + std::min(across, along) / 2;
}

std::vector<Tile> goals_of_searchers(const Turn& turn) {
    std::vector<Tile> goals;
    const auto add = [&](const std::vector<Explorer>& searchers) {
        for (const Explorer& searcher : searchers)
            if (searcher.patch >= 0) goals.push_back(middle_of(turn.world.map, searcher.patch));
    };
    add(turn.mind.plans.explorers);
    for (const AttackGroup& group : turn.mind.plans.groups) add(group.members);
    return goals;
}

int next_patch(const Turn& turn, Tile from, SearchFocus focus, bool armed) {
    const std::vector<Tick>& looked_at = turn.mind.atlas.looked_at;
    const std::vector<Tile> taken = goals_of_searchers(turn);
    int best = -1;
    int least = 0;
    for (int patch = 0; patch < std::ssize(looked_at); ++patch) {
        const Tile tile = middle_of(turn.world.map, patch);
        int cost = rough_distance(tile, from) + round_int(focus.pull * rough_distance(tile, tile_of(focus.point))) +
                   (looked_at[patch] < 0 ? -unseen_bonus : looked_at[patch] / ticks_per_tile);
        if (best >= 0 && cost >= least) continue;
        if (!armed && is_dangerous(turn, centre_of(tile))) cost += danger_cost;
        for (const Tile other : taken) cost += 4 * std::max(0, searchers_apart - rough_distance(tile, other));
        if (best >= 0 && cost >= least) continue;
        best = patch;
        least = cost;
    }
    return best;
}

// The unit got as near as it could. What lies round the patch, and no nearer to the unit, is likely out of reach too.
void give_up_on(const Turn& turn, int patch, Tile stopped_at) {
    const Map& map = turn.world.map;
    const Tile goal = middle_of(map, patch);
    const int shortfall = rough_distance(goal, stopped_at);
    std::vector<Tick>& looked_at = turn.mind.atlas.looked_at;
    for (int other = 0; other < std::ssize(looked_at); ++other)
        if (rough_distance(middle_of(map, other), goal) <= std::min(shortfall, 2 * patch_width))
            looked_at[other] = turn.world.tick;
}

}  // namespace

std::size_t patch_count(const Map& map) { return static_cast<std::size_t>(patches_across(map)) * patches_across(map); }

void note_patches_in_sight(const Turn& turn) {
    std::vector<Tick>& looked_at = turn.mind.atlas.looked_at;
    for (int patch = 0; patch < std::ssize(looked_at); ++patch)
        if (visibility_at(turn.world, turn.player, middle_of(turn.world.map, patch)) == Visibility::Visible)
            looked_at[patch] = turn.world.tick;
}

void search(Turn& turn, Explorer& explorer, SearchFocus focus, bool armed) {
    const World& world = turn.world;
    const Tile at = tile_of(position_of(world, explorer.unit));
    const bool goal_stands = explorer.patch >= 0 && turn.mind.atlas.looked_at[explorer.patch] != world.tick &&
                             (armed || !is_dangerous(turn, centre_of(middle_of(world.map, explorer.patch))));
    if (goal_stands) {
        if (!is_idle(world, explorer.unit)) return;
        give_up_on(turn, explorer.patch, at);
    }
    explorer.patch = -1;
    explorer.patch = next_patch(turn, at, focus, armed);
    const Vec goal = centre_of(middle_of(world.map, explorer.patch));
    turn.issue(armed ? Command{AttackMove{{explorer.unit}, goal}} : Command{Move{{explorer.unit}, goal}});
}

bool has_unseen_patch(const Turn& turn, Vec point, int tiles) {
    const std::vector<Tick>& looked_at = turn.mind.atlas.looked_at;
    for (int patch = 0; patch < std::ssize(looked_at); ++patch)
        if (looked_at[patch] < 0 && rough_distance(middle_of(turn.world.map, patch), tile_of(point)) <= tiles)
            return true;
    return false;
}

}  // namespace motte
