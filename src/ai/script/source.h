// A place in one script file's tokens, and the ways to take the next.
#pragma once

#include <optional>
#include <string>

#include "ai/script/tokens.h"

namespace motte {

struct ScriptSource {
    std::string file;
    std::vector<ScriptToken> tokens;
    std::size_t next = 0;
};

[[noreturn]] void fail_at(const ScriptSource& source, const ScriptToken& token, std::string_view cause);

inline const ScriptToken& peek(const ScriptSource& source) { return source.tokens[source.next]; }
inline bool next_is(const ScriptSource& source, ScriptToken::Kind kind) { return peek(source).kind == kind; }

// Fails with "expected `what`, found ..." unless the next token is of the kind.
const ScriptToken& take(ScriptSource& source, ScriptToken::Kind kind, std::string_view what);

// Passes a form and all inside it, and checks only that its parentheses match.
void skip_form(ScriptSource& source);

// None unless the token is digits, with or without a sign. Fails if they do not fit in 16 bits.
std::optional<std::int16_t> number_in(const ScriptSource& source, const ScriptToken& token);

}  // namespace motte
