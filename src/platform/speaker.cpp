#include "platform/speaker.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cmath>

namespace motte {
namespace {

constexpr int speaker_block = 1024;  // Frames: 21 ms.
constexpr int music_fade_ms = 900;

void after_music(void* speaker, Uint8* stream, int bytes) {
    static_cast<Speaker*>(speaker)->fill(
        {reinterpret_cast<std::int16_t*>(stream), static_cast<std::size_t>(bytes) / 2});
}

void drop_music(Speaker& speaker) {
    // Freeing it while it fades would wait for the fade to end.
    Mix_HaltMusic();
    Mix_FreeMusic(static_cast<Mix_Music*>(speaker.music));
    speaker.music = nullptr;
}

}  // namespace

Speaker::Speaker(Fill filler) : fill{std::move(filler)} {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
    // With no changes allowed, SDL converts to whatever the device wants.
    is_open = Mix_OpenAudioDevice(speaker_rate, AUDIO_S16SYS, 2, speaker_block, nullptr, 0) == 0;
    if (is_open)
        Mix_SetPostMix(after_music, this);
    else
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

Speaker::~Speaker() {
    if (!is_open) return;
    Mix_SetPostMix(nullptr, nullptr);
    drop_music(*this);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void play_music(Speaker& speaker, const std::filesystem::path& file) {
    if (!speaker.is_open) return;
    drop_music(speaker);
    speaker.music = Mix_LoadMUS(reinterpret_cast<const char*>(file.u8string().c_str()));
    if (speaker.music != nullptr) Mix_PlayMusic(static_cast<Mix_Music*>(speaker.music), 0);
}

void fade_music(Speaker& speaker) {
    if (speaker.is_open && Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(music_fade_ms);
}

bool is_music_playing(const Speaker& speaker) { return speaker.is_open && Mix_PlayingMusic() != 0; }

void set_music_gain(Speaker& speaker, float gain) {
    if (speaker.is_open) Mix_VolumeMusic(static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME)));
}

}  // namespace motte
