// Points, tiles and rectangles on the map. The axes are a scenario file's: the origin is the map's left corner on
// screen, x runs up and to the right, y down and to the right.
#pragma once

#include <algorithm>

#include "core/fixed.h"

namespace motte {

// A point or an offset, in tiles.
struct Vec {
    Fixed x;
    Fixed y;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator-(Vec a) { return {-a.x, -a.y}; }
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, Fixed k) { return {a.x * k, a.y * k}; }
    friend constexpr Vec operator/(Vec a, int n) { return {a.x / n, a.y / n}; }
    constexpr Vec& operator+=(Vec b) { return *this = *this + b; }
};
MOTTE_FIELDS(Vec, x, y)

constexpr Fixed dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y; }
constexpr Fixed cross(Vec a, Vec b) { return a.x * b.y - a.y * b.x; }
constexpr Vec perpendicular(Vec a) { return {-a.y, a.x}; }
constexpr Fixed length_squared(Vec a) { return dot(a, a); }
inline Fixed length(Vec a) { return sqrt(length_squared(a)); }
inline Fixed distance(Vec a, Vec b) { return length(a - b); }

// Of length 1, or zero for an offset too small to have a direction.
inline Vec direction_of(Vec a) {
    const std::int64_t size = length(a).raw >> 16;
    if (size == 0) return {};
    return {Fixed{a.x.raw * 65536 / size}, Fixed{a.y.raw * 65536 / size}};
}

struct Tile {
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Tile, Tile) = default;
    friend constexpr Tile operator+(Tile a, Tile b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Tile operator-(Tile a, Tile b) { return {a.x - b.x, a.y - b.y}; }
};
MOTTE_FIELDS(Tile, x, y)

constexpr Tile tile_of(Vec point) { return {floor_int(point.x), floor_int(point.y)}; }
constexpr Vec centre_of(Tile tile) { return {fixed(tile.x) + 0.5_fx, fixed(tile.y) + 0.5_fx}; }
constexpr int distance_squared(Tile a, Tile b) { return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y); }

// The tiles from `begin` up to, but not including, `end`.
struct TileRect {
    Tile begin;
    Tile end;

    friend constexpr bool operator==(TileRect, TileRect) = default;
};
MOTTE_FIELDS(TileRect, begin, end)

constexpr TileRect rect_of(Tile tile) { return {tile, {tile.x + 1, tile.y + 1}}; }
constexpr TileRect grown(TileRect rect, int by) { return {rect.begin - Tile{by, by}, rect.end + Tile{by, by}}; }
constexpr bool is_empty(TileRect rect) { return rect.begin.x >= rect.end.x || rect.begin.y >= rect.end.y; }
constexpr bool contains(TileRect rect, Tile tile) {
    return tile.x >= rect.begin.x && tile.x < rect.end.x && tile.y >= rect.begin.y && tile.y < rect.end.y;
}
constexpr TileRect overlap(TileRect a, TileRect b) {
    return {{std::max(a.begin.x, b.begin.x), std::max(a.begin.y, b.begin.y)},
            {std::min(a.end.x, b.end.x), std::min(a.end.y, b.end.y)}};
}

// The smallest that holds both.
inline TileRect rect_over(TileRect a, TileRect b) {
    return {{std::min(a.begin.x, b.begin.x), std::min(a.begin.y, b.begin.y)},
            {std::max(a.end.x, b.end.x), std::max(a.end.y, b.end.y)}};
}

// Those that the square about a circle touches.
constexpr TileRect tiles_within(Vec centre, Fixed radius) {
    return {tile_of(centre - Vec{radius, radius}), tile_of(centre + Vec{radius, radius}) + Tile{1, 1}};
}

// From one to the other, both included, first slanting and then straight: as walls are built.
template <class Visit>
constexpr void for_each_tile_along(Tile from, Tile to, const Visit& visit) {
    for (visit(from); from != to; visit(from))
        from = from + Tile{std::clamp(to.x - from.x, -1, 1), std::clamp(to.y - from.y, -1, 1)};
}

// Row by row.
template <class Visit>
constexpr void for_each_tile(TileRect rect, const Visit& visit) {
    for (int y = rect.begin.y; y < rect.end.y; ++y)
        for (int x = rect.begin.x; x < rect.end.x; ++x) visit(Tile{x, y});
}

// The tiles that an object of the given half size holds: at least the one under its centre.
constexpr TileRect tiles_under(Vec centre, Vec half_size) {
    const Tile size{std::max(1, round_int(half_size.x * 2)), std::max(1, round_int(half_size.y * 2))};
    const Tile begin{round_int(centre.x - fixed(size.x) / 2), round_int(centre.y - fixed(size.y) / 2)};
    return {begin, begin + size};
}
constexpr Vec centre_of(TileRect rect) {
    return {fixed(rect.begin.x + rect.end.x) / 2, fixed(rect.begin.y + rect.end.y) / 2};
}

}  // namespace motte
