// Each pass draws from a stream of its own, so that editing a script's objects leaves its ground as it was.
#pragma once

#include <utility>
#include <vector>

#include "core/ids.h"
#include "core/random.h"

namespace motte {

enum class MapStream : std::uint16_t { Script = 1000, Lands, Patches, Objects, Hills, Cliffs, Connections };

constexpr Random map_random(std::uint64_t seed, MapStream stream) { return seeded_random(seed, index_of(stream)); }

// Removes and returns any one of the items. std::shuffle would differ between standard libraries.
template <class Item>
Item draw_one(Random& random, std::vector<Item>& items) {
    std::swap(items[random_below(random, static_cast<int>(items.size()))], items.back());
    const Item drawn = items.back();
    items.pop_back();
    return drawn;
}

}  // namespace motte
