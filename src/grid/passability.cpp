// Regions are joined through tile edges, never corners. Opening a tile can only merge regions, which is a change to a
// small table. Closing tiles can split one only if the open tiles round them fall into several runs; then a flood
// starts from each run, and they go on in step until all but one have met another or run dry.
#include "grid/passability.h"

#include <bit>
#include <span>

namespace motte {
namespace {

static_assert(max_map_size <= BitLines::largest_size);

constexpr std::array<Tile, 4> edge_neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

bool is_walkable(const Layer& layer, const Passability& passability, const Map& map, std::size_t index) {
    return passability.obstacles[index] == 0 && (passability.gates[index] & ~layer.friends) == 0 &&
           (layer.terrains >> (map.terrain[index] & 63) & 1) != 0;
}

Region& label_at(Layer& layer, Tile tile) {
    return layer.labels[static_cast<std::size_t>(tile.y) * layer.size + tile.x];
}

Region root_of(std::vector<Region>& parents, Region label) {
    while (parents[label] != label) label = parents[label] = parents[parents[label]];
    return label;
}

Region new_region(Layer& layer) { return layer.merged.emplace_back(static_cast<Region>(layer.merged.size())); }

// Sets a bit for each square of four that are all set.
void find_squares(const BitLines& tiles, BitLines& squares, int first_line, int end_line, int size) {
    for (int line = first_line; line < end_line; ++line)
        for (int along = 0; along < size; along += 64)
            squares.words[((line + 1) << BitLines::stride_shift) + along / 64 + 1] =
                bits_from(tiles, line, along) & bits_from(tiles, line, along + 1) & bits_from(tiles, line + 1, along) &
                bits_from(tiles, line + 1, along + 1);
}

void note_change(Layer& layer, TileRect rect) {
    const TileRect squares{{std::max(0, rect.begin.x - 1), std::max(0, rect.begin.y - 1)}, rect.end};
    find_squares(layer.narrow.open.rows, layer.wide.open.rows, squares.begin.y, squares.end.y, layer.size);
    find_squares(layer.narrow.open.columns, layer.wide.open.columns, squares.begin.x, squares.end.x, layer.size);
    forget_jumps(layer.narrow, rect);
    forget_jumps(layer.wide, squares);
}

void relabel_layer(Layer& layer, const Passability& passability, const Map& map) {
    layer.size = map.size;
    layer.labels.assign(tile_count(map), no_region);
    layer.merged.assign(1, no_region);
    layer.narrow = layer.wide = {map.size, clear_grid(map.size)};
    for_each_tile(bounds_of(map), [&](Tile tile) {
        const std::size_t index = index_of(map, tile);
        if (!is_walkable(layer, passability, map, index)) return;
        const Region left = tile.x > 0 ? layer.labels[index - 1] : no_region;
        const Region above = tile.y > 0 ? layer.labels[index - map.size] : no_region;
        if (left != no_region && above != no_region && left != above)
            layer.merged[root_of(layer.merged, left)] = root_of(layer.merged, above);
        const Region joined = above != no_region ? above : left;
        layer.labels[index] = joined != no_region ? joined : new_region(layer);
        set_bit(layer.narrow.open, tile, true);
    });
    for (Region& region : layer.merged) region = root_of(layer.merged, region);
    note_change(layer, bounds_of(map));
}

void open_tile(Layer& layer, Tile tile) {
    Region joined = no_region;
    for (const Tile offset : edge_neighbours) {
        const Region beside = region_at(layer, tile + offset);
        if (joined == no_region) joined = beside;
        if (beside != no_region && beside != joined) std::ranges::replace(layer.merged, beside, joined);
    }
    label_at(layer, tile) = joined != no_region ? joined : new_region(layer);
    set_bit(layer.narrow.open, tile, true);
}

// Gives new regions to whichever of the seeds are no longer joined to the rest. They were all in one.
void part_if_cut(Layer& layer, std::span<const Tile> seeds) {
    struct Flood {
        std::vector<Tile> tiles;
        std::size_t done = 0;
    };

    const Region whole = region_at(layer, seeds.front());
    const auto first = static_cast<Region>(layer.merged.size());
    std::vector<Flood> floods;
    for (const Tile seed : seeds) {
        floods.push_back({{seed}});
        label_at(layer, seed) = new_region(layer);
    }
    const std::span<Region> regions = std::span{layer.merged}.subspan(first);
    for (;;) {
        Region still_going = no_region;
        bool are_several = false;
        for (std::size_t number = 0; number < floods.size(); ++number) {
            if (floods[number].done == floods[number].tiles.size()) continue;
            are_several = are_several || (still_going != no_region && still_going != regions[number]);
            still_going = regions[number];
        }
        if (!are_several) return static_cast<void>(std::ranges::replace(regions, still_going, whole));

        for (std::size_t number = 0; number < floods.size(); ++number) {
            Flood& flood = floods[number];
            if (flood.done == flood.tiles.size()) continue;
            const Tile from = flood.tiles[flood.done++];
            for (const Tile offset : edge_neighbours) {
                if (!bit_at(layer.narrow.open, from + offset)) continue;
                Region& label = label_at(layer, from + offset);
                if (label < first) {
                    label = first + static_cast<Region>(number);
                    flood.tiles.push_back(from + offset);
                } else if (layer.merged[label] != regions[number]) {
                    std::ranges::replace(regions, Region{layer.merged[label]}, Region{regions[number]});
                }
            }
        }
    }
}

void close_tile(Layer& layer, Tile tile) {
    label_at(layer, tile) = no_region;
    set_bit(layer.narrow.open, tile, false);
    // An open side begins a run unless the corner joins it to the side before.
    std::array<Tile, 4> seeds;
    std::size_t runs = 0;
    for (std::size_t side = 0; side < edge_neighbours.size(); ++side) {
        const Tile beside = tile + edge_neighbours[side];
        const Tile before = edge_neighbours[(side + 3) % 4];
        if (is_open(layer, beside) && !(is_open(layer, tile + before) && is_open(layer, beside + before)))
            seeds[runs++] = beside;
    }
    if (runs > 1) part_if_cut(layer, std::span{seeds}.first(runs));
}

// The first tile of the region in a row, going one way from `from` as far as `limit`. Each run of open tiles is passed
// over whole, since it lies in one region.
std::optional<int> first_in_row(const Layer& layer, Region region, int y, int from, int limit, int way) {
    const auto length_of_run = [&](int x, bool is_set) {
        const std::uint64_t bits =
            bits_from(layer.narrow.open.rows, y, way > 0 ? x : x - 63) ^ (is_set ? 0 : ~std::uint64_t{0});
        return way > 0 ? std::countr_one(bits) : std::countl_one(bits);
    };
    for (int x = from; (limit - x) * way >= 0;) {
        const Region found = region_at(layer, {x, y});
        if (found != no_region && (region == no_region || found == region)) return x;
        x += way * length_of_run(x, found != no_region);
    }
    return std::nullopt;
}

}  // namespace

void relabel(Passability& passability, const Map& map) {
    passability.obstacles.resize(tile_count(map));
    passability.gates.resize(tile_count(map));
    for (Layer& layer : passability.layers) relabel_layer(layer, passability, map);
}

void refresh_tiles(Passability& passability, const Map& map, TileRect rect) {
    rect = overlap(rect, bounds_of(map));
    for (Layer& layer : passability.layers) {
        if (layer.labels.empty()) continue;
        bool has_changed = false;
        for_each_tile(rect, [&](Tile tile) {
            const bool opens = is_walkable(layer, passability, map, index_of(map, tile));
            if (opens == is_open(layer, tile)) return;
            (opens ? open_tile : close_tile)(layer, tile);
            has_changed = true;
        });
        if (has_changed) note_change(layer, rect);
    }
}

void add_obstacle(Passability& passability, const Map& map, TileRect rect) {
    for_each_tile(overlap(rect, bounds_of(map)), [&](Tile tile) { ++passability.obstacles[index_of(map, tile)]; });
    refresh_tiles(passability, map, rect);
}

void remove_obstacle(Passability& passability, const Map& map, TileRect rect) {
    for_each_tile(overlap(rect, bounds_of(map)), [&](Tile tile) { --passability.obstacles[index_of(map, tile)]; });
    refresh_tiles(passability, map, rect);
}

std::optional<Tile> nearest_tile_in(const Layer& layer, Region region, Vec point, int farthest) {
    const Tile centre = tile_of(point);
    const TileRect area = overlap(grown(rect_of(centre), farthest), {{0, 0}, {layer.size, layer.size}});
    if (is_empty(area)) return std::nullopt;
    std::optional<Tile> best;
    Fixed best_distance;
    const auto search_row = [&](int y) {
        if (y < area.begin.y || y >= area.end.y) return;
        const int from = std::clamp(centre.x, area.begin.x, area.end.x - 1);
        for (const int way : {1, -1}) {
            const std::optional<int> x =
                first_in_row(layer, region, y, from, way > 0 ? area.end.x - 1 : area.begin.x, way);
            if (!x) continue;
            const Fixed squared = length_squared(centre_of(Tile{*x, y}) - point);
            if (best && squared >= best_distance) continue;
            best = Tile{*x, y};
            best_distance = squared;
        }
    };
    search_row(centre.y);
    for (int away = 1; away <= std::max(centre.y - area.begin.y, area.end.y - centre.y); ++away) {
        if (best && fixed(away * (away - 1)) >= best_distance) break;
        search_row(centre.y - away);
        search_row(centre.y + away);
    }
    return best;
}

bool is_all_open(const Layer& layer, TileRect tiles) {
    if (tiles.begin.x < 0 || tiles.begin.y < 0 || tiles.end.x > layer.size || tiles.end.y > layer.size) return false;
    for (int y = tiles.begin.y; y < tiles.end.y; ++y)
        if (!all_are_set(layer.narrow.open.rows, y, tiles.begin.x, tiles.end.x - 1)) return false;
    return true;
}

bool fits(const Layer& layer, Vec centre, Fixed radius) { return is_all_open(layer, tiles_within(centre, radius)); }

bool can_walk_straight(const Layer& layer, Vec from, Vec to, Fixed radius) {
    const Fixed far_edge = fixed(layer.size) - radius;
    if (std::min({from.x, from.y, to.x, to.y}) < radius || std::max({from.x, from.y, to.x, to.y}) >= far_edge)
        return false;
    // It crosses few lines and runs far along each: rows if it is nearer level, and otherwise columns.
    const bool is_steep = abs(to.y - from.y) > abs(to.x - from.x);
    const BitLines& lines = is_steep ? layer.narrow.open.columns : layer.narrow.open.rows;
    if (is_steep) {
        std::swap(from.x, from.y);
        std::swap(to.x, to.y);
    }
    if (from.y > to.y) std::swap(from, to);
    const Fixed least_x = std::min(from.x, to.x);
    const Fixed most_x = std::max(from.x, to.x);
    const std::int64_t rise = (to.y - from.y).raw >> 16;
    const bool is_level = rise < 64;
    const Fixed slope = is_level ? Fixed{} : Fixed{(to.x - from.x).raw * 65536 / rise};
    const int first_line = floor_int(from.y - radius);
    // Where the centre is when the body enters a line, and when it leaves.
    const Fixed enters = from.x + slope * (fixed(first_line) - radius - from.y);
    const Fixed leaves = enters + slope * (1_fx + radius * 2);
    Fixed low = is_level ? least_x : std::min(enters, leaves);
    Fixed high = is_level ? most_x : std::max(enters, leaves);
    for (int line = first_line; line <= floor_int(to.y + radius); ++line, low += slope, high += slope)
        if (!all_are_set(lines, line, floor_int(std::clamp(low, least_x, most_x) - radius),
                         floor_int(std::clamp(high, least_x, most_x) + radius)))
            return false;
    return true;
}

}  // namespace motte
