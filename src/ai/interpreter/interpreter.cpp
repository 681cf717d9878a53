#include "ai/interpreter/interpreter.h"

#include "ai/interpreter/spending.h"
#include "ai/interpreter/wildcards.h"
#include "ai/interpreter/words.h"
#include "ai/script/names.h"

namespace motte {
namespace {

bool compare(int figure, int comparison, int value) {
    switch (static_cast<Comparison>(comparison)) {
        case Comparison::Less: return figure < value;
        case Comparison::LessOrEqual: return figure <= value;
        case Comparison::Greater: return figure > value;
        case Comparison::GreaterOrEqual: return figure >= value;
        case Comparison::Equal: return figure == value;
        case Comparison::NotEqual: return figure != value;
    }
    return false;
}

bool word_holds(Turn& turn, const ScriptWord& word, const ScriptArguments& arguments) {
    const int figure = turn.figure = word.ask(turn, arguments);
    if (!word.parameters.ends_with("cn")) return figure != 0;
    const std::size_t count = word.parameters.size();
    return compare(figure, arguments[count - 2], arguments[count - 1]);
}

bool fact_holds(Turn& turn, const Instruction& fact, WildcardMatches& matches) {
    const ScriptWord& word = fact_words()[fact.word];
    if (!word.parameters.starts_with('p')) return word_holds(turn, word, fact.arguments);

    const int who = fact.arguments[0];
    const PlayerMask players = players_named(turn, who, matches);
    ScriptArguments arguments = fact.arguments;
    for (PlayerId player = gaia; player <= max_players; ++player) {
        if ((players & mask_of(player)) == 0) continue;
        arguments[0] = player;
        const bool holds = word_holds(turn, word, arguments);
        if (holds == means_every(who)) continue;
        if (holds) note_match(matches, who, player);
        return holds;
    }
    return means_every(who);
}

bool condition_holds(Turn& turn, std::int32_t at, WildcardMatches& matches) {
    const std::vector<Instruction>& code = turn.mind.script.code;
    if (code[at].opcode == Opcode::Fact) return fact_holds(turn, code[at], matches);
    const bool first = condition_holds(turn, at + 1, matches);
    const auto second = [&] { return condition_holds(turn, at + 1 + code[at + 1].size, matches); };
    switch (code[at].opcode) {
        case Opcode::And: return first && second();
        case Opcode::Or: return first || second();
        case Opcode::Nand: return !(first && second());
        case Opcode::Nor: return !(first || second());
        case Opcode::Xor: return first != second();
        case Opcode::Xnor: return first == second();
        default: return !first;
    }
}

// An any- wildcard acts on the first player that it fits, and an every- wildcard on them all.
void carry_out(Turn& turn, const Instruction& action, const WildcardMatches& matches) {
    const ScriptWord& word = action_words()[action.word];
    if (word.act == nullptr) return;
    if (!word.parameters.starts_with('p')) return word.act(turn, action.arguments);

    const PlayerMask players = players_named(turn, action.arguments[0], matches);
    ScriptArguments arguments = action.arguments;
    for (PlayerId player = gaia; player <= max_players; ++player) {
        if ((players & mask_of(player)) == 0) continue;
        arguments[0] = player;
        word.act(turn, arguments);
        if (!means_every(action.arguments[0])) return;
    }
}

// `stopped` is the first instruction that is not a fact that held.
void report_verdict(const Turn& turn, const ScriptRule& rule, std::int32_t stopped) {
    const Script& script = turn.mind.script;
    RuleVerdict verdict{.rule = static_cast<std::size_t>(&rule - script.rules.data())};
    if (stopped < rule.actions) verdict.failed = stopped;
    const Instruction& instruction = script.code[stopped];
    if (instruction.opcode == Opcode::Fact && fact_words()[instruction.word].parameters.ends_with("cn"))
        verdict.figure = turn.figure;
    turn.trace->note(verdict);
}

void run_rule(Turn& turn, ScriptRule& rule) {
    const std::vector<Instruction>& code = turn.mind.script.code;
    WildcardMatches matches{};
    std::int32_t fact = rule.facts;
    while (fact < rule.actions && condition_holds(turn, fact, matches)) fact += code[fact].size;
    if (turn.trace != nullptr) report_verdict(turn, rule, fact);
    if (fact < rule.actions) return;
    turn.firing = &rule;
    for (std::int32_t at = rule.actions; at < rule.end; ++at) carry_out(turn, code[at], matches);
}

}  // namespace

Registers initial_registers() {
    Registers registers;
    registers.goals.fill(-1);
    registers.shared_goals.fill(-1);
    registers.numbers.fill(-1);
    registers.timers.fill(timer_off);
    for (const NamedNumber& number : named_numbers()) registers.numbers[number.id] = number.initial;
    return registers;
}

void run_rules(Turn& turn) {
    update_escrow(turn);
    for (ScriptRule& rule : turn.mind.script.rules)
        if (rule.enabled) run_rule(turn, rule);
}

}  // namespace motte
