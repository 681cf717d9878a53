// Reading, writing and finding files. Every failure is a DataError that names the file and the cause.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/bytes.h"

namespace motte {

// Far above the largest real files; they stop a wrong path from filling the memory.
inline constexpr std::size_t largest_file = std::size_t{512} << 20;
inline constexpr std::size_t largest_text_file = std::size_t{16} << 20;

Bytes read_file(const std::filesystem::path& file, std::size_t largest = largest_file);

// The file without its UTF-8 byte order mark, if it has one, and with LF for every line end.
std::string read_text_file(const std::filesystem::path& file);
std::string with_plain_lines(std::string_view raw);

// All or nothing: a failure or a crash leaves what was there before. Makes the folders that are missing.
void write_file(const std::filesystem::path& file, ByteSpan bytes);
void write_text_file(const std::filesystem::path& file, std::string_view text);

// A failure or a crash may leave part of the bytes.
void append_to_file(const std::filesystem::path& file, ByteSpan bytes);

// The file or folder at `relative` ("data/empires2.dat") under `folder`, whatever the letter case of each part.
// An exact match wins; of several others, the first in byte order.
std::optional<std::filesystem::path> find_any_case(const std::filesystem::path& folder, std::string_view relative);

// Whether it exists, and is still in the folder or below it once every link and ".." is followed.
bool lies_within(const std::filesystem::path& path, const std::filesystem::path& folder);

// Only ASCII letters have a case here.
bool equal_any_case(std::string_view a, std::string_view b);

// "free" beside the running program.
std::filesystem::path free_set_folder();

// Where the system keeps this user's caches, plus "motte": ~/.cache/motte on Linux. It may not exist yet.
std::filesystem::path cache_folder();
// Likewise for what the user would be sorry to lose, such as saves: ~/.local/share/motte on Linux.
std::filesystem::path user_folder();
// Likewise for the user's choices: ~/.config/motte on Linux, and elsewhere the user's folder itself.
std::filesystem::path settings_folder();

}  // namespace motte
