#include "app/progress.h"

#include <fmt/core.h>
#include <unistd.h>

namespace motte {

std::string minutes_and_seconds(Tick ticks) {
    const int seconds = floor_int(seconds_in(ticks));
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

Progress::Progress(Tick end) : end_{end}, is_terminal_{isatty(STDERR_FILENO) != 0} {}

Progress::~Progress() {
    if (is_terminal_) std::fputs("\r\033[K", stderr);
}

void Progress::show(Tick now) const {
    if (is_terminal_ && period_ends(now, 30'000))
        fmt::print(stderr, "\r{} of {}", minutes_and_seconds(now), minutes_and_seconds(end_));
}

}  // namespace motte
