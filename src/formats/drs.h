// DRS archives: numbered sprites, sounds and other files, uncompressed, in one table for each type.
#pragma once

#include <optional>
#include <string>

#include "core/bytes.h"

namespace motte {

// The tables' types, as read: the file stores them backwards.
inline constexpr std::string_view drs_bina = "bina";
inline constexpr std::string_view drs_slp = "slp ";
inline constexpr std::string_view drs_wav = "wav ";

struct DrsEntry {
    std::int32_t id = 0;
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

struct DrsTable {
    std::string type;
    std::uint32_t offset = 0;
    std::vector<DrsEntry> entries;  // By rising id.
};

struct Drs {
    std::string file;
    Bytes bytes;  // The whole archive. Every entry lies inside it.
    std::string version;
    std::string archive_type;
    std::uint32_t first_file_offset = 0;
    std::vector<DrsTable> tables;
};

bool looks_like_drs(ByteSpan bytes);
Drs read_drs(std::string_view file, Bytes bytes);

// These point into the archive's bytes.
ByteSpan contents_of(const Drs& drs, const DrsEntry& entry);
std::optional<ByteSpan> find_in_drs(const Drs& drs, std::string_view type, std::int32_t id);

// A file to be packed.
struct DrsFile {
    std::string_view type;  // drs_bina, drs_slp or drs_wav.
    std::int32_t id = 0;
    Bytes bytes;
};

// The archive is the same in whatever order the files are given.
Bytes write_drs(std::span<const DrsFile> files);

}  // namespace motte
