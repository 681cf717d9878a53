#include "ui/battle/outlook.h"

#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

// None if the technology waits for anything else, such as an age.
UnitId building_awaited_by(const World& world, PlayerId player, const TechRules& tech) {
    UnitId awaited = UnitId::None;
    const UnitTable& units = world.player_rules[player].units;
    for (const TechId prerequisite : tech.prerequisites) {
        if (has_researched(world, player, prerequisite)) continue;
        const auto completes_it = [&](const auto& unit) { return unit && unit->completes_tech == prerequisite; };
        const auto building = std::ranges::find_if(units, completes_it);
        if (building == units.end()) return UnitId::None;
        awaited = static_cast<UnitId>(building - units.begin());
    }
    return awaited;
}

}  // namespace

std::vector<LockedBuilding> locked_buildings(const World& world, PlayerId player) {
    std::vector<LockedBuilding> locked;
    for (std::size_t index = 0; index < world.rules->techs.size(); ++index) {
        const TechRules& tech = world.rules->techs[index];
        if (world.player_rules[player].techs[index].disabled || tech.researched_at != UnitId::None) continue;
        if (tech.civ != any_civ && tech.civ != world.players[player].civ) continue;
        for (const Change& change : tech.effect) {
            if (change.kind != Change::Kind::Enable || change.amount == Fixed{}) continue;
            const UnitRules* rules = find_rules(world, player, change.unit);
            if (!rules || rules->page == BuildPage::None || is_available(world, player, change.unit)) continue;
            const UnitId needs = building_awaited_by(world, player, tech);
            if (needs != UnitId::None && is_available(world, player, needs)) locked.push_back({change.unit, needs});
        }
    }
    return locked;
}

Resource good_worked_by(const World& world, Entity unit) {
    const Activity* activity = find<Activity>(world, unit);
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
