#include "ai/interpreter/counting.h"

#include <algorithm>

#include "ai/script/names.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

constexpr int villager_name = 83;  // Stands for either sex, in any job.

bool is_building(const UnitRules& rules) {
    return rules.kind == UnitKind::Building && rules.unit_class != UnitClass::PackedSiege &&
           rules.unit_class != UnitClass::UnpackedSiege;
}

}  // namespace

bool answers_to(int name, UnitId type, const UnitRules& rules) {
    const auto is = [&](int id) {
        return id > 0 && (id == number_of(type) || id == number_of(rules.id) || id == number_of(rules.becomes));
    };
    if (name == villager_name) return rules.unit_class == UnitClass::Villager;
    if (name == all_units) return !is_building(rules) && rules.unit_class != UnitClass::Livestock;
    if (name == all_buildings)
        return is_building(rules) && rules.unit_class != UnitClass::Wall && rules.unit_class != UnitClass::Gate;
    if (name >= first_class_name) return name - first_class_name == number_of(rules.unit_class);
    const ScriptLine* line = name < 0 ? line_named(name) : nullptr;
    return line ? std::ranges::any_of(line->members, is) : is(name);
}

int count_ready(const Turn& turn, int name) {
    int count = 0;
    for (const Holding& holding : turn.holdings)
        if (answers_to(name, holding.type, *holding.rules)) count += holding.ready;
    return count;
}

int count_total(const Turn& turn, int name) {
    int count = 0;
    for (const Holding& holding : turn.holdings)
        if (answers_to(name, holding.type, *holding.rules)) count += holding.ready + holding.coming;
    return count;
}

int count_seen(const Turn& turn, PlayerId player, int name) {
    if (player == turn.player) return count_all(turn, player, name);
    const auto matches = [&](const auto& thing) {
        return thing.owner == player && answers_to(name, thing.type, *find_rules(turn.world, player, thing.type));
    };
    return static_cast<int>(std::ranges::count_if(turn.strangers, matches) +
                            std::ranges::count_if(turn.mind.atlas.foreign_buildings, matches));
}

int count_all(const Turn& turn, PlayerId player, int name) {
    const World& world = turn.world;
    const auto matches = [&](Entity entity) {
        const Identity identity = get<Identity>(world, entity);
        return identity.owner == player && answers_to(name, identity.type, rules_of(world, entity));
    };
    return static_cast<int>(
        std::ranges::count_if(player == gaia ? all_with<Supply>(world) : possessions(world, player), matches));
}

int military_population(const World& world, PlayerId player) {
    return static_cast<int>(
        std::ranges::count_if(possessions(world, player), [&](Entity unit) { return is_soldier(world, unit); }));
}

}  // namespace motte
