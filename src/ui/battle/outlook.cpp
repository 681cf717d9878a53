#include "ui/battle/outlook.h"

#include "content/concepts.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {

std::vector<LockedBuilding> locked_buildings(const World& world, PlayerId player) {
    const Rules& rules = *world.rules;
    const auto has_never_stood = [&](UnitId building) {
        return !has_researched(world, player, find_rules(world, player, building)->completes_tech);
    };
    std::vector<LockedBuilding> locked;
    for (const UnitId first : tree_of(rules, world.players[player].civ).lines) {
        const Line& line = line_of(rules, first);
        if (line.steps.front().age > age_of(world, player) || is_available(world, player, line.ordered)) continue;
        if (const auto needed = std::ranges::find_if(line.needs, has_never_stood); needed != line.needs.end())
            locked.push_back({line.ordered, *needed});
    }
    return locked;
}

Resource good_worked_by(const World& world, Entity unit) {
    const Activity* activity = find<Activity>(world, unit);
    if (activity && activity->order.kind == ActivityKind::Trade) return Resource::Gold;
    if (!activity || activity->order.kind != ActivityKind::Gather) return Resource::None;
    if (const Supply* supply = find<Supply>(world, activity->order.target)) return supply->good;
    // The source has run out, and the last of it is on its way home.
    const Load* load = find<Load>(world, unit);
    return load ? load->good : Resource::None;
}

std::array<int, goods.size()> count_gatherers(const World& world, PlayerId player) {
    std::array<int, goods.size()> counts{};
    for (const Entity unit : possessions(world, player))
        if (const Resource good = good_worked_by(world, unit); is_good(good)) ++counts[index_of(good)];
    return counts;
}

std::optional<Fixed> age_progress(const World& world, PlayerId player) {
    for (const Entity building : all_with<Production>(world)) {
        const std::vector<Job>& queue = get<Production>(world, building).queue;
        if (owner_of(world, building) == player && !queue.empty() &&
            std::ranges::find(age_techs, queue.front().tech) != age_techs.end())
            return job_progress(world, building);
    }
    return std::nullopt;
}

}  // namespace motte
