#include "mapgen/placement.h"

#include <algorithm>

#include "mapgen/streams.h"
#include "mapgen/tiles.h"

namespace motte {
namespace {

// How many centres are passed over because a whole group would not fit there, before part of one will do.
constexpr int most_cramped_centres = 50;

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

// Trees, cliffs or water lie between the two.
bool is_cut_off(const MapGround& ground, Tile from, Tile tile) {
    const int here = cell_at(ground, from).clearing;
    const int there = cell_at(ground, tile).clearing;
    return here != 0 && there != 0 && here != there;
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

void set_taken(MapGround& ground, const ObjectSearch& search, Tile at, bool taken) {
    for_each_tile(footprint_at(search, at), [&](Tile tile) { cell_at(ground, tile).taken = taken; });
}

// A tight group grows from tile to neighbouring tile; a loose one takes any within its radius.
std::vector<Tile> take_group(MapGround& ground, const ObjectSearch& search, Tile centre, int size, Random& random) {
    const bool tight = search.request.grouping == ObjectRequest::Grouping::Tight;
    const TileRect area = square_around(ground.map, centre, search.request.group_radius);
    std::vector<Tile> open = tight || size == 1 ? std::vector{centre} : tiles_where(area, [](Tile) { return true; });
    std::vector<Tile> members;
    spend(search.effort, open.size() + search.lands.size());
    while (std::ssize(members) < size && !open.empty()) {
        const Tile tile = draw_one(random, open);
        if (!suits(ground, search, tile) || is_cut_off(ground, centre, tile)) continue;
        set_taken(ground, search, tile, true);
        members.push_back(tile);
        if (!tight) continue;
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

// Centres that are cramped, or that a land's owner could not walk to, are used only when no others are left.
ObjectPlaces place_groups(MapGround& ground, const ObjectSearch& search, Random& random) {
    std::vector<Tile> centres = possible_centres(ground, search);
    spend(search.effort, centres.size());
    std::vector<bool> near_own_group(tile_count(ground.map));
    ObjectPlaces places;
    int groups_left = search.groups;
    std::vector<Tile> cramped;
    std::vector<Tile> cut_off;
    while (groups_left > 0 && !(centres.empty() && cramped.empty() && cut_off.empty())) {
        const bool is_last_resort = centres.empty();
        std::vector<Tile>& poor = cut_off.empty() ? cramped : cut_off;
        const Tile centre = draw_one(random, is_last_resort ? poor : centres);
        if (near_own_group[index_of(ground.map, centre)] || !may_centre_group(ground, search, centre)) continue;
        if (!is_last_resort && search.land != nullptr && is_cut_off(ground, search.land->origin, centre)) {
            cut_off.push_back(centre);
            continue;
        }
        const int size = draw_group_size(search, random);
        const std::vector<Tile> members = take_group(ground, search, centre, size, random);
        if (std::ssize(members) < size && !is_last_resort && std::ssize(cramped) < most_cramped_centres) {
            for (const Tile member : members) set_taken(ground, search, member, false);
            cramped.push_back(centre);
            continue;
        }
        for (const Tile member : members) places.centres.push_back(centre_of(footprint_at(search, member)));
        places.missing = std::min(places.missing + size - static_cast<int>(members.size()), most_map_count);
        keep_gaps(ground, search.request, centre, near_own_group);
        --groups_left;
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
