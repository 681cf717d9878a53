// A map painted in strokes: a shape, a ragged edge, and what to lay inside it. The same text always gives the same map.
#include <algorithm>

#include "content/concepts.h"
#include "content/scenario/figures.h"
#include "content/scenario/sections.h"
#include "core/random.h"

namespace motte {
namespace {

// The original's ids.
constexpr std::array<std::uint8_t, 4> open_waters{1, 15, 22, 23};
constexpr std::array<std::uint8_t, 3> crossings{4, 26, 28};  // Shallows, ice and bridges.

// In tiles: how long a bulge in an edge is, and how wide a patch of partial cover.
constexpr int edge_wavelength = 5;
constexpr int patch_wavelength = 4;

struct PaintStroke {
    std::vector<Vec> points;  // With none, the whole map. One is a disc's centre.
    bool is_closed = false;
    Fixed reach;  // From the line through the points.
    Fixed rough;
    int cover = 100;  // Percent.
    std::vector<std::int32_t> over;
    std::int32_t terrain = -1;
    std::int32_t height = -1;
    std::vector<std::int32_t> scatter;
    std::uint64_t seed = 0;
};

Fixed coordinate_in(const Toml& value) { return as_number(value, -2000, 2000); }

void read_shape(Entries& entries, PaintStroke& stroke) {
    const auto add_points = [&](const Toml& list) {
        for (const Toml& point : as_list(list))
            stroke.points.push_back(
                {coordinate_in(list_of(point, 2, "a list of [x, y]")[0]), coordinate_in(point.items[1])});
        if (list.items.empty()) reject(list, "a shape needs a point at least");
    };
    const Toml* disc = entries.take("disc");
    const Toml* box = entries.take("box");
    const Toml* path = entries.take("path");
    const Toml* polygon = entries.take("polygon");
    const Toml* width = entries.take("width");
    if (disc != nullptr) {
        const auto items = list_of(*disc, 3, "[x, y, radius]");
        stroke.points = {{coordinate_in(items[0]), coordinate_in(items[1])}};
        stroke.reach = coordinate_in(items[2]);
    } else if (box != nullptr) {
        const auto items = list_of(*box, 4, "[least x, least y, greatest x, greatest y]");
        const Vec least{coordinate_in(items[0]), coordinate_in(items[1])};
        const Vec most{coordinate_in(items[2]), coordinate_in(items[3])};
        stroke.points = {least, {most.x, least.y}, most, {least.x, most.y}};
        stroke.reach = 0.5_fx;
    } else if (path != nullptr || polygon != nullptr) {
        add_points(path != nullptr ? *path : *polygon);
        stroke.reach = (width != nullptr ? coordinate_in(*width) : 1_fx) / 2;
    }
    stroke.is_closed = disc == nullptr && (box != nullptr || path == nullptr);
}

std::vector<PaintStroke> read_strokes(const Toml& list, const ScenarioWords& words) {
    std::vector<PaintStroke> strokes;
    for (const Toml& table : as_list(list)) {
        PaintStroke& stroke = strokes.emplace_back();
        Entries entries{words, &table};
        read_shape(entries, stroke);
        if (const Toml* rough = entries.take("rough")) stroke.rough = as_number(*rough, 0, 100);
        if (const Toml* cover = entries.take("cover")) stroke.cover = as_whole(*cover, 0, 100);
        if (const Toml* height = entries.take("height")) stroke.height = as_whole(*height, 0, 15);
        if (const Toml* terrain = entries.take("terrain"))
            stroke.terrain = static_cast<std::int32_t>(number_in(*terrain, 0, 255, words.terrains));
        entries.numbers("over", stroke.over, words.terrains);
        entries.numbers("scatter", stroke.scatter, words.units);
        entries.finish();
        if (stroke.terrain < 0 && stroke.height < 0 && stroke.scatter.empty())
            reject(table, "a stroke needs a terrain, a height or something to scatter");
        // From what it lays and not its place in the list, so that adding a stroke leaves the others as they were.
        stroke.seed = stroke.terrain + 256 * (stroke.scatter.empty() ? stroke.height + 1 : stroke.scatter.front());
    }
    return strokes;
}

Random luck_at(Tile tile, std::uint64_t seed) {
    return seeded_random(seed, static_cast<std::uint64_t>(tile.y) << 16 | static_cast<std::uint64_t>(tile.x));
}

// From 0 to 1, changing smoothly.
Fixed smooth_noise(Tile tile, int wavelength, std::uint64_t seed) {
    const auto corner = [&](int right, int down) {
        Random random = luck_at({tile.x / wavelength + right, tile.y / wavelength + down}, seed);
        return random_fraction(random);
    };
    const auto blend = [&](Fixed from, Fixed to, int along) {
        const Fixed share = fixed(along % wavelength) / wavelength;
        return from + (to - from) * share * share * (3_fx - share * 2);
    };
    return blend(blend(corner(0, 0), corner(1, 0), tile.x), blend(corner(0, 1), corner(1, 1), tile.x), tile.y);
}

// From the shape's line; negative inside a closed one.
Fixed distance_from(const PaintStroke& stroke, Vec point) {
    const std::vector<Vec>& points = stroke.points;
    Fixed nearest = length_squared(point - points.front());
    bool is_inside = false;
    for (std::size_t end = 1; end < points.size() + (stroke.is_closed ? 1 : 0); ++end) {
        const Vec from = points[end - 1];
        const Vec along = points[end % points.size()] - from;
        if (length_squared(along) < 0.01_fx) continue;
        const Fixed share = std::clamp(dot(point - from, along) / length_squared(along), 0_fx, 1_fx);
        nearest = std::min(nearest, length_squared(point - from - along * share));
        if ((from.y > point.y) != (from.y + along.y > point.y))
            is_inside ^= (cross(along, point - from) > 0_fx) == (along.y > 0_fx);
    }
    return stroke.is_closed && is_inside ? -sqrt(nearest) : sqrt(nearest);
}

template <class Visit>
void for_each_tile_under(const PaintStroke& stroke, Scenario& scenario, const Visit& visit) {
    TileRect box = bounds_of(scenario);
    if (!stroke.points.empty()) {
        const auto [left, right] = std::ranges::minmax(stroke.points, {}, &Vec::x);
        const auto [top, bottom] = std::ranges::minmax(stroke.points, {}, &Vec::y);
        const TileRect span{tile_of({left.x, top.y}), tile_of({right.x, bottom.y})};
        box = overlap(box, grown(span, ceil_int(stroke.reach + stroke.rough) + 2));
    }
    for_each_tile(box, [&](Tile tile) {
        if (!stroke.over.empty() && std::ranges::count(stroke.over, tile_at(scenario, tile).terrain) == 0) return;
        const Fixed bulge = stroke.rough == 0_fx ? 0_fx : smooth_noise(tile, edge_wavelength, stroke.seed) * 2 - 1_fx;
        if (stroke.points.empty() ||
            distance_from(stroke, {fixed(tile.x), fixed(tile.y)}) <= stroke.reach + stroke.rough * bulge)
            visit(tile);
    });
}

template <class Visit>
void for_each_pair_of_neighbours(Scenario& scenario, const Visit& visit) {
    const TileRect map = bounds_of(scenario);
    for_each_tile(map, [&](Tile tile) {
        for_each_tile(overlap(map, grown(rect_of(tile), 1)),
                      [&](Tile other) { visit(tile_at(scenario, tile), tile_at(scenario, other)); });
    });
}

// A stroke gives the top of a hill, and its slopes spread from there: but no higher than the water near by allows.
void ease_slopes(Scenario& scenario) {
    const auto [lowest, highest] = std::ranges::minmax(scenario.tiles, {}, &ScenarioTile::elevation);
    for (int level = lowest.elevation + 1; level < highest.elevation; ++level)
        for_each_pair_of_neighbours(scenario, [](ScenarioTile& tile, ScenarioTile other) {
            if (other.elevation > tile.elevation + 1) tile.elevation = other.elevation - 1;
        });
    for (int level = lowest.elevation; level < highest.elevation; ++level)
        for_each_pair_of_neighbours(scenario, [floor = lowest.elevation](ScenarioTile& tile, ScenarioTile other) {
            tile.elevation = is_dry(other) ? std::min<std::uint8_t>(tile.elevation, other.elevation + 1) : floor;
        });
}

}  // namespace

bool is_open_water(ScenarioTile tile) { return std::ranges::count(open_waters, tile.terrain) > 0; }
bool is_dry(ScenarioTile tile) { return !is_open_water(tile) && std::ranges::count(crossings, tile.terrain) == 0; }

void paint_ground(const Toml& strokes, const ScenarioWords& words, Scenario& scenario) {
    for (const PaintStroke& stroke : read_strokes(strokes, words)) {
        if (stroke.terrain < 0 && stroke.height < 0) continue;
        for_each_tile_under(stroke, scenario, [&](Tile tile) {
            // Smooth noise seldom strays far from a half.
            const Fixed threshold = 0.15_fx + 0.007_fx * stroke.cover;
            if (stroke.cover < 100 && smooth_noise(tile, patch_wavelength, ~stroke.seed) >= threshold) return;
            if (stroke.terrain >= 0) tile_at(scenario, tile).terrain = static_cast<std::uint8_t>(stroke.terrain);
            if (stroke.height >= 0) tile_at(scenario, tile).elevation = static_cast<std::uint8_t>(stroke.height);
        });
    }
    ease_slopes(scenario);
    for_each_pair_of_neighbours(scenario, [](ScenarioTile& tile, ScenarioTile other) {
        if (is_dry(tile) && is_open_water(other)) tile.terrain = beach_terrain;
    });
}

void plant_painted_ground(const Toml& strokes, const ScenarioWords& words, Scenario& scenario) {
    const Rules& rules = words.rules;
    const TileRect map = bounds_of(scenario);
    std::vector<bool> taken(scenario.tiles.size());
    for (const std::vector<ScenarioObject>& owned : scenario.objects)
        for (const ScenarioObject& object : owned)
            for_each_tile(overlap(map, tiles_of_object(rules, object)),
                          [&](Tile tile) { taken[tile.y * scenario.width + tile.x] = true; });
    const auto plant = [&](Tile tile, std::int32_t type) {
        const UnitRules* unit = base_record(rules, static_cast<UnitId>(type));
        if (taken[tile.y * scenario.width + tile.x] || scenario.next_object_id == INT32_MAX) return;
        if (unit != nullptr && unit->restriction < rules.restrictions.size() &&
            !admits(rules.restrictions[unit->restriction], tile_at(scenario, tile).terrain))
            return;
        taken[tile.y * scenario.width + tile.x] = true;
        ScenarioObject object{.id = scenario.next_object_id++, .unit = static_cast<std::uint16_t>(type)};
        set_place(object, centre_of(tile));
        scenario.objects[gaia].push_back(object);
    };
    for (const PaintStroke& stroke : read_strokes(strokes, words)) {
        if (stroke.scatter.empty()) continue;
        for_each_tile_under(stroke, scenario, [&](Tile tile) {
            Random random = luck_at(tile, stroke.seed);
            if (random_chance(random, stroke.cover))
                plant(tile, stroke.scatter[random_below(random, static_cast<int>(stroke.scatter.size()))]);
        });
    }
    for_each_tile(map, [&](Tile tile) {
        const std::uint8_t terrain = tile_at(scenario, tile).terrain;
        if (terrain >= rules.terrains.size()) return;
        Random random = luck_at(tile, terrain);
        for (const TerrainRules::Plant& native : rules.terrains[terrain].plants)
            if (random_below(random, 1000) < native.per_thousand) plant(tile, number_of(native.unit));
    });
}

}  // namespace motte
