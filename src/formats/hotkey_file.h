// The .hki files in which the original keeps a player's hotkeys. What a key does follows from its group and its place.
#pragma once

#include "core/bytes.h"

namespace motte {

struct FileHotkey {
    std::int32_t key = 0;         // A virtual key of Windows; 0 is none.
    std::int32_t string_id = -1;  // Of its label; -1 where the place is unused.
    bool control = false;
    bool alt = false;
    bool shift = false;
    std::int8_t mouse = 0;
};

struct HotkeyFile {
    float version = 0;
    std::size_t inflated_size = 0;
    std::vector<std::vector<FileHotkey>> groups;
};

bool looks_like_hotkey_file(ByteSpan bytes);
HotkeyFile read_hotkey_file(std::string_view file, ByteSpan bytes);

}  // namespace motte
