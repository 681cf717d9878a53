// The sound device. It streams one piece of music, and asks its owner for everything else.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <span>

namespace motte {

inline constexpr int speaker_rate = 48'000;

// Where there is no device, it stays shut and all of this does nothing. Only one may exist at a time.
struct Speaker {
    // Given the music, as pairs of left and right, to add to. It is called on the device's own thread.
    using Fill = std::function<void(std::span<std::int16_t>)>;

    explicit Speaker(Fill filler);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    Fill fill;
    bool is_open = false;
    void* music = nullptr;  // SDL_mixer's.
};

// Any format that SDL_mixer reads. A file that cannot be played is passed over in silence.
void play_music(Speaker& speaker, const std::filesystem::path& file);
void fade_music(Speaker& speaker);
bool is_music_playing(const Speaker& speaker);
// From 0 to 1.
void set_music_gain(Speaker& speaker, float gain);

}  // namespace motte
