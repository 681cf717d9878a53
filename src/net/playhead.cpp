#include "net/playhead.h"

#include <algorithm>
#include <cmath>

namespace motte {
namespace {

double cushion_of(const Playhead& playhead, double rate) {
    // A third of a long round trip is one more turn, so that a lost one goes unseen.
    const double spare = std::min(playhead.period, playhead.round_trip / 3);
    return std::max(playhead.period, 1 / rate) + spare + 2 * playhead.jitter;
}

}  // namespace

void glide(Playhead& playhead, Millis passed, double rate) {
    // A surplus is worked off with this time constant. A small one changes the pace by less than an eye sees, and a
    // late spectator's is soon gone.
    constexpr double settling = 600;
    constexpr double most_slowing = 0.2;
    const auto time = static_cast<double>(passed);
    const double surplus = playhead.lead - cushion_of(playhead, rate);
    const double extra = std::max(surplus * std::min(1.0, time / settling), -most_slowing * time);
    playhead.at += (time + extra) * rate;
    playhead.lead -= extra;
}

void note_turn(Playhead& playhead, Tick sealed, double rate) {
    constexpr double far_off = 500;
    constexpr double most_jitter = 100;
    const double surprise = (sealed + 1 - playhead.at) / rate - playhead.lead;
    playhead.lead += surprise > far_off ? surprise : std::max(surprise, -far_off) / 8;
    playhead.jitter += (std::min(std::abs(surprise), most_jitter) - playhead.jitter) / 16;
}

// Showing part of the next tick needs no more than the last one's positions.
void stop_at(Playhead& playhead, Tick sealed) { playhead.at = std::min(playhead.at, sealed + 0.999); }

}  // namespace motte
