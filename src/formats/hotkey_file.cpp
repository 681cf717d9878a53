#include "formats/hotkey_file.h"

#include "files/compression.h"

namespace motte {
namespace {

constexpr std::size_t hotkey_header_size = 8;
constexpr std::size_t hotkey_size = 12;
constexpr std::size_t max_inflated_hotkeys = 1 << 20;
constexpr std::uint32_t most_hotkey_groups = 64;

FileHotkey read_file_hotkey(ByteReader& in) {
    return {read_i32(in, "key"),     read_i32(in, "string id"), read_u8(in, "ctrl") != 0,
            read_u8(in, "alt") != 0, read_u8(in, "shift") != 0, read_i8(in, "mouse")};
}

std::vector<FileHotkey> read_hotkey_group(ByteReader& in) {
    return read_list(in, read_u32(in, "count of hotkeys"), hotkey_size, "hotkeys", read_file_hotkey);
}

}  // namespace

bool looks_like_hotkey_file(ByteSpan bytes) {
    const Bytes header = peek_deflated(bytes, hotkey_header_size);
    if (header.size() < hotkey_header_size) return false;
    ByteReader in{"", header};
    const float version = read_f32(in, "version");
    const std::uint32_t groups = read_u32(in, "count of groups");
    return version >= 1 && version <= 9 && groups >= 1 && groups <= most_hotkey_groups;
}

HotkeyFile read_hotkey_file(std::string_view file, ByteSpan bytes) {
    ByteReader packed{file, bytes};
    if (!looks_like_hotkey_file(bytes))
        fail(packed, "not a hotkey file: it is not compressed data that begins with a version and a count of groups");
    const std::string name = std::string{file} + " (inflated)";
    const Bytes inflated = read_deflated(packed, max_inflated_hotkeys);
    ByteReader in{name, inflated};
    HotkeyFile hotkeys{.version = read_f32(in, "version"), .inflated_size = inflated.size()};
    hotkeys.groups = read_list(in, read_u32(in, "count of groups"), 4, "groups", read_hotkey_group);
    return hotkeys;
}

}  // namespace motte
