#include "ai/executor/war/monks.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "sim/activity/abilities.h"
#include "sim/monks/faith.h"
#include "sim/monks/relics.h"

namespace motte {
namespace {

constexpr int relic_seconds = 3;
constexpr int patience_seconds = 20;  // Before a relic is tried again.

bool is_wanted_by_a_monk(const Turn& turn, Entity target) {
    return std::ranges::any_of(turn.soldiers, [&](const Soldier& other) {
        return other.rules->unit_class == UnitClass::Monk && order_of(turn, other.entity).target == target;
    });
}

const OwnBuilding* monastery_for(const Turn& turn, const Soldier& monk) {
    return cheapest(turn.buildings, [&](const OwnBuilding& building) -> std::optional<Fixed> {
        if (!takes_relics(turn.world, building.entity) || !can_get_to(turn.world, monk.entity, building.entity))
            return std::nullopt;
        return rough_distance(centre_of(building.tiles), monk.at);
    });
}

void fetch_relic(Turn& turn, Soldier& monk) {
    const Find* relic = cheapest(turn.mind.atlas.relics, [&](const Find& each) -> std::optional<Fixed> {
        if (region_near(own_land(turn), each.at) != monk.region || is_dangerous(turn, each.at) ||
            has_respite(turn, each.entity) || is_wanted_by_a_monk(turn, each.entity))
            return std::nullopt;
        return rough_distance(each.at, monk.at);
    });
    if (!relic || !monastery_for(turn, monk)) return;
    grant_respite(turn, relic->entity, patience_seconds);
    monk.on_errand = obeyed(turn, Target{{monk.entity}, relic->entity, ActivityKind::FetchRelic});
}

}  // namespace

void run_relic_hunt(Turn& turn) {
    if (turn.mind.lobby.level == Difficulty::Easiest || !is_due(turn, relic_seconds)) return;
    for (Soldier& monk : turn.soldiers) {
        if (monk.region == no_region || monk.grouped) continue;
        if (carries_relic(turn.world, monk.entity)) {
            const OwnBuilding* monastery = is_idle(turn.world, monk.entity) ? monastery_for(turn, monk) : nullptr;
            if (monastery) turn.issue(Target{{monk.entity}, monastery->entity, ActivityKind::StoreRelic});
        } else if (!monk.on_errand && task_of(*monk.rules, TaskAction::FetchRelic) != nullptr) {
            fetch_relic(turn, monk);
        }
    }
}

bool converts_someone(Turn& turn, const Soldier& monk, int within) {
    if (order_of(turn, monk.entity).kind == ActivityKind::Convert) return true;
    const Monk* state = find<Monk>(turn.world, monk.entity);
    if (state == nullptr || state->faith < full_faith) return false;
    const Fixed reach = std::min(fixed(within), monk.rules->range) + 2_fx;
    const Foe* foe = cheapest(turn.foes, [&](const Foe& each) -> std::optional<Fixed> {
        if (!is_within(each.at, monk.at, reach) || !may_convert(turn.world, monk.entity, each.entity) ||
            is_wanted_by_a_monk(turn, each.entity))
            return std::nullopt;
        return rough_distance(each.at, monk.at) * 5 - each.strength;
    });
    return foe != nullptr && obeyed(turn, Target{{monk.entity}, foe->entity, ActivityKind::Convert});
}

}  // namespace motte
