#include "formats/utf8.h"

#include <array>

namespace motte {
namespace {

void append_code_point(std::string& out, char32_t code) {
    constexpr std::array<char32_t, 4> first_byte_marks{0x00, 0xC0, 0xE0, 0xF0};
    int following = 0;
    for (const char32_t limit : {0x80, 0x800, 0x10000}) following += code >= limit ? 1 : 0;
    out += static_cast<char>(first_byte_marks[following] | code >> (6 * following));
    while (following-- > 0) out += static_cast<char>(0x80 | (code >> (6 * following) & 0x3F));
}

bool is_high_surrogate(char32_t unit) { return (unit & 0xFC00) == 0xD800; }
bool is_low_surrogate(char32_t unit) { return (unit & 0xFC00) == 0xDC00; }

}  // namespace

std::string utf8_of_utf16(std::u16string_view text) {
    std::string out;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char32_t unit = text[i];
        if (is_high_surrogate(unit) && i + 1 < text.size() && is_low_surrogate(text[i + 1]))
            append_code_point(out, 0x10000 + ((unit & 0x3FF) << 10) + (text[++i] & 0x3FF));
        else
            append_code_point(out, is_high_surrogate(unit) || is_low_surrogate(unit) ? U'\uFFFD' : unit);
    }
    return out;
}

std::string utf8_of_latin1(std::string_view text) {
    std::string out;
    for (const char c : text) append_code_point(out, static_cast<unsigned char>(c));
    return out;
}

}  // namespace motte
