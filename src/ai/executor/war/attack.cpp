#include "ai/executor/war/attack.h"

#include <algorithm>

#include "ai/executor/atlas.h"
#include "ai/executor/war/ferries.h"
#include "ai/executor/war/host.h"
#include "ai/executor/war/objectives.h"
#include "ai/executor/war/sacking.h"
#include "ai/executor/war/scouting.h"
#include "ai/executor/war/strength.h"
#include "ai/executor/war/tactics.h"
#include "sim/activity/abilities.h"
#include "sim/players/standing.h"
#include "sim/shelter/garrison.h"

namespace motte {
namespace {

using Phase = AttackGroup::Phase;

// Distances are in tiles.
constexpr int rendezvous_standoff = 17;  // From the objective.
constexpr int shortest_march = 8;
constexpr int waiting_standoff = 13;  // Beyond a Castle's arrows.
constexpr int fighting_reach = 10;
constexpr int review_seconds = 6;
constexpr int grace_seconds = 20;  // Beyond the time that the slowest should need.
constexpr int crossing_seconds = 240;
constexpr int shunned_seconds = 120;

// ---- Marching ----

Vec choose_rendezvous(Turn& turn, const Force& force, Vec goal) {
    const Vec back = short_of(goal, force.at, rendezvous_standoff) - goal;
    std::vector<Vec> places{open_ground_near(*force.layer, goal + back, force.region)};
    if (dial(turn, Sn::AttackIntelligence) != 1) return places.front();
    for (const Vec side : {perpendicular(back), -perpendicular(back)})
        places.push_back(open_ground_near(*force.layer, goal + back * 0.8_fx + side * 0.6_fx, force.region));
    return *cheapest(places, [&](Vec place) {
        const Fixed chance = random_fraction(turn.mind.random) * 20;
        return fire_at(turn, place) + fire_at(turn, (place + goal) / 2) / 4 +
               enemy_strength_near(turn, place, fighting_reach) + chance;
    });
}

// Under the later rule, infantry ride in the rams.
void man_rams(Turn& turn, std::vector<Soldier*>& marchers) {
    if (dial(turn, Sn::GarrisonRams) != 1) return;
    for (const Soldier* ram : std::vector{marchers}) {
        int room = is_ram(*ram->rules) ? room_in(turn.world, ram->entity) : 0;
        std::erase_if(marchers, [&](const Soldier* rider) {
            return rider->rules->unit_class == UnitClass::Infantry && is_within(rider->at, ram->at, fighting_reach) &&
                   room-- > 0 && obeyed(turn, Target{{rider->entity}, ram->entity, ActivityKind::Garrison});
        });
    }
}

void march(Turn& turn, AttackGroup& group, const Force& force, std::vector<Soldier*> marchers, Vec to) {
    Fixed longest;
    for (const Soldier* soldier : marchers)
        longest = std::max(longest, rough_distance(soldier->at, to) / std::max(soldier->rules->speed, 0.5_fx));
    group.phase = Phase::Approach;
    group.rendezvous = to;
    group.deadline = seconds_on(turn, ceil_int(longest * 3 / 2) + grace_seconds);
    man_rams(turn, marchers);
    send_by_safe_way<AttackMove>(turn, force, units_of(marchers), to);
}

void approach(Turn& turn, AttackGroup& group, const Host& host) {
    const Fixed radius = fixed(dial(turn, Sn::AttackGroupGatherSpacing)) + sqrt(fixed(host.troops.size())) / 2;
    const auto arrived = std::ranges::count_if(host.troops, [&](const Soldier* soldier) {
        return is_within(soldier->at, group.rendezvous, radius) || is_idle(turn.world, soldier->entity);
    });
    const bool in_contact = std::ranges::any_of(host.troops, [&](const Soldier* soldier) {
        return is_near(turn, soldier->at, near_enemy_soldiers) || fire_at(turn, soldier->at) > 0_fx;
    });
    if (!in_contact && arrived * 10 < std::ssize(host.troops) * 9 && turn.world.tick < group.deadline) return;
    group.phase = Phase::Assault;
    group.next_review = seconds_on(turn, review_seconds);
}

// ---- Choosing where to go ----

template <class Test>
const KnownUnit* enemy_last_seen(const Turn& turn, const Test& counts) {
    return cheapest(turn.mind.atlas.foreign_units, [&](const KnownUnit& unit) {
        return is_at_war_with(turn, unit.owner) && counts(unit) ? std::optional{fixed(-unit.seen)} : std::nullopt;
    });
}

// Of an enemy with no building that is known, the unit last seen on land. Sheep keep nobody in the game.
const KnownUnit* last_straggler(const Turn& turn, const Layer& land) {
    if (nearest_enemy_building(turn, home_of(turn)) != nullptr) return nullptr;
    return enemy_last_seen(turn, [&](const KnownUnit& unit) {
        const UnitRules& rules = *find_rules(turn.world, unit.owner, unit.type);
        return region_at(land, unit.tile) != no_region && !is_ship(rules) && !is_animal(rules);
    });
}

// Where it must be ferried to, if it has nothing left to do on its own ground.
std::optional<Vec> business_overseas(const Turn& turn, const AttackGroup& group, const Force& force) {
    if (const KnownBuilding* beyond = objective_beyond(turn, force))
        if (region_near(*force.layer, centre_of(beyond->tiles)) != force.region) return centre_of(beyond->tiles);
    if (const KnownUnit* straggler = last_straggler(turn, *force.layer)) {
        const bool is_here = region_at(*force.layer, straggler->tile) == force.region;
        return is_here ? std::nullopt : std::optional{centre_of(straggler->tile)};
    }
    // The last of the enemy may be hiding on ground that was seen before its town fell.
    const Tick since = force.region == turn.home_region ? 0 : group.searching_since;
    if (has_unseen_patch(turn, *force.layer, force.region, since)) return std::nullopt;
    return prospect_overseas(turn, force.region, true);
}

bool has_way_to_enemy(const Turn& turn, const Force& force) {
    if (force.range > 0_fx || has_ferry(turn) || choose_objective(turn, force) != nullptr) return true;
    if (has_unseen_patch(turn, *force.layer, force.region)) return true;
    return turn.mind.atlas.has_met_enemy && objective_beyond(turn, force) == nullptr;
}

void begin_crossing(Turn& turn, AttackGroup& group, Vec to) {
    group.phase = Phase::Crossing;
    group.ground = tile_of(open_ground_near(own_land(turn), to));
    group.deadline = seconds_on(turn, crossing_seconds);
    for (Explorer& member : group.members) member.patch = -1;
}

// A much larger group on the same ground, which this one should join. There is none if the script counts its groups.
const AttackGroup* main_body_for(const Turn& turn, const AttackGroup& group, const Force& force) {
    if (group.at_sea || dial(turn, Sn::NumberAttackGroups) > 0) return nullptr;
    return cheapest(turn.mind.plans.groups, [&](const AttackGroup& other) -> std::optional<Fixed> {
        if (other.at_sea || other.is_relief || other.phase > Phase::Approach || !other.objective ||
            other.members.size() * 2 <= group.members.size() * 3 ||
            region_at(*force.layer, other.ground) != force.region)
            return std::nullopt;
        return rough_distance(centre_of(other.ground), force.at);
    });
}

void review(Turn& turn, AttackGroup& group, const Host& host) {
    const auto kept = [](const KnownBuilding* building) { return building ? std::optional{*building} : std::nullopt; };
    const Force& force = host.force;
    group.next_review = seconds_on(turn, review_seconds);
    if (const AttackGroup* main = main_body_for(turn, group, force);
        main && enemy_strength_near(turn, force.at, fighting_reach) == 0_fx) {
        group.objective = main->objective;
        return march(turn, group, force, host.troops,
                     main->phase == Phase::Approach ? main->rendezvous : centre_of(main->ground));
    }
    const KnownBuilding* best = choose_objective(turn, force);
    // What is half razed is finished first.
    const auto is_under_way = [&](const std::optional<KnownBuilding>& building, Fixed daring) {
        return building && is_within(centre_of(building->tiles), force.at, battlefield_radius) &&
               fire_at(turn, centre_of(building->tiles)) <= daring;
    };
    const bool is_at_it = is_under_way(group.objective, std::max(force.siege_daring, force.daring) * 2);
    if (!is_at_it) group.objective = kept(best);
    if (!group.objective) {
        group.spoil.reset();
        const auto overseas = !group.at_sea && has_ferry(turn) ? business_overseas(turn, group, force) : std::nullopt;
        if (overseas) begin_crossing(turn, group, *overseas);
        return;
    }
    group.searching_since = turn.world.tick;
    const Vec goal = centre_of(group.objective->tiles);
    const bool dares = fire_at(turn, goal) <= force.daring * (is_at_it ? 2 : 1);
    if (dares) {
        group.spoil = group.objective;
    } else if (!is_under_way(group.spoil, force.daring * 2)) {
        group.spoil = kept(choose_spoil(turn, force, goal));
    }
    if (is_within(goal, force.at, rendezvous_standoff + shortest_march) ||
        enemy_strength_near(turn, force.at, support_radius) > 0_fx)
        return;
    const Vec rendezvous = choose_rendezvous(turn, force, goal);
    if (rough_distance(rendezvous, goal) + fixed(shortest_march) < rough_distance(force.at, goal))
        march(turn, group, force, host.troops, rendezvous);
}

// ---- Fighting ----

// With room for a crowd.
bool is_out_of_range(const Turn& turn, Vec post) {
    return std::ranges::none_of(turn.forts,
                                [&](const Fort& fort) { return is_within(fort.at, post, fort.reach + 3_fx); });
}

// With nothing that it dares to raze, it keeps by the engines, or by the leader, out of the arrows.
void stand_by(Turn& turn, const AttackGroup& group, const Host& host, const Soldier& soldier) {
    const auto engine = std::ranges::find_if(host.troops, [](const Soldier* each) { return is_engine(*each->rules); });
    Vec post = (engine != host.troops.end() ? *engine : host.leader)->at;
    if (group.objective && !is_out_of_range(turn, post)) {
        const Vec goal = centre_of(group.objective->tiles);
        const Vec back = direction_of(group.rendezvous - goal);
        int standoff = waiting_standoff;
        while (standoff < 2 * waiting_standoff && !is_out_of_range(turn, goal + back * fixed(standoff))) standoff += 2;
        post = open_ground_near(*host.force.layer, goal + back * fixed(standoff), soldier.region);
    }
    send_near(turn, soldier, post,
              std::max(dial(turn, Sn::GroupLeaderDefenseDistance), 2) + static_cast<int>(host.troops.size()) / 12);
}

Vec last_trace_of_enemy(const Turn& turn) {
    const KnownUnit* latest = enemy_last_seen(turn, [](const KnownUnit&) { return true; });
    return latest ? centre_of(latest->tile) : enemy_bearing(turn);
}

bool dares_siege(const Turn& turn, const AttackGroup& group, const Host& host) {
    return fire_at(turn, centre_of(group.objective->tiles)) <= host.force.siege_daring * 3 / 2;
}

void fight(Turn& turn, AttackGroup& group, const Host& host, Explorer& member, const Soldier& soldier,
           std::vector<Spoil>& spoils) {
    const bool is_monk = has<Monk>(turn.world, soldier.entity);
    const bool hunts_stragglers = !group.objective && !group.is_relief && group.phase == Phase::Assault;
    const bool is_close_in = group.objective && is_within(soldier.at, centre_of(group.objective->tiles), 6);
    if (has<Garrison>(turn.world, soldier.entity) && (is_close_in || is_near(turn, soldier.at, near_enemy_soldiers)))
        turn.issue(Ungarrison{soldier.entity});
    if (engages_unit(turn, soldier, hunts_stragglers || group.is_relief ? 3 * fighting_reach : fighting_reach,
                     host.force.daring)) {
        member.patch = -1;
    } else if (group.objective && is_engine(*soldier.rules) && dares_siege(turn, group, host)) {
        batter(turn, soldier, *group.objective);
    } else if (group.spoil && !is_monk && !leaves_it_to_others(turn, host, soldier, *group.spoil)) {
        member.patch = -1;
        assail(turn, soldier, share_of_spoils(turn, soldier, spoils));
    } else if (hunts_stragglers && !is_monk && !is_siege(*soldier.rules)) {
        search(turn, member, {last_trace_of_enemy(turn), 0.4_fx}, true);
    } else if (group.phase == Phase::Assault) {
        stand_by(turn, group, host, soldier);
    }
}

// A group that has long had nothing to do tries the fort that it feared, or else another objective.
void stir_if_idle(Turn& turn, AttackGroup& group, const Host& host) {
    if (std::ranges::any_of(host.troops,
                            [&](const Soldier* each) { return has<Striking>(turn.world, each->entity); }) ||
        std::ranges::count_if(host.troops, [&](const Soldier* each) { return is_idle(turn.world, each->entity); }) * 2 <
            std::ssize(host.troops))
        group.busy_at = turn.world.tick;
    if (turn.world.tick - group.busy_at < ticks_in(fixed(dial(turn, Sn::ConsecutiveIdleUnitLimit)))) return;
    group.busy_at = turn.world.tick;
    if (group.is_relief) return fall_back(turn, group, host);
    if (!group.objective) return;
    if (!group.spoil && host.force.daring * 2 > fire_at(turn, centre_of(group.objective->tiles))) {
        group.spoil = group.objective;
        group.next_review = seconds_on(turn, shunned_seconds);
    } else if (!group.spoil && !dares_siege(turn, group, host)) {
        fall_back(turn, group, host);
    } else if (group.spoil) {
        grant_respite(turn, group.objective->entity, shunned_seconds);
        group.objective.reset();
        group.next_review = 0;
    }
}

void assault(Turn& turn, AttackGroup& group, const Host& host) {
    for (std::optional<KnownBuilding>* building : {&group.objective, &group.spoil}) {
        if (!*building || (is_at_war_with(turn, (*building)->owner) && still_stands(turn, **building))) continue;
        building->reset();
        group.next_review = 0;
    }
    if (group.phase == Phase::Assault && !group.is_relief && turn.world.tick >= group.next_review) {
        review(turn, group, host);
        if (group.phase != Phase::Assault) return;
    }
    std::vector<Spoil> spoils = group.spoil ? spoils_round(turn, host, *group.spoil) : std::vector<Spoil>{};
    std::vector<Soldier*> laggards;
    for (Explorer& member : group.members) {
        Soldier* soldier = soldier_of(turn, member.unit);
        if (soldier->region != host.force.region) continue;
        if (group.objective && is_laggard(turn, host, *soldier)) {
            laggards.push_back(soldier);
        } else {
            fight(turn, group, host, member, *soldier, spoils);
        }
    }
    bring_up(turn, host, std::move(laggards));
    if (group.phase == Phase::Assault) stir_if_idle(turn, group, host);
}

// Those who have landed hold the beach until the rest are over. If nobody gets there, the place is given up.
void cross(Turn& turn, AttackGroup& group, const Host& host) {
    if (host.absent > 0 && turn.world.tick < group.deadline) return;
    if (!host.troops.empty()) {
        group.phase = Phase::Assault;
        group.rendezvous = host.force.at;
        group.searching_since = turn.world.tick;
        group.next_review = 0;
    } else if (turn.mind.plans.voyages.empty()) {
        const Vec place = centre_of(group.ground);
        if (const KnownBuilding* building = nearest_enemy_building(turn, place))
            grant_respite(turn, building->entity, shunned_seconds);
        write_off(turn, place, 2 * patch_width);
        group.members.clear();
    }
}

void lead(Turn& turn, AttackGroup& group) {
    const Host host = muster(turn, group);
    if (group.phase == Phase::Crossing) cross(turn, group, host);
    if (host.troops.empty()) return;
    if (group.phase == Phase::Retreat) {
        if (turn.world.tick >= group.deadline || is_within(host.force.at, group.rendezvous, fighting_reach))
            group.members.clear();
        return;
    }
    if (is_outmatched(turn, group, host)) return fall_back(turn, group, host);
    if (group.phase == Phase::Approach) {
        group.busy_at = turn.world.tick;
        approach(turn, group, host);
    }
    if (group.phase != Phase::Approach) assault(turn, group, host);
}

// ---- Setting out ----

// It holds back only the groups that form by themselves: scripts set hours of it, and then attack in the other ways.
// The type of delay is 2 for a time, 3 for being attacked, and 0 for either. 1 waits for a list that no script has.
bool is_peace_over(const Turn& turn) {
    const bool is_time = turn.world.tick >= ticks_in(fixed(dial(turn, Sn::InitialAttackDelay)));
    const bool was_attacked = turn.mind.plans.town_attacked >= 0;
    const int type = dial(turn, Sn::InitialAttackDelayType);
    return type == 3 ? was_attacked : is_time || (type == 0 && was_attacked);
}

AttackGroup& form_group(Turn& turn, const std::vector<Soldier*>& soldiers) {
    const Soldier& first = *soldiers.front();
    return turn.mind.plans.groups.emplace_back(AttackGroup{
        .at_sea = first.at_sea, .ground = tile_of(first.at), .rendezvous = first.at, .busy_at = turn.world.tick});
}

void enrol(AttackGroup& group, const std::vector<Soldier*>& soldiers) {
    for (Soldier* soldier : soldiers) {
        soldier->grouped = true;
        group.members.push_back({soldier->entity});
    }
}

// A group for each stretch of ground that they stand on. With `may_join`, a group that is close by, or is
// much larger and over the water, takes them in.
void launch(Turn& turn, std::vector<Soldier*> soldiers, int count, bool may_join) {
    if (count <= 0) return;
    soldiers.resize(std::min(soldiers.size(), static_cast<std::size_t>(count)));
    while (!soldiers.empty()) {
        const Soldier& first = *soldiers.front();
        std::vector<Soldier*> party;
        std::erase_if(soldiers,
                      [&](Soldier* soldier) { return soldier->region == first.region && party.emplace_back(soldier); });
        if (!has_way_to_enemy(turn, force_of(turn, party, first))) continue;
        std::vector<AttackGroup>& groups = turn.mind.plans.groups;
        const auto near = std::ranges::find_if(groups, [&](const AttackGroup& group) {
            if (!may_join || group.at_sea != first.at_sea || group.phase > Phase::Approach || group.is_relief)
                return false;
            const bool is_overseas = !group.at_sea && region_at(own_land(turn), group.ground) != first.region;
            return (is_overseas && group.members.size() > 2 * party.size()) ||
                   is_within(centre_of(group.ground), first.at, dial(turn, Sn::GroupFormDistance));
        });
        AttackGroup& group = near != groups.end() ? *near : form_group(turn, party);
        enrol(group, party);
        group.phase = Phase::Assault;
        group.next_review = 0;
    }
}

void keep_up_groups(Turn& turn, bool at_sea) {
    if (!is_peace_over(turn)) return;
    const auto& groups = turn.mind.plans.groups;
    if (std::ranges::count(groups, at_sea, &AttackGroup::at_sea) >=
        dial(turn, at_sea ? Sn::NumberBoatAttackGroups : Sn::NumberAttackGroups))
        return;
    int least = dial(turn, at_sea ? Sn::MinimumBoatAttackGroupSize : Sn::MinimumAttackGroupSize);
    const int most = dial(turn, at_sea ? Sn::MaximumBoatAttackGroupSize : Sn::MaximumAttackGroupSize);
    if (!at_sea) least += turn.mind.plans.extra_soldiers % (std::max(0, dial(turn, Sn::AttackGroupSizeRandomness)) + 1);
    const std::vector<Soldier*> ready = soldiers_at_home(turn, at_sea);
    if (ready.empty()) return;
    const Vec centre = leader_of(turn, ready)->at;
    std::vector<Soldier*> party = ready;
    std::erase_if(party,
                  [&](const Soldier* each) { return !is_within(each->at, centre, dial(turn, Sn::GroupFormDistance)); });
    if (std::ssize(party) < std::max(least, 1)) return;
    launch(turn, party, std::max(least, most), false);
    turn.mind.plans.extra_soldiers = random_below(turn.mind.random, 1 << 15);
}

// Those that meet become one, unless the script counts its groups.
void merge_groups(Turn& turn) {
    if (dial(turn, Sn::NumberAttackGroups) > 0) return;
    std::vector<AttackGroup>& groups = turn.mind.plans.groups;
    const auto is_assaulting = [](const AttackGroup& group) {
        return group.phase <= Phase::Approach && !group.at_sea && !group.is_relief && !group.members.empty();
    };
    for (AttackGroup& group : groups) {
        if (!is_assaulting(group)) continue;
        const auto larger = std::ranges::find_if(groups, [&](const AttackGroup& other) {
            return &other != &group && is_assaulting(other) && other.members.size() >= group.members.size() &&
                   is_within(centre_of(other.ground), centre_of(group.ground), support_radius) &&
                   region_at(own_land(turn), other.ground) == region_at(own_land(turn), group.ground);
        });
        if (larger == groups.end() || (larger->phase == Phase::Approach && group.phase == Phase::Assault)) continue;
        larger->members.insert(larger->members.end(), group.members.begin(), group.members.end());
        group.members.clear();
    }
}

void scale_groups(Turn& turn) {
    const int period = dial(turn, Sn::ScalingFrequency) * 60;
    if (period <= 0 || turn.mind.turns == 0 || !is_due(turn, period)) return;
    for (const auto& [size, step] : {std::pair{Sn::MinimumAttackGroupSize, Sn::ScaleMinimumAttackGroupSize},
                                     std::pair{Sn::MaximumAttackGroupSize, Sn::ScaleMaximumAttackGroupSize}})
        turn.mind.registers.numbers[index_of(size)] =
            static_cast<std::int16_t>(std::clamp(dial(turn, size) + dial(turn, step), 0, INT16_MAX));
}

}  // namespace

void run_attacks(Turn& turn) {
    survey_battlefield(turn);
    scale_groups(turn);
    std::vector<AttackGroup>& groups = turn.mind.plans.groups;
    for (AttackGroup& group : groups) lead(turn, group);
    merge_groups(turn);
    std::erase_if(groups, [](const AttackGroup& group) { return group.members.empty(); });
    for (const bool at_sea : {false, true}) keep_up_groups(turn, at_sea);
}

void attack_now(Turn& turn) {
    for (const bool at_sea : {false, true}) {
        const std::vector<Soldier*> ready = soldiers_at_home(turn, at_sea);
        const int percent = dial(turn, at_sea ? Sn::PercentAttackBoats : Sn::PercentAttackSoldiers);
        launch(turn, ready, static_cast<int>(ready.size()) * percent / 100, true);
    }
}

void attack_with(Turn& turn, const std::vector<Soldier*>& soldiers) {
    launch(turn, soldiers, static_cast<int>(soldiers.size()), true);
}

void send_relief(Turn& turn, const std::vector<Soldier*>& soldiers, Vec place) {
    AttackGroup& group = form_group(turn, soldiers);
    group.is_relief = true;
    enrol(group, soldiers);
    march(turn, group, force_of(turn, soldiers, *soldiers.front()), soldiers, place);
}

void recall_groups(Turn& turn) {
    for (AttackGroup& group : turn.mind.plans.groups) {
        const Vec at = centre_of(group.ground);
        if (group.at_sea || group.phase > Phase::Approach || region_near(own_land(turn), at) != turn.home_region)
            continue;
        if (group.objective &&
            rough_distance(at, centre_of(group.objective->tiles)) < rough_distance(at, home_of(turn)))
            continue;
        for (const Explorer& member : group.members)
            if (Soldier* soldier = soldier_of(turn, member.unit)) soldier->grouped = false;
        group.members.clear();
    }
}

std::vector<Soldier*> soldiers_at_home(Turn& turn, bool at_sea) {
    std::vector<Soldier*> soldiers;
    for (Soldier& soldier : turn.soldiers)
        if (soldier.at_sea == at_sea && !soldier.grouped && !soldier.on_errand && soldier.region != no_region)
            soldiers.push_back(&soldier);
    return soldiers;
}

}  // namespace motte
