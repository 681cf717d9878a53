// The counterpart of the byte reader: appends little-endian numbers and text to a buffer.
#pragma once

#include <concepts>
#include <cstddef>

#include "core/bytes.h"

namespace motte {

template <std::integral T>
void write_integer(Bytes& out, T value) {
    for (std::size_t i = 0; i < sizeof(T); ++i)
        out.push_back(static_cast<std::uint8_t>(static_cast<std::uint64_t>(value) >> (8 * i)));
}

void write_u8(Bytes& out, std::uint8_t value);
void write_u16(Bytes& out, std::uint16_t value);
void write_i16(Bytes& out, std::int16_t value);
void write_u32(Bytes& out, std::uint32_t value);
void write_i32(Bytes& out, std::int32_t value);
void write_u64(Bytes& out, std::uint64_t value);
void write_f32(Bytes& out, float value);
void write_bytes(Bytes& out, ByteSpan bytes);
void write_zeros(Bytes& out, std::size_t count);

// A field of `size` bytes: the text, which must fit, then NULs.
void write_chars(Bytes& out, std::string_view text, std::size_t size);

// Fills in four bytes written earlier, such as an offset that was not yet known.
void patch_u32(Bytes& out, std::size_t offset, std::uint32_t value);

}  // namespace motte
