// The values of the text form, and a table's entries described once for reading and for writing.
#pragma once

#include <optional>

#include "content/rules.h"
#include "content/toml.h"
#include "core/bytes.h"
#include "formats/code_page.h"

namespace motte {

// Each list is by id, with an empty word where there is none.
struct ScenarioWords {
    ScenarioWords(const Rules& game_rules, CodePage text_page);

    const Rules& rules;
    CodePage page;
    std::vector<std::string_view> units, techs, civs, terrains, classes, resources;
};

// ---- Single values. What is written is read back to the bit. ----

// A number, or its word if it has one.
std::string number_text(std::int64_t number, Words words = {});
std::int64_t number_in(const Toml& value, std::int64_t least, std::int64_t most, Words words = {});
inline std::int32_t int_in(const Toml& value, Words words = {}) {
    return static_cast<std::int32_t>(number_in(value, INT32_MIN, INT32_MAX, words));
}
std::string real_text(float number);
float real_in(const Toml& value);
// A scenario's lines end with CR and LF, and the text form's with LF alone.
std::string quoted_text(std::string_view raw, CodePage page, bool may_break_lines = false);
std::string hex_of(ByteSpan bytes);
Bytes bytes_in_hex(const Toml& value);

std::string joined(const std::vector<std::string>& items, std::string_view between = ", ");
inline std::string list_text(const std::vector<std::string>& items) { return '[' + joined(items) + ']'; }
// An item to a line.
std::string tall_list_text(const std::vector<std::string>& items);
// It must have so many items.
std::span<const Toml> list_of(const Toml& value, std::size_t count, std::string_view shape);

// When reading, each entry sets its member if the table has the key. When writing, each is noted unless it is as usual.
class Entries {
public:
    // With no table, it writes.
    explicit Entries(const ScenarioWords& known_words, const Toml* table = nullptr)
        : words{known_words}, table_{table} {}

    const ScenarioWords& words;

    [[nodiscard]] bool is_reading() const { return table_ != nullptr; }
    // For an entry with a shape of its own: when reading, its value if it has one.
    const Toml* take(std::string_view key);
    void note(std::string_view key, std::string_view value);

    template <class T>
    void number(std::string_view key, T& value, std::type_identity_t<T> usual = {}, Words names = {}) {
        using Limits = std::numeric_limits<T>;
        if (const Toml* given = take(key))
            value = static_cast<T>(number_in(*given, Limits::min(), Limits::max(), names));
        if (!is_reading() && value != usual) note(key, number_text(value, names));
    }
    // Files keep flags as numbers, and not always 0 or 1.
    template <class T>
    void flag(std::string_view key, T& value, std::type_identity_t<T> usual = {}) {
        const Toml* given = take(key);
        if (given != nullptr && given->kind != Toml::Kind::Number) {
            value = as_flag(*given) ? 1 : 0;
        } else if (!is_reading() && value != usual && (value == 0 || value == 1)) {
            note(key, value == 1 ? "true" : "false");
        } else {
            number(key, value, usual);
        }
    }
    void real(std::string_view key, float& value, float usual = 0);
    void text(std::string_view key, std::string& raw);
    void numbers(std::string_view key, std::vector<std::int32_t>& values, Words names = {},
                 std::size_t most = SIZE_MAX);

    // Rejects any key that no entry has taken.
    void finish() const;
    // What has been noted: "key = value".
    [[nodiscard]] std::string lines() const { return noted_.empty() ? "" : joined(noted_, "\n") + '\n'; }
    [[nodiscard]] std::string inline_table() const { return "{ " + joined(noted_) + " }"; }
    [[nodiscard]] bool is_empty() const { return noted_.empty(); }

private:
    const Toml* table_;
    std::vector<std::string_view> keys_;
    std::vector<std::string> noted_;
};

}  // namespace motte
