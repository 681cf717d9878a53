#include "render/walls.h"

#include <algorithm>
#include <utility>

#include "content/media.h"

namespace motte {
namespace {

std::pair<int, int> wall_order(Tile tile) { return {tile.y, tile.x}; }

}  // namespace

int wall_frame(const Picture& picture, int frame, WallRun run) {
    if (picture.variants == wall_run_count) {
        frame = frame % picture.frames + static_cast<int>(run) * picture.frames;
    } else if (picture.frames == wall_run_count && !picture.stages) {
        frame += static_cast<int>(run) - frame % wall_run_count;
    }
    return frame % static_cast<int>(picture.slp.frames.size());
}

void sort_wall_tiles(std::span<Tile> walls) { std::ranges::sort(walls, {}, wall_order); }

WallRun wall_run(std::span<const Tile> walls, Tile piece) {
    const auto is_wall = [&](Tile tile) { return std::ranges::binary_search(walls, wall_order(tile), {}, wall_order); };
    const auto neighbours = [&](Tile step) {
        return (is_wall(piece + step) ? 1 : 0) + (is_wall(piece - step) ? 1 : 0);
    };
    const int along_x = neighbours({1, 0});
    const int along_y = neighbours({0, 1});
    if (along_x == 2 && along_y == 0) return WallRun::AlongX;
    if (along_y == 2 && along_x == 0) return WallRun::AlongY;
    if (along_x + along_y > 0) return WallRun::Post;
    const int across = neighbours({1, 1});
    const int up = neighbours({1, -1});
    if (across == 2 && up == 0) return WallRun::AcrossScreen;
    return up == 2 && across == 0 ? WallRun::UpScreen : WallRun::Post;
}

}  // namespace motte
