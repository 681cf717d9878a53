#include "render/fog.h"

#include "render/camera.h"
#include "render/ground/cover.h"
#include "render/noise.h"

namespace motte {
namespace {

constexpr int fade_ticks = 20;
constexpr float explored_brightness = 0.56F;
constexpr Point fog_cell{16, 8};

TileRect fog_tiles(const Map& map, Rect plane) {
    // Off the map the nearest tile counts, so that trees which overhang its edge are fogged like their roots.
    const TileRect all = grown(tiles_around(plane), 2);
    const auto kept = [&](Tile tile, int from) {
        return Tile{std::clamp(tile.x, from, map.size - 1 + from), std::clamp(tile.y, from, map.size - 1 + from)};
    };
    return {kept(all.begin, 0), kept(all.end, 1)};
}

void approach(std::uint8_t& shown, bool truth, int step) {
    shown = static_cast<std::uint8_t>(std::clamp(shown + (truth ? step : -step), 0, 255));
}

// A quadratic B-spline, which rounds off the tiles' corners.
std::array<float, 3> spline_weights(float fraction) {
    const float before = (1 - fraction) * (1 - fraction) / 2;
    const float after = fraction * fraction / 2;
    return {before, 1 - before - after, after};
}

// From 0 to 255.
int darkness_at(const Fog& fog, const Map& map, Point plane) {
    const MapPoint place = map_point_at(plane);
    const Tile middle{rounded_down(place.x), rounded_down(place.y)};
    const std::array across = spline_weights(place.x - static_cast<float>(middle.x));
    const std::array down = spline_weights(place.y - static_cast<float>(middle.y));
    float explored = 0;
    float watched = 0;
    for_each_tile({{0, 0}, {3, 3}}, [&](Tile step) {
        const Tile tile{std::clamp(middle.x + step.x - 1, 0, map.size - 1),
                        std::clamp(middle.y + step.y - 1, 0, map.size - 1)};
        const TileFog shown = fog.tiles[index_of(map, tile)];
        explored += across[step.x] * down[step.y] * static_cast<float>(shown.explored) / 255;
        watched += across[step.x] * down[step.y] * static_cast<float>(shown.watched) / 255;
    });
    const float brightness =
        eased(0.08F, 0.92F, explored) * between(explored_brightness, 1, eased(0.02F, 0.9F, watched));
    return 255 - static_cast<int>(brightness * 255);
}

}  // namespace

void follow_sight(Fog& fog, const World& world, PlayerId viewer, Rect plane) {
    if (fog.tiles.size() != tile_count(world.map) || fog.viewer != viewer || world.tick < fog.tick)
        fog = {.tiles = std::vector<TileFog>(tile_count(world.map)), .viewer = viewer};
    const int step = std::clamp(world.tick - fog.tick, 1, fade_ticks) * 255 / fade_ticks;
    const TileRect area = fog_tiles(world.map, plane);
    for_each_tile(area, [&](Tile tile) {
        const Visibility visibility = visibility_at(world, viewer, tile);
        TileFog& shown = fog.tiles[index_of(world.map, tile)];
        const int change = contains(fog.followed, tile) ? step : 255;
        approach(shown.explored, visibility != Visibility::Unexplored, change);
        approach(shown.watched, visibility == Visibility::Visible, change);
    });
    fog.followed = area;
    fog.tick = world.tick;
}

FogSummary summarise_fog(const Fog& fog, const Map& map, Rect plane) {
    FogSummary summary;
    for_each_tile(fog_tiles(map, plane), [&](Tile tile) {
        const TileFog shown = fog.tiles[index_of(map, tile)];
        summary.clear &= shown.explored == 255 && shown.watched == 255;
        summary.opaque &= shown.explored == 0;
        summary.key = stirred(summary.key, shown.explored << 8 | shown.watched);
    });
    return summary;
}

Image paint_fog(const Fog& fog, const Map& map, Rect plane) {
    const int columns = plane.width / fog_cell.x + 1;
    std::vector<int> corners;
    for (int y = 0; y <= plane.height; y += fog_cell.y)
        for (int x = 0; x <= plane.width; x += fog_cell.x)
            corners.push_back(darkness_at(fog, map, corner_of(plane) + Point{x, y}));

    Image image{plane.width, plane.height};
    for (int y = 0; y < plane.height; ++y) {
        const int* above = &corners[static_cast<std::size_t>(y / fog_cell.y) * columns];
        const auto edge = [&](int column) {
            return above[column] * (fog_cell.y - y % fog_cell.y) + above[column + columns] * (y % fog_cell.y);
        };
        Rgba* pixel = &image.at(0, y);
        for (int column = 0; column + 1 < columns; ++column) {
            const int left = edge(column);
            const int rise = edge(column + 1) - left;
            for (int x = 0; x < fog_cell.x; ++x)
                pixel++->a = static_cast<std::uint8_t>((left * fog_cell.x + rise * x) / (fog_cell.x * fog_cell.y));
        }
    }
    return image;
}

}  // namespace motte
