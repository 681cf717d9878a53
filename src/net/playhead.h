// When a machine plays each tick. It keeps a cushion of sealed ticks in hand, enough to ride out a late or lost turn,
// and changes that only by playing a little slower or faster.
#pragma once

#include "core/game_time.h"
#include "net/transport.h"

namespace motte {

// Times are milliseconds; a rate is ticks in one.
struct Playhead {
    double at = 0;      // In ticks.
    double lead = 0;    // How long it could play on when a turn arrives, on average.
    double jitter = 0;  // By how much that varies.
    double period = 0;  // Between turns.
    double round_trip = 0;
};

// In each frame: these three, in this order. The second is for each turn that seals more.
void glide(Playhead& playhead, Millis passed, double rate);
void note_turn(Playhead& playhead, Tick sealed, double rate);
void stop_at(Playhead& playhead, Tick sealed);

}  // namespace motte
