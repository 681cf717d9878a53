#include "sim/players/achievements.h"

#include "content/concepts.h"
#include "sim/players/countdowns.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

constexpr int timeline_period_ms = 30'000;

// A scenario may give a billion of each good, and a Fixed holds only two.
void tot_up(Fixed& sum, Fixed amount) {
    constexpr Fixed most = 1'000'000'000_fx;
    sum = std::clamp(sum + amount, -most, most);
}

bool is_castle(const World& world, Entity entity) { return serves_as(world, entity, castle_building); }

Headcount note_peaks(World& world, PlayerId player) {
    Statistics& statistics = world.players[player].statistics;
    const Headcount count = headcount_of(world, player);
    statistics.most_villagers = std::max(statistics.most_villagers, count.villagers);
    statistics.largest_army = std::max(statistics.largest_army, count.soldiers);
    return count;
}

void tally(World& world, const Event& event) {
    if (event.kind == EventKind::Trained || event.kind == EventKind::Captured) note_peaks(world, event.player);
    if (event.kind != EventKind::Built || !exists(world, event.entity)) return;
    Statistics& statistics = world.players[event.player].statistics;
    if (is_castle(world, event.entity)) ++statistics.castles_built;
    if (is_wonder(world, event.entity)) ++statistics.wonders_built;
}

}  // namespace

// From the Age of Empires Series Wiki, "Score": a fifth of all that was destroyed, researched or is standing, a tenth
// of the stock and of tribute sent, and 10 for each 1% explored.
Scores scores_of(const World& world, PlayerId player) {
    const Statistics& statistics = world.players[player].statistics;
    Fixed everyday;
    Fixed monumental;
    for (const Entity entity : possessions(world, player)) {
        if (has<Foundation>(world, entity)) continue;
        const UnitRules& rules = rules_of(world, entity);
        const bool is_monumental =
            rules.kind == UnitKind::Building && (is_castle(world, entity) || is_wonder(world, entity));
        (is_monumental ? monumental : everyday) += total_of(rules.price);
    }
    Fixed wealth = tribute_sent(world, player);
    for (const Resource good : goods) tot_up(wealth, resource(world, player, good));
    return {.military = floor_int(statistics.value_destroyed / 5),
            .economy = floor_int((wealth + everyday * 2) / 10),
            .technology = floor_int(statistics.value_researched / 5 + percent_explored(world, player) * 10),
            .society = floor_int(monumental / 5)};
}

int score(const World& world, PlayerId player) {
    const Scores scores = scores_of(world, player);
    return scores.military + scores.economy + scores.technology + scores.society;
}

Fixed tribute_sent(const World& world, PlayerId player) {
    Fixed sum;
    for (const Goods& sent : world.players[player].statistics.tribute_to)
        for (const Fixed amount : sent) tot_up(sum, amount);
    return sum;
}

Fixed tribute_received(const World& world, PlayerId player) {
    Fixed sum;
    for (const Player& sender : world.players)
        for (const Fixed amount : sender.statistics.tribute_to[player]) tot_up(sum, amount);
    return sum;
}

Fixed percent_explored(const World& world, PlayerId player) {
    return fixed(world.players[player].statistics.tiles_explored) * 100 / tile_count(world.map);
}

ResearchCount research_count(const World& world, PlayerId player) {
    ResearchCount count;
    for (const TechId tech : tree_of(*world.rules, world.players[player].civ).research) {
        const bool is_done = has_researched(world, player, tech);
        if (is_done) ++count.done;
        if (is_done || !world.player_rules[player].techs[index_of(tech)].disabled) ++count.possible;
    }
    return count;
}

void credit_kill(World& world, PlayerId killer, Entity victim) {
    Statistics& winner = world.players[killer].statistics;
    Statistics& loser = world.players[owner_of(world, victim)].statistics;
    const UnitRules& rules = rules_of(world, victim);
    const Foundation* foundation = find<Foundation>(world, victim);
    winner.value_destroyed += total_of(rules.price) * (foundation != nullptr ? foundation->progress : 1_fx);
    // A Trebuchet is a building only by its record's kind.
    const bool is_building =
        rules.kind == UnitKind::Building && rules.population == 0 && rules.unit_class != UnitClass::UnpackedSiege;
    ++(is_building ? winner.buildings_razed : winner.kills);
    ++(is_building ? loser.buildings_lost : loser.losses);
    // Triggers can read how many of each player's one has killed, from player 1 on.
    constexpr int kills_of_gaia = 68;
    if (const PlayerId owner = owner_of(world, victim); world.plot && !is_building && owner != gaia)
        resource(world, killer, static_cast<Resource>(kills_of_gaia + owner)) += 1_fx;
}

void credit_conversion(World& world, PlayerId converter, Entity victim) {
    Statistics& statistics = world.players[converter].statistics;
    ++statistics.conversions;
    statistics.value_destroyed += total_of(rules_of(world, victim).price);
}

void update_achievements(World& world) {
    for (const Event& event : world.events) tally(world, event);
    if (!period_ends(world.tick, timeline_period_ms)) return;
    for (const PlayerId player : seats_of(world)) {
        const Headcount count = note_peaks(world, player);
        Statistics& statistics = world.players[player].statistics;
        statistics.timeline.push_back({.tick = world.tick,
                                       .civilians = count.civilians,
                                       .soldiers = count.soldiers,
                                       .losses = statistics.losses + statistics.buildings_lost,
                                       .score = score(world, player)});
    }
}

}  // namespace motte
