// From a .per file, and those that it loads, to a Script.
#pragma once

#include <filesystem>

#include "ai/script/lobby.h"
#include "ai/script/script.h"
#include "core/random.h"

namespace motte {

// `load` names are taken from the file's folder, and `load-random` draws from `random`.
// The first fault is a DataError with its file, line and column.
Script compile_script(const std::filesystem::path& file, const Lobby& lobby, Random& random);

}  // namespace motte
