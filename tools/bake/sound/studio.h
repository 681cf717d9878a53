// Bakes assets/sound into a media folder: sounds.drs with its index sounds.toml, and a WAV in music/ for each piece.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace motte::sound {

struct Studio {
    std::filesystem::path sources;  // Holds voices.txt, signals.score and music/*.score.
    std::filesystem::path media;
    std::filesystem::path cache;  // With none, everything is made afresh.
    std::string synthesiser;      // A fingerprint of the code, which is part of every key in the cache.
    std::function<void(const std::string&)> announce;  // Told what is about to be made, unless the cache has it.
};

// Throws DataError.
void bake_sound(const Studio& studio);

}  // namespace motte::sound
