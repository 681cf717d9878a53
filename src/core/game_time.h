// Game time. A tick is 16 ms, so a second is 62.5 ticks.
#pragma once

#include <cstdint>

#include "core/fixed.h"

namespace motte {

using Tick = std::int32_t;
inline constexpr int tick_ms = 16;

constexpr std::int64_t milliseconds_in(Tick ticks) { return std::int64_t{ticks} * tick_ms; }
constexpr Fixed seconds_in(Tick ticks) { return fixed(ticks) * 2 / 125; }
constexpr Tick ticks_in(Fixed seconds) { return round_int(seconds * 125 / 2); }
constexpr Fixed per_tick(Fixed per_second) { return per_second * 2 / 125; }

// Whether game time crosses a multiple of the period during this tick.
constexpr bool period_ends(Tick tick, int period_ms) { return milliseconds_in(tick) % period_ms < tick_ms; }

}  // namespace motte
