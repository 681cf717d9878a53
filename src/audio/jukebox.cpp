#include "audio/jukebox.h"

namespace motte {
namespace {

constexpr double rest_between_pieces = 5;

// No piece follows itself, even from one round to the next.
void shuffle_round(Jukebox& jukebox, std::size_t count) {
    for (std::size_t piece = 0; piece < count; ++piece)
        jukebox.waiting.insert(jukebox.waiting.begin() + random_below(jukebox.random, static_cast<int>(piece) + 1),
                               piece);
    if (jukebox.waiting.back() == jukebox.latest) std::swap(jukebox.waiting.front(), jukebox.waiting.back());
}

}  // namespace

MusicStep advance(Jukebox& jukebox, const SoundSet& set, Playlist wanted, bool is_playing, double seconds) {
    if (wanted != jukebox.playlist) {
        if (is_playing) return {.fades = true};
        jukebox.playlist = wanted;
        jukebox.waiting.clear();
        jukebox.rest = 0;
    }
    const std::vector<std::filesystem::path>& files = wanted == Playlist::Menu ? set.menu_music : set.game_music;
    if (is_playing || wanted == Playlist::None || files.empty()) return {};
    jukebox.rest -= seconds;
    if (jukebox.rest > 0) return {};

    if (jukebox.waiting.empty()) shuffle_round(jukebox, files.size());
    jukebox.latest = jukebox.waiting.back();
    jukebox.waiting.pop_back();
    jukebox.rest = rest_between_pieces;
    return {.starts = &files[jukebox.latest]};
}

}  // namespace motte
