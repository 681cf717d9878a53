// The one reader of binary input. Every read is checked, and a failure is a DataError such as
// "graphics.drs, offset 64: table entry needs 12 bytes, 5 left". Numbers are little-endian on any machine.
#pragma once

#include <concepts>
#include <cstddef>
#include <string>
#include <type_traits>

#include "core/bytes.h"

namespace motte {

struct ByteReader {
    std::string_view file;  // For messages.
    ByteSpan bytes;
    std::size_t offset = 0;  // May be set to anything: the next read checks it.
};

[[noreturn]] void fail(const ByteReader& in, std::string_view cause);
[[noreturn]] void fail_short(const ByteReader& in, std::size_t count, std::string_view what);

inline std::size_t bytes_left(const ByteReader& in) {
    return in.offset < in.bytes.size() ? in.bytes.size() - in.offset : 0;
}

inline ByteSpan read_bytes(ByteReader& in, std::size_t count, std::string_view what) {
    // Offsets and counts come from the file, so never add them before checking: the sum could wrap.
    if (in.offset > in.bytes.size() || count > in.bytes.size() - in.offset) fail_short(in, count, what);
    const ByteSpan taken = in.bytes.subspan(in.offset, count);
    in.offset += count;
    return taken;
}

inline void skip_bytes(ByteReader& in, std::size_t count, std::string_view what) { read_bytes(in, count, what); }

template <std::integral T>
T read_integer(ByteReader& in, std::string_view what) {
    const ByteSpan bytes = read_bytes(in, sizeof(T), what);
    std::uint64_t value = 0;
    for (std::size_t i = 0; i < sizeof(T); ++i) value |= std::uint64_t{bytes[i]} << (8 * i);
    return static_cast<T>(value);
}

// Out of line, since a format has hundreds of fields and each would otherwise carry its own copy of the check.
std::uint8_t read_u8(ByteReader& in, std::string_view what);
std::int8_t read_i8(ByteReader& in, std::string_view what);
std::uint16_t read_u16(ByteReader& in, std::string_view what);
std::int16_t read_i16(ByteReader& in, std::string_view what);
std::uint32_t read_u32(ByteReader& in, std::string_view what);
std::int32_t read_i32(ByteReader& in, std::string_view what);
std::uint64_t read_u64(ByteReader& in, std::string_view what);
float read_f32(ByteReader& in, std::string_view what);

// A field of `size` bytes holding text up to its first NUL.
std::string read_chars(ByteReader& in, std::size_t size, std::string_view what);

// `count`, if that many items of at least `item_size` bytes can still follow. Ask before allocating for them.
std::size_t checked_count(const ByteReader& in, std::int64_t count, std::size_t item_size, std::string_view what);

// `count` items, each of at least `item_size` bytes and each made by read_item(in).
template <typename ReadItem>
auto read_list(ByteReader& in, std::int64_t count, std::size_t item_size, std::string_view what, ReadItem read_item) {
    const std::size_t size = checked_count(in, count, item_size, what);
    std::vector<std::invoke_result_t<ReadItem, ByteReader&>> items;
    items.reserve(size);
    for (std::size_t i = 0; i < size; ++i) items.push_back(read_item(in));
    return items;
}

}  // namespace motte
