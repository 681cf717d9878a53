// The bytes that an SLP row is written in, shared by the decoder and the encoder.
#pragma once

#include <cstddef>
#include <cstdint>

namespace motte::slp_code {

inline constexpr std::size_t header_size = 32;
inline constexpr std::size_t frame_info_size = 32;
inline constexpr std::uint16_t empty_row = 0x8000;  // In place of a margin.

// Told by the low two bits; the upper six are the count.
inline constexpr int short_copy = 0x0;
inline constexpr int short_skip = 0x1;

// Told by the low four bits; the upper four and the next byte are the count.
inline constexpr int long_copy = 0x2;
inline constexpr int long_skip = 0x3;

// Told by the low four bits; the upper four are the count, or if they are zero the next byte is.
inline constexpr int player_copy = 0x6;
inline constexpr int fill = 0x7;
inline constexpr int player_fill = 0xA;
inline constexpr int shadow = 0xB;

inline constexpr int end_of_row = 0xF;

// Whole bytes. A run's count is the next byte.
inline constexpr int only_if_unflipped = 0x0E;
inline constexpr int only_if_flipped = 0x1E;
inline constexpr int normal_colour_table = 0x2E;
inline constexpr int other_colour_table = 0x3E;
inline constexpr int outline_pixel = 0x4E;
inline constexpr int outline_run = 0x5E;
inline constexpr int second_outline_pixel = 0x6E;
inline constexpr int second_outline_run = 0x7E;

}  // namespace motte::slp_code
