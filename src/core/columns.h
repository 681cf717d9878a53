// Every value of one field, however many records and lists it is spread over. Archives and bounds both work on these.
#pragma once

#include <cstring>

#include "core/schema.h"

namespace motte {

// Evenly spaced values of one type. Writing and comparing never change what a run points to.
struct ColumnRun {
    std::byte* first = nullptr;
    std::size_t count = 0;
    std::size_t stride = 0;
};
using Column = std::vector<ColumnRun>;

inline std::byte* address_of(const void* value) { return static_cast<std::byte*>(const_cast<void*>(value)); }

template <class Visit>
void for_each_value(const Column& column, const Visit& visit) {
    for (const ColumnRun& run : column)
        for (std::size_t i = 0; i < run.count; ++i) visit(run.first + i * run.stride);
}

inline Column field_of(Column records, const Schema::Part& field) {
    for (ColumnRun& run : records) run.first += field.offset;
    return records;
}

// Adds what a list or a choice holds to the column of that part.
inline void add_contents(std::vector<Column>& parts, const Schema& schema, std::byte* value, std::size_t count) {
    const bool is_list = schema.kind == Schema::Kind::List;
    const std::size_t part = is_list ? 0 : count;
    if (is_list && count == 0) return;
    parts[part].push_back({address_of(schema.data(value)), is_list ? count : 1, schema.parts[part].schema->size});
}

inline std::uint64_t widened(const void* value, std::size_t size, bool is_signed) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, size);
    const int spare = 64 - 8 * static_cast<int>(size);
    return is_signed ? static_cast<std::uint64_t>(static_cast<std::int64_t>(bits << spare) >> spare) : bits;
}

}  // namespace motte
