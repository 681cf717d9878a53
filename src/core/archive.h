// Writes, reads, hashes and compares any value whose type has a list of fields.
//
// The bytes are columns: a list of records is stored field by field, each field once under its name. So like values lie
// together and compress well, a field that a reader does not know is skipped, and one that the bytes lack keeps its
// default. Integers are little-endian, with their width.
#pragma once

#include "core/byte_reader.h"
#include "core/schema.h"

namespace motte {

void write_value(Bytes& out, const Schema& schema, const void* value);
// Throws DataError.
void read_value(ByteReader& in, const Schema& schema, void* value);

// Up to `most` lines such as "players[1].resources[0]: 200 != 150".
std::vector<std::string> compare_values(const Schema& schema, const void* a, const void* b, std::size_t most);

std::uint64_t hash_of(ByteSpan bytes);

template <class T>
void write_archive(Bytes& out, const T& value) {
    write_value(out, schema_of<T>(), &value);
}

template <class T>
T read_archive(ByteReader& in) {
    T value{};
    read_value(in, schema_of<T>(), &value);
    return value;
}

template <class T>
std::vector<std::string> differences(const T& a, const T& b, std::size_t most = 20) {
    return compare_values(schema_of<T>(), &a, &b, most);
}

}  // namespace motte
