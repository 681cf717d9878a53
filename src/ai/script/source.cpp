#include "ai/script/source.h"

#include <fmt/core.h>

#include <charconv>

namespace motte {

void fail_at(const ScriptSource& source, const ScriptToken& token, std::string_view cause) {
    throw DataError{source.file, token.place, cause};
}

const ScriptToken& take(ScriptSource& source, ScriptToken::Kind kind, std::string_view what) {
    const ScriptToken& token = peek(source);
    if (token.kind == ScriptToken::Kind::End)
        fail_at(source, token, fmt::format("expected {}, but the file ends", what));
    if (token.kind != kind) fail_at(source, token, fmt::format("expected {}, found '{:.40}'", what, token.text));
    ++source.next;
    return token;
}

void skip_form(ScriptSource& source) {
    const ScriptToken& open = take(source, ScriptToken::Kind::Open, "'('");
    for (int depth = 1; depth > 0; ++source.next) {
        if (next_is(source, ScriptToken::Kind::End)) fail_at(source, open, "this '(' is never closed");
        if (next_is(source, ScriptToken::Kind::Open)) ++depth;
        if (next_is(source, ScriptToken::Kind::Close)) --depth;
    }
}

std::optional<std::int16_t> number_in(const ScriptSource& source, const ScriptToken& token) {
    const std::string_view digits = token.text.substr(token.text.starts_with('+') ? 1 : 0);
    std::int16_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::invalid_argument || end != digits.data() + digits.size()) return std::nullopt;
    if (error != std::errc{}) fail_at(source, token, fmt::format("{:.40} is outside -32768 to 32767", token.text));
    return value;
}

}  // namespace motte
