#include "sim/monks/relics.h"

#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"
#include "sim/lifecycle.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

// No record links these: a monk's task names the relic, but not what the monk becomes with it or without it.
constexpr UnitId relic_type{285};
constexpr UnitId relic_bearer{286};
constexpr UnitId plain_monk{125};
// The Conquerors' rate, for rules that have none.
constexpr Fixed usual_gold_a_minute = 30_fx;

// Open, vacant ground nearest the holder.
std::optional<Vec> ground_for_relic(const World& world, Entity holder) {
    constexpr int farthest = 6;
    const Vec from = position_of(world, holder);
    std::optional<Vec> best;
    for_each_tile(grown(rect_of(tile_of(from)), farthest), [&](Tile tile) {
        if (!is_open(land_layer(world), tile) || !is_vacant(world, tile)) return;
        if (!best || length_squared(centre_of(tile) - from) < length_squared(*best - from)) best = centre_of(tile);
    });
    if (best) return best;
    // Lost at sea, it washes up.
    const std::optional<Tile> shore = nearest_tile_in(land_layer(world), no_region, from);
    return shore ? std::optional{centre_of(*shore)} : std::nullopt;
}

void empty_hands(World& world, Entity monk) {
    const UnitId was = get<Relics>(world, monk).bearer_was;
    change_type(world, monk, was != UnitId::None ? was : plain_monk);
    drop<Relics>(world, monk);
}

}  // namespace

bool may_fetch(const World& world, Entity monk, Entity relic) {
    return has<Health>(world, relic) && rules_of(world, relic).unit_class == UnitClass::Relic &&
           task_of(rules_of(world, monk), TaskAction::FetchRelic) != nullptr &&
           find_rules(world, owner_of(world, monk), relic_bearer) != nullptr;
}

bool takes_relics(const World& world, Entity building) {
    if (!has<Health>(world, building) || has<Foundation>(world, building)) return false;
    const UnitRules* bearer = find_rules(world, owner_of(world, building), relic_bearer);
    const Task* task = bearer != nullptr ? task_of(*bearer, TaskAction::StoreRelic) : nullptr;
    return task != nullptr && serves_as(world, building, task->target_unit);
}

bool carries_relic(const World& world, Entity monk) { return has<Monk>(world, monk) && has<Relics>(world, monk); }

void pick_up_relic(World& world, Entity monk, Entity relic) {
    remember_before_change(world, relic);
    remove_entity(world, relic);
    put(world, monk, Relics{.count = 1, .bearer_was = get<Identity>(world, monk).type});
    change_type(world, monk, relic_bearer);
    report(world, EventKind::RelicTaken, monk);
}

void enshrine_relic(World& world, Entity monk, Entity monastery) {
    empty_hands(world, monk);
    if (!has<Relics>(world, monastery)) put(world, monastery, Relics{});
    ++get<Relics>(world, monastery).count;
    resource(world, owner_of(world, monastery), Resource::RelicsHeld) += 1_fx;
    report(world, EventKind::RelicStored, monastery);
}

void drop_relics(World& world, Entity holder) {
    if (!has<Relics>(world, holder)) return;
    const int count = get<Relics>(world, holder).count;
    if (carries_relic(world, holder)) {
        empty_hands(world, holder);
    } else {
        resource(world, owner_of(world, holder), Resource::RelicsHeld) -= fixed(count);
        drop<Relics>(world, holder);
    }
    for (int dropped = 0; dropped < count; ++dropped)
        if (const auto ground = ground_for_relic(world, holder)) spawn(world, gaia, relic_type, *ground);
}

int relics_in_game(const World& world) {
    int count = static_cast<int>(all_with<LooseRelic>(world).size());
    for (const Entity holder : all_with<Relics>(world)) count += get<Relics>(world, holder).count;
    return count;
}

void update_relics(World& world) {
    if (!period_ends(world.tick, 1000) || world.tick == 0) return;
    for (const PlayerId player : seats_of(world)) {
        const Fixed rate = resource(world, player, Resource::RelicGoldPerMinute);
        const Fixed gold =
            resource(world, player, Resource::RelicsHeld) * (rate > 0_fx ? rate : usual_gold_a_minute) / 60;
        resource(world, player, Resource::Gold) += gold;
        world.players[player].statistics.gathered[index_of(Resource::Gold)] += gold;
        world.players[player].statistics.relic_gold += gold;
    }
}

}  // namespace motte
