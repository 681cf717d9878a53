#include "sim/players/spies.h"

#include "sim/players/diplomacy.h"
#include "sim/players/standing.h"
#include "sim/sight/sight.h"

namespace motte {
namespace {

// From the Age of Empires Series Wiki, "Spies" and "Treason". The price of Treason and the radius are guesses.
constexpr Fixed dearest_spies = 30'000_fx;
constexpr Fixed treason_price = 400_fx;
constexpr Tick treason_lasts = ticks_in(10_fx);
constexpr Fixed treason_radius = 3_fx;
// The Conquerors' Atheism sets it, and halves both prices.
constexpr Resource spies_discount{197};

bool is_spied_on(const World& world, PlayerId spy, PlayerId other) {
    return is_playing(world, other) && !are_allied(world, spy, other);
}

}  // namespace

Fixed price_of_spying(const World& world, PlayerId player, Fixed listed) {
    int civilians = 0;
    for (const PlayerId other : seats_of(world))
        if (is_spied_on(world, player, other)) civilians += headcount_of(world, other).civilians;
    const Fixed price =
        is_treason(world, spies_tech) ? treason_price : std::min(listed * std::max(civilians, 1), dearest_spies);
    return resource(world, player, spies_discount) > 0_fx ? price / 2 : price;
}

void commit_treason(World& world, PlayerId player) {
    PlayerMask betrayed = 0;
    for (const PlayerId other : seats_of(world)) {
        if (!is_spied_on(world, player, other)) continue;
        betrayed |= mask_of(other);
        for (const Entity king : possessions(world, other)) {
            if (rules_of(world, king).unit_class != UnitClass::King) continue;
            glimpse(world, player, king, treason_radius, treason_lasts);
            world.events.push_back(
                {.kind = EventKind::Flare, .player = player, .at = position_of(world, king), .to = mask_of(player)});
        }
    }
    world.events.push_back({.kind = EventKind::Treason, .player = player, .to = betrayed});
}

}  // namespace motte
