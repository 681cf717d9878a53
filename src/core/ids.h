// What things are called by. Unit, technology and terrain ids are the original's.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace motte {

enum class UnitId : std::int16_t { None = -1 };
enum class TechId : std::int16_t { None = -1 };
using TerrainId = std::uint8_t;
inline constexpr TerrainId beach_terrain = 2;  // The original's id, which every set of rules keeps.

// A thing in the world: a slot in the low half and its generation in the high, so that a stale id names nothing.
enum class Entity : std::uint64_t { None = ~std::uint64_t{0} };

using PlayerId = std::uint8_t;
inline constexpr PlayerId gaia = 0;
inline constexpr int max_players = 8;  // Not counting Gaia.

// An id's number, as files and people write it.
template <class Id>
    requires std::is_enum_v<Id>
constexpr auto number_of(Id id) {
    return +static_cast<std::underlying_type_t<Id>>(id);
}

// An id as a place in its table. None is past the end of every table.
template <class Id>
    requires std::is_enum_v<Id>
constexpr std::size_t index_of(Id id) {
    return static_cast<std::size_t>(id);
}

}  // namespace motte
