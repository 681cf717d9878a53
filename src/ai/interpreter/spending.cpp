#include "ai/interpreter/spending.h"

#include <algorithm>

#include "ai/executor/town/construction.h"
#include "ai/executor/town/walls.h"
#include "ai/interpreter/counting.h"
#include "ai/script/names.h"
#include "sim/players/standing.h"
#include "sim/players/technology.h"

namespace motte {
namespace {

// Scripts name the Town Center as it stands, but villagers lay another type, which becomes it.
constexpr int town_center_name = 109;
constexpr int town_center_site_type = 621;

bool covers(const Turn& turn, const Goods& price, Purse purse) {
    return std::ranges::all_of(goods, [&](Resource good) {
        const Fixed kept = purse == Purse::Free ? turn.mind.registers.escrow[index_of(good)] : Fixed{};
        const Fixed due = price[index_of(good)];
        return due <= Fixed{} || resource(turn.world, turn.player, good) - kept >= due;
    });
}

Entity idle_maker(const Turn& turn, UnitId type) {
    const UnitRules* named = find_rules(turn.world, turn.player, type);
    if (!named) return Entity::None;
    for (const OwnBuilding& building : turn.buildings)
        if (building.finished && building.rules->id == named->id && !has<Production>(turn.world, building.entity))
            return building.entity;
    return Entity::None;
}

bool is_housed(const Turn& turn, const UnitRules& unit) {
    int wanted = population(turn.world, turn.player) + unit.population;
    for (const Holding& holding : turn.holdings) wanted += holding.coming * holding.rules->population;
    return wanted <= population_cap(turn.world, turn.player);
}

// How many pieces of the wall the free stock would buy, up to `most`. None of anything that is no wall.
int pieces_affordable(const Turn& turn, UnitId wall, int most) {
    if (wall == UnitId::None || find_rules(turn.world, turn.player, wall)->unit_class != UnitClass::Wall) return 0;
    const Goods price = price_of(turn.world, turn.player, wall);
    for (const Resource good : goods) {
        const Fixed free = resource(turn.world, turn.player, good) - turn.mind.registers.escrow[index_of(good)];
        if (price[index_of(good)] > 0_fx) most = std::min(most, floor_int(free / price[index_of(good)]));
    }
    return most;
}

}  // namespace

void update_escrow(Turn& turn) {
    Registers& registers = turn.mind.registers;
    const Goods& gathered = turn.world.players[turn.player].statistics.gathered;
    for (const Resource good : goods) {
        const std::size_t i = index_of(good);
        const Fixed share = (gathered[i] - registers.gathered[i]) * registers.escrow_percent[i] / 100;
        registers.escrow[i] =
            std::max(Fixed{}, std::min(registers.escrow[i] + share, resource(turn.world, turn.player, good)));
    }
    registers.gathered = gathered;
}

UnitId available_type(const Turn& turn, int name) {
    const auto is_open = [&](int id) {
        return id > 0 && is_available(turn.world, turn.player, static_cast<UnitId>(id));
    };
    if (name == town_center_name) name = town_center_site_type;
    if (is_open(name)) return static_cast<UnitId>(name);

    // An upgrade is trained from the slot of the unit that it replaced.
    const ScriptLine* line = name < 0 ? line_named(name) : line_with(name);
    if (!line) return UnitId::None;
    for (const std::int16_t member : line->members) {
        const auto type = static_cast<UnitId>(member);
        if (is_open(member) && answers_to(name, type, *find_rules(turn.world, turn.player, type))) return type;
    }
    return UnitId::None;
}

bool can_afford_type(const Turn& turn, int name, Purse purse) {
    UnitId type = available_type(turn, name);
    if (const ScriptLine* line = line_named(name)) name = line->members[0];
    if (type == UnitId::None) type = static_cast<UnitId>(name);
    return find_rules(turn.world, turn.player, type) && covers(turn, price_of(turn.world, turn.player, type), purse);
}

bool can_afford_research(const Turn& turn, int tech, Purse purse) {
    return tech >= 0 && tech < std::ssize(turn.world.rules->techs) &&
           covers(turn, price_of(turn.world, turn.player, static_cast<TechId>(tech)), purse);
}

bool can_train(const Turn& turn, int name, Purse purse) {
    const UnitId type = available_type(turn, name);
    if (type == UnitId::None || !covers(turn, price_of(turn.world, turn.player, type), purse)) return false;
    const UnitRules& unit = *find_rules(turn.world, turn.player, type);
    return is_housed(turn, unit) && idle_maker(turn, unit.trained_at) != Entity::None;
}

bool can_research(const Turn& turn, int tech, Purse purse) {
    return is_available(turn.world, turn.player, static_cast<TechId>(tech)) && can_afford_research(turn, tech, purse) &&
           idle_maker(turn, turn.world.rules->techs[tech].researched_at) != Entity::None;
}

bool can_build(const Turn& turn, int name, Purse purse) {
    const UnitId type = available_type(turn, name);
    return type != UnitId::None && find_rules(turn.world, turn.player, type)->page != BuildPage::None &&
           covers(turn, price_of(turn.world, turn.player, type), purse);
}

bool can_build_wall(const Turn& turn, int perimeter, int name, Purse purse) {
    if (!can_build(turn, name, purse)) return false;
    const UnitId wall = available_type(turn, name);
    return find_rules(turn.world, turn.player, wall)->unit_class == UnitClass::Wall &&
           has_room_for_wall(turn, perimeter, wall);
}

bool can_build_gate(const Turn& turn, int perimeter, Purse purse) {
    return can_build(turn, gate_name, purse) && has_room_for_gate(turn, perimeter);
}

bool can_afford_whole_wall(const Turn& turn, int perimeter, int name) {
    const int lacking = survey_wall(turn, perimeter).pieces_lacking;
    return !is_empty(turn.mind.plans.perimeters[perimeter - 1]) &&
           pieces_affordable(turn, available_type(turn, name), lacking) == lacking;
}

void train_named(Turn& turn, int name) {
    if (!can_train(turn, name, Purse::Free)) return;
    const UnitId type = available_type(turn, name);
    const Entity maker = idle_maker(turn, find_rules(turn.world, turn.player, type)->trained_at);
    if (obeyed(turn, Train{maker, type})) ++holding_of(turn, type).coming;
}

void research_named(Turn& turn, int tech) {
    if (can_research(turn, tech, Purse::Free))
        turn.issue(Research{idle_maker(turn, turn.world.rules->techs[tech].researched_at), static_cast<TechId>(tech)});
}

void build_named(Turn& turn, int name, Quarter quarter) {
    if (can_build(turn, name, Purse::Free)) order_building(turn, available_type(turn, name), quarter);
}

void build_wall_named(Turn& turn, int perimeter, int name) {
    const UnitId wall = available_type(turn, name);
    if (const int pieces = pieces_affordable(turn, wall, INT16_MAX); pieces > 0)
        build_wall(turn, perimeter, wall, pieces);
}

void build_gate_if_able(Turn& turn, int perimeter) {
    if (can_build(turn, gate_name, Purse::Free)) build_gate(turn, perimeter);
}

void delete_named(Turn& turn, int name) {
    const std::span<const Entity> owned = possessions(turn.world, turn.player);
    const auto found = std::ranges::find_if(owned, [&](Entity entity) {
        return answers_to(name, get<Identity>(turn.world, entity).type, rules_of(turn.world, entity));
    });
    if (found != owned.end() && obeyed(turn, Delete{{*found}})) take_census(turn);
}

}  // namespace motte
