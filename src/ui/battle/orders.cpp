#include "ui/battle/orders.h"

#include "sim/activity/abilities.h"
#include "sim/economy/placement.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

bool issue_marked(Battle& battle, Command command, OrderMark mark) {
    if (!issue(battle, std::move(command))) return false;
    battle.mark = mark;
    return true;
}

bool order_rally(Battle& battle, Pointing pointing) {
    const World& world = battle.game.world;
    Units buildings = commanded(battle);
    std::erase_if(buildings, [&](Entity building) { return units_offered_by(world, building).empty(); });
    if (buildings.empty()) return false;
    const Entity target = exists(world, pointing.entity) ? pointing.entity : Entity::None;
    return issue_marked(battle, SetRally{buildings, pointing.at, target}, {pointing.at, target});
}

// The order to sow a spent farm again, if that is what the place means to these units.
std::optional<Build> resowing_at(const Battle& battle, const Units& units, Vec place, bool queue) {
    const World& world = battle.game.world;
    if (std::ranges::none_of(units, [&](Entity unit) { return is_villager(world, unit); })) return std::nullopt;
    for (const Entity remains : all_with<Remains>(world)) {
        const Fixture* fixture = find<Fixture>(world, remains);
        if (!fixture || !contains(fixture->tiles, tile_of(place)) || owner_of(world, remains) != battle.seat) continue;
        const UnitRules& rules = rules_of(world, remains);
        if (rules.unit_class == UnitClass::Farm &&
            check_site(world, battle.seat, rules, fixture->tiles) == Refusal::None)
            return Build{units, get<Identity>(world, remains).type, centre_of(fixture->tiles), queue};
    }
    return std::nullopt;
}

// Counts what is ordered but not yet begun, so that five orders in one tick spread over five buildings.
std::size_t jobs_at(const Game& game, Entity building) {
    const Production* production = find<Production>(game.world, building);
    const auto ordered = std::ranges::count_if(game.pending, [&](const PlayerCommand& pending) {
        const Train* train = std::get_if<Train>(&pending.command);
        return train && train->building == building;
    });
    return (production ? production->queue.size() : 0) + static_cast<std::size_t>(ordered);
}

// If none can do the job, the first one's refusal is the player's answer.
template <class Order, class Id>
bool order_job(Battle& battle, Id job) {
    const Units buildings = commanded(battle);
    if (buildings.empty()) return false;
    return issue(battle, Order{std::ranges::min(buildings, {},
                                                [&](Entity building) {
                                                    const Refusal refusal =
                                                        check(battle.game.world, battle.seat, Order{building, job});
                                                    return refusal == Refusal::None ? jobs_at(battle.game, building)
                                                                                    : SIZE_MAX;
                                                }),
                               job});
}

}  // namespace

bool issue(Battle& battle, Command command) {
    const Refusal refusal = submit(battle.game, battle.seat, std::move(command));
    if (refusal != Refusal::None) complain(battle.messages, describe(refusal));
    return refusal == Refusal::None;
}

ActivityKind meaning_of(const Battle& battle, Pointing pointing) {
    const World& world = battle.game.world;
    if (!exists(world, pointing.entity)) return ActivityKind::Move;
    for (const Entity unit : commanded(battle)) {
        if (!has<Activity>(world, unit)) continue;
        const ActivityKind work = natural_work(world, unit, pointing.entity);
        if (work != ActivityKind::Move) return work;
    }
    return ActivityKind::Move;
}

bool is_worth_pointing_at(const Battle& battle, Entity entity) {
    const World& world = battle.game.world;
    const Units units = commanded(battle);
    if (units.empty() || !exists(world, entity)) return false;
    if (!has<Body>(world, units.front())) return has<Fixture>(world, entity) || has<Supply>(world, entity);
    if (const auto* aim = std::get_if<contexts::Aim>(&battle.context); aim && *aim == contexts::Aim::Repair)
        return std::ranges::any_of(units,
                                   [&](Entity unit) { return can_work(world, unit, ActivityKind::Repair, entity); });
    return meaning_of(battle, {.entity = entity}) != ActivityKind::Move;
}

void order_to(Battle& battle, Pointing pointing, bool queue) {
    const Units units = commanded(battle);
    if (units.empty()) return;
    const ActivityKind meaning = meaning_of(battle, pointing);
    if (meaning != ActivityKind::Move)
        issue_marked(battle, Target{.units = units, .target = pointing.entity, .queue = queue},
                     {pointing.at, pointing.entity, meaning == ActivityKind::Attack});
    else if (const std::optional<Build> sowing = resowing_at(battle, units, pointing.at, queue);
             sowing && !pointing.on_minimap)
        issue_marked(battle, *sowing, {sowing->at});
    else if (has<Body>(battle.game.world, units.front()))
        issue_marked(battle, Move{units, pointing.at, queue}, {pointing.at});
    else
        order_rally(battle, pointing);
}

bool order_aimed(Battle& battle, contexts::Aim aim, Pointing pointing, bool queue) {
    const Units units = commanded(battle);
    switch (aim) {
        case contexts::Aim::AttackMove:
            return issue_marked(battle, AttackMove{units, pointing.at, queue}, {.at = pointing.at, .hostile = true});
        case contexts::Aim::Repair:
            return issue_marked(battle, Target{units, pointing.entity, ActivityKind::Repair, queue},
                                {pointing.at, pointing.entity});
        case contexts::Aim::Rally: return order_rally(battle, pointing);
    }
    return false;
}

void order_training(Battle& battle, UnitId unit, int count) {
    while (count > 0 && order_job<Train>(battle, unit)) --count;
}

void order_research(Battle& battle, TechId tech) { order_job<Research>(battle, tech); }

void order_deletion(Battle& battle, const Units& units) {
    constexpr std::string_view warning = "Delete again to pull it down";
    const World& world = battle.game.world;
    const auto precious = [&](Entity each) {
        return !has<Body>(world, each) && !units_offered_by(world, each).empty();
    };
    std::optional<Message>& complaint = battle.messages.complaint;
    const bool warned = complaint && complaint->text == warning;
    if (!warned && std::ranges::any_of(units, precious)) return complain(battle.messages, warning);
    complaint.reset();
    issue(battle, Delete{units});
}

std::vector<Tile> wall_between(Tile from, Tile to) {
    std::vector<Tile> tiles{from};
    while (from != to) {
        const Tile left = to - from;
        if (std::abs(left.x) >= std::abs(left.y)) from.x += left.x > 0 ? 1 : -1;
        if (std::abs(left.y) >= std::abs(left.x)) from.y += left.y > 0 ? 1 : -1;
        tiles.push_back(from);
    }
    return tiles;
}

std::vector<Ghost> plan_buildings(const Battle& battle, const contexts::Place& place, Vec pointer) {
    const World& world = battle.game.world;
    const UnitRules& rules = *find_rules(world, battle.seat, place.type);
    std::vector<Ghost> plan;
    const auto add = [&](TileRect site) {
        plan.push_back({place.type, site, check_site(world, battle.seat, rules, site) == Refusal::None});
    };
    if (place.wall_from)
        for (const Tile tile : wall_between(tile_of(*place.wall_from), tile_of(pointer))) add(rect_of(tile));
    else
        add(site_for(rules, pointer));
    return plan;
}

bool order_buildings(Battle& battle, const std::vector<Ghost>& plan, bool queue) {
    // A wall steps over what is in its way. Only when nothing can be built is the player told why.
    const bool any_allowed = std::ranges::any_of(plan, &Ghost::allowed);
    const Units builders = commanded(battle);
    bool accepted = false;
    for (const Ghost& ghost : plan)
        if (ghost.allowed || !any_allowed)
            accepted |= issue(battle, Build{builders, ghost.type, centre_of(ghost.site), queue || accepted});
    return accepted;
}

}  // namespace motte
