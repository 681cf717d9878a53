// What the player is told. Ages are in real seconds, so that a fast game is no harder to read.
#pragma once

#include <string>

#include "platform/pixels.h"
#include "sim/world.h"

namespace motte {

struct Message {
    std::string text;
    Rgba colour = white;
    float age = 0;
};

inline constexpr float news_seconds = 8;
inline constexpr float complaint_seconds = 3;
inline constexpr float alarm_seconds = 6;

struct AlarmMark {
    Vec at;
    float age = 0;
};

struct Messages {
    std::vector<Message> news;         // Oldest first.
    std::optional<Message> complaint;  // Why the last order was refused.
    std::optional<AlarmMark> alarm;    // The last attack. It is kept, to go to, after it has stopped showing.
};

// A repeat takes the place of the earlier one.
void post(Messages& messages, std::string text, Rgba colour = white);
void complain(Messages& messages, std::string_view text);

// Posts what the viewer should hear of the last tick. Gaia, a spectator, hears of ages and defeats.
void hear_events(Messages& messages, const World& world, PlayerId viewer);
void age_messages(Messages& messages, float seconds);

}  // namespace motte
