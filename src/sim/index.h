// Who and what stands where: the spatial indexes behind every question about neighbours.
#pragma once

#include "sim/components.h"

namespace motte {

struct World;

// Square cells of 2^shift tiles.
template <int shift>
constexpr TileRect cells_over(TileRect tiles, int cells_across) {
    const TileRect cells{{tiles.begin.x >> shift, tiles.begin.y >> shift},
                         {((tiles.end.x - 1) >> shift) + 1, ((tiles.end.y - 1) >> shift) + 1}};
    return overlap(cells, {{0, 0}, {cells_across, cells_across}});
}

// A unit in 16 bytes.
struct Neighbour {
    static constexpr std::int32_t absent = -(1 << 29);

    std::int32_t x = absent;  // 16.16, as are y and the radius.
    std::int32_t y = absent;
    std::int32_t next = -1;  // In the same cell.
    std::uint16_t size = 0;
    PlayerId owner = gaia;
    bool walking : 1 = false;
    Gait gait : 3 = Gait::Standing;
    std::uint8_t heading : 4 = 0;

    [[nodiscard]] Vec at() const { return {Fixed{std::int64_t{x} * 65536}, Fixed{std::int64_t{y} * 65536}}; }
    [[nodiscard]] Fixed radius() const { return {std::int64_t{size} << 16}; }
};

// 16.16, in which an offset can be squared without widening.
constexpr std::int64_t coarse(Fixed value) { return value.raw >> 16; }
constexpr std::int64_t coarse_squared(std::int64_t x, std::int64_t y) { return x * x + y * y; }

constexpr std::uint32_t slot_of(Entity entity) { return static_cast<std::uint32_t>(index_of(entity)); }

// A row follows its unit step by step, but moves to another cell only as a tick begins. Each cell lists its rows by
// rising slot, so the index is the same however it came about.
struct UnitIndex {
    static constexpr int district_shift = 2;

    struct Cell {
        std::int32_t first = -1;
        PlayerMask owners = 0;
        std::uint16_t largest = 0;  // Of its rows' sizes.
    };
    struct Listing {
        Entity entity = Entity::None;
        std::int32_t cell = -1;
    };

    int across = 0;  // Tiles.
    int districts_across = 0;
    std::vector<Cell> cells;            // One for each tile.
    std::vector<PlayerMask> districts;  // Whose units are in each.
    std::vector<Neighbour> rows;        // By slot, as are the listings.
    std::vector<Listing> listings;
    std::size_t listed = 0;
    Fixed largest_radius;
};

UnitIndex empty_unit_index(int map_size);

// Brings it into step with every Body.
void index_units(World& world);
// For one that has just appeared or been put elsewhere, so that the next finds its place taken.
void index_unit(World& world, Entity unit);
// For one that is losing its Body.
void unindex_unit(UnitIndex& index, Entity unit);

// Null unless it is a living unit out in the open.
inline const Neighbour* row_of(const UnitIndex& index, Entity unit) {
    const std::uint32_t slot = slot_of(unit);
    return slot < index.listings.size() && index.listings[slot].entity == unit ? &index.rows[slot] : nullptr;
}

// Calls visit(slot, const Neighbour&) for each unit listed on these tiles.
template <class Visit>
void for_each_row_in(const UnitIndex& index, TileRect tiles, const Visit& visit) {
    for_each_tile(overlap(tiles, {{0, 0}, {index.across, index.across}}), [&](Tile tile) {
        for (std::int32_t slot = index.cells[tile.y * index.across + tile.x].first, next = 0; slot >= 0; slot = next) {
            next = index.rows[slot].next;
            visit(slot, index.rows[slot]);
        }
    });
}

// Calls visit(Entity, const Neighbour&) for each unit whose centre is in the square round the point, and a few more.
template <class Visit>
void for_each_unit_near(const UnitIndex& index, Vec centre, Fixed radius, const Visit& visit) {
    constexpr Fixed longest_step = 0.05_fx;
    for_each_row_in(index, tiles_within(centre, radius + longest_step), [&](std::int32_t slot, const Neighbour& row) {
        if (row.x != Neighbour::absent) visit(index.listings[slot].entity, row);
    });
}

// Calls visit(Entity) for these owners' units whose edges are within `reach` of the point, the near ones mostly first.
// The visit may lessen the reach, which spares the rest of the search.
template <class Visit>
void for_each_unit_of(const UnitIndex& index, PlayerMask owners, Vec centre, const Fixed& reach, const Visit& visit) {
    constexpr int shift = UnitIndex::district_shift;
    const auto box = [&] { return tiles_within(centre, reach + index.largest_radius + 0.05_fx); };
    TileRect area = overlap(box(), {{0, 0}, {index.across, index.across}});
    const auto search_tile = [&](Tile tile) {
        const UnitIndex::Cell cell = index.cells[tile.y * index.across + tile.x];
        if ((cell.owners & owners) == 0) return;
        for (std::int32_t slot = cell.first; slot >= 0; slot = index.rows[slot].next) {
            const Neighbour& row = index.rows[slot];
            const std::int64_t farthest = coarse(reach) + row.size + 2;
            if ((owners & mask_of(row.owner)) == 0 ||
                coarse_squared(row.x - coarse(centre.x), row.y - coarse(centre.y)) > farthest * farthest)
                continue;
            visit(index.listings[slot].entity);
            area = overlap(area, box());
        }
    };
    const auto search_district = [&](Tile district) {
        if ((index.districts[district.y * index.districts_across + district.x] & owners) == 0) return;
        const Tile corner{district.x << shift, district.y << shift};
        for_each_tile(overlap(area, {corner, corner + Tile{1 << shift, 1 << shift}}), search_tile);
    };
    const Tile home{floor_int(centre.x) >> shift, floor_int(centre.y) >> shift};
    search_district(home);
    for_each_tile(cells_over<shift>(area, index.districts_across), [&](Tile district) {
        if (district != home) search_district(district);
    });
}

// Of these owners' units, the one whose edge is nearest to the point, if that is within `reach`.
Entity nearest_unit_of(const UnitIndex& index, PlayerMask owners, Vec centre, Fixed reach);

// Those who may have a unit within the radius.
PlayerMask owners_near(const UnitIndex& index, Vec centre, Fixed radius);

// Changes only when a fixture comes or goes. A fixture is in every cell that it touches.
struct FixtureIndex {
    static constexpr int cell_shift = 2;

    struct Entry {
        Entity entity = Entity::None;
        TileRect tiles;
        PlayerId owner = gaia;
    };

    int across = 0;
    std::vector<std::vector<Entry>> cells;  // Each by rising id, so that a rebuilt index is the same.
    std::vector<PlayerMask> owners;         // Of each cell's fixtures.
};

void add_to_index(FixtureIndex& index, const FixtureIndex::Entry& entry);
void remove_from_index(FixtureIndex& index, Entity entity, TileRect tiles);

// Calls visit(const FixtureIndex::Entry&) once for each of these owners' fixtures that touches the area.
template <class Visit>
void for_each_fixture_of(const FixtureIndex& index, PlayerMask owners, TileRect area, const Visit& visit) {
    constexpr int shift = FixtureIndex::cell_shift;
    for_each_tile(cells_over<shift>(area, index.across), [&](Tile cell) {
        if ((index.owners[cell.y * index.across + cell.x] & owners) == 0) return;
        for (const FixtureIndex::Entry& entry : index.cells[cell.y * index.across + cell.x]) {
            if ((owners & mask_of(entry.owner)) == 0) continue;
            const TileRect shared = overlap(entry.tiles, area);
            if (!is_empty(shared) && Tile{shared.begin.x >> shift, shared.begin.y >> shift} == cell) visit(entry);
        }
    });
}

// The same for anyone's.
template <class Visit>
void for_each_fixture_in(const FixtureIndex& index, TileRect area, const Visit& visit) {
    for_each_fixture_of(index, static_cast<PlayerMask>(~0U), area, visit);
}

}  // namespace motte
