// Reading a record's fields straight into their members, each as wide as its type.
#pragma once

#include <array>

#include "core/byte_reader.h"

namespace motte {

inline void read_field(ByteReader& in, std::string_view what, std::uint8_t& field) { field = read_u8(in, what); }
inline void read_field(ByteReader& in, std::string_view what, std::int8_t& field) { field = read_i8(in, what); }
inline void read_field(ByteReader& in, std::string_view what, std::uint16_t& field) { field = read_u16(in, what); }
inline void read_field(ByteReader& in, std::string_view what, std::int16_t& field) { field = read_i16(in, what); }
inline void read_field(ByteReader& in, std::string_view what, std::uint32_t& field) { field = read_u32(in, what); }
inline void read_field(ByteReader& in, std::string_view what, std::int32_t& field) { field = read_i32(in, what); }
inline void read_field(ByteReader& in, std::string_view what, float& field) { field = read_f32(in, what); }

// Bytes of a record that mean nothing: padding, or an address in the program that saved it.
struct UnusedBytes {
    std::size_t count = 0;
};
inline void read_field(ByteReader& in, std::string_view what, UnusedBytes unused) {
    skip_bytes(in, unused.count, what);
}

template <typename T, std::size_t Size>
void read_field(ByteReader& in, std::string_view what, std::array<T, Size>& fields) {
    for (T& field : fields) read_field(in, what, field);
}

// read_fields(in, "annex", annex.unit, annex.dx, annex.dy)
template <typename... Fields>
void read_fields(ByteReader& in, std::string_view what, Fields&&... fields) {
    (read_field(in, what, std::forward<Fields>(fields)), ...);
}

// `count` numbers of one type.
template <typename T>
std::vector<T> read_numbers(ByteReader& in, std::int64_t count, std::string_view what) {
    std::vector<T> numbers(checked_count(in, count, sizeof(T), what));
    for (T& number : numbers) read_field(in, what, number);
    return numbers;
}

}  // namespace motte
