#include "ai/executor/tactics.h"

#include <algorithm>

#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr Fixed worker_detour = 8_fx;  // Tiles: how much farther off a soldier may be and still come first.
constexpr Fixed loyalty = 2_fx;        // How much better a new target must be.

}  // namespace

Fixed strength_of(const Turn& turn, Entity unit) {
    const UnitRules& rules = rules_of(turn.world, unit);
    return total_of(rules.price) * get<Health>(turn.world, unit).hit_points / std::max(rules.hit_points, 1_fx);
}

bool only_batters(const UnitRules& soldier) { return soldier.unit_class == UnitClass::Siege && soldier.range < 1_fx; }

bool engages_unit(Turn& turn, Entity soldier, int within) {
    const World& world = turn.world;
    const UnitRules& rules = rules_of(world, soldier);
    if (only_batters(rules)) return false;
    const Vec at = position_of(world, soldier);
    const Activity& activity = get<Activity>(world, soldier);
    const Entity current = activity.order.target;

    const Sighting* foe = cheapest(turn.strangers, [&](const Sighting& unit) -> std::optional<Fixed> {
        if (!is_within(unit.at, at, within) || !is_foe(turn, unit) || unit.entity == activity.unreachable)
            return std::nullopt;
        const UnitRules& other = rules_of(world, unit);
        if (unit.role == Role::Walk && other.speed > rules.speed && !is_menace(turn, unit)) return std::nullopt;
        return distance(unit.at, at) + (is_menace(turn, unit) ? Fixed{} : worker_detour) -
               (unit.entity == current ? loyalty : Fixed{});
    });
    if (!foe) return false;
    if (foe->entity == current) return true;
    return can_get_to(world, soldier, foe->entity) &&
           obeyed(turn, Target{{soldier}, foe->entity, ActivityKind::Attack});
}

}  // namespace motte
