#include "core/archive.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <map>

#include "core/byte_writer.h"
#include "core/columns.h"
#include "core/decimal.h"

namespace motte {
namespace {

static_assert(std::endian::native == std::endian::little, "integers are copied as they lie in memory");

std::size_t length_of(const Column& column) {
    std::size_t length = 0;
    for (const ColumnRun& run : column) length += run.count;
    return length;
}

void write_column(Bytes& out, const Schema& schema, const Column& column);

void write_integers(Bytes& out, std::size_t size, const Column& column) {
    write_u8(out, static_cast<std::uint8_t>(size));
    std::size_t end = out.size();
    out.resize(end + length_of(column) * size);
    for (const ColumnRun& run : column) {
        const bool is_packed = run.stride == size;
        const std::size_t piece = is_packed ? run.count * size : size;
        for (std::size_t i = 0; i < (is_packed ? 1 : run.count); ++i, end += piece)
            std::memcpy(&out[end], run.first + i * run.stride, piece);
    }
}

void write_part(Bytes& out, const Schema::Part& part, const Column& column) {
    const std::string_view name = part.name;
    write_u8(out, static_cast<std::uint8_t>(name.size()));
    write_bytes(out, bytes_of(name));
    const std::size_t length_at = out.size();
    write_u32(out, 0);
    write_column(out, *part.schema, column);
    patch_u32(out, length_at, static_cast<std::uint32_t>(out.size() - length_at - 4));
}

void write_column(Bytes& out, const Schema& schema, const Column& column) {
    if (column.empty()) return;
    if (schema.kind < Schema::Kind::Record) return write_integers(out, schema.size, column);
    if (schema.kind == Schema::Kind::Record) {
        write_u8(out, static_cast<std::uint8_t>(schema.parts.size()));
        for (const Schema::Part& field : schema.parts) write_part(out, field, field_of(column, field));
        return;
    }
    std::vector<Column> parts(schema.parts.size());
    for_each_value(column, [&](std::byte* value) {
        const std::size_t count = schema.count(value);
        write_u32(out, static_cast<std::uint32_t>(count));
        add_contents(parts, schema, value, count);
    });
    for (std::size_t part = 0; part < parts.size(); ++part) write_column(out, *schema.parts[part].schema, parts[part]);
}

void read_column(ByteReader& in, const Schema& schema, const Column& column);

void read_integers(ByteReader& in, const Schema& schema, const Column& column) {
    const std::size_t size = read_u8(in, "integer width");
    if (size == 0 || size > schema.size)
        fail(in, fmt::format("an integer of {} bytes cannot fit in {}", size, schema.size));
    const std::uint8_t* next = read_bytes(in, length_of(column) * size, "column of integers").data();
    for_each_value(column, [&](std::byte* value) {
        const std::uint64_t bits = widened(next, size, schema.kind == Schema::Kind::Signed);
        if (schema.kind == Schema::Kind::Bool && bits > 1) fail(in, "a flag is neither 0 nor 1");
        std::memcpy(value, &bits, schema.size);
        next += size;
    });
}

void read_fields(ByteReader& in, const Schema& schema, const Column& column) {
    for (int left = read_u8(in, "field count"); left > 0; --left) {
        const std::size_t name_size = read_u8(in, "field name's length");
        const std::string_view name = text_of(read_bytes(in, name_size, "field name"));
        const std::size_t size = read_u32(in, "field length");
        const std::size_t start = in.offset;
        skip_bytes(in, size, "field");
        const auto field = std::ranges::find(schema.parts, name, &Schema::Part::name);
        if (field == schema.parts.end()) continue;
        ByteReader inside{in.file, in.bytes.first(in.offset), start};
        read_column(inside, *field->schema, field_of(column, *field));
    }
}

void read_column(ByteReader& in, const Schema& schema, const Column& column) {
    if (column.empty()) return;
    if (schema.kind < Schema::Kind::Record) return read_integers(in, schema, column);
    if (schema.kind == Schema::Kind::Record) return read_fields(in, schema, column);
    std::vector<Column> parts(schema.parts.size());
    std::int64_t elements = 0;
    for_each_value(column, [&](std::byte* value) {
        const std::uint32_t count = read_u32(in, "count");
        if (schema.kind == Schema::Kind::List) checked_count(in, elements += count, 1, "list");
        if (!schema.resize(value, count)) fail(in, fmt::format("a count of {} is out of range", count));
        add_contents(parts, schema, value, count);
    });
    for (std::size_t part = 0; part < parts.size(); ++part) read_column(in, *schema.parts[part].schema, parts[part]);
}

struct Comparison {
    std::size_t most = 0;
    std::vector<std::string> lines;
    std::string path;
};

std::string show_number(const Schema& schema, const std::byte* value) {
    const std::uint64_t bits = widened(value, schema.size, schema.kind == Schema::Kind::Signed);
    if (schema.is_fixed) return fmt::format("{}", to_double(Fixed{static_cast<std::int64_t>(bits)}));
    return schema.kind == Schema::Kind::Signed ? std::to_string(static_cast<std::int64_t>(bits)) : std::to_string(bits);
}

void compare(Comparison& found, const Schema& schema, std::byte* a, std::byte* b, std::string_view step);

bool is_list_of_rows(const Schema& schema) {
    if (schema.kind != Schema::Kind::List) return false;
    const Schema& element = *schema.parts[0].schema;
    return element.kind == Schema::Kind::Record && !element.parts.empty() &&
           std::string_view{element.parts[0].name} == "entity";
}

// A row about an entity goes by that, which means more to a person than its place in a list.
void compare_rows(Comparison& found, const Schema& schema, std::byte* a, std::byte* b) {
    const Schema& row = *schema.parts[0].schema;
    // An entity may have several rows.
    std::map<std::pair<std::uint64_t, int>, std::array<std::byte*, 2>> by_entity;
    std::array<std::vector<std::uint64_t>, 2> orders;
    for (const int side : {0, 1}) {
        std::byte* list = side == 0 ? a : b;
        for_each_value({{address_of(schema.data(list)), schema.count(list), row.size}}, [&](std::byte* value) {
            orders[side].push_back(widened(value + row.parts[0].offset, row.parts[0].schema->size, false));
            std::pair key{orders[side].back(), 0};
            while (by_entity[key][side] != nullptr) ++key.second;
            by_entity[key][side] = value;
        });
    }
    const std::size_t before = found.lines.size();
    for (const auto& [key, rows] : by_entity) {
        const std::string label = fmt::format("[entity {}]", key.first);
        if (rows[0] != nullptr && rows[1] != nullptr) {
            compare(found, row, rows[0], rows[1], label);
        } else if (found.lines.size() < found.most) {
            found.lines.push_back(found.path + label +
                                  (rows[0] != nullptr ? ": present != absent" : ": absent != present"));
        }
    }
    if (found.lines.size() == before && orders[0] != orders[1])
        found.lines.push_back(found.path + ": in another order");
}

void compare(Comparison& found, const Schema& schema, std::byte* a, std::byte* b, std::string_view step) {
    if (found.lines.size() >= found.most) return;
    const std::size_t depth = found.path.size();
    found.path += step;
    if (schema.kind < Schema::Kind::Record || schema.is_fixed) {
        if (std::memcmp(a, b, schema.size) != 0)
            found.lines.push_back(
                fmt::format("{}: {} != {}", found.path, show_number(schema, a), show_number(schema, b)));
    } else if (schema.kind == Schema::Kind::Record) {
        for (const Schema::Part& field : schema.parts)
            compare(found, *field.schema, a + field.offset, b + field.offset,
                    (depth + step.size() > 0 ? "." : "") + std::string{field.name});
    } else if (is_list_of_rows(schema)) {
        compare_rows(found, schema, a, b);
    } else if (schema.count(a) != schema.count(b)) {
        const char* what = schema.kind == Schema::Kind::List ? "length" : "alternative";
        found.lines.push_back(fmt::format("{}: {} {} != {}", found.path, what, schema.count(a), schema.count(b)));
    } else if (schema.kind == Schema::Kind::Choice) {
        compare(found, *schema.parts[schema.count(a)].schema, address_of(schema.data(a)), address_of(schema.data(b)),
                "");
    } else {
        const Schema& element = *schema.parts[0].schema;
        for (std::size_t i = 0; i < schema.count(a); ++i) {
            std::byte* of_a = address_of(schema.data(a)) + i * element.size;
            std::byte* of_b = address_of(schema.data(b)) + i * element.size;
            compare(found, element, of_a, of_b, fmt::format("[{}]", i));
        }
    }
    found.path.resize(depth);
}

}  // namespace

void write_value(Bytes& out, const Schema& schema, const void* value) {
    write_column(out, schema, {{address_of(value), 1, schema.size}});
}

void read_value(ByteReader& in, const Schema& schema, void* value) {
    read_column(in, schema, {{address_of(value), 1, schema.size}});
}

std::vector<std::string> compare_values(const Schema& schema, const void* a, const void* b, std::size_t most) {
    Comparison found{.most = most};
    compare(found, schema, address_of(a), address_of(b), "");
    return found.lines;
}

std::uint64_t hash_of(ByteSpan bytes) { return XXH3_64bits(bytes.data(), bytes.size()); }

}  // namespace motte
