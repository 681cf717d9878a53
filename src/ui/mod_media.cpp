#include "ui/mod_media.h"

#include "audio/mod_sounds.h"
#include "content/mods/pictures.h"

namespace motte {

void try_mod_media(const Rules& rules) {
    try_mod_pictures(rules);
    SoundSet sounds;
    add_mod_sounds(sounds, rules);
}

}  // namespace motte
