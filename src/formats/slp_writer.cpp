// The SLP encoder, which gives the free set's pictures the original's format.
#include <algorithm>
#include <cassert>

#include "core/byte_writer.h"
#include "formats/slp.h"
#include "formats/slp_commands.h"

namespace motte {
namespace {

using PixelRun = std::span<const SlpPixel>;

constexpr std::size_t longest_run = 255;  // What every command can count.
constexpr std::size_t shortest_fill = 4;  // Fewer equal pixels cost no more when copied.

bool has_index(PixelClass kind) { return kind == PixelClass::Colour || kind == PixelClass::Player; }

bool starts_with_fill(PixelRun pixels) {
    return pixels.size() >= shortest_fill && has_index(pixels[0].kind) &&
           std::ranges::count(pixels.first(shortest_fill), pixels[0]) == shortest_fill;
}

// The leading pixels that one command can draw.
PixelRun first_run(PixelRun pixels) {
    const bool fill = starts_with_fill(pixels);
    const auto belongs = [&](std::size_t i) {
        return fill ? pixels[i] == pixels[0] : pixels[i].kind == pixels[0].kind && !starts_with_fill(pixels.subspan(i));
    };
    std::size_t size = 1;
    while (size < std::min(pixels.size(), longest_run) && belongs(size)) ++size;
    return pixels.first(size);
}

// The count goes in the command's bits above `shift` if it fits, and else in a byte after `long_command`.
void write_command(Bytes& out, int command, int shift, int long_command, std::size_t count) {
    const bool fits = count << shift <= 0xFF;
    out.push_back(static_cast<std::uint8_t>(fits ? count << shift | command : long_command));
    if (!fits) out.push_back(static_cast<std::uint8_t>(count));
}

void write_run_command(Bytes& out, PixelClass kind, bool filled, std::size_t count) {
    using namespace slp_code;
    const auto nibble = [&](int command) { write_command(out, command, 4, command, count); };
    const auto outline = [&](int pixel, int run) {
        out.push_back(static_cast<std::uint8_t>(count == 1 ? pixel : run));
        if (count > 1) out.push_back(static_cast<std::uint8_t>(count));
    };
    switch (kind) {
        case PixelClass::Transparent: return write_command(out, short_skip, 2, long_skip, count);
        case PixelClass::Colour: return filled ? nibble(fill) : write_command(out, short_copy, 2, long_copy, count);
        case PixelClass::Player: return nibble(filled ? player_fill : player_copy);
        case PixelClass::Shadow: return nibble(shadow);
        case PixelClass::Outline: return outline(outline_pixel, outline_run);
        case PixelClass::SecondOutline: return outline(second_outline_pixel, second_outline_run);
    }
}

void write_row_commands(Bytes& out, PixelRun pixels) {
    while (!pixels.empty()) {
        const PixelRun run = first_run(pixels);
        const bool filled = starts_with_fill(run);
        write_run_command(out, run[0].kind, filled, run.size());
        if (has_index(run[0].kind))
            for (const SlpPixel pixel : filled ? run.first(1) : run) out.push_back(pixel.index);
        pixels = pixels.subspan(run.size());
    }
    out.push_back(slp_code::end_of_row);
}

std::uint32_t end_offset(const Bytes& out) { return static_cast<std::uint32_t>(out.size()); }

void write_slp_frame(Bytes& out, const SlpFrame& frame, std::size_t info_offset) {
    const std::size_t width = frame.width;
    const std::size_t height = frame.height;
    assert(frame.pixels.size() == width * height && std::max(width, height) <= max_slp_side);
    const std::uint32_t edges = end_offset(out);
    write_zeros(out, 4 * height);
    const std::uint32_t rows = end_offset(out);
    write_zeros(out, 4 * height);
    patch_u32(out, info_offset, rows);
    patch_u32(out, info_offset + 4, edges);

    for (std::size_t y = 0; y < height; ++y) {
        const PixelRun row = PixelRun{frame.pixels}.subspan(y * width, width);
        const auto drawn = [](SlpPixel pixel) { return pixel.kind != PixelClass::Transparent; };
        std::uint32_t left = std::find_if(row.begin(), row.end(), drawn) - row.begin();
        std::uint32_t right = std::find_if(row.rbegin(), row.rend(), drawn) - row.rbegin();
        const bool empty = left == width;
        patch_u32(out, rows + 4 * y, end_offset(out));
        write_row_commands(out, empty ? PixelRun{} : row.subspan(left, width - left - right));
        if (empty) left = right = slp_code::empty_row;
        patch_u32(out, edges + 4 * y, left | right << 16);
    }
}

}  // namespace

Bytes write_slp(std::span<const SlpFrame> frames) {
    Bytes out;
    write_chars(out, "2.0N", 4);
    write_u32(out, static_cast<std::uint32_t>(frames.size()));
    write_chars(out, "Motte", 24);
    for (const SlpFrame& frame : frames) {
        write_zeros(out, 16);  // The two tables' offsets, patched below, then the unused palette and properties.
        for (const int value : {frame.width, frame.height, frame.hotspot_x, frame.hotspot_y}) write_i32(out, value);
    }
    for (std::size_t i = 0; i < frames.size(); ++i)
        write_slp_frame(out, frames[i], slp_code::header_size + i * slp_code::frame_info_size);
    return out;
}

}  // namespace motte
