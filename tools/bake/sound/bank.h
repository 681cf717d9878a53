// The short sounds of the free set, by name.
#pragma once

#include <map>
#include <string>

#include "formats/wav.h"

namespace motte::sound {

// A sound may have several takes, of which the game picks one each time.
using Bank = std::map<std::string, std::vector<Wav>>;

// Work, weapons, buildings, bells and the interface.
void add_effects(Bank& bank);
// Wind, water, fire and birds. The names of those that repeat without a seam end in "_loop".
void add_ambience(Bank& bank);
// From a text such as assets/sound/voices.txt. Throws DataError.
void add_voices(Bank& bank, std::string_view file, std::string_view text);

// The seed of a take, so that no sound changes when another is added.
inline std::uint64_t seed_of(std::string_view name) {
    std::uint64_t seed = 0;
    for (const char letter : name) seed = seed * 131 + static_cast<unsigned char>(letter);
    return seed;
}

}  // namespace motte::sound
