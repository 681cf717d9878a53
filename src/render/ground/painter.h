// Paints the ground, a chunk of the plane at a time.
#pragma once

#include <map>

#include "render/ground/cover.h"
#include "render/ground/sheets.h"

namespace motte {

inline constexpr Point chunk_size{256, 128};

// What is made once, when first needed.
struct GroundPainter {
    std::array<std::optional<GroundSheet>, ground_count> sheets;
    std::vector<std::int8_t> fray;                   // For each pixel of a chunk: fine noise that roughens edges.
    std::map<std::pair<int, int>, Image> ornaments;  // By picture and frame.
};

// The corner is a multiple of chunk_size. What lies off the map is black.
Image paint_chunk(GroundPainter& painter, const Media& media, const Map& map, std::span<const Wear> wear, Point corner);

}  // namespace motte
