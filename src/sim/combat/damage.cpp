#include "sim/combat/damage.h"

#include <utility>

#include "sim/combat/targeting.h"
#include "sim/lifecycle.h"
#include "sim/players/achievements.h"
#include "sim/players/standing.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

// From openage's notes on the original: the factors for height, and the quiet after which the alarm sounds again.
constexpr Fixed downhill_factor = 1.25_fx;
constexpr Fixed uphill_factor = 0.75_fx;
constexpr Tick alarm_quiet = ticks_in(10_fx);

int armour_against(const UnitRules& target, std::int16_t armour_class) {
    const auto found = std::ranges::find(target.armours, armour_class, &ClassAmount::armour_class);
    return found != target.armours.end() ? found->amount : target.base_armour;
}

void raise_alarm(World& world, Entity target) {
    const Tick last = std::exchange(world.players[owner_of(world, target)].last_alarm, world.tick);
    if (last < 0 || world.tick - last > alarm_quiet) report(world, EventKind::Attacked, target);
}

}  // namespace

Fixed damage_of(const World& world, const Blow& blow, Entity target) {
    const UnitRules& victim = rules_of(world, target);
    int sum = 0;
    for (const ClassAmount attack : find_rules(world, blow.identity.owner, blow.identity.type)->attacks)
        sum += std::max(0, attack.amount - armour_against(victim, attack.armour_class));

    Fixed damage = fixed(sum);
    const int above =
        elevation_at(world.map, tile_of(blow.from)) - elevation_at(world.map, tile_of(position_of(world, target)));
    if (above != 0) damage *= above > 0 ? downhill_factor : uphill_factor;
    return std::max(1_fx, blow.stray ? damage / 2 : damage);
}

void hit(World& world, const Blow& blow, Entity target) {
    const PlayerId owner = owner_of(world, target);
    const bool is_hostile = owner != gaia && owner != blow.identity.owner;
    Fixed& hit_points = get<Health>(world, target).hit_points;
    hit_points -= damage_of(world, blow, target);
    report(world, EventKind::Hit, target);
    if (is_hostile) raise_alarm(world, target);
    if (hit_points > 0_fx) return retaliate(world, target, blow.attacker);

    if (is_hostile) credit_kill(world, blow.identity.owner, target);
    // Only a villager's kill leaves meat.
    Supply* supply = find<Supply>(world, target);
    if (supply != nullptr &&
        find_rules(world, blow.identity.owner, blow.identity.type)->unit_class != UnitClass::Villager)
        supply->left = 0_fx;
    kill(world, target);
}

}  // namespace motte
