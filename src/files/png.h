// Screenshots and previews.
#pragma once

#include <filesystem>

#include "core/bytes.h"

namespace motte {

// `rgba` is four bytes for each pixel, red first, row by row from the top. Written atomically.
void write_png(const std::filesystem::path& file, int width, int height, ByteSpan rgba);

}  // namespace motte
