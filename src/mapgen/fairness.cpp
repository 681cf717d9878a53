#include "mapgen/fairness.h"

#include <algorithm>

#include "mapgen/ground.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

constexpr int unreached = std::numeric_limits<int>::max();

struct Walker {
    const Rules& rules;
    const Setup& setup;
    const GeneratedMap& made;
    TerrainSet terrains = 0;
    std::vector<const UnitRules*> blockers;  // For each tile.
};

Walker make_walker(const Rules& rules, const Setup& setup, const GeneratedMap& made) {
    Walker walker{rules, setup, made, terrains_for_walking(rules), std::vector<const UnitRules*>(tile_count(made.map))};
    for (const PlacedObject& object : made.objects) {
        const UnitRules& unit = rules_of_placed(rules, setup, object);
        if (!unit.obstructs || unit.speed > 0_fx || unit.unit_class == UnitClass::Gate) continue;
        for_each_tile(overlap(tiles_of_placed(unit, object), bounds_of(made.map)),
                      [&](Tile tile) { walker.blockers[index_of(made.map, tile)] = &unit; });
    }
    return walker;
}

bool is_deposit(const UnitRules& unit) {
    return unit.unit_class == UnitClass::Gold || unit.unit_class == UnitClass::Stone ||
           unit.unit_class == UnitClass::Berries;
}

// In fifths of a tile, a diagonal being 7. A blocked tile is reached but not left. The exceptions are the building on
// the start, and a deposit, where working one mine opens the way to the next.
std::vector<int> walks_from(const Walker& walker, Tile start) {
    const Map& map = walker.made.map;
    const auto blocker = [&](Tile tile) { return walker.blockers[index_of(map, tile)]; };
    const auto is_open = [&](Tile tile) {
        return blocker(tile) == nullptr ? admits(walker.terrains, terrain_at(map, tile))
                                        : blocker(tile) == blocker(start);
    };
    std::vector<int> walks(tile_count(map), unreached);
    std::vector<Tile> queue{start};
    walks[index_of(map, start)] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {  // NOLINT(modernize-loop-convert): it grows.
        const Tile from = queue[next];
        const bool is_free = is_open(from);
        if (!is_free && (blocker(from) == nullptr || !is_deposit(*blocker(from)))) continue;
        for_each_tile(square_around(map, from, 1), [&](Tile to) {
            const bool is_diagonal = to.x != from.x && to.y != from.y;
            const int walk = walks[index_of(map, from)] + (is_diagonal ? 7 : 5);
            if (walk >= walks[index_of(map, to)] || (!is_free && blocker(to) != blocker(from))) return;
            if (is_diagonal && !is_open({to.x, from.y}) && !is_open({from.x, to.y})) return;
            walks[index_of(map, to)] = walk;
            queue.push_back(to);
        });
    }
    return walks;
}

bool is_forest_tree(const Walker& walker, const PlacedObject& tree) {
    const Map& map = walker.made.map;
    constexpr std::size_t fewest = 5;  // Of the nine tiles round it.
    const auto has_tree = [&](Tile tile) {
        const UnitRules* unit = walker.blockers[index_of(map, tile)];
        return unit != nullptr && unit->unit_class == UnitClass::Tree;
    };
    return tiles_where(square_around(map, tile_of(tree.at), 1), has_tree).size() >= fewest;
}

bool is_meat(const UnitRules& unit) {
    const auto is_food = [](const Storage& held) { return held.resource == Resource::Food && held.amount > 0_fx; };
    return unit.unit_class == UnitClass::ShoreFish ||
           (unit.speed > 0_fx && std::ranges::any_of(unit.storages, is_food));
}

StartSurvey survey_start(const Walker& walker, PlayerId player) {
    const Map& map = walker.made.map;
    const std::vector<int> walks = walks_from(walker, walker.made.starts[player - 1]);
    StartSurvey survey;
    std::optional<int> to_meat;
    for (const PlacedObject& object : walker.made.objects) {
        const UnitRules& unit = rules_of_placed(walker.rules, walker.setup, object);
        int walk = unreached;
        for_each_tile(overlap(tiles_of_placed(unit, object), bounds_of(map)),
                      [&](Tile tile) { walk = std::min(walk, walks[index_of(map, tile)]); });
        if (walk == unreached) {
            const bool is_on_land = admits(walker.terrains, terrain_at(map, tile_of(object.at)));
            const bool is_barrier = unit.unit_class == UnitClass::Wall || unit.unit_class == UnitClass::Tree;
            if (object.placed_for == player && is_on_land && !is_barrier) ++survey.out_of_reach;
            continue;
        }
        walk = (walk + 2) / 5;
        const auto offer = [&](std::optional<int>& nearest) { nearest = std::min(nearest.value_or(walk), walk); };
        std::optional<int>& to_wood = survey.distances[index_of(Resource::Wood)];
        if (unit.unit_class == UnitClass::Gold) offer(survey.distances[index_of(Resource::Gold)]);
        if (unit.unit_class == UnitClass::Stone) offer(survey.distances[index_of(Resource::Stone)]);
        if (unit.unit_class == UnitClass::Berries) offer(survey.distances[index_of(Resource::Food)]);
        if (is_meat(unit)) offer(to_meat);
        if (unit.unit_class == UnitClass::Tree && walk < to_wood.value_or(unreached) && is_forest_tree(walker, object))
            to_wood = walk;
    }
    if (!survey.distances[index_of(Resource::Food)]) survey.distances[index_of(Resource::Food)] = to_meat;
    for (const Tile start : walker.made.starts) {
        const auto is_reached = [&](Tile tile) { return walks[index_of(map, tile)] != unreached; };
        if (!any_tile(square_around(map, start, 2), is_reached)) survey.meets_everyone = false;
    }
    return survey;
}

}  // namespace

std::vector<StartSurvey> survey_starts(const Rules& rules, const Setup& setup, const GeneratedMap& made) {
    const Walker walker = make_walker(rules, setup, made);
    std::vector<StartSurvey> surveys;
    for (PlayerId player = 1; player <= static_cast<PlayerId>(made.starts.size()); ++player)
        surveys.push_back(survey_start(walker, player));
    return surveys;
}

}  // namespace motte
