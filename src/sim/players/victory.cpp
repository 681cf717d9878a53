#include "sim/players/victory.h"

#include "sim/activity/activity.h"
#include "sim/economy/production.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

// The manual's list of what does not keep a player in the game.
constexpr std::array classes_that_do_not_count{
    UnitClass::Tower,     UnitClass::Wall,        UnitClass::Gate,      UnitClass::Farm,      UnitClass::Relic,
    UnitClass::Livestock, UnitClass::FishingShip, UnitClass::Transport, UnitClass::TradeCart, UnitClass::TradeShip};

bool keeps_in_game(const World& world, Entity entity) {
    const UnitRules& rules = rules_of(world, entity);
    return (rules.kind == UnitKind::Unit || rules.kind == UnitKind::Building) && !has<Foundation>(world, entity) &&
           std::ranges::count(classes_that_do_not_count, rules.unit_class) == 0;
}

bool is_playing(const World& world, PlayerId player) { return world.players[player].fate == Fate::Playing; }

void knock_out(World& world, PlayerId player) {
    world.players[player].fate = Fate::Defeated;
    world.events.push_back({.kind = EventKind::Defeated, .player = player});
    for (const Entity entity : possessions(world, player)) {
        cancel_all_jobs(world, entity);
        if (Fighter* fighter = find<Fighter>(world, entity)) fighter->stance = Stance::NoAttack;
        if (has<Activity>(world, entity)) stop(world, entity);
    }
}

void crown_survivors(World& world) {
    for (PlayerId player = 1; player < world.players.size(); ++player)
        for (PlayerId other = 1; other < world.players.size(); ++other)
            if (is_playing(world, player) && is_playing(world, other) && !is_friend(world, player, other)) return;
    world.decided = true;
    for (PlayerId player = 1; player < world.players.size(); ++player) {
        if (!is_playing(world, player)) continue;
        world.players[player].fate = Fate::Won;
        world.events.push_back({.kind = EventKind::Won, .player = player});
    }
}

}  // namespace

void defeat(World& world, PlayerId player) {
    knock_out(world, player);
    crown_survivors(world);
}

void update_victory(World& world) {
    if (world.victory == Victory::None || world.decided || world.tick == 0 || !period_ends(world.tick, 1000)) return;
    bool anyone_fell = false;
    for (PlayerId player = 1; player < world.players.size(); ++player) {
        const auto counts = [&](Entity entity) { return keeps_in_game(world, entity); };
        if (!is_playing(world, player) || std::ranges::any_of(possessions(world, player), counts)) continue;
        knock_out(world, player);
        anyone_fell = true;
    }
    if (anyone_fell) crown_survivors(world);
}

}  // namespace motte
