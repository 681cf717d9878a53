#include "ui/battle/words.h"

#include <fmt/core.h>

#include "sim/players/standing.h"
#include "ui/battle/outlook.h"
#include "ui/battle/selection.h"

namespace motte {

std::string_view age_name(int age) {
    constexpr std::array<std::string_view, 4> names{"Dark Age", "Feudal Age", "Castle Age", "Imperial Age"};
    return names[std::clamp(age, 0, 3)];
}

std::string player_name(const World& world, PlayerId player) {
    return fmt::format("Player {} ({})", player, world.rules->civs[world.players[player].civ].name);
}

IconId tech_icon(const World& world, const Media& media, TechId tech) {
    if (icon_of(media, tech)) return tech;
    for (const Change& change : world.rules->techs[index_of(tech)].effect) {
        if (change.kind == Change::Kind::Upgrade) return change.into;
        if (change.kind == Change::Kind::Enable) return change.unit;
    }
    return "research";
}

std::string_view housing_advice(const World& world, PlayerId player) {
    return housing(world, player) < population_limit(world, player) ? "Build more houses" : "Population limit reached";
}

std::string clock_text(Tick tick) {
    const std::int64_t seconds = milliseconds_in(tick) / 1000;
    if (seconds < 3600) return fmt::format("{:02}:{:02}", seconds / 60, seconds % 60);
    return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string percent_text(Fixed share) { return fmt::format("{}%", floor_int(share * 100)); }

std::string work_text(const World& world, Entity unit) {
    const Activity* activity = find<Activity>(world, unit);
    if (!activity || !is_villager(world, unit)) return {};
    switch (activity->order.kind) {
        case ActivityKind::Idle: return "Idle";
        case ActivityKind::Move:
        case ActivityKind::AttackMove: return "Walking";
        case ActivityKind::Attack: return "Fighting";
        case ActivityKind::Build: return "Building";
        case ActivityKind::Repair: return "Repairing";
        case ActivityKind::Deliver: return "Delivering";
        case ActivityKind::Patrol: return "Patrolling";
        case ActivityKind::Guard: return "Guarding";
        case ActivityKind::Follow: return "Following";
        case ActivityKind::AttackGround: return "Bombarding";
        case ActivityKind::Garrison: return "Taking shelter";
        case ActivityKind::Unload: return "Unloading";
        case ActivityKind::Transform: return "Packing or unpacking";
        case ActivityKind::Convert: return "Converting";
        case ActivityKind::Heal: return "Healing";
        case ActivityKind::FetchRelic: return "Fetching a relic";
        case ActivityKind::StoreRelic: return "Carrying a relic";
        case ActivityKind::Trade: return "Trading";
        case ActivityKind::Gather: break;
    }
    const Resource good = good_worked_by(world, unit);
    return is_good(good) ? fmt::format("Gathering {}", good_names[index_of(good)]) : "Gathering";
}

}  // namespace motte
