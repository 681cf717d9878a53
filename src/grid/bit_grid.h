// A bit for each tile, kept both by rows and by columns so that a scan either way takes 64 tiles at a time.
#pragma once

#include <vector>

#include "core/geometry.h"

namespace motte {

// Square. Lines -1 and `size` may be read, as may 64 tiles past either end of a line; all of those are clear.
struct BitLines {
    static constexpr int stride_shift = 4;  // Words from one line to the next, as a power of two.
    static constexpr int largest_size = (64 << stride_shift) - 192;

    std::vector<std::uint64_t> words;
};

// Bit 0 is the tile at `first`.
inline std::uint64_t bits_from(const BitLines& lines, int line, int first) {
    const std::uint64_t* word = &lines.words[((line + 1) << BitLines::stride_shift) + ((first + 64) >> 6)];
    const int shift = first & 63;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
}

inline bool bit_at(const BitLines& lines, int line, int along) {
    return (lines.words[((line + 1) << BitLines::stride_shift) + ((along + 64) >> 6)] >> (along & 63) & 1) != 0;
}

inline void set_bit(BitLines& lines, int line, int along, bool value) {
    std::uint64_t& word = lines.words[((line + 1) << BitLines::stride_shift) + ((along + 64) >> 6)];
    word = (word & ~(std::uint64_t{1} << (along & 63))) | std::uint64_t{value} << (along & 63);
}

// From `first` to `last`, both included.
inline bool all_are_set(const BitLines& lines, int line, int first, int last) {
    for (; last - first >= 63; first += 63)
        if (~bits_from(lines, line, first) != 0) return false;
    return ~bits_from(lines, line, first) << (63 - (last - first)) == 0;
}

struct BitGrid {
    BitLines rows;
    BitLines columns;
};

inline BitGrid clear_grid(int size) {
    const BitLines lines{std::vector<std::uint64_t>(static_cast<std::size_t>(size + 2) << BitLines::stride_shift)};
    return {lines, lines};
}

inline bool bit_at(const BitGrid& grid, Tile tile) { return bit_at(grid.rows, tile.y, tile.x); }

inline void set_bit(BitGrid& grid, Tile tile, bool value) {
    set_bit(grid.rows, tile.y, tile.x, value);
    set_bit(grid.columns, tile.x, tile.y, value);
}

}  // namespace motte
