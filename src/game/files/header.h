// What a save or a recording says about itself, which is all that a list of them needs.
#pragma once

#include "content/setup.h"
#include "game/files/chunks.h"

namespace motte {

struct DataSource;
struct Game;

// The data and mods that a game is played with.
struct DataName {
    std::string dat;                        // Its file's name; empty for the free set.
    std::uint64_t dat_hash = 0;             // This, and not the name, says whether it is the same.
    std::vector<std::string> mods;          // Those that affect play, in order,
    std::vector<std::uint64_t> mod_hashes;  // and what each holds.
};
MOTTE_FIELDS(DataName, dat, dat_hash, mods, mod_hashes)

// The first mod that both name in the same place, but which holds other rules in each. Empty if there is none.
std::string mod_that_differs(const DataName& a, const DataName& b);

// Throws DataError.
DataName name_of(const DataSource& source);
// For messages: "the free set", or the dat with its checksum.
std::string in_words(const DataName& data);

struct GameHeader {
    std::string engine;  // Its version.
    DataName data;
    Setup setup;
    Tick tick = 0;                // A save's moment, or a recording's first.
    std::int64_t written_at = 0;  // Seconds since 1970.
    std::string title;            // Of its scenario; empty on a random map.
};
MOTTE_FIELDS(GameHeader, engine, data, setup, tick, written_at, title)

GameHeader header_for(const Game& game, DataName data);
// The signature too.
void write_header(Bytes& out, GameFileKind kind, const GameHeader& header);
// Throws DataError.
GameHeader header_of(const GameFile& file);

// Throws a DataError that names what the file was made with, if that is not what is in use.
void require_same_data(const GameFile& file, const DataName& in_use);

}  // namespace motte
