// Chooses the music: each playlist in a shuffled order, with a rest between pieces.
#pragma once

#include "audio/sound_set.h"
#include "core/random.h"

namespace motte {

enum class Playlist : std::uint8_t { None, Menu, Game };

struct Jukebox {
    Random random;
    Playlist playlist = Playlist::None;  // Of the piece that was last begun.
    std::vector<std::size_t> waiting;    // What is left of this round, the next piece last.
    std::size_t latest = 0;
    double rest = 0;  // Seconds of silence still to pass.
};

struct MusicStep {
    bool fades = false;                             // What is playing should make way.
    const std::filesystem::path* starts = nullptr;  // Into the sound set.
};

// Once in each frame, with the real seconds that it took.
MusicStep advance(Jukebox& jukebox, const SoundSet& set, Playlist wanted, bool is_playing, double seconds);

}  // namespace motte
