#include "ai/interpreter/counting.h"

#include <algorithm>

#include "ai/script/names.h"
#include "sim/players/standing.h"
#include "sim/unit_kinds.h"

namespace motte {
namespace {

constexpr int villager_name = 83;  // Stands for either sex, in any job.
constexpr int monk_name = 125;     // With a relic or without.

// The line is looked up once for each count.
bool is_meant(int name, const ScriptLine* line, UnitId type, const UnitRules& rules) {
    const auto is = [&](int id) {
        return id > 0 && (id == number_of(type) || id == number_of(rules.id) || id == number_of(rules.becomes) ||
                          id == number_of(rules.transforms_into));
    };
    if (line != nullptr) return std::ranges::any_of(line->members, is);
    const bool is_building = rules.kind == UnitKind::Building && !is_siege(rules);
    switch (name) {
        case villager_name: return rules.unit_class == UnitClass::Villager;
        case monk_name: return is(name) || rules.unit_class == UnitClass::MonkWithRelic;
        case gate_name: return rules.unit_class == UnitClass::Gate;
        case all_units: return !is_building && rules.unit_class != UnitClass::Livestock;
        case all_buildings:
            return is_building && rules.unit_class != UnitClass::Wall && rules.unit_class != UnitClass::Gate;
        default: return name >= first_class_name ? name - first_class_name == number_of(rules.unit_class) : is(name);
    }
}

int count_held(const Turn& turn, int name, bool coming_too) {
    const ScriptLine* line = line_named(name);
    int count = 0;
    for (const Holding& holding : turn.holdings)
        if (is_meant(name, line, holding.type, *holding.rules))
            count += holding.ready + (coming_too ? holding.coming : 0);
    return count;
}

}  // namespace

bool answers_to(int name, UnitId type, const UnitRules& rules) { return is_meant(name, line_named(name), type, rules); }

int count_ready(const Turn& turn, int name) { return count_held(turn, name, false); }
int count_total(const Turn& turn, int name) { return count_held(turn, name, true); }

int count_seen(const Turn& turn, PlayerId player, int name) {
    if (player == turn.player) return count_all(turn, player, name);
    const ScriptLine* line = line_named(name);
    const auto matches = [&](const auto& thing) {
        return thing.owner == player && is_meant(name, line, thing.type, *find_rules(turn.world, player, thing.type));
    };
    const Atlas& atlas = turn.mind.atlas;
    if (player != gaia)
        return static_cast<int>(std::ranges::count_if(atlas.foreign_units, matches) +
                                std::ranges::count_if(atlas.foreign_buildings, matches));
    std::vector<Sighting> nature;
    collect_sightings(turn.world, turn.player, bounds_of(turn.world.map), nature);
    return static_cast<int>(std::ranges::count_if(nature, matches));
}

int count_all(const Turn& turn, PlayerId player, int name) {
    const World& world = turn.world;
    const ScriptLine* line = line_named(name);
    const auto matches = [&](Entity entity) {
        const Identity identity = get<Identity>(world, entity);
        return identity.owner == player && is_meant(name, line, identity.type, rules_for(world, identity));
    };
    return static_cast<int>(
        std::ranges::count_if(player == gaia ? all_with<Identity>(world) : possessions(world, player), matches));
}

}  // namespace motte
