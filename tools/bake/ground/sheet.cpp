#include "bake/ground/sheet.h"

namespace motte::bake {
namespace {

int wrapped(int value, int period) { return (value % period + period) % period; }

// The first of the cells that repeat this one, counting row by row.
int first_repeat(int column, int row, int columns, int rows) {
    const int course = (row - wrapped(row, rows)) / rows;
    return wrapped(row, rows) * columns + wrapped(column - course * columns / 2, columns);
}

}  // namespace

Colour& Sheet::at(int x, int y) { return colours[first_repeat(x, y, sheet_width, sheet_height)]; }

float sheet_hash(int column, int row, Grain grain, int seed) {
    return hash(first_repeat(column, row, sheet_width / grain.across, sheet_height / grain.down), seed, 31);
}

float sheet_noise(float x, float y, Grain grain, int seed) {
    const Vec2 place{x / static_cast<float>(grain.across), y / static_cast<float>(grain.down)};
    const int column = cell_of(place.x);
    const int row = cell_of(place.y);
    const float across = ramp(0, 1, place.x - static_cast<float>(column));
    const auto along = [&](int line) {
        return mix(sheet_hash(column, line, grain, seed), sheet_hash(column + 1, line, grain, seed), across);
    };
    return mix(along(row), along(row + 1), ramp(0, 1, place.y - static_cast<float>(row)));
}

Sprite cut_tile(Sheet& sheet, int frame) {
    const int tile_x = frame % sheet_tiles;
    const int tile_y = frame / sheet_tiles;
    const int left = (tile_x + tile_y) * 48;
    const int top = (tile_y - tile_x - 1) * 24;
    Sprite tile{.width = 97, .height = 49, .dots = std::vector<Dot>(std::size_t{97} * 49)};
    for (int y = 0; y < tile.height; ++y) {
        const int margin = 2 * std::abs(y - 24);
        for (int x = margin; x < tile.width - margin; ++x)
            tile.dots[y * tile.width + x] = {Ink::Paint, sheet.at(left + x, top + y)};
    }
    return tile;
}

}  // namespace motte::bake
