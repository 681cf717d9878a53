// motte play: the game in a window, or one frame of it in a file.
#pragma once

#include <string>

#include "content/setup.h"

namespace motte {

struct PlayOptions {
    std::string data;  // As find_data() takes it.
    Setup setup;
    bool has_setup = false;  // Without one, the title screen comes first.
    std::string screenshot;  // If set, runs to `at_seconds`, writes the frame there and exits.
    double at_seconds = 0;
    int width = 1280;
    int height = 720;
};

// Returns the exit status. Throws DataError, or std::runtime_error if there is no window to be had.
int run_play(const PlayOptions& options);

}  // namespace motte
