// The folder that the game reads: three archives, and pictures.toml to say what is in them.
#pragma once

#include "bake/oven/oven.h"

namespace motte::bake {

inline constexpr int palette_id = 50500;

// `loaves` are the baked jobs of this catalogue.
void write_media(const std::filesystem::path& folder, const Catalogue& catalogue, const Palette& palette,
                 std::span<const Loaf> loaves);

// The masks by which terrains blend and fog ends.
void write_masks(const std::filesystem::path& folder);

}  // namespace motte::bake
