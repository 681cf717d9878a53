// A compiled rule script: flat arrays, with every name already a number.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/fields.h"

namespace motte {

using ScriptArguments = std::array<std::int16_t, 4>;

enum class Opcode : std::uint8_t { Fact, Action, Not, And, Or, Nand, Nor, Xor, Xnor };

// A logical operator comes before its operands.
struct Instruction {
    Opcode opcode = Opcode::Fact;
    std::uint8_t word = 0;  // A place in fact_words() or action_words().
    std::int16_t size = 1;  // With its operands, so that they can be skipped.
    ScriptArguments arguments{};
};
MOTTE_FIELDS(Instruction, opcode, word, size, arguments)

// Places in Script::code: the facts run up to `actions`, and those up to `end`.
struct ScriptRule {
    std::int32_t facts = 0;
    std::int32_t actions = 0;
    std::int32_t end = 0;
    bool enabled = true;
};
MOTTE_FIELDS(ScriptRule, facts, actions, end, enabled)

struct Script {
    std::vector<Instruction> code;
    std::vector<ScriptRule> rules;
    std::vector<std::string> texts;  // A string argument is a place in this.
};
MOTTE_FIELDS(Script, code, rules, texts)

}  // namespace motte
