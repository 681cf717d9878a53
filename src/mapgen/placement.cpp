#include "mapgen/placement.h"

#include <algorithm>

#include "mapgen/streams.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

// What is wrong with a place for a group, from the least to the worst. The original takes any place that fits; here
// a worse one is used only when no better is left, which changes where things go but never how many.
enum class Drawback : std::uint8_t { None, LongWayRound, ClosesAGap, OutOfReach, Cramped };
constexpr std::size_t drawback_count = 5;

// So many groups may be laid out and taken up again, before the next will do as it is.
constexpr int most_second_thoughts = 400;
constexpr int longest_detour = 6;  // In steps.

enum class Trees : std::uint8_t { InTheWay, GiveWay };

// Whole tiles, with their centre in `tile`: at its corner for an even size.
TileRect footprint_at(const ObjectSearch& search, Tile tile) {
    return tiles_under(centre_of(tile) - Vec{0.25_fx, 0.25_fx}, search.unit.footprint);
}

bool is_by_beach(const Map& map, Tile tile) {
    return std::ranges::any_of(side_steps, [&](Tile step) {
        if (!contains(map, tile + step)) return false;
        const TerrainId terrain = terrain_at(map, tile + step);
        return terrain == beach_terrain || terrain == icy_beach_terrain;
    });
}

bool has_room(const MapGround& ground, const ObjectSearch& search, Tile at, Trees trees) {
    const TileRect footprint = footprint_at(search, at);
    if (overlap(footprint, bounds_of(ground.map)) != footprint) return false;
    return !any_tile(footprint, [&](Tile tile) {
        const MapGround::Cell& cell = cell_at(ground, tile);
        return cell.taken || !admits(search.terrains, terrain_at(ground.map, tile)) ||
               (trees == Trees::InTheWay && (cell.wooded || cell.enclosed));
    });
}

bool is_too_steep(const Map& map, const ObjectSearch& search, Tile at) {
    const HillMode mode = search.unit.hill_mode;
    if (search.unit.kind != UnitKind::Building || mode == HillMode::AnySlope) return false;
    return height_range(map, footprint_at(search, at)) > (mode == HillMode::Flat ? 0 : 1);
}

// A script that names a terrain means it, even a forest.
bool suits(const MapGround& ground, const ObjectSearch& search, Tile tile) {
    const std::optional<TerrainId> named = search.request.terrain;
    if (named && cell_at(ground, tile).scripted != *named) return false;
    if (search.unit.unit_class == UnitClass::ShoreFish && !is_by_beach(ground.map, tile)) return false;
    return has_room(ground, search, tile, named && cell_at(ground, tile).wooded ? Trees::GiveWay : Trees::InTheWay) &&
           !is_too_steep(ground.map, search, tile);
}

// The original tests only eight points.
bool is_clear_of_shores(const Map& map, const ObjectSearch& search, Tile tile) {
    const int straight = search.request.shore_distance;
    const int slanted = straight * 7 / 10;
    const auto is_clear = [&](Tile at) { return !contains(map, at) || admits(search.terrains, terrain_at(map, at)); };
    return std::ranges::all_of(side_steps, [&](Tile step) {
        return is_clear(tile + Tile{step.x * straight, step.y * straight}) &&
               is_clear(tile + Tile{(step.x - step.y) * slanted, (step.x + step.y) * slanted});
    });
}

bool is_clear_of_origins(const ObjectSearch& search, Tile tile) {
    return std::ranges::none_of(search.lands, [&](const Land& land) {
        return (land.player != gaia || search.land != nullptr) &&
               square_distance(tile, land.origin) < search.request.min_distance;
    });
}

bool may_centre_group(const MapGround& ground, const ObjectSearch& search, Tile tile) {
    return !cell_at(ground, tile).reserved && suits(ground, search, tile) && is_clear_of_origins(search, tile) &&
           is_clear_of_shores(ground.map, search, tile);
}

// A land's objects keep to the ground that they could reach from its origin, unless they cannot be there, like ships.
std::vector<Tile> possible_centres(MapGround& ground, const ObjectSearch& search) {
    const Map& map = ground.map;
    if (search.land == nullptr) return tiles_where(bounds_of(map), [](Tile) { return true; });
    const std::vector<int>& regions = regions_over(ground, search.terrains);
    const int home = regions[index_of(map, search.land->origin)];
    return tiles_where(square_around(map, search.land->origin, search.request.max_distance.value_or(map.size)),
                       [&](Tile tile) { return home == 0 || regions[index_of(map, tile)] == home; });
}

bool is_obstacle(const UnitRules& unit) { return unit.obstructs && unit.speed == 0_fx; }

void set_taken(MapGround& ground, const ObjectSearch& search, Tile at, bool taken) {
    for_each_tile(footprint_at(search, at), [&](Tile tile) {
        cell_at(ground, tile).taken = taken;
        cell_at(ground, tile).blocked = taken && is_obstacle(search.unit);
    });
}

// None for a request that belongs to no land.
std::optional<Walks> walks_from_origin(const MapGround& ground, const ObjectSearch& search) {
    if (search.land == nullptr) return std::nullopt;
    const int reach = search.request.max_distance.value_or(ground.map.size) + longest_detour;
    const TileRect area = square_around(ground.map, search.land->origin, reach);
    spend(search.effort, area_of(area));
    return walks_within(ground, search.land->origin, area);
}

Drawback drawback_of_walk(const ObjectSearch& search, const std::optional<Walks>& walks, Tile tile) {
    if (!walks) return Drawback::None;
    const std::optional<int> steps = steps_to(*walks, tile);
    if (!steps) return Drawback::OutOfReach;
    const Tile offset = tile - search.land->origin;
    const bool is_detour = *steps > std::abs(offset.x) + std::abs(offset.y) + longest_detour;
    return is_detour && search.request.max_distance ? Drawback::LongWayRound : Drawback::None;
}

Drawback drawback_of_group(MapGround& ground, const ObjectSearch& search, const std::vector<Tile>& members, int size) {
    if (std::ssize(members) < size) return Drawback::Cramped;
    if (members.empty() || !is_obstacle(search.unit) ||
        !admits(ground.walkable, terrain_at(ground.map, members.front())))
        return Drawback::None;
    std::vector<Tile> tiles;
    for (const Tile member : members)
        for_each_tile(footprint_at(search, member), [&](Tile tile) { tiles.push_back(tile); });
    constexpr std::size_t steps_a_look = 16;
    spend(search.effort, steps_a_look + tiles.size());
    return pinches_ground(ground, tiles) ? Drawback::ClosesAGap : Drawback::None;
}

// A tight group grows from tile to neighbouring tile; a loose one takes any within its radius.
std::vector<Tile> take_group(MapGround& ground, const ObjectSearch& search, const std::optional<Walks>& walks,
                             Tile centre, int size, Random& random) {
    const bool tight = search.request.grouping == ObjectRequest::Grouping::Tight;
    const TileRect area = square_around(ground.map, centre, search.request.group_radius);
    std::vector<Tile> open = tight || size == 1 ? std::vector{centre} : tiles_where(area, [](Tile) { return true; });
    const bool must_be_reached = walks && steps_to(*walks, centre);
    std::vector<Tile> members;
    spend(search.effort, open.size() + search.lands.size());
    while (std::ssize(members) < size && !open.empty()) {
        const Tile tile = draw_one(random, open);
        if (!suits(ground, search, tile) || (must_be_reached && !steps_to(*walks, tile))) continue;
        set_taken(ground, search, tile, true);
        members.push_back(tile);
        if (!tight) continue;
        spend(search.effort, side_steps.size());
        for (const Tile step : side_steps)
            if (contains(area, tile + step)) open.push_back(tile + step);
    }
    return members;
}

int draw_group_size(const ObjectSearch& search, Random& random) {
    const int variance = search.request.group_variance;
    if (variance == 0 || search.request.grouping == ObjectRequest::Grouping::None) return search.group_size;
    return std::max(1, random_between(random, search.group_size - variance, search.group_size + variance - 1));
}

void keep_gaps(MapGround& ground, const ObjectRequest& request, Tile centre, std::vector<bool>& near_own_group) {
    const Map& map = ground.map;
    for_each_tile(square_around(map, centre, request.own_gap),
                  [&](Tile tile) { near_own_group[index_of(map, tile)] = true; });
    for_each_tile(square_around(map, centre, request.lasting_gap),
                  [&](Tile tile) { cell_at(ground, tile).reserved = true; });
}

}  // namespace

ObjectPlaces place_groups(MapGround& ground, const ObjectSearch& search, Random& random) {
    std::array<std::vector<Tile>, drawback_count> centres{possible_centres(ground, search)};
    spend(search.effort, centres.front().size() * (1 + search.lands.size() / 16));
    const std::optional<Walks> walks = walks_from_origin(ground, search);
    std::vector<bool> near_own_group(tile_count(ground.map));
    ObjectPlaces places;
    int groups_left = search.groups;
    int second_thoughts = 0;
    for (std::size_t tolerated = 0; tolerated < drawback_count; ++tolerated) {
        const auto is_put_off = [&](Tile centre, Drawback drawback) {
            if (index_of(drawback) > tolerated) centres[index_of(drawback)].push_back(centre);
            return index_of(drawback) > tolerated;
        };
        while (groups_left > 0 && !centres[tolerated].empty()) {
            const Tile centre = draw_one(random, centres[tolerated]);
            if (near_own_group[index_of(ground.map, centre)] || !may_centre_group(ground, search, centre)) continue;
            if (is_put_off(centre, drawback_of_walk(search, walks, centre))) continue;
            const int size = draw_group_size(search, random);
            const std::vector<Tile> members = take_group(ground, search, walks, centre, size, random);
            if (second_thoughts < most_second_thoughts &&
                is_put_off(centre, drawback_of_group(ground, search, members, size))) {
                for (const Tile member : members) set_taken(ground, search, member, false);
                ++second_thoughts;
                continue;
            }
            for (const Tile member : members) places.centres.push_back(centre_of(footprint_at(search, member)));
            places.missing = std::min(places.missing + size - static_cast<int>(members.size()), most_map_count);
            keep_gaps(ground, search.request, centre, near_own_group);
            --groups_left;
        }
    }
    const std::int64_t missing = places.missing + std::int64_t{groups_left} * search.group_size;
    places.missing = static_cast<int>(std::min<std::int64_t>(missing, most_map_count));
    return places;
}

ObjectPlaces place_at_origin(MapGround& ground, const ObjectSearch& search) {
    const Tile origin = search.land->origin;
    const auto fits = [&](Tile tile) { return has_room(ground, search, tile, Trees::GiveWay); };
    const std::vector<Tile> tiles = fits(origin) ? std::vector{origin} : tiles_where(bounds_of(ground.map), fits);
    spend(search.effort, fits(origin) ? 1 : tile_count(ground.map));
    if (tiles.empty()) return {.missing = 1};
    const Tile nearest =
        *std::ranges::min_element(tiles, {}, [&](Tile tile) { return distance_squared(tile, origin); });
    set_taken(ground, search, nearest, true);
    return {.centres = {centre_of(footprint_at(search, nearest))}};
}

}  // namespace motte
