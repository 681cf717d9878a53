#include "ai/script/review.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "ai/interpreter/words.h"
#include "ai/script/compile.h"
#include "ai/script/names.h"
#include "ai/script/strategic_numbers.h"

namespace motte {
namespace {

constexpr int originals_longest_rule = 16;

// A goal or timer: the letter of its parameter, and its number.
using Register = std::pair<char, int>;

struct Observations {
    std::set<std::tuple<std::string, int, int, std::string>> warnings;  // In the order of the files.
    std::set<std::string> faults;
    std::set<Register> written;
    std::map<Register, ScriptSpot> read;
};

std::string line_at(std::string_view file, TextPlace place, std::string_view text) {
    return DataError{file, place, text}.what();
}

void warn(Observations& seen, const ScriptSpot& spot, std::string cause) {
    seen.warnings.emplace(spot.file, spot.place.line, spot.place.column, std::move(cause));
}

void observe_word(Observations& seen, const Instruction& instruction, const ScriptSpot& spot) {
    const bool is_fact = instruction.opcode == Opcode::Fact;
    const ScriptWord& word = (is_fact ? fact_words() : action_words())[instruction.word];
    const ScriptArguments& arguments = instruction.arguments;
    if (word.parameters.starts_with('g') || word.parameters.starts_with('t')) {
        const Register used{word.parameters[0], arguments[0]};
        if (is_fact) seen.read.emplace(used, spot);
        if (word.name == "set-goal" || word.name == "enable-timer") seen.written.insert(used);
    }
    if (const std::size_t at = word.parameters.find('c'); at != std::string_view::npos)
        if (arguments[at] < 0 || arguments[at] > number_of(Comparison::NotEqual))
            warn(seen, spot, fmt::format("{} is no comparison, so this fact never holds", arguments[at]));
    if (word.name != "set-strategic-number") return;
    const auto number = std::ranges::find(named_numbers(), arguments[0], &NamedNumber::id);
    if (number != named_numbers().end() && !number->steers)
        warn(seen, spot, fmt::format("{} has no effect", number->name));
}

void observe(Observations& seen, const ScriptOrigin& origin, const Lobby& lobby, std::uint64_t seed) {
    ScriptNotes notes;
    Random random = seeded_random(seed);
    const Script script = compile_script(origin, lobby, random, &notes);
    for (std::size_t i = 0; i < script.rules.size(); ++i)
        if (const int length = script.rules[i].end - script.rules[i].facts; length > originals_longest_rule)
            warn(seen, notes.rules[i],
                 fmt::format("this rule has {} facts, operators and actions; the original allows {}", length,
                             originals_longest_rule));
    for (std::size_t i = 0; i < script.code.size(); ++i)
        if (script.code[i].opcode <= Opcode::Action) observe_word(seen, script.code[i], notes.instructions[i]);
}

std::vector<Lobby> lobbies_unlike(const Lobby& plain) {
    std::vector<Lobby> lobbies;
    const auto next = [&]() -> Lobby& { return lobbies.emplace_back(plain); };
    for (const ScriptName& civ : civ_names().subspan(1)) next().civ = civ.value;
    for (const ScriptName& type : map_type_names()) next().map_type = type.value;
    for (const ScriptName& size : map_size_names()) next().map_size = size.value;
    for (const ScriptName& level : difficulty_names()) next().level = static_cast<Difficulty>(level.value);
    for (std::int16_t limit = 25; limit <= 200; limit += 25) next().population = limit;
    for (int i = 0; i <= number_of(Victory::Score); ++i) next().victory = static_cast<Victory>(i);
    for (int i = 0; i <= number_of(GameMode::DefendTheWonder); ++i) next().terms.mode = static_cast<GameMode>(i);
    for (int i = 0; i <= number_of(StartingAge::PostImperial); ++i) next().terms.age = static_cast<StartingAge>(i);
    for (int i = 0; i <= number_of(StartingStock::High); ++i) next().terms.resources = static_cast<StartingStock>(i);
    return lobbies;
}

std::string symbol_apart(const Lobby& lobby, const Lobby& plain) {
    const std::vector<std::string> usual = symbols_of(plain);
    for (const std::string& symbol : symbols_of(lobby))
        if (std::ranges::count(usual, symbol) == 0) return symbol;
    return "another draw of load-random";
}

}  // namespace

ScriptReview review_script(const ScriptOrigin& origin) {
    const Lobby plain = lobby_of({.map = "arabia", .players = {{.civ = 1}, {.civ = 2}}}, 1);
    ScriptReview review;
    Observations seen;
    std::uint64_t seed = 0;
    try {
        observe(seen, origin, plain, seed);
    } catch (const DataError& fault) {
        review.errors.emplace_back(fault.what());
        if (review.errors[0].find("It uses: up-") == std::string::npos) return review;
        for (const ScriptSpot& word : userpatch_commands_in(origin))
            review.unsupported.push_back(line_at(word.file, word.place, "unsupported: " + word.text));
        return review;
    }
    for (const Lobby& lobby : lobbies_unlike(plain)) {
        try {
            observe(seen, origin, lobby, ++seed);
        } catch (const DataError& fault) {
            std::string line = fault.what();
            if (!seen.faults.insert(line).second) continue;
            line.insert(line.find(": ") + 2, fmt::format("warning: with {} it fails: ", symbol_apart(lobby, plain)));
            review.warnings.push_back(line);
        }
    }
    for (const auto& [used, spot] : seen.read)
        if (!seen.written.contains(used))
            warn(seen, spot, fmt::format("no rule sets {} {}", used.first == 'g' ? "goal" : "timer", used.second));
    for (const auto& [file, line, column, cause] : seen.warnings)
        review.warnings.push_back(line_at(file, {line, column}, "warning: " + cause));
    return review;
}

}  // namespace motte
