#include "core/byte_writer.h"

#include <bit>
#include <cassert>

namespace motte {

void write_u8(Bytes& out, std::uint8_t value) { out.push_back(value); }
void write_u16(Bytes& out, std::uint16_t value) { write_integer(out, value); }
void write_i16(Bytes& out, std::int16_t value) { write_integer(out, value); }
void write_u32(Bytes& out, std::uint32_t value) { write_integer(out, value); }
void write_i32(Bytes& out, std::int32_t value) { write_integer(out, value); }
void write_u64(Bytes& out, std::uint64_t value) { write_integer(out, value); }
void write_f32(Bytes& out, float value) { write_u32(out, std::bit_cast<std::uint32_t>(value)); }
void write_bytes(Bytes& out, ByteSpan bytes) { out.insert(out.end(), bytes.begin(), bytes.end()); }
void write_zeros(Bytes& out, std::size_t count) { out.resize(out.size() + count); }

void write_chars(Bytes& out, std::string_view text, std::size_t size) {
    assert(text.size() <= size);
    const std::size_t end = out.size() + size;
    write_bytes(out, bytes_of(text));
    out.resize(end);
}

void patch_u32(Bytes& out, std::size_t offset, std::uint32_t value) {
    for (std::size_t i = 0; i < sizeof value; ++i) out.at(offset + i) = static_cast<std::uint8_t>(value >> (8 * i));
}

}  // namespace motte
