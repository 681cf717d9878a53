#include "formats/drs.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/byte_reader.h"
#include "core/byte_writer.h"

namespace motte {
namespace {

constexpr std::size_t drs_notice_size = 40;
constexpr std::size_t drs_header_size = 64;
constexpr std::size_t drs_row_size = 12;  // Of a table's description, and of an entry.

std::string backwards(std::string_view text) { return {text.rbegin(), text.rend()}; }

DrsEntry read_drs_entry(ByteReader& in) {
    const ByteReader start = in;
    const DrsEntry entry{read_i32(in, "file id"), read_u32(in, "file offset"), read_u32(in, "file size")};
    if (entry.size > bytes_left({in.file, in.bytes, entry.offset}) || entry.offset > in.bytes.size())
        fail(start, fmt::format("file {} ({} bytes at {}) runs past the end, which is at {}", entry.id, entry.size,
                                entry.offset, in.bytes.size()));
    return entry;
}

// `room` is how many more entries the archive could hold, so that tables cannot claim the same bytes over and over.
DrsTable read_drs_table(ByteReader& in, std::size_t& room) {
    DrsTable table{backwards(text_of(read_bytes(in, 4, "table type"))), read_u32(in, "table offset")};
    const std::uint32_t count = read_u32(in, "table size");
    ByteReader entries{in.file, in.bytes, table.offset};
    if (checked_count(entries, count, drs_row_size, "files") > room) fail(in, "the tables overlap");
    room -= count;
    table.entries = read_list(entries, count, drs_row_size, "files", read_drs_entry);
    std::ranges::stable_sort(table.entries, {}, &DrsEntry::id);
    return table;
}

std::uint32_t drs_number(std::size_t value) { return static_cast<std::uint32_t>(value); }

}  // namespace

bool looks_like_drs(ByteSpan bytes) {
    return bytes.size() > drs_notice_size && text_of(bytes).substr(drs_notice_size).starts_with("1.00tribe");
}

Drs read_drs(std::string_view file, Bytes bytes) {
    ByteReader in{file, bytes};
    if (!looks_like_drs(bytes)) fail(in, "not a DRS archive of Age of Empires");
    skip_bytes(in, drs_notice_size, "notice");

    Drs drs{.file = std::string{file}};
    drs.version = read_chars(in, 4, "version");
    drs.archive_type = read_chars(in, 12, "archive type");
    const std::uint32_t table_count = read_u32(in, "table count");
    drs.first_file_offset = read_u32(in, "first file offset");
    std::size_t room = bytes.size() / drs_row_size;
    drs.tables =
        read_list(in, table_count, drs_row_size, "tables", [&](ByteReader& row) { return read_drs_table(row, room); });
    drs.bytes = std::move(bytes);
    return drs;
}

ByteSpan contents_of(const Drs& drs, const DrsEntry& entry) {
    return ByteSpan{drs.bytes}.subspan(entry.offset, entry.size);
}

std::optional<ByteSpan> find_in_drs(const Drs& drs, std::string_view type, std::int32_t id) {
    for (const DrsTable& table : drs.tables) {
        if (table.type != type) continue;
        const auto entry = std::ranges::lower_bound(table.entries, id, {}, &DrsEntry::id);
        if (entry != table.entries.end() && entry->id == id) return contents_of(drs, *entry);
    }
    return std::nullopt;
}

Bytes write_drs(std::span<const DrsFile> files) {
    std::map<std::string_view, std::multimap<std::int32_t, ByteSpan>> tables;
    for (const DrsFile& file : files) tables[file.type].emplace(file.id, file.bytes);
    std::size_t table_offset = drs_header_size + drs_row_size * tables.size();
    std::size_t file_offset = table_offset + drs_row_size * files.size();

    Bytes out;
    write_chars(out, "Packed by Motte.\x1A", drs_notice_size);
    write_chars(out, "1.00tribe", 16);
    write_u32(out, drs_number(tables.size()));
    write_u32(out, drs_number(file_offset));
    for (const auto& [type, table] : tables) {
        write_chars(out, backwards(type), 4);
        write_u32(out, drs_number(table_offset));
        write_u32(out, drs_number(table.size()));
        table_offset += drs_row_size * table.size();
    }
    for (const auto& [type, table] : tables) {
        for (const auto& [id, bytes] : table) {
            write_i32(out, id);
            write_u32(out, drs_number(file_offset));
            write_u32(out, drs_number(bytes.size()));
            file_offset += bytes.size();
        }
    }
    out.reserve(file_offset);
    for (const auto& [type, table] : tables)
        for (const auto& [id, bytes] : table) write_bytes(out, bytes);
    return out;
}

}  // namespace motte
