#include "core/byte_reader.h"

#include <fmt/core.h>

#include <bit>

#include "core/error.h"

namespace motte {

void fail(const ByteReader& in, std::string_view cause) { throw DataError{in.file, in.offset, cause}; }

void fail_short(const ByteReader& in, std::size_t count, std::string_view what) {
    if (in.offset > in.bytes.size())
        fail(in, fmt::format("{} lies past the end, which is at {}", what, in.bytes.size()));
    fail(in, fmt::format("{} needs {} byte{}, {} left", what, count, count == 1 ? "" : "s", bytes_left(in)));
}

std::uint8_t read_u8(ByteReader& in, std::string_view what) { return read_integer<std::uint8_t>(in, what); }
std::int8_t read_i8(ByteReader& in, std::string_view what) { return read_integer<std::int8_t>(in, what); }
std::uint16_t read_u16(ByteReader& in, std::string_view what) { return read_integer<std::uint16_t>(in, what); }
std::int16_t read_i16(ByteReader& in, std::string_view what) { return read_integer<std::int16_t>(in, what); }
std::uint32_t read_u32(ByteReader& in, std::string_view what) { return read_integer<std::uint32_t>(in, what); }
std::int32_t read_i32(ByteReader& in, std::string_view what) { return read_integer<std::int32_t>(in, what); }
std::uint64_t read_u64(ByteReader& in, std::string_view what) { return read_integer<std::uint64_t>(in, what); }
float read_f32(ByteReader& in, std::string_view what) { return std::bit_cast<float>(read_u32(in, what)); }

std::string read_chars(ByteReader& in, std::size_t size, std::string_view what) {
    const std::string_view field = text_of(read_bytes(in, size, what));
    return std::string{field.substr(0, field.find('\0'))};
}

std::size_t checked_count(const ByteReader& in, std::int64_t count, std::size_t item_size, std::string_view what) {
    if (count < 0) fail(in, fmt::format("the number of {} is {}", what, count));
    if (static_cast<std::uint64_t>(count) > bytes_left(in) / item_size)
        fail(in, fmt::format("{} {} cannot fit in the {} bytes left", count, what, bytes_left(in)));
    return static_cast<std::size_t>(count);
}

}  // namespace motte
