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

constexpr TileRect tiles_within(Vec centre, Fixed radius) {
    return {tile_of(centre - Vec{radius, radius}), tile_of(centre + Vec{radius, radius}) + Tile{1, 1}};
}

// A unit as it stood when the tick began, in 16 bytes.
struct Neighbour {
    std::int32_t x = 0;  // 16.16, as are y and the radius.
    std::int32_t y = 0;
    std::int32_t next = -1;  // In the same cell.
    std::uint16_t size = 0;
    PlayerId owner = gaia;
    bool walking = false;

    [[nodiscard]] Vec at() const { return {Fixed{std::int64_t{x} << 16}, Fixed{std::int64_t{y} << 16}}; }
    [[nodiscard]] Fixed radius() const { return {std::int64_t{size} << 16}; }
};

// Rebuilt as each tick begins, at a cost that follows the number of units and not the size of the map.
struct UnitIndex {
    static constexpr int cell_shift = 1;
    static constexpr int district_shift = 3;

    int across = 0;                     // Cells; districts use the same stride.
    std::vector<std::int32_t> first;    // For each cell, a row or -1.
    std::vector<PlayerMask> districts;  // For each district, whose units are in it.
    std::vector<Neighbour> rows;
    std::vector<Entity> entities;  // For each row. It may have died since.
};

void index_units(World& world);
// Adds one that has just appeared, so that the next to appear finds its place taken.
void index_unit(World& world, Entity unit);

// Calls visit(Entity, const Neighbour&) for each unit whose centre is in the square round the point, and a few more.
template <class Visit>
void for_each_unit_near(const UnitIndex& index, Vec centre, Fixed radius, const Visit& visit) {
    for_each_tile(cells_over<UnitIndex::cell_shift>(tiles_within(centre, radius), index.across), [&](Tile cell) {
        for (int row = index.first[cell.y * index.across + cell.x]; row >= 0; row = index.rows[row].next)
            visit(index.entities[row], index.rows[row]);
    });
}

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
};

void add_to_index(FixtureIndex& index, const FixtureIndex::Entry& entry);
void remove_from_index(FixtureIndex& index, Entity entity, TileRect tiles);

// Calls visit(const FixtureIndex::Entry&) once for each fixture that touches the area.
template <class Visit>
void for_each_fixture_in(const FixtureIndex& index, TileRect area, const Visit& visit) {
    constexpr int shift = FixtureIndex::cell_shift;
    for_each_tile(cells_over<shift>(area, index.across), [&](Tile cell) {
        for (const FixtureIndex::Entry& entry : index.cells[cell.y * index.across + cell.x]) {
            const TileRect shared = overlap(entry.tiles, area);
            if (!is_empty(shared) && Tile{shared.begin.x >> shift, shared.begin.y >> shift} == cell) visit(entry);
        }
    });
}

}  // namespace motte
