#include "render/fog.h"

#include "render/noise.h"

namespace motte {
namespace {

constexpr int fade_ticks = 20;
constexpr Point fog_cell{half_tile_width, half_tile_height};
constexpr int clear_level = 12;  // A corner is from 0, black, to this. Explored ground is half way.
constexpr int longest_run = 8;   // Of like cells, that one mask covers.

TileRect fog_tiles(const Map& map, Rect flat) {
    // Off the map the nearest tile counts, so that trees which overhang its edge are fogged like their roots.
    const TileRect all = grown(tiles_around(flat), 2);
    const auto kept = [&](Tile tile, int from) {
        return Tile{std::clamp(tile.x, from, map.size - 1 + from), std::clamp(tile.y, from, map.size - 1 + from)};
    };
    return {kept(all.begin, 0), kept(all.end, 1)};
}

// Gives whether any of them is less than clear.
bool follow_tiles(Fog& fog, const World& world, TileRect area) {
    constexpr std::array truths{0, 128, 255};  // By Visibility.
    const int step = std::clamp(world.tick - fog.tick, 1, fade_ticks) * 255 / fade_ticks;
    bool any = false;
    for_each_tile(area, [&](Tile tile) {
        const int truth = truths[index_of(visibility_at(world, fog.viewer, tile))];
        std::uint8_t& shown = fog.tiles[index_of(world.map, tile)];
        shown = static_cast<std::uint8_t>(contains(fog.followed, tile) ? std::clamp(truth, shown - step, shown + step)
                                                                       : truth);
        any |= shown < 255;
    });
    fog.followed = area;
    fog.tick = world.tick;
    return any;
}

// A quadratic B-spline, which rounds off the tiles' corners.
std::array<float, 3> spline_weights(float fraction) {
    const float before = (1 - fraction) * (1 - fraction) / 2;
    const float after = fraction * fraction / 2;
    return {before, 1 - before - after, after};
}

std::uint8_t level_at(const Fog& fog, const Map& map, MapPoint place) {
    const Tile middle{rounded_down(place.x), rounded_down(place.y)};
    // Most places are far from any edge.
    if (contains(grown(bounds_of(map), -1), middle)) {
        const std::uint8_t* centre = &fog.tiles[index_of(map, middle)];
        int unlike = 0;
        for (const std::uint8_t* row : {centre - map.size, centre, centre + map.size})
            unlike |= (row[-1] ^ *centre) | (row[0] ^ *centre) | (row[1] ^ *centre);
        if (unlike == 0) return static_cast<std::uint8_t>((*centre * clear_level + 127) / 255);
    }
    const std::array across = spline_weights(place.x - static_cast<float>(middle.x));
    const std::array down = spline_weights(place.y - static_cast<float>(middle.y));
    float sum = 0;
    for_each_tile({{0, 0}, {3, 3}}, [&](Tile step) {
        const Tile tile{std::clamp(middle.x + step.x - 1, 0, map.size - 1),
                        std::clamp(middle.y + step.y - 1, 0, map.size - 1)};
        sum += across[step.x] * down[step.y] * static_cast<float>(fog.tiles[index_of(map, tile)]);
    });
    return static_cast<std::uint8_t>(rounded_down(sum * clear_level / 255 + 0.5F));
}

int corner_level(const Fog& fog, Tile corner) {
    const Tile offset = corner - fog.cells.begin;
    return fog.corners[offset.y * (fog.cells.end.x - fog.cells.begin.x + 1) + offset.x];
}

// Top left, top right, bottom left and bottom right, in four bits each from the lowest.
unsigned corners_of_cell(const Fog& fog, Tile cell) {
    return corner_level(fog, cell) | corner_level(fog, cell + Tile{1, 0}) << 4 |
           corner_level(fog, cell + Tile{0, 1}) << 8 | corner_level(fog, cell + Tile{1, 1}) << 12;
}

constexpr unsigned all_at(int level) { return level * 0x1111; }

// The checkerboard is an ordered dither, which at a half blacks out every other pixel.
Image fog_mask(unsigned corners, int cells, FogStyle style) {
    constexpr std::array<int, 16> dither{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    const auto corner = [corners](int which) { return static_cast<float>(corners >> 4 * which & 15) / clear_level; };
    Image image{cells * fog_cell.x, fog_cell.y};
    for (int y = 0; y < image.height; ++y) {
        const float down = (static_cast<float>(y) + 0.5F) / fog_cell.y;
        for (int x = 0; x < image.width; ++x) {
            const float sight = between(between(corner(0), corner(2), down), between(corner(1), corner(3), down),
                                        (static_cast<float>(x) + 0.5F) / static_cast<float>(image.width));
            if (style == FogStyle::Soft) {
                const float light = 0.56F * eased(0.02F, 0.48F, sight) + 0.44F * eased(0.52F, 0.96F, sight);
                image.at(x, y).a = static_cast<std::uint8_t>(255.5F - 255 * light);
            } else {
                const float light = 8 * (eased(0.14F, 0.38F, sight) + eased(0.62F, 0.86F, sight));
                image.at(x, y).a = static_cast<float>(dither[y % 4 * 4 + x % 4]) + 0.5F > light ? 255 : 0;
            }
        }
    }
    return image;
}

}  // namespace

void follow_sight(Fog& fog, const World& world, const Landform& landform, PlayerId viewer, Rect plane) {
    if (fog.tiles.size() != tile_count(world.map) || fog.viewer != viewer || world.tick < fog.tick)
        fog = {.tiles = std::vector<std::uint8_t>(tile_count(world.map)), .viewer = viewer};
    fog.cells = cells_covering(plane, fog_cell);
    fog.corners.clear();
    Rect flat = grown(plane, fog_cell.x);
    flat.height += static_cast<int>(landform.tallest);
    if (!follow_tiles(fog, world, fog_tiles(world.map, flat))) return;
    for_each_tile({fog.cells.begin, fog.cells.end + Tile{1, 1}}, [&](Tile corner) {
        const PlanePoint point = plane_point({corner.x * fog_cell.x, corner.y * fog_cell.y});
        fog.corners.push_back(level_at(fog, world.map, map_point_at(flattened(landform, point))));
    });
}

bool is_hidden(const Fog& fog, Rect plane) {
    if (fog.corners.empty()) return false;
    bool hidden = true;
    for_each_tile(overlap(cells_covering(plane, fog_cell), fog.cells),
                  [&](Tile cell) { hidden = hidden && corners_of_cell(fog, cell) == all_at(0); });
    return hidden;
}

void draw_fog(Canvas& canvas, const Fog& fog, FogStyle style, Point shift) {
    if (fog.corners.empty()) return;
    for (Tile cell = fog.cells.begin; cell.y < fog.cells.end.y; cell = {fog.cells.begin.x, cell.y + 1}) {
        while (cell.x < fog.cells.end.x) {
            const unsigned corners = corners_of_cell(fog, cell);
            const int most = corners == all_at(corners & 15) ? longest_run : 1;
            int run = 1;
            while (run < most && cell.x + run < fog.cells.end.x && corners_of_cell(fog, cell + Tile{run, 0}) == corners)
                ++run;
            const Point at = Point{cell.x * fog_cell.x, cell.y * fog_cell.y} + shift;
            const Rect covered{0, 0, run * fog_cell.x, fog_cell.y};
            cell.x += run;
            if (corners == all_at(0)) {
                fill_rect(canvas, moved(covered, at), black);
            } else if (corners != all_at(clear_level)) {
                const Stamp& mask = motif_stamp(canvas, Motif::Fog, corners << 1 | index_of(style),
                                                [&] { return fog_mask(corners, most, style); });
                draw_part_of_stamp(canvas, mask, at, covered);
            }
        }
    }
}

}  // namespace motte
