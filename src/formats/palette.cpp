#include "formats/palette.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/byte_reader.h"
#include "core/byte_writer.h"
#include "files/files.h"

namespace motte {
namespace {

constexpr std::string_view palette_signature = "JASC-PAL";
constexpr std::string_view palette_blanks = " \t\r\n";

ByteReader palette_reader(std::string_view file, ByteSpan bytes) {
    return {file, bytes, text_of(bytes).starts_with("\xEF\xBB\xBF") ? 3U : 0U};
}

// Leaves the reader at the start of the word, which is empty at the end of the file.
std::string_view peek_word(ByteReader& in) {
    const std::string_view text = text_of(in.bytes);
    in.offset = std::min(text.find_first_not_of(palette_blanks, in.offset), text.size());
    return text.substr(in.offset, text.find_first_of(palette_blanks, in.offset) - in.offset);
}

int read_decimal(ByteReader& in, int max, std::string_view what) {
    const std::string_view word = peek_word(in);
    if (word.empty()) fail(in, fmt::format("the file ends where {} should be", what));
    int value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    if (error != std::errc{} || end != word.data() + word.size() || value < 0 || value > max)
        fail(in, fmt::format("{} must be a number from 0 to {}", what, max));
    in.offset += word.size();
    return value;
}

PaletteColour read_palette_colour(ByteReader& in) {
    const auto level = [&](std::string_view what) { return static_cast<std::uint8_t>(read_decimal(in, 255, what)); };
    const PaletteColour colour{level("a colour's red"), level("a colour's green"), level("a colour's blue")};
    // Some paint programs add an opacity to the line.
    in.offset = std::min(text_of(in.bytes).find_first_of("\r\n", in.offset), in.bytes.size());
    return colour;
}

}  // namespace

bool looks_like_palette(ByteSpan bytes) {
    ByteReader in = palette_reader("", bytes);
    return equal_any_case(peek_word(in), palette_signature);
}

Palette read_palette(std::string_view file, ByteSpan bytes) {
    ByteReader in = palette_reader(file, bytes);
    if (!equal_any_case(peek_word(in), palette_signature)) fail(in, "not a palette: it does not begin with JASC-PAL");
    in.offset += palette_signature.size();
    read_decimal(in, 9999, "the version");
    Palette palette(read_decimal(in, 256, "the number of colours"));
    for (PaletteColour& colour : palette) colour = read_palette_colour(in);
    return palette;
}

Bytes write_palette(std::span<const PaletteColour> colours) {
    Bytes out;
    write_bytes(out, bytes_of(fmt::format("{}\r\n0100\r\n{}\r\n", palette_signature, colours.size())));
    for (const auto [r, g, b] : colours) write_bytes(out, bytes_of(fmt::format("{} {} {}\r\n", r, g, b)));
    return out;
}

}  // namespace motte
