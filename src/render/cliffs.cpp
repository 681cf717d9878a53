// The frames' numbers are those in maps that the original made.
#include "render/cliffs.h"

#include <algorithm>
#include <array>

namespace motte {
namespace {

// The frames of a type that runs along one axis: straight (the first of two), and the ends that the cliff runs on from
// towards higher and lower coordinates.
struct CliffRun {
    int straight;
    int start;
    int finish;
};

int frame_in_run(CliffRun run, bool goes_on, bool goes_back, int variant) {
    if (goes_on == goes_back) return run.straight + variant;
    return goes_on ? run.start : run.finish;
}

}  // namespace

int cliff_frame(std::span<const Tile> cells, Tile cell, UnitId type) {
    constexpr int first_corner_type = 267;
    constexpr std::array corner_frames{12, 6, 14, 0, 13, 9};
    const int corner = number_of(type) - first_corner_type;
    if (corner >= 0 && corner < std::ssize(corner_frames)) return corner_frames[corner];

    const auto has = [&](Tile step) { return std::ranges::find(cells, cell + step) != cells.end(); };
    const bool on_x = has({1, 0});
    const bool back_x = has({-1, 0});
    const bool on_y = has({0, 1});
    const bool back_y = has({0, -1});
    const int variant = (cell.x + cell.y + (cell.x * cell.y) / 3) % 2;
    if (type == UnitId{265}) return frame_in_run({7, 22, 23}, on_y, back_y, variant);
    if (type == UnitId{266}) return frame_in_run({10, 20, 21}, on_x, back_x, variant);

    // The commonest type faces the viewer, and serves for both axes and two of the corners.
    if ((on_y && back_y) || (!on_x && !back_x)) return frame_in_run({1, 18, 19}, on_y, back_y, variant);
    if (on_x && !back_x && back_y) return 3;
    if (back_x && !on_x && on_y) return 15;
    return frame_in_run({4, 16, 17}, on_x, back_x, variant);
}

}  // namespace motte
