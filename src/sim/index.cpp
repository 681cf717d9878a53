#include "sim/index.h"

#include <utility>

#include "sim/caches.h"
#include "sim/pools.h"

namespace motte {
namespace {

template <int shift>
int cell_of(const UnitIndex& index, const Neighbour& row) {
    return (row.y >> (16 + shift)) * index.across + (row.x >> (16 + shift));
}

void add_row(World& world, Entity unit, const Body& body) {
    UnitIndex& index = world.caches->units;
    const Position& position = world.pools->of_Position.get(unit);
    Neighbour row{.x = static_cast<std::int32_t>(position.at.x.raw >> 16),
                  .y = static_cast<std::int32_t>(position.at.y.raw >> 16),
                  .size = static_cast<std::uint16_t>(body.radius.raw >> 16),
                  .owner = body.owner,
                  .walking = position.moved == world.tick};
    row.next = std::exchange(index.first[cell_of<UnitIndex::cell_shift>(index, row)],
                             static_cast<std::int32_t>(index.rows.size()));
    index.districts[cell_of<UnitIndex::district_shift>(index, row)] |= mask_of(body.owner);
    index.rows.push_back(row);
    index.entities.push_back(unit);
}

}  // namespace

void index_units(World& world) {
    UnitIndex& index = world.caches->units;
    for (const Neighbour& row : index.rows) {
        index.first[cell_of<UnitIndex::cell_shift>(index, row)] = -1;
        index.districts[cell_of<UnitIndex::district_shift>(index, row)] = 0;
    }
    index.rows.clear();
    index.entities.clear();

    for (const auto [unit, body] : world.pools->of_Body.each()) add_row(world, unit, body);
}

void index_unit(World& world, Entity unit) { add_row(world, unit, get<Body>(world, unit)); }

PlayerMask owners_near(const UnitIndex& index, Vec centre, Fixed radius) {
    PlayerMask owners = 0;
    for_each_tile(cells_over<UnitIndex::district_shift>(tiles_within(centre, radius), index.across),
                  [&](Tile district) { owners |= index.districts[district.y * index.across + district.x]; });
    return owners;
}

void add_to_index(FixtureIndex& index, const FixtureIndex::Entry& entry) {
    for_each_tile(cells_over<FixtureIndex::cell_shift>(entry.tiles, index.across), [&](Tile place) {
        auto& cell = index.cells[place.y * index.across + place.x];
        cell.insert(std::ranges::lower_bound(cell, entry.entity, {}, &FixtureIndex::Entry::entity), entry);
    });
}

void remove_from_index(FixtureIndex& index, Entity entity, TileRect tiles) {
    for_each_tile(cells_over<FixtureIndex::cell_shift>(tiles, index.across), [&](Tile place) {
        std::erase_if(index.cells[place.y * index.across + place.x],
                      [&](const FixtureIndex::Entry& entry) { return entry.entity == entity; });
    });
}

}  // namespace motte
