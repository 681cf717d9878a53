// A way round those who stand, which the route search knows nothing of.
#pragma once

#include "sim/movement/walker.h"

namespace motte {

// Every point within `radius` of a box.
struct Haven {
    Vec centre;
    Vec half_size;
    Fixed radius;
};

enum class DetourResult : std::uint8_t {
    Found,
    ShutIn,
    Farther,  // None within the window, but a wider one might show a way.
};

// The window is 8 tiles across at scale 0, and twice that at each scale above, where it misses narrow gaps.
inline constexpr int widest_detour_scale = 2;
constexpr Fixed detour_range(int scale) { return fixed(3 << scale); }

struct DetourScope {
    int scale = 0;
    bool is_thorough = false;  // Otherwise only the middle five eighths of the window are searched.
};

// If it finds one, `corners` has it, last first. Adds to `work`, in the units of the search budget.
DetourResult find_detour(const Walker& walker, const Haven& haven, DetourScope scope, std::vector<Vec>& corners,
                         int& work);

}  // namespace motte
