// motte-bake-sound SOURCES MEDIA [--fresh]
#include <cstdio>

#include "bake/sound/studio.h"
#include "files/files.h"

int main(int count, char** words) {
    const bool fresh = count == 4 && std::string_view{words[3]} == "--fresh";
    if (count != 3 && !fresh) {
        std::fputs(
            "Synthesises the free set's sounds and music. --fresh leaves the cache alone.\n"
            "Example: motte-bake-sound assets/sound build/release/free/media [--fresh]\n",
            stderr);
        return count == 2 && std::string_view{words[1]} == "--help" ? 0 : 2;
    }
    try {
        motte::sound::bake_sound(
            {.sources = words[1],
             .media = words[2],
             .cache = fresh ? "" : motte::cache_folder() / "sound",
             .synthesiser = MOTTE_SYNTHESISER,
             .announce = [](const std::string& name) { std::fprintf(stderr, "Baking %s\n", name.c_str()); }});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
    return 0;
}
