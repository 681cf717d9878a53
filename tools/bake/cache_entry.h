// A file of the bakers' caches. It ends with the hash of the rest, so that a damaged one is made again.
#pragma once

#include "core/archive.h"
#include "core/byte_reader.h"
#include "core/byte_writer.h"
#include "core/error.h"
#include "files/files.h"

namespace motte::bake {

// None if it is missing or damaged. It marks the file as used, so that it outlasts those that are not.
inline std::optional<Bytes> fetch_cached(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return std::nullopt;
    try {
        const Bytes kept = read_file(file);
        ByteReader in{.bytes = kept};
        const ByteSpan contents = read_bytes(in, kept.size() - sizeof(std::uint64_t), "contents");
        if (contents.empty() || read_u64(in, "hash") != hash_of(contents)) return std::nullopt;
        std::filesystem::last_write_time(file, std::filesystem::file_time_type::clock::now(), ignored);
        return Bytes{contents.begin(), contents.end()};
    } catch (const DataError&) {
        return std::nullopt;
    }
}

inline void keep_cached(const std::filesystem::path& file, Bytes contents) {
    write_u64(contents, hash_of(contents));
    try {
        write_file(file, contents);
    } catch (const DataError&) {  // NOLINT(bugprone-empty-catch): a read-only home must not stop the build.
    }
}

}  // namespace motte::bake
