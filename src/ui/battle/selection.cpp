#include "ui/battle/selection.h"

#include <algorithm>
#include <unordered_set>

#include "sim/activity/abilities.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "sim/sight/knowledge.h"

namespace motte {
namespace {

bool go_together(const World& world, PlayerId viewer, Entity a, Entity b) {
    return is_own(world, viewer, a) && is_own(world, viewer, b) && has<Body>(world, a) == has<Body>(world, b);
}

}  // namespace

bool is_own(const World& world, PlayerId viewer, Entity entity) {
    return viewer != gaia && commands(world, viewer, entity);
}

bool is_selectable(const World& world, PlayerId viewer, Entity entity) {
    if (!has<Health>(world, entity) && !has<Supply>(world, entity) && !has<LooseRelic>(world, entity)) return false;
    if (!rules_of(world, entity).selectable || has<Inside>(world, entity)) return false;
    const Fixture* fixture = find<Fixture>(world, entity);
    return sees(world, viewer, entity) || (fixture && (fixture->known_to & mask_of(viewer)) != 0);
}

bool is_villager(const World& world, Entity entity) {
    return has<Body>(world, entity) && rules_of(world, entity).unit_class == UnitClass::Villager;
}

bool are_alike(const World& world, Entity a, Entity b) {
    if (owner_of(world, a) != owner_of(world, b)) return false;
    return rules_of(world, a).id == rules_of(world, b).id || (is_villager(world, a) && is_villager(world, b));
}

Units commanded(const Selection& selection, const World& world, PlayerId viewer) {
    const bool obeyed = !selection.chosen.empty() && is_own(world, viewer, selection.chosen.front()) &&
                        world.players[viewer].fate == Fate::Playing;
    return obeyed ? selection.chosen : Units{};
}

void prune(Selection& selection, const World& world, PlayerId viewer) {
    const auto lost = [&](Entity entity) { return !is_own(world, viewer, entity); };
    if (selection.chosen.size() > 1) std::erase_if(selection.chosen, lost);
    std::erase_if(selection.chosen, [&](Entity entity) { return !is_selectable(world, viewer, entity); });
    for (Units& group : selection.groups) std::erase_if(group, lost);
}

Units best_of_box(const World& world, Units inside) {
    const auto is_livestock = [&](Entity unit) { return rules_of(world, unit).unit_class == UnitClass::Livestock; };
    if (!std::ranges::all_of(inside, is_livestock)) std::erase_if(inside, is_livestock);
    return inside;
}

void extend(Selection& selection, const World& world, PlayerId viewer, const Units& more) {
    Units& chosen = selection.chosen;
    std::unordered_set<Entity> present{chosen.begin(), chosen.end()};
    for (const Entity entity : more) {
        if (has<Inside>(world, entity) || !present.insert(entity).second) continue;
        if (!chosen.empty() && !go_together(world, viewer, chosen.front(), entity)) {
            chosen.clear();
            present = {entity};
        }
        chosen.push_back(entity);
    }
}

void toggle(Selection& selection, const World& world, PlayerId viewer, Entity entity) {
    if (std::erase(selection.chosen, entity) == 0) extend(selection, world, viewer, {entity});
}

Units those_of(std::span<const Entity> things, const std::function<bool(Entity)>& test) {
    Units kept;
    std::ranges::copy_if(things, std::back_inserter(kept), test);
    return kept;
}

Units idle_villagers(const World& world, PlayerId player) {
    const auto works = [&](Entity unit) {
        const UnitClass kind = rules_of(world, unit).unit_class;
        return kind == UnitClass::Villager || kind == UnitClass::FishingShip || kind == UnitClass::TradeCart ||
               kind == UnitClass::TradeShip;
    };
    return those_of(possessions(world, player),
                    [&](Entity each) { return has<Body>(world, each) && works(each) && is_idle(world, each); });
}

Units army_of(const World& world, PlayerId player) {
    return those_of(possessions(world, player), [&](Entity each) {
        return has<Body>(world, each) && (is_soldier(world, each) || has<Monk>(world, each));
    });
}

Units idle_soldiers(const World& world, PlayerId player) {
    return those_of(army_of(world, player), [&](Entity each) { return is_idle(world, each); });
}

Units buildings_of_type(const World& world, PlayerId player, UnitId type) {
    return those_of(possessions(world, player),
                    [&](Entity each) { return !has<Foundation>(world, each) && serves_as(world, each, type); });
}

Entity next_in(const Units& ring, const Selection& selection) {
    if (ring.empty()) return Entity::None;
    if (selection.chosen.size() != 1) return ring.front();
    const auto present = std::ranges::find(ring, selection.chosen.front());
    return present == ring.end() || present + 1 == ring.end() ? ring.front() : present[1];
}

}  // namespace motte
