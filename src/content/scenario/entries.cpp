#include "content/scenario/entries.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "content/concepts.h"
#include "content/vocabulary.h"
#include "core/decimal.h"
#include "core/spelling.h"

namespace motte {
namespace {

// TOML numbers are read as Fixed. Those beyond it go in quotes.
constexpr int largest_plain_number = 999'999'999;
// Stands for a line feed with no carriage return before it.
constexpr std::string_view line_separator = "\xE2\x80\xA8";

constexpr auto tally_words = std::to_array<std::pair<int, std::string_view>>({{0, "food"},
                                                                              {1, "wood"},
                                                                              {2, "stone"},
                                                                              {3, "gold"},
                                                                              {4, "housing"},
                                                                              {6, "age"},
                                                                              {7, "relics"},
                                                                              {11, "population"},
                                                                              {20, "kills"},
                                                                              {21, "techs"},
                                                                              {22, "explored"},
                                                                              {37, "civilians"},
                                                                              {40, "soldiers"},
                                                                              {41, "conversions"},
                                                                              {43, "razings"},
                                                                              {154, "losses"}});

// A word that two ids share is the first's.
void set_word(std::vector<std::string_view>& words, int id, std::string_view word) {
    if (id < 0 || std::ranges::count(words, word) > 0) return;
    words.resize(std::max<std::size_t>(words.size(), id + 1));
    words[id] = word;
}

std::string raw_text_in(const Toml& value, CodePage page) {
    std::string text = as_text(value);
    replace_each(text, "\n", "\r\n");
    replace_each(text, line_separator, "\n");
    std::string lacking;
    std::optional<std::string> raw = encoded(text, page, &lacking);
    if (!raw)
        reject(value, fmt::format("the code page {} has no '{}'; choose another with code_page",
                                  code_page_names[index_of(page)], lacking));
    return std::move(*raw);
}

}  // namespace

ScenarioWords::ScenarioWords(const Rules& game_rules, CodePage text_page) : rules{game_rules}, page{text_page} {
    for (int id = 0; id < std::ssize(rules.civs[gaia].units); ++id)
        if (const UnitRules* unit = base_record(rules, static_cast<UnitId>(id))) set_word(units, id, unit->key);
    for (int id = 0; id < std::ssize(rules.techs); ++id) set_word(techs, id, rules.techs[id].key);
    for (int id = 0; id < std::ssize(rules.civs); ++id) set_word(civs, id, rules.civs[id].key);
    for (int id = 0; id < std::ssize(rules.terrains); ++id) set_word(terrains, id, rules.terrains[id].key);
    for (const auto& [word, unit_class] : class_words) set_word(classes, number_of(unit_class), word);
    for (const auto& [id, word] : tally_words) set_word(resources, id, word);
}

std::string number_text(std::int64_t number, Words words) {
    if (number >= 0 && number < std::ssize(words) && !words[number].empty())
        return fmt::format("\"{}\"", words[number]);
    return std::abs(number) > largest_plain_number ? fmt::format("\"{}\"", number) : std::to_string(number);
}

std::int64_t number_in(const Toml& value, std::int64_t least, std::int64_t most, Words words) {
    if (value.kind == Toml::Kind::Text && !value.text.empty()) {
        if (const auto found = std::ranges::find(words, value.text); found != words.end()) return found - words.begin();
        if (const auto number = whole_in<std::int64_t>(value.text); number && *number >= least && *number <= most)
            return *number;
        std::vector<std::string_view> known{words.begin(), words.end()};
        std::erase(known, "");
        if (!known.empty()) reject_word(value, value.key, known);
    }
    return as_whole(value, static_cast<int>(std::max<std::int64_t>(least, -largest_plain_number)),
                    static_cast<int>(std::min<std::int64_t>(most, largest_plain_number)));
}

std::string real_text(float number) {
    const auto bits = std::bit_cast<std::uint32_t>(number);
    const bool survives = std::fabs(number) < 1e6F && std::bit_cast<std::uint32_t>(to_float(to_fixed(number))) == bits;
    return survives ? fmt::format("{}", number) : fmt::format("\"0x{:08x}\"", bits);
}

float real_in(const Toml& value) {
    if (value.kind == Toml::Kind::Text && value.text.starts_with("0x"))
        if (const auto bits = whole_in<std::uint32_t>(std::string_view{value.text}.substr(2), 16))
            return std::bit_cast<float>(*bits);
    return to_float(as_number(value, -1'000'000, 1'000'000));
}

std::string quoted_text(std::string_view raw, CodePage page, bool may_break_lines) {
    const std::string text = decoded(raw, page);
    const bool is_tall = may_break_lines && text.find("\r\n") != std::string::npos;
    std::string quoted = is_tall ? "\"\"\"\n" : "\"";
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        if (letter == '\r' && text[at + 1] == '\n') {
            quoted += is_tall ? "\n" : "\\n";
            ++at;
        } else if (letter == '\n') {
            quoted += "\\u2028";
        } else if (letter == '\\' || (letter == '"' && (!is_tall || text[at + 1] == '"' || at + 1 == text.size()))) {
            quoted += {'\\', letter};
        } else if ((static_cast<unsigned char>(letter) < ' ' && letter != '\t') || letter == 0x7f) {
            quoted += fmt::format("\\u{:04x}", int{letter});
        } else {
            quoted += letter;
        }
    }
    return quoted + (is_tall ? "\"\"\"" : "\"");
}

std::string hex_of(ByteSpan bytes) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const std::uint8_t byte : bytes) hex += {digits[byte >> 4], digits[byte & 15]};
    return hex;
}

Bytes bytes_in_hex(const Toml& value) {
    std::string hex = as_text(value);
    std::erase_if(hex, [](char letter) { return letter == '\n' || letter == ' '; });
    Bytes bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        const auto byte = whole_in<std::uint8_t>(std::string_view{hex}.substr(at, 2), 16);
        if (!byte || at + 1 == hex.size())
            reject(value, fmt::format("'{}' must be pairs of hexadecimal digits", value.key));
        bytes.push_back(*byte);
    }
    return bytes;
}

std::string joined(const std::vector<std::string>& items, std::string_view between) {
    std::string text;
    for (const std::string& item : items) text.append(&item == items.data() ? "" : between).append(item);
    return text;
}

std::string tall_list_text(const std::vector<std::string>& items) {
    return items.size() < 2 ? list_text(items) : "[\n    " + joined(items, ",\n    ") + ",\n]";
}

std::span<const Toml> list_of(const Toml& value, std::size_t count, std::string_view shape) {
    if (value.kind != Toml::Kind::List || value.items.size() != count)
        reject(value, fmt::format("'{}' must be {}", value.key, shape));
    return value.items;
}

const Toml* Entries::take(std::string_view key) {
    if (!is_reading()) return nullptr;
    if (std::ranges::count(keys_, key) == 0) keys_.push_back(key);
    return find_key(*table_, key);
}

void Entries::note(std::string_view key, std::string_view value) {
    noted_.push_back(fmt::format("{} = {}", key, value));
}

void Entries::real(std::string_view key, float& value, float usual) {
    if (const Toml* given = take(key)) value = real_in(*given);
    if (!is_reading() && std::bit_cast<std::uint32_t>(value) != std::bit_cast<std::uint32_t>(usual))
        note(key, real_text(value));
}

void Entries::text(std::string_view key, std::string& raw) {
    if (const Toml* given = take(key)) raw = raw_text_in(*given, words.page);
    if (!is_reading() && !raw.empty()) note(key, quoted_text(raw, words.page, true));
}

void Entries::numbers(std::string_view key, std::vector<std::int32_t>& values, Words names, std::size_t most) {
    if (const Toml* given = take(key)) {
        if (as_one_or_list(*given).size() > most) reject(*given, fmt::format("'{}' has room for {}", key, most));
        values.clear();
        for (const Toml& item : as_one_or_list(*given)) values.push_back(int_in(item, names));
    }
    if (is_reading() || values.empty()) return;
    std::vector<std::string> items;
    for (const std::int32_t value : values) items.push_back(number_text(value, names));
    note(key, list_text(items));
}

void Entries::finish() const {
    if (is_reading())
        for (const Toml& item : as_table(*table_)) key_index(item, "key", keys_);
}

}  // namespace motte
