#include "sim/combat/damage.h"

#include <utility>

#include "sim/caches.h"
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
    for (const ClassAmount attack : rules_for(world, blow.identity).attacks)
        sum += std::max(0, attack.amount - armour_against(victim, attack.armour_class));

    Fixed damage = fixed(sum);
    const int above =
        elevation_at(world.map, tile_of(blow.from)) - elevation_at(world.map, tile_of(position_of(world, target)));
    if (above != 0) damage *= above > 0 ? downhill_factor : uphill_factor;
    return std::max(1_fx, blow.stray ? damage / 2 : damage);
}

void hit(World& world, const Blow& blow, Entity target) {
    const PlayerId owner = owner_of(world, target);
    const bool is_hostile = owner != gaia && !is_friend(world, owner, blow.identity.owner);
    Fixed& hit_points = get<Health>(world, target).hit_points;
    hit_points -= damage_of(world, blow, target);
    report(world, EventKind::Hit, target);
    if (is_hostile) raise_alarm(world, target);
    if (hit_points > 0_fx) return retaliate(world, target, blow.attacker);

    if (is_hostile) credit_kill(world, blow.identity.owner, target);
    // Only a villager's kill leaves meat.
    Supply* supply = find<Supply>(world, target);
    if (supply != nullptr && rules_for(world, blow.identity).unit_class != UnitClass::Villager) supply->left = 0_fx;
    kill(world, target);
}

void blast(World& world, Blow blow, Vec centre, Entity except) {
    const UnitRules& rules = rules_for(world, blow.identity);
    const Fixed radius = rules.blast_radius;
    // Stones fall on friend and foe alike. A ram shakes only buildings, and a beast tramples only people, at half
    // strength.
    const bool spares_friends = !shoots(rules);
    const bool tramples = spares_friends && !is_ram(rules) && !explodes(rules);
    blow.stray = tramples;

    std::vector<Entity>& caught = world.caches->blasted;
    caught.clear();
    if (!is_ram(rules))
        for_each_unit_near(world.caches->units, centre, radius + 1_fx, [&](Entity unit, const Neighbour& row) {
            if (distance(row.at(), centre) <= radius + row.radius()) caught.push_back(unit);
        });
    if (!tramples)
        for_each_fixture_in(
            world.caches->fixtures, tiles_within(centre, radius), [&](const FixtureIndex::Entry& entry) {
                const Vec nearest{std::clamp(centre.x, fixed(entry.tiles.begin.x), fixed(entry.tiles.end.x)),
                                  std::clamp(centre.y, fixed(entry.tiles.begin.y), fixed(entry.tiles.end.y))};
                if (distance(nearest, centre) <= radius) caught.push_back(entry.entity);
            });
    for (const Entity target : caught) {
        if (target == except || target == blow.attacker || !is_exposed(world, target)) continue;
        const UnitRules& victim = rules_of(world, target);
        if (victim.blast_defence < rules.blast_level || victim.hit_points == 0_fx) continue;
        if (!spares_friends || !is_friend(world, blow.identity.owner, owner_of(world, target)))
            hit(world, blow, target);
    }
}

}  // namespace motte
