#include "formats/slp.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/byte_reader.h"
#include "core/error.h"
#include "formats/slp_commands.h"

namespace motte {
namespace {

// What is still to be drawn of a row.
using RowRest = std::span<SlpPixel>;

bool is_scrambled_slp(ByteSpan bytes) { return text_of(bytes).starts_with("\x37\x13\xEF\xBE"); }

SlpFrameInfo read_frame_info(ByteReader& in) {
    const ByteReader start = in;
    SlpFrameInfo info;
    info.rows_offset = read_u32(in, "row table offset");
    info.edges_offset = read_u32(in, "edge table offset");
    skip_bytes(in, 8, "palette and properties");
    info.width = read_i32(in, "frame width");
    info.height = read_i32(in, "frame height");
    info.hotspot_x = read_i32(in, "hotspot");
    info.hotspot_y = read_i32(in, "hotspot");
    if (std::min(info.width, info.height) < 0 || std::max(info.width, info.height) > max_slp_side)
        fail(start, fmt::format("a frame is {} x {} pixels; a side must be from 0 to {}", info.width, info.height,
                                max_slp_side));
    for (const std::uint32_t table : {info.edges_offset, info.rows_offset})
        checked_count({in.file, in.bytes, table}, info.height, 4, "rows");
    return info;
}

// The commands are nearly all of a sprite, so this read is the inline one.
std::uint8_t next_row_byte(ByteReader& in) { return read_integer<std::uint8_t>(in, "a row of pixels"); }

std::size_t count_or_next(ByteReader& in, int count) { return count != 0 ? count : next_row_byte(in); }

std::size_t long_count(ByteReader& in, int command) { return (command >> 4 << 8) + next_row_byte(in); }

RowRest take_pixels(const ByteReader& in, RowRest& row, std::size_t count) {
    if (count > row.size())
        fail(in, fmt::format("a run of {} pixels is longer than the {} left in its row", count, row.size()));
    const RowRest taken = row.first(count);
    row = row.subspan(count);
    return taken;
}

void copy_pixels(ByteReader& in, RowRest run, PixelClass kind) {
    const ByteSpan indices = read_bytes(in, run.size(), "a run of pixels");
    for (std::size_t i = 0; i < run.size(); ++i) run[i] = {kind, indices[i]};
}

void fill_pixels(RowRest run, PixelClass kind, std::uint8_t index = 0) {
    std::ranges::fill(run, SlpPixel{kind, index});
}

void run_extended_command(ByteReader& in, RowRest& row, int command) {
    using namespace slp_code;
    const auto take = [&](std::size_t count) { return take_pixels(in, row, count); };
    switch (command) {
        case outline_pixel: return fill_pixels(take(1), PixelClass::Outline);
        case outline_run: return fill_pixels(take(next_row_byte(in)), PixelClass::Outline);
        case second_outline_pixel: return fill_pixels(take(1), PixelClass::SecondOutline);
        case second_outline_run: return fill_pixels(take(next_row_byte(in)), PixelClass::SecondOutline);
        // Hints to the original's drawing code, which cover no pixels.
        case only_if_unflipped:
        case only_if_flipped:
        case normal_colour_table:
        case other_colour_table: return;
        default: fail({in.file, in.bytes, in.offset - 1}, fmt::format("unknown drawing command 0x{:02X}", command));
    }
}

void run_row_command(ByteReader& in, RowRest& row, int command) {
    using namespace slp_code;
    const auto take = [&](std::size_t count) { return take_pixels(in, row, count); };
    const int operation = (command & 2) == 0 ? command & 3 : command & 0xF;
    switch (operation) {
        case short_copy: return copy_pixels(in, take(command >> 2), PixelClass::Colour);
        case long_copy: return copy_pixels(in, take(long_count(in, command)), PixelClass::Colour);
        case short_skip: take(count_or_next(in, command >> 2)); return;
        case long_skip: take(long_count(in, command)); return;
        case player_copy: return copy_pixels(in, take(count_or_next(in, command >> 4)), PixelClass::Player);
        case shadow: return fill_pixels(take(count_or_next(in, command >> 4)), PixelClass::Shadow);
        case fill:
        case player_fill: {
            const RowRest run = take(count_or_next(in, command >> 4));
            return fill_pixels(run, operation == fill ? PixelClass::Colour : PixelClass::Player, next_row_byte(in));
        }
        default: return run_extended_command(in, row, command);
    }
}

void decode_row(ByteReader in, RowRest row) {
    for (int command = next_row_byte(in); (command & 0xF) != slp_code::end_of_row; command = next_row_byte(in))
        run_row_command(in, row, command);
}

}  // namespace

bool looks_like_slp(ByteSpan bytes) { return text_of(bytes).starts_with("2.0N") || is_scrambled_slp(bytes); }

Slp read_slp(std::string_view file, ByteSpan bytes) {
    ByteReader in{file, bytes};
    if (!looks_like_slp(bytes)) fail(in, "not an SLP sprite of this game: it does not begin with 2.0N");
    if (is_scrambled_slp(bytes))
        throw DataError{file, "this is a sprite scrambled for a mod loader; Motte reads plain SLP sprites"};
    Slp slp{.file = std::string{file}, .bytes = bytes};
    slp.version = read_chars(in, 4, "version");
    const std::int32_t count = read_i32(in, "frame count");
    slp.comment = read_chars(in, 24, "comment");
    slp.frames = read_list(in, count, slp_code::frame_info_size, "frames", read_frame_info);
    return slp;
}

SlpFrame decode_frame(const Slp& slp, std::size_t frame) {
    if (frame >= slp.frames.size())
        throw DataError{slp.file, fmt::format("there is no frame {}; the frame count is {}", frame, slp.frames.size())};
    const SlpFrameInfo& info = slp.frames[frame];
    const std::size_t width = info.width;
    SlpFrame decoded{info.width, info.height, info.hotspot_x, info.hotspot_y,
                     std::vector<SlpPixel>(width * info.height)};

    ByteReader edges{slp.file, slp.bytes, info.edges_offset};
    ByteReader rows{slp.file, slp.bytes, info.rows_offset};
    for (int y = 0; y < info.height; ++y) {
        const std::uint16_t left = read_u16(edges, "left margin");
        const std::uint16_t right = read_u16(edges, "right margin");
        const std::uint32_t commands = read_u32(rows, "row offset");
        if (left == slp_code::empty_row || right == slp_code::empty_row) continue;
        RowRest row = std::span{decoded.pixels}.subspan(y * width, width);
        take_pixels(edges, row, left);
        decode_row({slp.file, slp.bytes, commands}, row);
    }
    return decoded;
}

}  // namespace motte
