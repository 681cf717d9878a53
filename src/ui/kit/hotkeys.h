// Which key does what. Keys are places on the board, so they are the same under any layout.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "platform/input.h"

namespace motte {

// Shift is no part of a chord: it makes an order queue, or a key train five.
struct Chord {
    Key key = Key::None;
    bool control = false;

    friend constexpr bool operator==(Chord, Chord) = default;
};

// By the name of a button or a shortcut, such as "build.house". A name may have several chords.
using Hotkeys = std::multimap<std::string, Chord, std::less<>>;

// The original's.
Hotkeys default_hotkeys();

// The first for the name; Key::None if it has none.
Chord chord_for(const Hotkeys& hotkeys, std::string_view name);
bool is_bound(const Hotkeys& hotkeys, std::string_view name, Chord chord);

inline Chord chord_of(const Input& input) { return {input.key, input.modifiers.control}; }
// "Ctrl+B"
std::string label_of(Chord chord);

}  // namespace motte
