#include "ai/soundness.h"

#include "ai/executor/atlas.h"
#include "ai/interpreter/words.h"
#include "core/bounds.h"
#include "core/error.h"
#include "sim/players/standing.h"

namespace motte {
namespace {

// The interpreter recurses this deep.
constexpr int deepest_recursion = 1000;

bool is_argument(const Script& script, char parameter, int value) {
    const auto is_among = [value](std::size_t count, int first = 0) {
        return static_cast<std::size_t>(value - first) < count;
    };
    switch (parameter) {
        case 'e': return is_among(signal_count);
        case 'g': return is_among(goal_count, 1);
        case 'G': return is_among(shared_goal_count);
        case 'k': return is_among(strategic_number_count);
        case 'm': return is_among(goods.size());
        case 's': return is_among(script.texts.size());
        case 't': return is_among(timer_count, 1);
        case 'w': return is_among(2, 1);
        default: return true;
    }
}

bool is_word(const Script& script, const Instruction& instruction, Opcode opcode) {
    const std::span<const ScriptWord> words = opcode == Opcode::Fact ? fact_words() : action_words();
    if (instruction.opcode != opcode || instruction.size != 1 || instruction.word >= words.size()) return false;
    const std::string_view parameters = words[instruction.word].parameters;
    for (std::size_t at = 0; at < parameters.size(); ++at)
        if (!is_argument(script, parameters[at], instruction.arguments[at])) return false;
    return true;
}

// Where the condition that begins there ends, or else -1.
int end_of_condition(const Script& script, int at, int end, int depth) {
    if (at < 0 || at >= end || depth > deepest_recursion) return -1;
    const Instruction& instruction = script.code[at];
    if (instruction.opcode < Opcode::Not) return is_word(script, instruction, Opcode::Fact) ? at + 1 : -1;
    int next = end_of_condition(script, at + 1, end, depth + 1);
    if (instruction.opcode != Opcode::Not) next = end_of_condition(script, next, end, depth + 1);
    return next == at + instruction.size ? next : -1;
}

bool is_rule(const Script& script, const ScriptRule& rule) {
    if (rule.facts < 0 || rule.actions < rule.facts || rule.end < rule.actions || rule.end > std::ssize(script.code))
        return false;
    int at = rule.facts;
    while (at >= 0 && at < rule.actions) at = end_of_condition(script, at, rule.actions, 0);
    return at == rule.actions &&
           std::all_of(script.code.begin() + rule.actions, script.code.begin() + rule.end,
                       [&](const Instruction& action) { return is_word(script, action, Opcode::Action); });
}

bool fits_world(const Atlas& atlas, const World& world, PlayerId player) {
    const Atlas blank = blank_atlas(world, player);
    const auto is_known = [&](const auto& thing) { return find_rules(world, thing.owner, thing.type) != nullptr; };
    const auto is_on_map = [&](TileRect tiles) { return overlap(tiles, bounds_of(world.map)) == tiles; };
    return atlas.surveyed_at.size() == blank.surveyed_at.size() && atlas.looked_at.size() == blank.looked_at.size() &&
           std::ranges::all_of(atlas.foreign_units, is_known) &&
           std::ranges::all_of(atlas.foreign_buildings, is_known) &&
           std::ranges::all_of(atlas.foreign_buildings, is_on_map, &KnownBuilding::tiles) &&
           std::ranges::all_of(atlas.foreign_units, is_on_map,
                               [](const KnownUnit& unit) { return rect_of(unit.tile); }) &&
           std::ranges::all_of(atlas.deposits, is_on_map, [](const Deposit& deposit) { return rect_of(deposit.tile); });
}

}  // namespace

void require_sound(const Mind& mind, const World& world, std::string_view name) {
    const int far = 2 * world.map.size + 128;
    const std::array bounds{
        bound_of<PlayerId>(1, player_count(world), "player"),
        bound_of<PlayerId>(0, player_count(world), "owner"),
        bound_of<int>(-far, far, "x"),
        bound_of<int>(-far, far, "y"),
        bound_of<Fixed>(-fixed(far).raw, fixed(far).raw, "x"),
        bound_of<Fixed>(-fixed(far).raw, fixed(far).raw, "y"),
        bound_of<int>(-1, std::ssize(mind.atlas.looked_at) - 1, "patch"),
        bound_of<int>(0, 100'000'000, "turns"),
        bound_up_to(Resource::Gold),
        bound_up_to(Opcode::Xnor),
        bound_up_to(Difficulty::Easiest),
        bound_up_to(Deposit::Kind::Fish),
        bound_up_to(KnownBuilding::Kind::Field),
        bound_up_to(AttackGroup::Phase::Retreat),
    };
    require_within(bounds, mind, name, "minds.seats.mind");
    if (mind.lobby.controllers.size() + 1 != world.players.size())
        throw DataError{name, "minds.seats.mind.lobby: the world has another number of players"};
    if (!std::ranges::all_of(mind.script.rules, [&](const ScriptRule& rule) { return is_rule(mind.script, rule); }))
        throw DataError{name, "minds.seats.mind.script: a rule is not one that a script could compile to"};
    const auto is_known = [&](const std::optional<KnownBuilding>& building) {
        return !building || find_rules(world, building->owner, building->type) != nullptr;
    };
    const std::vector<AttackGroup>& groups = mind.plans.groups;
    if (!fits_world(mind.atlas, world, mind.lobby.player) ||
        !std::ranges::all_of(groups, is_known, &AttackGroup::objective) ||
        !std::ranges::all_of(groups, is_known, &AttackGroup::spoil))
        throw DataError{name, "minds.seats.mind: what it knows does not fit the map or the rules"};
}

}  // namespace motte
